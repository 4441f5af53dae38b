//! Why a text could not be read.

use std::fmt;

use super::Reader;
use crate::BoardError;
use crate::notation::Format;

/// Why a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub problem: Problem,
    /// Where, unless it concerns the whole text.
    pub place: Option<Place>,
}

/// A place in a text, as an editor counts: from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Problem {
    #[error("no board was found")]
    NoBoard,
    #[error("there are {count} boards, where one is wanted")]
    ManyBoards { count: usize },
    #[error("the input is past the limit of 2 GiB")]
    TooLong,
    #[error("brackets are nested more than {} deep", Reader::MAX_DEPTH)]
    TooDeep,
    #[error("this is {kind}, not text: save the board as plain text or CSV")]
    NotText { kind: &'static str },
    #[error("{found:?} cannot be read as part of a board")]
    Unexpected { found: String },
    #[error("this bracket is not closed")]
    Unclosed,
    #[error("the list was shortened with \"...\" when it was printed: print all of it")]
    Shortened,
    #[error("this row has {found} {}, not {expected}", plural(*found, "square"))]
    Ragged { found: usize, expected: usize },
    #[error("this board has {rows} {} of {columns} {}, but a board is square", plural(*rows, "row"), plural(*columns, "square"))]
    NotSquare { rows: usize, columns: usize },
    #[error("either {one:?} or {other:?} could be the queen: write Q for her")]
    UnclearMarks { one: char, other: char },
    #[error("{found} is off the {size}×{size} board")]
    OffBoard { found: String, size: usize },
    #[error("this board holds both 0 and {size}, so it counts neither from 0 nor from 1")]
    MixedBase { size: usize },
    #[error("this board is {found}×{found}, not {expected}×{expected}")]
    OtherSize { found: usize, expected: usize },
    #[error("these squares do not give the size of their board, which is {least} or more")]
    NoSize { least: usize },
    #[error("this board is not in the {expected} format")]
    OtherFormat { expected: Format },
    #[error("two queens are on {square}")]
    Occupied { square: String },
    #[error(transparent)]
    Board(BoardError),
}

fn plural(count: usize, noun: &str) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

impl Problem {
    /// This problem, at a byte offset of a text.
    pub(super) fn at(self, text: &str, offset: u32) -> ReadError {
        let before = &text[..offset as usize];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = 1 + before.bytes().filter(|&byte| byte == b'\n').count();
        let column = 1 + before[line_start..].chars().count();
        ReadError { problem: self, place: Some(Place { line, column }) }
    }
}

/// The word that starts at an offset, cut to a length that suits a message.
pub(super) fn word_at(text: &str, offset: u32) -> String {
    let ends = |mark: char| mark.is_whitespace() || ",;|/()[]{}\"'".contains(mark);
    let mut rest = text[offset as usize..].chars();
    rest.next().into_iter().chain(rest.take_while(|&mark| !ends(mark)).take(31)).collect()
}

/// The error for a word that has no place in a board.
pub(super) fn unexpected(text: &str, offset: u32) -> ReadError {
    match word_at(text, offset) {
        found if found == "..." || found == "…" => Problem::Shortened,
        found => Problem::Unexpected { found },
    }
    .at(text, offset)
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { problem, place: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.problem.fmt(f)
    }
}

impl std::error::Error for ReadError {}
