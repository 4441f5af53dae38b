//! The largest requests that the counter takes.

/// The largest N that is counted. A larger board is too, if it has no more than this many rows to fill.
pub const MAX_SIZE: usize = 30;

pub const MAX_THREADS: usize = 4096;
