//! Reading and writing boards.

mod format;
mod write;

pub use format::{Format, UnknownFormat};
pub use write::{WriteError, Writer};
