//! Puzzles: making one, opening one, and judging a player's marks.

use queenly::explain::puzzle as explain;
use queenly::puzzle::{self, Generator, Hint, HintMarks, Puzzle, Regions};
use queenly::{Square, Unwatched, notation};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::clock::time_limit;
use crate::wire::{Text, board, json, squares};

/// How long the exact search may take over a puzzle that someone else made.
const SECONDS: f64 = 4.0;

/// A puzzle, as the page stores it and links to it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Clues {
    size: usize,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    /// A string of letters for each row. Empty in a classic puzzle.
    regions: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rated {
    clues: Clues,
    /// None if it needs a guess.
    #[cfg_attr(feature = "typescript", ts(type = "Difficulty | null"))]
    difficulty: Option<&'static str>,
    /// Counted up to 2. None if the time ran out.
    solutions: Option<u64>,
}

/// The player's own: no clue is among them.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayerMarks {
    queens: Vec<Square>,
    crosses: Vec<Square>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Judgement {
    ruled_out: Vec<Square>,
    /// The queens that break a rule, and the first rule that is broken.
    clashing: Vec<Square>,
    clash: Option<Text>,
    solved: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleHint {
    #[cfg_attr(feature = "typescript", ts(type = "Rung | null"))]
    rung: Option<&'static str>,
    text: Text,
    #[serde(flatten)]
    marks: HintMarks,
}

fn read(clues: &str) -> Result<Puzzle, JsError> {
    let Clues { size, queens, blocked, regions } = serde_json::from_str(clues)?;
    let board = board(size, &queens, &blocked)?;
    Ok(match regions.is_empty() {
        true => Puzzle::classic(board)?,
        false => Puzzle::from(Regions::from_letters(&regions)?).with_clues(board)?,
    })
}

fn rated(puzzle: &Puzzle) -> Result<String, JsError> {
    let letters = puzzle.regions().map(Regions::to_string).unwrap_or_default();
    let clues = Clues {
        size: puzzle.size(),
        queens: squares(puzzle.clues().queens()),
        blocked: puzzle.clues().blocked().collect(),
        regions: letters.lines().map(str::to_owned).collect(),
    };
    let difficulty = puzzle.difficulty().map(|difficulty| difficulty.name());
    json(&Rated { clues, difficulty, solutions: puzzle.count(2, &time_limit(SECONDS)).ok() })
}

/// The puzzle of a seed, as `queenly puzzle` makes it.
#[wasm_bindgen]
pub fn make(kind: &str, size: usize, difficulty: &str, seed: u32) -> Result<String, JsError> {
    let mut generator = Generator::new(kind.parse()?, size, difficulty.parse()?, seed.into())?;
    rated(&generator.next_with(&Unwatched)?)
}

/// The puzzle of a link.
#[wasm_bindgen]
pub fn rate(clues: &str) -> Result<String, JsError> {
    rated(&read(clues)?)
}

/// The one puzzle in a pasted text: a letter grid, or a board in any notation.
#[wasm_bindgen]
pub fn open(text: &str) -> Result<String, JsError> {
    match puzzle::read(text)?.as_deref() {
        None => rated(&Puzzle::classic(notation::read(text)?)?),
        Some([puzzle]) => rated(puzzle),
        Some(all) => Err(JsError::new(&format!("there are {} puzzles: paste one", all.len()))),
    }
}

/// What the rules say of the player's queens. It needs no search.
#[wasm_bindgen]
pub fn judge(clues: &str, marks: &str) -> Result<String, JsError> {
    let (puzzle, PlayerMarks { queens, .. }) = (read(clues)?, serde_json::from_str(marks)?);
    let clashes = puzzle.clashes(&queens);
    json(&Judgement {
        ruled_out: puzzle.ruled_out(&queens),
        clashing: clashes.iter().flat_map(|clash| clash.queens).collect(),
        clash: (clashes.first())
            .map(|clash| Text::of(&|wording| explain::clash(clash, &puzzle, wording))),
        solved: clashes.is_empty() && queens.len() + puzzle.clues().queens().len() == puzzle.size(),
    })
}

/// The player's mistake, or the easiest deduction; `null` if the time ran out.
#[wasm_bindgen]
pub fn hint(clues: &str, marks: &str) -> Result<String, JsError> {
    let (puzzle, PlayerMarks { queens, crosses }) = (read(clues)?, serde_json::from_str(marks)?);
    let control = time_limit(SECONDS);
    let shown = puzzle.hint(&queens, &crosses, &control).and_then(|hint| {
        Ok(PuzzleHint {
            rung: if let Hint::Deduction(step) = &hint { Some(step.rung.name()) } else { None },
            text: Text::of(&|wording| explain::hint(&hint, &puzzle, wording)),
            marks: hint.marks(&puzzle, &control)?,
        })
    });
    match shown {
        Err(puzzle::PuzzleError::Stopped) => json(&()),
        shown => json(&shown?),
    }
}
