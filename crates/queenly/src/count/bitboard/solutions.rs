//! Every solution of a board, one at a time.

use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::masks::Masks;
use super::start::Start;
use super::walk::{Halt, Walk};
use crate::{Board, Control, Progress, Solution, Unwatched};

impl Board {
    /// Every solution that keeps the given queens and avoids the blocked squares, in lexicographic
    /// order of columns.
    ///
    /// Each is found only when it is asked for, and memory does not grow with their number. The
    /// search is exhaustive, so with more than about 35 rows to fill even the first may take hours:
    /// [`solve`](crate::solve) finds some solution of a large board at once.
    ///
    /// ```
    /// # use queenly::Board;
    /// let board = Board::new(8)?;
    /// assert_eq!(board.solutions().next().unwrap().to_string(), "1 5 8 6 3 7 2 4");
    /// assert_eq!(board.solutions().filter(|solution| solution.is_canonical()).count(), 12);
    /// # Ok::<(), queenly::BoardError>(())
    /// ```
    pub fn solutions(&self) -> Solutions {
        let mut given = vec![None; self.size()];
        for queen in self.queens() {
            given[queen.row()] = Some(queen.column() as u32);
        }
        Solutions { state: Start::of(self), given, estimate: None }
    }
}

/// The iterator of [`Board::solutions`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions {
    state: Start,
    /// For each row, the column of its given queen.
    given: Vec<Option<u32>>,
    /// The placements of the whole walk, once a control has asked.
    estimate: Option<f64>,
}

impl Solutions {
    /// With more rows to fill than this, a listing of an ordinary board never reaches a solution.
    pub const MAX_OPEN_ROWS: usize = 128;

    /// As `next`, under a control. After a `Break` the listing can go on from where it was.
    ///
    /// ```
    /// # use std::ops::ControlFlow::Break;
    /// let mut solutions = queenly::Board::new(60)?.solutions();
    /// assert_eq!(solutions.next_with(&|_: queenly::Progress| Break(())), Break(()));
    /// # Ok::<(), queenly::BoardError>(())
    /// ```
    pub fn next_with(&mut self, control: &dyn Control) -> ControlFlow<(), Option<Solution>> {
        let Solutions { state, given, estimate } = self;
        match state {
            Start::Narrow(walk) => advance(walk, given, estimate, control),
            Start::Wide(walk) => advance(walk, given, estimate, control),
            Start::Hopeless => ControlFlow::Continue(None),
        }
    }
}

fn advance<M: Masks>(
    walk: &mut Walk<M>,
    given: &[Option<u32>],
    estimate: &mut Option<f64>,
    control: &dyn Control,
) -> ControlFlow<(), Option<Solution>> {
    let goal = walk.open_rows();
    loop {
        match walk.run(goal) {
            Halt::Reached => break,
            Halt::Finished => return ControlFlow::Continue(None),
            Halt::Paused => control.report(progress(walk, estimate))?,
        }
    }
    let mut found = walk.path().iter().copied();
    let mut columns = Vec::with_capacity(given.len());
    columns
        .extend(given.iter().flat_map(|given| given.map(|c| c as usize).or_else(|| found.next())));
    ControlFlow::Continue(Some(Solution::trusted(columns)))
}

fn progress<M: Masks>(walk: &Walk<M>, estimate: &mut Option<f64>) -> Progress {
    // A short listing is not worth the millisecond that the estimate takes.
    if walk.placements() < 64 * Walk::<M>::STRIDE || walk.open_rows() > Solutions::MAX_OPEN_ROWS {
        return Progress::UNKNOWN;
    }
    let all = estimate.get_or_insert_with(|| walk.rewound().estimate_placements(walk.open_rows()));
    Progress::at((walk.placements() as f64 / *all).min(0.99))
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.next_with(&Unwatched).continue_value().flatten()
    }
}

impl FusedIterator for Solutions {}
