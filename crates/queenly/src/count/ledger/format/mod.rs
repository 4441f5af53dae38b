//! A ledger as text. For our own tools: no part of the API, but for its errors.

mod header;
mod lines;
mod read;
mod record;

pub use header::Header;
pub use lines::Encoding;
pub use read::{Entry, Ledger, ReadError};
pub use record::{Record, Run};
