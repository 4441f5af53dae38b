//! The ways to count, and the choice between them.

use std::fmt;
use std::str::FromStr;

use super::{CountError, MAX_SIZE, Plan, bitboard};
use crate::Board;

/// A way to count. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Whichever is faster for the board.
    #[default]
    Auto,
    /// Backtracking on bit masks, which visits every solution.
    Bitboard,
    /// The lattice join, which counts white and black squares apart and multiplies.
    Lattice,
}

impl Method {
    /// Every method.
    pub const ALL: &[Method] = &[Method::Auto, Method::Bitboard, Method::Lattice];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Method::Auto => "auto",
            Method::Bitboard => "bitboard",
            Method::Lattice => "lattice",
        }
    }

    /// This method, or for `Auto` the faster one.
    pub(super) fn for_board(self, board: &Board) -> Method {
        match self {
            Method::Auto if lattice_is_faster(board) => Method::Lattice,
            Method::Auto => Method::Bitboard,
            chosen => chosen,
        }
    }
}

/// Compares the two methods' own forecasts, where the board is large enough for that to be worth it.
fn lattice_is_faster(board: &Board) -> bool {
    /// With fewer rows to fill, the bitboard ends in a millisecond or so.
    const FEWEST_ROWS: usize = 12;
    const CYCLES_A_PLACEMENT: f64 = 22.0;
    /// The thousands of cycles below which no plan is worth making.
    const LEAST_COST: f64 = 10_000.0;

    if board.size() > MAX_SIZE || board.size() < FEWEST_ROWS + board.queens().len() {
        return false;
    }
    if board.is_empty() {
        return true;
    }
    let bitboard = CYCLES_A_PLACEMENT * bitboard::expected_placements(board) / 1000.0;
    let lattice =
        |plan: Plan| (0..plan.batches()).map(|batch| plan.cost(batch) as f64).sum::<f64>();
    bitboard > LEAST_COST && Plan::new(board).is_ok_and(|plan| lattice(plan) < bitboard)
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = CountError;

    fn from_str(name: &str) -> Result<Method, CountError> {
        let found = Method::ALL.iter().find(|method| method.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| CountError::UnknownMethod { name: name.to_owned() })
    }
}
