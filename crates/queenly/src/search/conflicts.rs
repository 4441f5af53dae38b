//! What each move of a local search would leave: the table that hill climbing chooses from.

use super::lines::Lines;
use super::{By, SearchError, start};
use crate::{Board, Queen, Square};

/// For each square, the number of attacking pairs if the queen of its row (or file) moved there.
///
/// ```
/// use queenly::search::{By, Conflicts};
/// use queenly::{Board, Queen};
///
/// // The board of Russell and Norvig's chapter on local search.
/// let queens = [4, 5, 6, 3, 4, 5, 6, 5].into_iter().enumerate();
/// let board = Board::with_queens(8, queens.map(|(row, column)| Queen::new(row, column)))?;
/// let conflicts = Conflicts::of(&board, By::Row)?;
/// assert_eq!((conflicts.now(), conflicts.best()), (17, Some(12)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflicts {
    size: usize,
    now: u64,
    /// Row after row.
    after: Vec<Option<u64>>,
    best: Option<u64>,
}

impl Conflicts {
    /// The largest N: the table holds all N² squares.
    pub const MAX_SIZE: usize = 1_000;

    /// The table of a board whose queens may all move.
    ///
    /// # Errors
    /// If a row (or file) has two queens, or the board is larger than [`Conflicts::MAX_SIZE`].
    pub fn of(board: &Board, by: By) -> Result<Conflicts, SearchError> {
        let (size, queens) = (board.size(), Vec::from_iter(board.queens()));
        if size > Conflicts::MAX_SIZE {
            return Err(SearchError::TooLarge { method: super::Method::HillClimb, size });
        }
        start::one_a_line(&queens, by, size)?;
        Ok(Conflicts::among(size, by, &queens, 0, &Vec::from_iter(board.blocked())))
    }

    /// The table for `queens`, of which the first `given` stay where they are.
    pub(crate) fn among(
        size: usize,
        by: By,
        queens: &[Queen],
        given: usize,
        blocked: &[Square],
    ) -> Conflicts {
        let (mut lines, mut after) = (Lines::new(size, queens), vec![None; size * size]);
        for home in queens[given..].iter().map(|queen| queen.square()) {
            lines.remove(home);
            for square in by.along(by.level(home), size).filter(|&square| square != home) {
                let pairs = lines.conflicts + lines.attackers(square);
                after[square.row * size + square.column] = Some(pairs);
            }
            lines.add(home);
        }
        blocked.iter().for_each(|square| after[square.row * size + square.column] = None);
        let best = after.iter().flatten().copied().min();
        Conflicts { size, now: lines.conflicts, after, best }
    }

    /// The attacking pairs of the board as it stands.
    pub fn now(&self) -> u64 {
        self.now
    }

    /// The attacking pairs after the move to `square`; `None` if no queen can move there.
    pub fn after(&self, square: Square) -> Option<u64> {
        let is_on_board = square.row < self.size && square.column < self.size;
        is_on_board.then(|| self.after[square.row * self.size + square.column]).flatten()
    }

    /// The fewest attacking pairs that a move leaves, which may be more than there are now.
    pub fn best(&self) -> Option<u64> {
        self.best
    }

    /// Whether the move to `square` is one of the best.
    pub fn is_best(&self, square: Square) -> bool {
        self.best.is_some() && self.after(square) == self.best
    }
}
