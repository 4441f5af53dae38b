//! One move for someone who is solving a board by hand.

use std::iter;

use super::meter::{Halt, Meter};
use super::open::{Open, OpenLine};
use super::reason::{self, BLAME_WORK, Reason};
use super::{SolveError, Solver};
use crate::{Board, Control, Line, Queen, Solution, Square};

/// Lines with this many free squares are all alike to a player.
const PLENTY: usize = 32;

/// What to do next in a position, and why. Following hints always ends in a solution, if the
/// blocked squares allow one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The board is solved already.
    Solved,
    /// A queen must go here, and the position can then be completed.
    Forced {
        /// Where she goes.
        square: Square,
        /// [`Line::Row`] or [`Line::Column`]: the line in which no other square is left.
        line: Line,
    },
    /// Nothing is plainly forced. With a queen here, the position can still be completed.
    Safe {
        /// Where she goes: in the row or column that has the fewest squares left.
        square: Square,
    },
    /// The position cannot be completed as it stands.
    TakeBack {
        /// The queen to take off the board.
        queen: Queen,
        /// What is wrong with the position.
        reason: Reason,
        /// Whether the queens that stay are known to be part of a solution.
        enough: bool,
    },
    /// The board has no solution, wherever the queens stand.
    Impossible(Reason),
}

/// Suggests the next move in a position.
///
/// ```
/// use queenly::solve::{Hint, hint};
/// use queenly::{Board, Line, Queen, Square, Unwatched};
///
/// let board = Board::with_queens(4, [Queen::new(0, 1)])?;
/// let forced = Hint::Forced { square: Square::new(1, 3), line: Line::Row };
/// assert_eq!(hint(&board, &Unwatched)?, forced);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`SolveError::Stopped`] or [`SolveError::Stuck`]. A position without a solution gets a hint.
pub fn hint(board: &Board, control: &dyn Control) -> Result<Hint, SolveError> {
    let meter = &mut Meter::new(control);
    match Solver::new(board).run_with(control) {
        Ok(solution) => next_queen(board, &solution, meter).or(Err(SolveError::Stopped)),
        Err(SolveError::NoSolution(reason)) => Ok(way_back(board, reason, meter)),
        Err(error) => Err(error),
    }
}

fn next_queen(board: &Board, solution: &Solution, meter: &mut Meter) -> Result<Hint, Halt> {
    let open = Open::new(board, board.queens(), meter)?.expect("a solution holds these queens");
    let Some(first) = open.lines().next() else { return Ok(Hint::Solved) };
    let (tightest, free) = open.tightest(PLENTY, meter)?.unwrap_or((first, PLENTY));
    let (line, index) = match tightest {
        OpenLine::Row(row) => (Line::Row, row),
        OpenLine::Column(column) => (Line::Column, column),
    };
    let square = (solution.queens().map(Queen::square))
        .find(|&square| line.through(square, board.size()) == index)
        .expect("a solution has a queen in every row and column");
    Ok(if free == 1 { Hint::Forced { square, line } } else { Hint::Safe { square } })
}

/// Picks a queen at fault: if it can, one without whom the rest can be completed.
fn way_back(board: &Board, reason: Reason, meter: &mut Meter) -> Hint {
    let suspects = match &reason {
        Reason::Size | Reason::Blocked => Vec::new(),
        Reason::Attack(attack) => vec![attack.first, attack.second],
        Reason::Queens(queens) => queens.clone(),
        Reason::EmptyRow { .. } | Reason::EmptyColumn { .. } => reason::at_fault(board, meter),
    };
    let Some(&last) = suspects.last() else {
        let queens_are_innocent = board.queens().len() > 0 && reason != Reason::Size;
        return Hint::Impossible(if queens_are_innocent { Reason::Blocked } else { reason });
    };
    let rescue = meter.within(BLAME_WORK, |meter| {
        for &suspect in suspects.iter().rev() {
            let rest = board.queens().filter(|&queen| queen != suspect);
            if reason::has_solution(board, rest, meter)? == Some(true) {
                return Ok(Some(suspect));
            }
        }
        Ok(None)
    });
    let rescue = rescue.ok().flatten().flatten();
    if rescue.is_none() {
        // Taking queens back is no help where even the bare board has no solution.
        let bare = |meter: &mut Meter| reason::has_solution(board, iter::empty(), meter);
        if matches!(board.size(), 2 | 3) {
            return Hint::Impossible(Reason::Size);
        } else if matches!(meter.within(BLAME_WORK, bare), Ok(Some(Some(false)))) {
            return Hint::Impossible(Reason::Blocked);
        }
    }
    Hint::TakeBack { queen: rescue.unwrap_or(last), reason, enough: rescue.is_some() }
}
