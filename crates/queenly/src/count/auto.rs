//! The choice of a method for a board.

use super::bitboard;
use super::choice::Method;
use super::error::CountError;
use super::limits::MAX_SIZE;
use super::schedule::Plan;
use crate::Board;

impl Method {
    /// The plan to count by, if this method is the lattice join, or is `Auto` and that is faster.
    pub(super) fn plan_for(self, board: &Board) -> Result<Option<Plan>, CountError> {
        match self {
            Method::Auto => Ok(plan_if_faster(board)),
            Method::Lattice => Plan::new(board).map(Some),
            Method::Bitboard => Ok(None),
        }
    }
}

/// Compares the two methods' own forecasts, where the board is large enough for that to be worth it.
fn plan_if_faster(board: &Board) -> Option<Plan> {
    /// With fewer rows to fill, the bitboard ends in a millisecond or so.
    const FEWEST_ROWS: usize = 12;
    const CYCLES_A_PLACEMENT: f64 = 22.0;
    /// The thousands of cycles below which no plan is worth making.
    const LEAST_COST: f64 = 10_000.0;

    if board.size() > MAX_SIZE || board.size() < FEWEST_ROWS + board.queens().len() {
        return None;
    }
    if board.is_empty() {
        return Plan::new(board).ok();
    }
    let bitboard = CYCLES_A_PLACEMENT * bitboard::expected_placements(board) / 1000.0;
    let plan = (bitboard > LEAST_COST).then(|| Plan::new(board))?.ok()?;
    (plan.cost_of(0..plan.batches()) < bitboard).then_some(plan)
}
