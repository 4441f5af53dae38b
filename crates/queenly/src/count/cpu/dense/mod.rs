//! The dense join, for colours of which many pairs fit.
//!
//! Invariant: each *lane* of a layer holds placements of one column set alone. A probe's pairs then
//! need never be named: the bits of each lane are counted, and the counts go to the matrix in bulk.

mod cluster;
mod flush;
mod join;
mod lanes;
mod loops;
mod probe;
mod stream;

pub use join::Joiner;
pub use lanes::{Laid, Lay};
pub use loops::Loop;
pub use stream::Stream;
