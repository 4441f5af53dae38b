//! What `check` and `grade` share: a text read and checked, and its verdict in words and in JSON.

mod graded;
pub mod json;

pub use graded::{Demand, Failure, Graded, inked};
