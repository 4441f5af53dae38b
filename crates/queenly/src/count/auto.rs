//! The choice of a method for a board.

use super::bitboard;
use super::choice::Method;
use super::limits::MAX_SIZE;
use super::schedule::Plan;
use crate::Board;

impl Method {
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
