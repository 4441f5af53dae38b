//! What tests and benchmarks may set. No part of the API.

use std::time::Duration;

/// One of the two joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Finds each pair that fits.
    Sparse,
    /// Counts pairs on the tensor cores.
    Dense,
}

/// How the GPUs go about a count. None of it changes a value.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The join to use wherever it can be, with no trial.
    pub method: Option<Method>,
    /// The most bytes that a wave may take.
    pub memory: u64,
    /// How long a level runs before the other join is tried on it.
    pub trial_after: Duration,
    /// One wave in so many is counted twice.
    pub recount_every: u64,
}

impl Default for Options {
    fn default() -> Options {
        let trial_after = Duration::from_secs(2);
        Options { method: None, memory: u64::MAX, trial_after, recount_every: 64 }
    }
}
