//! Backtracking on bit masks: it lists solutions, and is the plain check on the lattice join.
//!
//! Only the *open* rows, those with no given queen, are searched, from the top. A *depth* is a place
//! among them. One [`Walk`] serves every width: it runs on [`Narrow`] masks where a row fits a
//! machine word, and on [`Wide`] ones where it does not.

mod narrow;
mod solutions;
pub(super) mod tasks;
mod total;
mod walk;
mod wide;

use crate::Board;
use narrow::Narrow;
pub use solutions::Solutions;
use walk::Walk;
use wide::Wide;

/// Which squares of the open rows are safe and untried, as queens come and go in stack order.
trait Masks: Clone + Sync {
    /// How many of the last rows [`Masks::count_tail`] can fill.
    const TAIL: usize;

    /// How many rows are open.
    fn open_rows(&self) -> usize;

    /// The leftmost safe column at this depth that has not been taken since the row was reached.
    fn take(&mut self, depth: usize) -> Option<usize>;

    /// Puts a queen down, and starts the next row afresh.
    fn place(&mut self, depth: usize, column: usize);

    /// Takes the last queen off.
    fn lift(&mut self, depth: usize, column: usize);

    /// Makes the first row's squares untried again, once every queen is lifted.
    fn restart(&mut self);

    /// The ways to fill the rows from this depth on, of which there are at most [`Masks::TAIL`].
    fn count_tail(&self, depth: usize) -> u64;
}

/// A walk at its start, on the masks that suit the board.
#[derive(Clone, Debug)]
enum Start {
    Narrow(Walk<Narrow>),
    Wide(Walk<Wide>),
    /// Given queens attack each other, or leave a row or a column with no safe square.
    Hopeless,
}

impl Start {
    fn of(board: &Board) -> Start {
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
pub(super) fn expected_placements(board: &Board) -> f64 {
    match Start::of(board) {
        Start::Narrow(walk) => walk.estimate_placements(walk.open_rows()),
        Start::Wide(walk) => walk.estimate_placements(walk.open_rows()),
        Start::Hopeless => 0.0,
    }
}

#[cfg(test)]
mod tests;
