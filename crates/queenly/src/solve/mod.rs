//! One solution, fast: of an empty board of any size, or one that keeps given queens and avoids
//! blocked squares.
//!
//! The answer is a solution that has been checked, a proof that there is none, or "stopped". It is
//! never a guess. [`Board::solve`] is the short way; a [`Solver`] takes a seed and a [`Control`],
//! and [`hint`] suggests one move.
//!
//! ```
//! use queenly::solve::{Reason, SolveError};
//! use queenly::{Board, Queen};
//!
//! let mut board = Board::new(4)?;
//! board.place(Queen::new(0, 1))?;
//! assert_eq!(board.solve()?.to_string(), "2 4 1 3");
//!
//! board.place(Queen::new(2, 2))?;
//! assert_eq!(board.solve(), Err(SolveError::NoSolution(Reason::EmptyRow { row: 1 })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod complete;
mod construct;
mod cover;
mod endgame;
mod exact;
mod hint;
#[doc(hidden)]
mod marks;
mod meter;
mod open;
mod reason;
mod repair;
mod weights;

pub use hint::{Hint, hint};
#[doc(hidden)]
pub use marks::{HintMarks, Outlook};
pub use reason::Reason;

use crate::{Board, Control, Solution, Unwatched};
use complete::Verdict;
use meter::{Halt, Meter};
use open::{Open, OpenLine};

/// Why no solution was returned. Only [`SolveError::NoSolution`] says that none exists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proved that the board has no solution.
    #[error("no solution: {0}")]
    NoSolution(Reason),
    /// The [`Control`] said stop.
    #[error("stopped before a solution was found or ruled out")]
    Stopped,
    /// Local repair is stuck, and the board has too many free squares for the exact search.
    /// It takes thousands of rows without a queen.
    #[error("local repair is stuck, and the board is too large for the exact search")]
    Stuck,
    /// The system would not give the memory that a board of this size needs.
    #[error("solving this board takes about {} MB of memory, which is more than is allowed", bytes >> 20)]
    Memory {
        /// How much was asked for.
        bytes: u64,
    },
}

/// Finds one solution of a board.
///
/// ```
/// use queenly::{Board, solve::Solver};
///
/// let board = Board::new(1000)?;
/// let solution = Solver::new(&board).seed(7).run()?;
/// assert_eq!(solution.size(), 1000);
/// assert_ne!(solution, Solver::new(&board).seed(8).run()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    board: &'a Board,
    seed: Option<u64>,
    blame: bool,
}

impl<'a> Solver<'a> {
    /// A solver that gives the same solution of this board every time.
    pub fn new(board: &'a Board) -> Solver<'a> {
        Solver { board, seed: None, blame: true }
    }

    /// Asks for a random solution: the same for the same seed on every platform. Not every
    /// solution is equally likely.
    #[must_use]
    pub fn seed(self, seed: u64) -> Solver<'a> {
        Solver { seed: Some(seed), ..self }
    }

    /// Whether to narrow down which queens are at fault, once a search has proved that there is no
    /// solution. It is on at first, and costs a fraction of a second at most. When it is off,
    /// [`Reason::Queens`] lists them all.
    #[must_use]
    pub fn blame(self, blame: bool) -> Solver<'a> {
        Solver { blame, ..self }
    }

    /// Solves the board, however long that takes. Completing a position is NP-complete, so use
    /// [`Solver::run_with`] for boards that come from others.
    ///
    /// # Errors
    /// If there is no solution, or as [`SolveError::Stuck`] and [`SolveError::Memory`] say.
    pub fn run(&self) -> Result<Solution, SolveError> {
        self.run_with(&Unwatched)
    }

    /// Solves the board, unless `control` says stop.
    ///
    /// # Errors
    /// As [`Solver::run`], and [`SolveError::Stopped`].
    pub fn run_with(&self, control: &dyn Control) -> Result<Solution, SolveError> {
        self.check_memory()?;
        self.answer(&mut Meter::new(control)).unwrap_or(Err(SolveError::Stopped))
    }

    /// A refused allocation ends the program, so the peak is asked for first, and given back.
    fn check_memory(&self) -> Result<(), SolveError> {
        let is_constructed = self.board.is_empty() && self.seed.is_none();
        let bytes = self.board.size() as u64 * if is_constructed { 10 } else { 26 };
        let mut peak = Vec::<u8>::new();
        let is_granted = bytes < 1 << 20
            || usize::try_from(bytes).is_ok_and(|bytes| peak.try_reserve_exact(bytes).is_ok());
        std::hint::black_box(&peak);
        if is_granted { Ok(()) } else { Err(SolveError::Memory { bytes }) }
    }

    fn answer(&self, meter: &mut Meter) -> Result<Result<Solution, SolveError>, Halt> {
        let board = self.board;
        let verdict = if board.is_empty() && self.seed.is_none() {
            construct::columns(board.size(), meter)?.map_or(Verdict::None, Verdict::Solved)
        } else if let Some(open) = Open::new(board, board.queens(), meter)? {
            complete::complete(&open, self.seed, meter)?
        } else {
            let attack = board.first_attack().expect("only an attack keeps a board from opening");
            return Ok(Err(SolveError::NoSolution(Reason::Attack(attack))));
        };
        let reason = match verdict {
            Verdict::Solved(columns) => return Ok(Ok(verified(board, columns))),
            Verdict::Stuck => return Ok(Err(SolveError::Stuck)),
            _ if matches!(board.size(), 2 | 3) => Reason::Size,
            Verdict::Empty(OpenLine::Row(row)) => Reason::EmptyRow { row },
            Verdict::Empty(OpenLine::Column(column)) => Reason::EmptyColumn { column },
            Verdict::None if self.blame => Reason::blaming(reason::at_fault(board, meter)),
            Verdict::None => Reason::blaming(board.queens().collect()),
        };
        Ok(Err(SolveError::NoSolution(reason)))
    }
}

/// Checks an answer with code that shares nothing with the methods that found it.
fn verified(board: &Board, columns: Vec<usize>) -> Solution {
    let fits = columns.len() == board.size()
        && board.queens().all(|queen| columns[queen.row()] == queen.column())
        && board.blocked().all(|square| columns[square.row] != square.column);
    Solution::new(columns).ok().filter(|_| fits).expect("the solver's answer solves its board")
}

impl Board {
    /// A solution that keeps this board's queens and avoids its blocked squares.
    ///
    /// ```
    /// let solution = queenly::Board::new(4)?.solve()?;
    /// assert_eq!(solution.to_string(), "2 4 1 3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::run`].
    pub fn solve(&self) -> Result<Solution, SolveError> {
        Solver::new(self).run()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::{self, Language};

    #[test]
    fn a_board_too_large_to_refute_is_stuck_and_is_not_called_unsolvable() {
        // 70 rows share 69 columns, so there is no solution. But no line is tight, and those rows
        // alone have more free squares than a cover lists.
        let mut board = Board::new(140).unwrap();
        for square in (0..70).flat_map(|row| (69..140).map(move |column| (row, column))) {
            board.block(square.into()).unwrap();
        }
        assert_eq!(board.solve(), Err(SolveError::Stuck));
        assert_eq!(hint(&board, &Unwatched), Err(SolveError::Stuck));
        let said = explain::solve::failure(&SolveError::Stuck, 140, Language::English);
        assert!(said.ends_with("There may still be a solution."), "{said}");
    }
}
