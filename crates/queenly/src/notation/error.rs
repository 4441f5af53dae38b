//! Why a text could not be read.

use Problem::{NotQueens, Unexpected, UnknownKey};

use super::Format;
use super::plain::simplified;
use crate::BoardError;

/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 32;
/// The most squares that excluded diagonals may block.
pub const MAX_BLOCKED: usize = 10_000_000;

/// Why a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", place.map(|it| format!("line {}, column {}: ", it.line, it.column)).unwrap_or_default())]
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
    #[error("this line of the table lacks a whole number for its size or its count")]
    NoCount,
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
pub struct Misfit(pub Option<Problem>, pub u32);

pub type Result<T, E = Misfit> = std::result::Result<T, E>;

impl Problem {
    pub(super) fn at(self, at: u32) -> Misfit {
        Misfit(Some(self), at)
    }
}

pub fn unexpected(at: u32) -> Misfit {
    Misfit(None, at)
}

/// Fails if there is an offset.
pub fn refuse(at: Option<u32>) -> Result<()> {
    at.map_or(Ok(()), |at| Err(unexpected(at)))
}

pub fn cut_short(at: Option<u32>) -> Result<()> {
    at.map_or(Ok(()), |at| Err(Problem::CutShort.at(at)))
}

pub fn in_text(Misfit(mut problem, at): Misfit, text: &str) -> ReadError {
    let before = &text[..text.floor_char_boundary(at as usize)];
    let is_key = matches!(problem, Some(UnknownKey { .. }));
    if let Some(Unexpected { found: word } | NotQueens { label: word } | UnknownKey { key: word }) =
        &mut problem
    {
        // The reader saw Simplified Chinese, and a message quotes what the user wrote.
        let side = if is_key { before } else { &text[before.len()..] };
        let seen = simplified(side);
        if let Some(start) = if is_key { seen.rfind(&*word) } else { seen.find(&*word) } {
            *word = side[start..start + word.len()].to_owned();
        }
    }
    let problem = problem.unwrap_or_else(|| match word_at(text, at) {
        found if found == "..." || found == "…" => Problem::Shortened,
        found => Unexpected { found },
    });
    let column = 1 + before.chars().rev().take_while(|&mark| mark != '\n').count();
    ReadError { problem, place: Some(Place { line: 1 + line_ends(before.as_bytes()), column }) }
}

/// As much of a user's text as suits a message.
pub fn quoted(text: &str) -> String {
    text.chars().take(32).collect()
}

pub fn line_ends(bytes: &[u8]) -> usize {
    // Sums that fit a byte let the compiler count many bytes at once.
    let ends_in = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    bytes.chunks(128).map(|chunk| usize::from(ends_in(chunk))).sum()
}

/// The word or the quoted text that starts at an offset.
pub fn word_at(text: &str, offset: u32) -> String {
    let rest = quoted(&text[text.floor_char_boundary(offset as usize)..]);
    let word = pattern!(r#"^(?:"(.*?)"|'(.*?)'|(.?[^\s,;|/()\[\]{}"']*))"#).captures(&rest);
    word.map_or_else(String::new, |word| word.extract::<1>().1[0].to_owned())
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { problem, place: None }
    }
}
