//! Reading boards, in three stages: `decode` makes plain text of bytes, `scan` cuts the text into
//! rows of cells and sets titles aside, and `assemble` makes boards of the rows.
//!
//! Invariant: nothing is guessed in silence. Text that looks like a board but is none is an error,
//! and where a second reading is possible the document holds a [`Doubt`].

mod assemble;
mod decode;
mod document;
mod error;
mod scan;
mod sheet;

use std::str::FromStr;

#[doc(hidden)]
pub use decode::normalize;
pub use document::{Base, Document, Doubt, Entry, Style, Total};
pub use error::{Place, Problem, ReadError};

use super::Format;
use crate::Board;

/// Reads boards in any notation, which it recognises by their content.
///
/// ```
/// # use queenly::notation::Reader;
/// let document = Reader::new().read("Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nTotal: 2")?;
/// assert!(document.entries().all(|entry| entry.board.is_solved()));
/// assert_eq!(document.total().map(|total| total.count), Some(2));
///
/// let board = Reader::new().size(8).read("b4 d5")?.board()?;
/// assert_eq!(board.queens().len(), 2);
/// # Ok::<(), queenly::notation::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Reader {
    size: Option<usize>,
    format: Option<Format>,
    base: Option<Base>,
}

impl Reader {
    /// The longest input, in bytes: 2 GiB less one.
    pub const MAX_BYTES: usize = i32::MAX as usize;
    /// The most brackets that may be open at once.
    pub const MAX_DEPTH: usize = 32;

    /// A reader that takes everything from the text.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Gives the size of the boards. A list of columns may then stop short of the last row.
    pub fn size(self, size: usize) -> Reader {
        Reader { size: Some(size), ..self }
    }

    /// Gives the format, for text that could be read in two ways.
    pub fn format(self, format: Format) -> Reader {
        Reader { format: Some(format), ..self }
    }

    /// Says whether rows and columns count from 0 or from 1.
    pub fn base(self, base: Base) -> Reader {
        Reader { base: Some(base), ..self }
    }

    /// Every board in a text. There may be none.
    ///
    /// # Errors
    /// If a board is malformed or cannot be told from another, or the text is past a limit.
    pub fn read(&self, text: &str) -> Result<Document, ReadError> {
        if let Some(size) = self.size {
            Board::new(size).map_err(Problem::Board)?;
        }
        if text.len() > Reader::MAX_BYTES {
            return Err(Problem::TooLong.into());
        }
        let text = normalize(text);
        assemble::assemble(scan::scan(&text, self)?, self)
    }

    /// Every board in a file's bytes: UTF-8, UTF-16, or with the `encodings` feature GBK.
    ///
    /// # Errors
    /// As [`Reader::read`], and if the bytes are not text.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Document, ReadError> {
        if bytes.len() > Reader::MAX_BYTES {
            return Err(Problem::TooLong.into());
        }
        self.read(&decode::decode(bytes)?)
    }
}

/// The one board in a text, in any notation.
///
/// # Errors
/// As [`Reader::read`] and [`Document::board`].
pub fn read(text: &str) -> Result<Board, ReadError> {
    Reader::new().read(text)?.board()
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        read(text)
    }
}
