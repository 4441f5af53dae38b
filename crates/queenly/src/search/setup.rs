//! The board as a search meets it.
//!
//! Every method is written to go by rows. For a search by file the board is turned a quarter here,
//! and each event is turned back on its way out.

use super::{By, Event};
use crate::{Board, Queen, Solution, Square};

/// What stays the same throughout a search, shared by its clones.
#[derive(Debug)]
pub(super) struct Setup {
    pub size: usize,
    pub by: By,
    /// The given queens, which count as placed in the order in which the user's board lists them.
    pub given: Vec<Queen>,
    pub given_attack: bool,
    /// The queens of the user's own start, which a local search may move.
    pub start: Vec<Queen>,
    /// The rows without a given queen, from the top.
    pub open_rows: Vec<usize>,
    /// Sorted.
    blocked: Vec<Square>,
}

impl Setup {
    pub fn new(board: &Board, start: &[Queen], by: By) -> Setup {
        let size = board.size();
        let inward = |queen: Queen| Queen::at(by.inward(queen.square(), size));
        let given: Vec<Queen> = board.queens().map(inward).collect();
        let start = start.iter().copied().map(inward).collect();
        let mut blocked: Vec<Square> =
            board.blocked().map(|square| by.inward(square, size)).collect();
        blocked.sort_unstable();
        let mut open = vec![true; size];
        given.iter().for_each(|queen| open[queen.row()] = false);
        let open_rows = (0..size).filter(|&row| open[row]).collect();
        let given_attack = board.first_attack().is_some();
        Setup { size, by, given, given_attack, start, open_rows, blocked }
    }

    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        !self.blocked.is_empty() && self.blocked.binary_search(&square).is_ok()
    }

    /// The squares of a row that are not blocked, from the left.
    pub fn squares(&self, row: usize) -> impl Iterator<Item = Square> + Clone + '_ {
        let squares = (0..self.size).map(move |column| Square::new(row, column));
        squares.filter(|&square| !self.is_blocked(square))
    }
}

/// The event for N queens of which none attacks another.
pub(super) fn solution(queens: &[Queen]) -> Event {
    let mut columns = vec![0; queens.len()];
    queens.iter().for_each(|queen| columns[queen.row()] = queen.column());
    Event::Solution(Solution::trusted(columns))
}
