//! The sparse join, for colours of which few pairs fit.
//!
//! It gives up the dense join's lanes: a layer may hold placements of any column sets. So the whole
//! laid side can be clustered at once, far more finely, and each pair that fits is named and added
//! to its cell by itself.
//!
//! Invariant: every placement of a cluster holds each diagonal on the path from the root to it. A
//! streamed placement that holds one of those fits nothing there, and is never probed against it.

mod cluster;
mod counts;
mod join;
mod key;
mod laid;
mod probe;
mod tile;

pub use join::Joiner;
pub use laid::{Laid, Lay};
