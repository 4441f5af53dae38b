//! Why a board has no solution, put so that its owner knows what to change.

use std::fmt;

use super::complete::{Verdict, complete};
use super::meter::{Halt, Meter};
use super::open::Open;
use crate::{Attack, Board, Queen};

/// The work allowed for narrowing down the queens at fault, and for each trial on the way.
pub(super) const BLAME_WORK: u64 = 100_000_000;
const TRIAL_WORK: u64 = BLAME_WORK / 16;

/// Why a board has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Boards of size 2 and 3 have none, whatever stands on them.
    Size,
    /// Two of the given queens attack each other.
    Attack(Attack),
    /// A row has no queen, and each of its squares is attacked or blocked.
    EmptyRow {
        /// The row, 0 at the top.
        row: usize,
    },
    /// A column has no queen, and each of its squares is attacked or blocked.
    EmptyColumn {
        /// The column, 0 at the left.
        column: usize,
    },
    /// No solution holds all of these given queens, so one of them must move. Unless the board is
    /// large or hard, none of them can be left out of the list.
    Queens(Vec<Queen>),
    /// The blocked squares allow no solution, even without the given queens.
    Blocked,
}

impl Reason {
    /// The reason, given queens that are known to have no solution.
    pub(super) fn blaming(queens: Vec<Queen>) -> Reason {
        if queens.is_empty() { Reason::Blocked } else { Reason::Queens(queens) }
    }
}

/// A few of the queens of a board without a solution that already have none.
///
/// It leaves out runs of queens, and then single ones, wherever the rest still have no solution.
/// Those that are kept have none at any moment, so a halt only leaves the list longer.
pub(super) fn at_fault(board: &Board, meter: &mut Meter) -> Vec<Queen> {
    let mut kept: Vec<Queen> = board.queens().collect();
    let _halted = meter.within(BLAME_WORK, |meter| {
        let mut run = kept.len();
        while run > 0 {
            let mut start = 0;
            while start < kept.len() {
                let end = kept.len().min(start + run);
                let rest = kept[..start].iter().chain(&kept[end..]).copied();
                match has_solution(board, rest, meter)? {
                    Some(false) => drop(kept.drain(start..end)),
                    _ => start = end,
                }
            }
            run = if run > 1 { run.div_ceil(4) } else { 0 };
        }
        Ok(())
    });
    kept
}

/// Whether the board can be completed from these queens in place of its own, if a short trial tells.
pub(super) fn has_solution(
    board: &Board,
    queens: impl Iterator<Item = Queen>,
    meter: &mut Meter,
) -> Result<Option<bool>, Halt> {
    meter.spend(4 * board.size() + board.blocked().len())?;
    let Some(open) = Open::new(board, queens, meter)? else { return Ok(Some(false)) };
    Ok(match meter.within(TRIAL_WORK, |meter| complete(&open, None, meter))? {
        Some(Verdict::Solved(_)) => Some(true),
        Some(Verdict::Empty(_) | Verdict::None) => Some(false),
        Some(Verdict::Stuck) | None => None,
    })
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::Size => write!(f, "boards of size 2 and 3 have none"),
            Reason::Attack(Attack { first, second, .. }) => {
                write!(f, "the {first} attacks the {second}")
            }
            Reason::EmptyRow { row } => write!(f, "row {row} has no square left"),
            Reason::EmptyColumn { column } => write!(f, "column {column} has no square left"),
            Reason::Queens(queens) => match queens.as_slice() {
                [queen] => write!(f, "the {queen} cannot be completed"),
                _ => write!(f, "{} of the given queens cannot be completed", queens.len()),
            },
            Reason::Blocked => write!(f, "the blocked squares allow none"),
        }
    }
}
