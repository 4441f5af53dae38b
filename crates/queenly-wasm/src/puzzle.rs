//! Puzzles: making one, opening one, and judging a player's marks.

use queenly::explain::puzzle as explain;
use queenly::explain::{Coords, Language, Wording};
use queenly::puzzle::{self, Generator, Group, Hint, Puzzle, Regions};
use queenly::{Board, Queen, Square, Unwatched, notation};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::clock::time_limit;
use crate::wire::{Both, json};

/// How long the exact search may take over a puzzle that someone else made.
const SECONDS: f64 = 4.0;

type Pair = (usize, usize);

/// A puzzle, as the page stores it and links to it.
#[derive(Serialize, Deserialize)]
struct Clues {
    size: usize,
    queens: Vec<Pair>,
    blocked: Vec<Pair>,
    /// A string of letters for each row. Empty in a classic puzzle.
    regions: Vec<String>,
}

#[derive(Serialize)]
struct Rated {
    clues: Clues,
    difficulty: Option<&'static str>,
    /// Counted up to 2. None if the time ran out.
    solutions: Option<u64>,
}

#[derive(Deserialize)]
struct Marks {
    queens: Vec<Pair>,
    crosses: Vec<Pair>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Judgement {
    ruled_out: Vec<Pair>,
    /// The queens that break a rule, and the first rule that is broken.
    clashing: Vec<Pair>,
    clash: Option<Both<String>>,
    solved: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Clue {
    rung: Option<&'static str>,
    text: Both<String>,
    /// The rows, columns and regions that it speaks of.
    lit: Vec<Pair>,
    because: Vec<Pair>,
    queens: Vec<Pair>,
    crosses: Vec<Pair>,
    take_back: Vec<Pair>,
}

fn pairs(squares: impl IntoIterator<Item = impl Into<Square>>) -> Vec<Pair> {
    squares.into_iter().map(Into::into).map(|square| (square.row, square.column)).collect()
}

fn squares(pairs: &[Pair]) -> Vec<Square> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

fn wording(language: Language, coords: &str) -> Wording {
    Wording { language, coords: Coords::from_name(coords).unwrap_or_default() }
}

fn read(clues: &str) -> Result<Puzzle, JsError> {
    let Clues { size, queens, blocked, regions } = serde_json::from_str(clues)?;
    let mut board = Board::with_queens(size, squares(&queens).into_iter().map(Queen::at))?;
    squares(&blocked).into_iter().try_for_each(|square| board.block(square))?;
    Ok(match regions.is_empty() {
        true => Puzzle::classic(board)?,
        false => Puzzle::from(Regions::from_letters(&regions)?).with_clues(board)?,
    })
}

fn rated(puzzle: &Puzzle) -> Result<String, JsError> {
    let letters = puzzle.regions().map(Regions::to_string).unwrap_or_default();
    let clues = Clues {
        size: puzzle.size(),
        queens: pairs(puzzle.clues().queens()),
        blocked: pairs(puzzle.clues().blocked()),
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
pub fn judge(clues: &str, marks: &str, coords: &str) -> Result<String, JsError> {
    let (puzzle, marks) = (read(clues)?, serde_json::from_str::<Marks>(marks)?);
    let queens = squares(&marks.queens);
    let clashes = puzzle.clashes(&queens);
    json(&Judgement {
        ruled_out: pairs(puzzle.ruled_out(&queens)),
        clashing: pairs(clashes.iter().flat_map(|clash| clash.queens)),
        clash: (clashes.first()).map(|clash| {
            Both::of(|language| explain::clash(clash, &puzzle, wording(language, coords)))
        }),
        solved: clashes.is_empty() && queens.len() + puzzle.clues().queens().len() == puzzle.size(),
    })
}

/// The player's mistake, or the easiest deduction. None if the time ran out.
#[wasm_bindgen]
pub fn hint(clues: &str, marks: &str, coords: &str) -> Result<Option<String>, JsError> {
    let (puzzle, marks) = (read(clues)?, serde_json::from_str::<Marks>(marks)?);
    let (queens, crosses) = (squares(&marks.queens), squares(&marks.crosses));
    let hint = match puzzle.hint(&queens, &crosses, &time_limit(SECONDS)) {
        Err(puzzle::PuzzleError::Stopped) => return Ok(None),
        other => other?,
    };
    let size = puzzle.size();
    let lit = |groups: &[Group]| {
        let all = (0..size * size).map(|cell| Square::new(cell / size, cell % size));
        pairs(all.filter(|&square| groups.iter().any(|&group| puzzle.holds(group, square))))
    };
    let bare = Clue {
        rung: None,
        text: Both::of(|language| explain::hint(&hint, &puzzle, wording(language, coords))),
        lit: Vec::new(),
        because: Vec::new(),
        queens: Vec::new(),
        crosses: Vec::new(),
        take_back: Vec::new(),
    };
    let clue = match hint {
        Hint::Clash(clash) => {
            // Only one of the two need be wrong, and a solution tells which.
            let solution = puzzle.solve(&time_limit(SECONDS))?.unwrap_or_default();
            let is_wrong = |queen: &Square| solution.get(queen.row) != Some(&queen.column);
            let take_back = pairs(clash.queens.into_iter().filter(is_wrong));
            Clue {
                lit: lit(clash.group.as_slice()),
                because: pairs(clash.queens),
                take_back,
                ..bare
            }
        }
        Hint::WrongQueen { square, empties } => {
            Clue { lit: lit(empties.as_slice()), take_back: pairs([square]), ..bare }
        }
        Hint::WrongCross(square) => Clue { take_back: pairs([square]), ..bare },
        Hint::Reveal(square) => Clue { queens: pairs([square]), ..bare },
        Hint::Deduction(step) => Clue {
            rung: Some(step.rung.name()),
            lit: lit(&[step.groups, step.within].concat()),
            because: pairs(step.because),
            queens: pairs(step.queen),
            crosses: pairs(step.crosses),
            ..bare
        },
        _ => bare,
    };
    json(&clue).map(Some)
}
