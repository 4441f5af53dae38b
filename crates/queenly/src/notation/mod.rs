//! Reading and writing boards.
//!
//! A [`Writer`] writes each [`Format`]. A [`Reader`] reads them all, and also boards as people's
//! own programs, spreadsheets and keyboards write them. For one board, `parse` is enough:
//!
//! ```
//! # use queenly::{Board, notation::Format};
//! let board: Board = "[1, 3, 0, 2]".parse()?;
//! assert_eq!(board, "a2 b4 c1 d3".parse()?);
//! assert_eq!(Format::Columns.text(&board)?, "2 4 1 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod read;
mod write;

pub use format::{Format, UnknownFormat};
#[doc(hidden)]
pub use read::normalize;
pub use read::{
    Base, Document, Doubt, Entry, Place, Problem, ReadError, Reader, Style, Total, read,
};
pub use write::{WriteError, Writer};
