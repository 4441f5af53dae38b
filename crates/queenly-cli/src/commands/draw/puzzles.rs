//! Pictures of puzzles: a sheet to print, its answer key, or the solutions of one.

use anyhow::{bail, ensure};
use queenly::puzzle::{Puzzle, PuzzleError};
use queenly::{Board, Control};
use queenly_draw::{DrawError, Picture};

use super::args::{Args, Kind};
use super::drawn::Drawn;

/// The boards as classic puzzles, if their answers are wanted or they are a set such as
/// `queenly puzzle` makes.
pub fn among(args: &Args, boards: &[Board]) -> anyhow::Result<Option<Vec<Puzzle>>> {
    let is_set = boards.len() > 1 && boards.iter().all(|board| board.queens().len() < board.size());
    if !(args.answers || is_set) {
        return Ok(None);
    }
    let puzzles: Result<Vec<Puzzle>, _> = boards.iter().cloned().map(Puzzle::classic).collect();
    Ok(match args.answers {
        true => Some(puzzles?),
        false => puzzles.ok().filter(|all| all.iter().all(|puzzle| puzzle.difficulty().is_some())),
    })
}

/// None if there is no solution to draw.
pub fn sheet(
    args: &Args,
    puzzles: &[Puzzle],
    control: &dyn Control,
) -> anyhow::Result<Option<Drawn>> {
    ensure!(!args.unique, "--unique does not apply to a region puzzle");
    let limit = usize::from(args.limit);
    let mut shown = Vec::new();
    for (number, puzzle) in (1..).zip(puzzles).take(limit + 1) {
        match (args.answers || args.solutions, args.solutions && puzzles.len() == 1) {
            (false, _) => shown.push(puzzle.clone()),
            (true, true) => shown = solutions(puzzle, limit + 1, control)?,
            (true, false) => match &solutions(puzzle, 2, control)?[..] {
                [answer] => shown.push(answer.clone()),
                [] => bail!("puzzle {number} has no solution, so there is no answer key"),
                _ => bail!(
                    "puzzle {number} has more than one solution; --solutions draws those of one puzzle"
                ),
            },
        }
    }
    if shown.is_empty() {
        return Ok(None);
    }
    let is_complete = shown.len() <= limit;
    shown.truncate(limit);
    let pages = match args.kind()? {
        Kind::Pdf if shown.len() > 1 => Picture::puzzle_pages(&shown, args.wording.wording()),
        _ => vec![Picture::puzzles(&shown, args.wording.wording())?],
    };
    let note = (!is_complete).then(|| args.limit_note());
    Ok(Some(Drawn { boards: shown.len(), is_complete, note, ..Drawn::still(args, pages)? }))
}

/// The puzzle with the queens of each of its first solutions.
fn solutions(puzzle: &Puzzle, most: usize, control: &dyn Control) -> anyhow::Result<Vec<Puzzle>> {
    let (mut answers, mut solved) = (puzzle.solutions(), Vec::new());
    while solved.len() < most {
        match answers.next_with(control) {
            Err(PuzzleError::Stopped) => return Err(DrawError::Stopped.into()),
            other => match other? {
                Some(columns) => solved.push(puzzle.answered(&columns)?),
                None => break,
            },
        }
    }
    Ok(solved)
}
