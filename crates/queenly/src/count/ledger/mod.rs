//! The record of a long count. For our own front ends: no part of the API.
//!
//! A ledger is text: a [`Header`] that names a board and its division into batches, and then
//! [`Record`]s, only ever appended, each with a checksum. `docs/long-counts.md` defines the format,
//! which every later version must go on reading. Files, locks and clocks are the caller's business.

mod header;
mod lines;
mod read;
mod record;
mod recount;
mod tally;

pub use super::symmetric::{classes, turn_counts};
pub use header::Header;
pub use lines::Encoding;
pub use read::{Entry, Ledger, ReadError};
pub use record::{Record, Run, Shard};
pub use recount::recount_plainly;
pub use tally::{Conflict, Origin, Tally};
