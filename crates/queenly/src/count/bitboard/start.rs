//! The choice of masks for a board.

use super::narrow::Narrow;
use super::total;
use super::walk::Walk;
use super::wide::Wide;
use crate::Board;

/// A walk at its start, on the masks that suit the board.
#[derive(Clone, Debug)]
pub(super) enum Start {
    Narrow(Walk<Narrow>),
    Wide(Walk<Wide>),
    /// Given queens attack each other, or leave a row or a column with no safe square.
    Hopeless,
}

impl Start {
    pub(super) fn of(board: &Board) -> Start {
        if board.first_attack().is_some() {
            return Start::Hopeless;
        }
        let wide = Wide::new(board);
        if wide.has_dead_line() {
            Start::Hopeless
        } else if board.size() <= Narrow::MAX_SIZE {
            Start::Narrow(Walk::new(Narrow::new(&wide)))
        } else {
            Start::Wide(Walk::new(wide))
        }
    }
}

/// The number of solutions, or `None` if the control stopped the count.
pub(crate) fn count(board: &Board, threads: usize, control: &dyn crate::Control) -> Option<u128> {
    match Start::of(board) {
        Start::Narrow(walk) => total::count(&walk, board, threads, control),
        Start::Wide(walk) => total::count(&walk, board, threads, control),
        Start::Hopeless => Some(0),
    }
}

/// About how many queens [`count`] would place, were the board not its own mirror image.
pub(in crate::count) fn expected_placements(board: &Board) -> f64 {
    match Start::of(board) {
        Start::Narrow(walk) => walk.estimate_placements(walk.open_rows()),
        Start::Wide(walk) => walk.estimate_placements(walk.open_rows()),
        Start::Hopeless => 0.0,
    }
}
