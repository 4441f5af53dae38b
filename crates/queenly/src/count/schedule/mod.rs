//! In what order batches are counted, and by whom.
//!
//! Nothing here changes a batch's value. A [`Plan`] gives each batch a modelled *cost*, which orders
//! the queue of runs, drives progress, cuts the shards and scales an estimate.

mod cost;
mod estimate;
mod order;
mod plan;
mod scheduler;
mod shards;

pub use estimate::{Clock, Estimate, Sampling};
pub use plan::Plan;
