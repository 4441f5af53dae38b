//! The back end for CPUs.
//!
//! A cell of a colour's matrix is the number of pairs of placements, one from each of its two
//! quarters, that share no diagonal. A *join* fills the matrix. One quarter's placements are *laid*
//! out as bit planes, 512 to a *layer*, and the other's are *streamed* past them. Each streamed
//! placement meets a whole layer in one *probe*: the AND of a few entries of the layer's tables.
//!
//! The `dense` join counts the bits that a probe leaves, and the `sparse` one names them. A `fold` spares
//! cells that equal others. For each matrix, the `model` picks the join and the fold.

mod backend;
mod dense;
mod fold;
mod forecast;
mod generate;
mod joiner;
mod kernel;
mod list;
mod list_cache;
mod matrix;
mod memory;
mod model;
mod planes;
mod quarter;
mod side_cache;
mod sparse;
mod table;
#[cfg(test)]
mod tests;
mod worker;

pub use backend::Cpu;
pub use dense::Loop;
pub use fold::folded_lines;
pub use forecast::expected_group;
pub use kernel::Engine;
pub use model::Case;
pub use quarter::Quarter;
