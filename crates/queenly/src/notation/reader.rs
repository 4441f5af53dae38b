//! The reader's face: its options, and its limits.

use std::str::FromStr;

use super::{Base, Document, Format, Hints, Problem, ReadError, error, listing, plain};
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
    hints: Hints,
}

impl Reader {
    /// The longest input, in bytes: 2 GiB less one.
    pub const MAX_BYTES: usize = i32::MAX as usize;
    /// The most brackets that may be open at once.
    pub const MAX_DEPTH: usize = error::MAX_DEPTH;

    /// A reader that takes everything from the text.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Gives the size of the boards. A list of columns may then stop short of the last row.
    pub fn size(self, size: usize) -> Reader {
        Reader { hints: Hints { size: Some(size), ..self.hints } }
    }

    /// As [`Reader::size`], but a board that shows another size keeps it, so that a
    /// [`Checker`](crate::check::Checker) calls it wrong.
    pub fn expected_size(self, size: usize) -> Reader {
        Reader { hints: Hints { size: Some(size), keeps_other_sizes: true, ..self.hints } }
    }

    /// Says that the text is to give the number of solutions: its one figure is then its total.
    pub fn expect_count(self) -> Reader {
        Reader { hints: Hints { expects_count: true, ..self.hints } }
    }

    /// Says which character is the queen in a grid.
    pub fn queen_mark(self, mark: char) -> Reader {
        Reader { hints: Hints { queen_mark: Some(mark), ..self.hints } }
    }

    /// Says which character is a blocked square in a grid.
    pub fn blocked_mark(self, mark: char) -> Reader {
        Reader { hints: Hints { blocked_mark: Some(mark), ..self.hints } }
    }

    /// Gives the format, for text that could be read in two ways.
    pub fn format(self, format: Format) -> Reader {
        Reader { hints: Hints { format: Some(format), ..self.hints } }
    }

    /// Says whether rows and columns count from 0 or from 1.
    pub fn base(self, base: Base) -> Reader {
        Reader { hints: Hints { base: Some(base), ..self.hints } }
    }

    /// Every board in a text. There may be none.
    ///
    /// # Errors
    /// If a board is malformed or cannot be told from another, or the text is past a limit.
    pub fn read(&self, text: &str) -> Result<Document, ReadError> {
        if let Some(size) = self.hints.size {
            Board::new(size).map_err(Problem::Board)?;
        }
        let [queen_mark, blocked_mark] =
            [self.hints.queen_mark, self.hints.blocked_mark].map(|mark| mark.map(plain::simplify));
        if let Some(mark) = self.hints.queen_mark.filter(|_| queen_mark == blocked_mark) {
            return Err(Problem::SameMark { mark }.into());
        } else if text.len() > Reader::MAX_BYTES {
            return Err(Problem::TooLong.into());
        }
        let text = plain::normalize(text);
        let hints = Hints { queen_mark, blocked_mark, ..self.hints };
        listing::read(&plain::simplified(&text), &hints)
            .map_err(|misfit| error::in_text(misfit, &text))
    }

    /// Every board in a file's bytes: UTF-8, UTF-16, or with the `encodings` feature GBK.
    ///
    /// # Errors
    /// As [`Reader::read`], and if the bytes are not text.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Document, ReadError> {
        if bytes.len() > Reader::MAX_BYTES {
            return Err(Problem::TooLong.into());
        }
        self.read(&plain::decode(bytes)?)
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
