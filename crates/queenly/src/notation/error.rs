//! Why a text could not be read.

use std::fmt;

use super::format::Format;
use crate::BoardError;

/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 32;
/// The most squares that excluded diagonals may block.
pub const MAX_BLOCKED: usize = 10_000_000;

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
    #[error("brackets are nested more than {MAX_DEPTH} deep")]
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
    #[error("this board is {found}×{found}, but line {line} states the size {stated}")]
    StatedSize { found: usize, stated: usize, line: usize },
    #[error("a board is announced here, but it is empty or cut short")]
    CutShort,
    #[error("boards stand side by side here: print one below another")]
    SideBySide,

    #[error("{key:?} is no key of a board, and what it holds may change the answer")]
    UnknownKey { key: String },
    #[error(
        "{label:?} names squares that are not queens: give them as \"blocked\" in JSON, or as x in a grid"
    )]
    NotQueens { label: String },
    #[error("this is not valid {format}: {reason}")]
    Malformed { format: &'static str, reason: String },
    #[error("the diagonals block more than {MAX_BLOCKED} squares")]
    TooManyBlocked,
    #[error("{mark:?} cannot be both the queen and a blocked square")]
    SameMark { mark: char },
    #[error(transparent)]
    Board(BoardError),
}

fn plural(count: usize, noun: &str) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// A problem at a byte offset. With none named, it is the word there that has no place in a board.
#[derive(Debug)]
pub struct Misfit {
    problem: Option<Problem>,
    at: u32,
}

impl Misfit {
    pub fn new(problem: Problem, at: u32) -> Misfit {
        Misfit { problem: Some(problem), at }
    }

    pub fn unexpected(at: u32) -> Misfit {
        Misfit { problem: None, at }
    }

    pub fn in_text(self, text: &str) -> ReadError {
        let problem = self.problem.unwrap_or_else(|| match word_at(text, self.at) {
            found if found == "..." || found == "…" => Problem::Shortened,
            found => Problem::Unexpected { found },
        });
        ReadError { problem, place: Some(place(text, self.at)) }
    }
}

pub fn line_ends(bytes: &[u8]) -> usize {
    // Sums that fit a byte let the compiler count many bytes at once.
    let ends_in = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    bytes.chunks(128).map(|chunk| usize::from(ends_in(chunk))).sum()
}

pub fn place(text: &str, offset: u32) -> Place {
    let before = &text[..text.floor_char_boundary(offset as usize)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = 1 + line_ends(before.as_bytes());
    Place { line, column: 1 + before[line_start..].chars().count() }
}

/// The word or the quoted text that starts at an offset, cut to a length that suits a message.
pub fn word_at(text: &str, offset: u32) -> String {
    let ends = |mark: char| mark.is_whitespace() || ",;|/()[]{}\"'".contains(mark);
    let mut rest = text[text.floor_char_boundary(offset as usize)..].chars();
    let first = rest.next();
    let line: String = rest.take_while(|&mark| mark != '\n').take(31).collect();
    match first.filter(|mark| "\"'".contains(*mark)).and_then(|quote| line.split_once(quote)) {
        Some((quoted, _)) => quoted.to_owned(),
        None => first.into_iter().chain(line.chars().take_while(|&mark| !ends(mark))).collect(),
    }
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
