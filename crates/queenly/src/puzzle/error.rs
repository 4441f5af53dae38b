//! Why a puzzle could not be read, made or answered.

use super::set::MAX_SIZE;
use super::terms::{Difficulty, Kind};
use crate::BoardError;

/// Why a puzzle could not be read, made or answered. Rows and lines count from 1 here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum PuzzleError {
    #[error("a puzzle's size must be from 1 to {MAX_SIZE}, not {size}")]
    Size { size: usize },
    #[error("row {row} of the grid has {length} squares, but the others have {width}")]
    Ragged { row: usize, length: usize, width: usize },
    #[error("the grid has {rows} rows of {width} squares, but a region puzzle is square")]
    NotSquare { rows: usize, width: usize },
    #[error(
        "too {} regions: a {size}×{size} puzzle needs {size}, but this one has {} ({})",
        if names.len() < *size { "few" } else { "many" }, names.len(), names.join(", ")
    )]
    RegionCount { size: usize, names: Vec<String> },
    #[error(
        "row {row} of the grid holds {mark:?}, but each square must be a region's letter, from A to Z"
    )]
    NotALetter { row: usize, mark: char },
    #[error("this is not a region puzzle: write N lines of N letters, a letter for each region")]
    NotAGrid,
    #[error("this is not a region puzzle in JSON: {problem}")]
    Json { problem: String },
    #[error("line {line}: {error}")]
    At { line: usize, error: Box<PuzzleError> },
    #[error("the clues are for a {clues}×{clues} board, but the regions are {size}×{size}")]
    OtherSize { clues: usize, size: usize },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("puzzles are made for N = 5 to 12, not {size}: {}", match size {
        ..5 => "a smaller board has too few solutions to hide one",
        _ => "a larger board is too slow to solve by hand, and too fine for a phone",
    })]
    SizeNotMade { size: usize },
    #[error(
        "there is no {difficulty} {kind} puzzle at {size}×{size}: on so small a board, the easier \
         deductions solve them all. Take N = {least} or more, or an easier puzzle"
    )]
    TooSmall { kind: Kind, size: usize, difficulty: Difficulty, least: usize },
    #[error(
        "only {made} different {difficulty} puzzles of the {kind} kind were found at {size}×{size}: ask for \
         fewer, or take a larger board"
    )]
    Exhausted { kind: Kind, size: usize, difficulty: Difficulty, made: usize },
    #[error("stopped before the search had an answer")]
    Stopped,
}
