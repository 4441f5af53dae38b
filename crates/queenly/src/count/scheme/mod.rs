//! What a count adds up: the scheme `lattice-1`. For our own back ends: no part of the API.
//!
//! Queens on squares of different colours never share a diagonal. So the number of solutions is a sum,
//! over the ways to share the rows and the columns between the colours, of white's placements times
//! black's. The idea of splitting by colour is Sergey Chere's, in ColorSplit.
//!
//! A [`Term`] fixes the rows. It has two matrices, one a colour, with a cell for each pair of an even
//! and an odd column set, and its value is the weighted sum of the products of their cells. Terms
//! make [`Unit`]s, and units make numbered batches, by the [`Division`].
//!
//! Invariant: a batch's value depends on the board alone. Ledgers store those values, so this is a
//! stored format, and every back end must give the same ones. docs/counting.md works a batch through.

mod columns;
mod division;
mod grid;
mod sets;
mod spread;
mod symmetry;
#[cfg(test)]
mod tests;

pub use columns::Columns;
pub use division::{Band, Batch, Division, Level, SCHEME};
pub use grid::Grid;
pub use sets::{Set, ones, subsets};
pub use spread::{SpreadBound, scatter};
pub use symmetry::{Rows, Symmetry, TWELFTHS, Term, Unit, mirror, rotations};
