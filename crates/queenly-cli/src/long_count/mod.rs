//! Counts that outlast a process: checkpoint files, shards, audits and Slurm.
//!
//! The library defines a ledger's text. Its files, locks and clocks are handled here.

pub mod audit;
mod checkpoint;
mod merged;
pub mod resume;
pub mod slurm;

pub use checkpoint::Checkpoint;
pub use merged::{Merged, ledgers_in};
