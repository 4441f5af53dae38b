//! What a walk asks of its bit masks.

/// Which squares of the open rows are safe and untried, as queens come and go in stack order.
pub(super) trait Masks: Clone + Sync {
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
