//! A count as Slurm jobs: arrays of shards, and a merge that follows them.

mod client;
mod jobs;
mod options;
mod scripts;
mod submit;

pub use client::{Client, Queued, USUAL_ARRAY_SIZE};
pub use jobs::{Jobs, LOGS, Layout};
pub use options::Options;
pub use scripts::Scripts;
pub use submit::Submission;
