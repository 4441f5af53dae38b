//! Puzzles: making, reading, solving and hinting.

use pyo3::prelude::*;
use queenly::explain;
use queenly::puzzle::{self, Generator, Hint, PuzzleError, Regions};

use crate::board::Board;
use crate::terms::{GaveUp, Pair, Place, Words, bad, named, pair, squares, wording};
use crate::work;

#[pyclass(frozen, eq, hash, module = "queenly._native")]
#[derive(PartialEq, Hash)]
pub struct Puzzle(pub puzzle::Puzzle);

fn failure(error: PuzzleError) -> PyErr {
    if error == PuzzleError::Stopped { GaveUp::new_err(error.to_string()) } else { bad(error) }
}

/// A hint's sentence, the queen to place, the squares to cross out, and the marks to take back.
type Advice = (String, Option<Pair>, Vec<Pair>, Vec<Pair>);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(clues: &Board, regions: Option<Vec<Vec<usize>>>) -> PyResult<Puzzle> {
        let clues = clues.0.clone();
        let puzzle = match regions {
            Some(rows) => {
                Regions::new(&rows).and_then(|it| puzzle::Puzzle::from(it).with_clues(clues))
            }
            None => puzzle::Puzzle::classic(clues),
        };
        puzzle.map(Puzzle).map_err(bad)
    }

    fn clues(&self) -> Board {
        Board(self.0.clues().clone())
    }

    fn regions(&self) -> Option<Vec<Vec<usize>>> {
        self.0.regions().map(Regions::rows)
    }

    fn difficulty(&self) -> Option<&'static str> {
        self.0.difficulty().map(|difficulty| difficulty.name())
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn answered(&self, columns: Vec<usize>) -> PyResult<Puzzle> {
        self.0.answered(&columns).map(Puzzle).map_err(bad)
    }

    fn count(&self, py: Python<'_>, timeout: Option<f64>) -> PyResult<u64> {
        work::watched(py, timeout, None, |control| self.0.count(u64::MAX, control))?
            .map_err(failure)
    }

    fn solve(&self, py: Python<'_>, timeout: Option<f64>) -> PyResult<Option<Vec<usize>>> {
        work::watched(py, timeout, None, |control| self.0.solve(control))?.map_err(failure)
    }

    fn hint(
        &self,
        py: Python<'_>,
        queens: Vec<Place>,
        crosses: Vec<Place>,
        words: Words,
    ) -> PyResult<Advice> {
        let (queens, crosses) =
            (squares(&queens, self.0.size())?, squares(&crosses, self.0.size())?);
        let hint = work::run(py, |control| self.0.hint(&queens, &crosses, control))?;
        let hint = hint.map_err(failure)?;
        let text = explain::puzzle::hint(&hint, &self.0, wording(&words)?);
        let (queen, crosses, wrong) = match hint {
            Hint::Deduction(step) => (step.queen, step.crosses, vec![]),
            Hint::Reveal(square) => (Some(square), vec![], vec![]),
            Hint::Clash(clash) => (None, vec![], clash.queens.to_vec()),
            Hint::WrongQueen { square, .. } | Hint::WrongCross(square) => {
                (None, vec![], vec![square])
            }
            _ => (None, vec![], vec![]),
        };
        let pairs = |squares: Vec<_>| squares.into_iter().map(pair::<queenly::Square>).collect();
        Ok((text, queen.map(pair), pairs(crosses), pairs(wrong)))
    }
}

#[pyfunction]
pub fn make_puzzles(
    py: Python<'_>,
    size: usize,
    count: usize,
    kind: &str,
    difficulty: &str,
    seed: u64,
) -> PyResult<Vec<Puzzle>> {
    let mut generator =
        Generator::new(named(kind)?, size, named(difficulty)?, seed).map_err(bad)?;
    work::run(py, |control| {
        (0..count).map(|_| generator.next_with(control).map(Puzzle).map_err(failure)).collect()
    })?
}

/// The region puzzles in a text. None if it is some other text.
#[pyfunction]
pub fn read_puzzles(data: &[u8]) -> PyResult<Option<Vec<Puzzle>>> {
    Ok(puzzle::read_bytes(data).map_err(bad)?.map(|all| all.into_iter().map(Puzzle).collect()))
}
