//! Pictures of boards: those of the input, or the solutions of its one board.

use std::ops::ControlFlow;

use anyhow::ensure;
use queenly::{Board, Control, Progress};
use queenly_draw::{DrawError, Picture};

use super::args::Args;
use super::drawn::Drawn;
use crate::input::BoardArgs;
use crate::reading::note_doubts;

/// The most rows to fill for a sheet of solutions: listing takes minutes soon after.
const MOST_OPEN_ROWS: usize = 30;

/// The boards of the input, and one more than fit on the sheet if there are so many.
pub fn read(input: &BoardArgs, limit: u16) -> anyhow::Result<Vec<Board>> {
    if input.bare_size().is_some() {
        return Ok(vec![input.board()?]);
    }
    let document = input.document()?;
    let boards = match document.entries().len() {
        0 | 1 => vec![document.board().map_err(|error| input.explain(error))?],
        _ => document.entries().take(usize::from(limit) + 1).map(|entry| entry.board).collect(),
    };
    note_doubts(&document, |_| true);
    boards.into_iter().map(|board| input.furnish(board)).collect()
}

/// The solutions of a board, and one more than fit on the sheet if there are so many.
pub fn solutions(args: &Args, given: &Board, control: &dyn Control) -> anyhow::Result<Vec<Board>> {
    let (size, most) = (given.size(), Picture::MAX_SIZE);
    ensure!(size <= most, DrawError::TooLarge { size, most });
    ensure!(
        !args.unique || given.is_empty(),
        "--unique needs a board with no queens or blocked squares"
    );
    let open_rows = size.saturating_sub(given.queens().len());
    ensure!(
        open_rows <= MOST_OPEN_ROWS,
        "--solutions fills at most {MOST_OPEN_ROWS} rows, not {open_rows}; pipe `queenly solve` into `queenly draw -`"
    );
    let (mut solutions, mut boards) = (given.solutions(), Vec::new());
    while boards.len() <= args.limit.into() {
        let filled = Progress::at(boards.len() as f64 / f64::from(args.limit));
        let solution = match solutions.next_with(&|_: Progress| control.report(filled)) {
            ControlFlow::Break(()) => return Err(DrawError::Stopped.into()),
            ControlFlow::Continue(None) => break,
            ControlFlow::Continue(Some(solution)) => solution,
        };
        if !args.unique || solution.is_canonical() {
            let mut board = solution.to_board();
            given.blocked().try_for_each(|square| board.block(square))?;
            boards.push(board);
        }
    }
    Ok(boards)
}

pub fn sheet(args: &Args, boards: &[Board], given: Option<&Board>) -> anyhow::Result<Drawn> {
    let shown = &boards[..boards.len().min(args.limit.into())];
    let is_complete = shown.len() == boards.len();
    let note = args.limit_note();
    let drawn = Drawn::still(args, vec![Picture::sheet(shown, given, args.wording.wording())?])?;
    Ok(Drawn { boards: shown.len(), is_complete, note: (!is_complete).then_some(note), ..drawn })
}
