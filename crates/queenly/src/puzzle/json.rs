//! A puzzle in JSON: a board object, with `regions` if it has any.

use serde::{Deserialize, Serialize};

use super::error::PuzzleError;
use super::model::Puzzle;
use super::regions::Regions;
use crate::{Board, Queen, Square};

#[derive(Serialize, Deserialize)]
struct Object<'a> {
    n: Option<usize>,
    #[serde(default)]
    queens: Vec<(usize, usize)>,
    #[serde(default)]
    blocked: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<Vec<usize>>>,
    // What a puzzle claims of itself is never trusted, so these two are not read.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    solution: Option<&'a [usize]>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'a str>,
}

impl Puzzle {
    /// The puzzle as one line of JSON: `n`, `queens`, `blocked` and any `regions`. With a
    /// `solution`, it gains that and its `difficulty`, if it has one.
    pub fn to_json(&self, solution: Option<&[usize]>) -> String {
        let pair = |square: Square| (square.row, square.column);
        let object = Object {
            n: Some(self.size()),
            queens: self.clues().queens().map(|queen| pair(queen.square())).collect(),
            blocked: self.clues().blocked().map(pair).collect(),
            regions: self.regions().map(Regions::rows),
            solution,
            difficulty: solution.and_then(|_| self.difficulty()).map(|level| level.name()),
        };
        serde_json::to_string(&object).expect("numbers and names are always JSON")
    }
}

/// The puzzles of one object, of an object a line, or of an array of them.
pub fn read(text: &str) -> Result<Vec<Puzzle>, PuzzleError> {
    let objects: Result<Vec<Object>, _> = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::Deserializer::from_str(text).into_iter().collect(),
    };
    let objects = objects.map_err(|error| PuzzleError::Json { problem: error.to_string() })?;
    objects.into_iter().map(puzzle).collect()
}

fn puzzle(object: Object) -> Result<Puzzle, PuzzleError> {
    let regions = object.regions.as_deref().map(Regions::new).transpose()?;
    let size = object.n.or(regions.as_ref().map(Regions::size));
    let size = size.ok_or(PuzzleError::Json { problem: "missing field `n`".to_owned() })?;
    let queens = object.queens.into_iter().map(|(row, column)| Queen::new(row, column));
    let mut clues = Board::with_queens(size, queens)?;
    object.blocked.into_iter().try_for_each(|square| clues.block(square.into()))?;
    match regions {
        Some(regions) => Puzzle::from(regions).with_clues(clues),
        None => Puzzle::classic(clues),
    }
}
