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
//
// A text becomes records of pieces (`formats`, or else `listing::line`). `listing::shape` infers
// how they show a board, `listing::account` gives each its role, and `build` makes the boards.
//
// Invariant: recognising a board never asks whether it is right, and what might be a board is
// either read as one or refused.

/// A regular expression that is compiled once, when it is first matched.
macro_rules! pattern {
    ($text:expr) => {{
        use {regex_lite::Regex, std::sync::LazyLock};
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new($text).expect("it is valid"));
        &PATTERN
    }};
}

mod build;
mod document;
mod error;
mod format;
mod formats;
mod frames;
mod hints;
mod listing;
mod piece;
mod plain;
mod reader;
mod row;
mod token;
mod words;
mod write;

pub(crate) use document::Claim;
pub use document::{Base, Document, Doubt, Entry, Role, Style, Total};
pub use error::{Place, Problem, ReadError};
pub use format::{Format, UnknownFormat};
#[doc(hidden)]
pub use plain::normalize;
pub use reader::{Reader, read};
pub use write::{WriteError, Writer};

use error::{Result, cut_short, refuse, unexpected};
use hints::Hints;
use piece::{Between, Cell, Kind, Piece, count, numbers, offset, trimmed};
use token::{Is, Token};
