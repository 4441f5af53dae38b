//! Backtracking on bit masks: it lists solutions, and is the plain check on the lattice join.
//!
//! Only the *open* rows, those with no given queen, are searched, from the top. A *depth* is a place
//! among them. One `Walk` serves every width: it runs on `Narrow` masks where a row fits a
//! machine word, and on `Wide` ones where it does not.

mod masks;
mod narrow;
mod solutions;
mod start;
pub(super) mod tasks;
#[cfg(test)]
mod tests;
mod total;
mod walk;
mod wide;

pub use solutions::Solutions;
pub(crate) use start::count;
pub(super) use start::expected_placements;
