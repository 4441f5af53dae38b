//! Every solution, in runs: a call into Rust for each would cost more than finding it.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queenly::count::Solutions;
use queenly::puzzle::Answers;
use queenly::{Control, Progress};

use crate::board::Board;
use crate::puzzle::Puzzle;
use crate::terms::bad;

/// A run ends after about so long, so that Python can hear of a signal.
const LONGEST_RUN: Duration = Duration::from_millis(20);

const MOST_OPEN_ROWS: usize = Solutions::MAX_OPEN_ROWS;

enum Of {
    Board { solutions: Solutions, is_unique: bool },
    Puzzle(Answers),
}

#[pyclass(module = "queenly._native")]
pub struct Listing(Box<Of>);

#[pymethods]
impl Listing {
    #[staticmethod]
    fn of_board(board: &Board, is_unique: bool) -> PyResult<Listing> {
        let open = board.0.size().saturating_sub(board.0.queens().len());
        if is_unique && !board.0.is_empty() {
            return Err(bad(queenly::count::CountError::UniqueNeedsEmptyBoard));
        }
        if open > MOST_OPEN_ROWS && board.0.first_attack().is_none() {
            return Err(bad(format_args!(
                "a listing fills at most {MOST_OPEN_ROWS} rows, not {open}: solve finds one solution"
            )));
        }
        Ok(Listing(Box::new(Of::Board { solutions: board.0.solutions(), is_unique })))
    }

    #[staticmethod]
    fn of_puzzle(puzzle: &Puzzle) -> Listing {
        Listing(Box::new(Of::Puzzle(puzzle.0.solutions())))
    }

    /// The next few, which may be none, and whether more may follow.
    fn take<'py>(
        &mut self,
        py: Python<'py>,
        most: usize,
    ) -> PyResult<(Vec<Bound<'py, PyTuple>>, bool)> {
        let (mut found, began) = (Vec::new(), Instant::now());
        let control =
            |_: Progress| if began.elapsed() < LONGEST_RUN { Continue(()) } else { Break(()) };
        let has_more = py.detach(|| {
            while found.len() < most {
                match self.next(&control) {
                    Continue(Some(columns)) => found.push(columns),
                    Continue(None) => return false,
                    Break(()) => break,
                }
            }
            true
        });
        let tuples = found.into_iter().map(|columns| PyTuple::new(py, columns));
        Ok((tuples.collect::<PyResult<_>>()?, has_more))
    }
}

impl Listing {
    fn next(&mut self, control: &dyn Control) -> ControlFlow<(), Option<Vec<usize>>> {
        match &mut *self.0 {
            Of::Puzzle(answers) => answers.next_with(control).map_or(Break(()), Continue),
            Of::Board { solutions, is_unique } => loop {
                match solutions.next_with(control)? {
                    Some(solution) if *is_unique && !solution.is_canonical() => {}
                    next => break Continue(next.map(|solution| solution.columns().to_vec())),
                }
            },
        }
    }
}
