//! The back end for CPUs.
//!
//! A cell of a colour's matrix is the number of pairs of placements, one from each of its two
//! quarters, that share no diagonal. A *join* fills the matrix. One quarter's placements are *laid*
//! out as bit planes, 512 to a *layer*, and the other's are *streamed* past them. Each streamed
//! placement meets a whole layer in one *probe*: the AND of a few entries of the layer's tables.

mod backend;
mod dense;
pub mod forecast;
mod generate;
mod kernel;
mod list;
mod list_cache;
mod matrix;
mod memory;
mod planes;
mod quarter;
mod side_cache;
mod table;
#[cfg(test)]
mod tests;
mod worker;

pub use backend::Cpu;
pub use dense::Loop;
pub use kernel::Engine;
pub use quarter::Quarter;
