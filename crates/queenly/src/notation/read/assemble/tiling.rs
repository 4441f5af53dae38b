//! Where each board of a block of rows starts and ends.
//!
//! The hard case is a filler, a row of one mark repeated: it may be an empty row, a rule between
//! boards or a spreadsheet's margin. Only a reading that makes square boards is kept.

use std::ops::Range;

use super::grid::Row;
use crate::notation::read::Problem;
use crate::notation::read::sheet::{Between, trimmed};

/// A board is looked for among this many lines for each of its rows, which keeps the work linear.
const MOST_FILLERS: usize = 32;

/// The columns of a spreadsheet that hold its boards. `None` is the whole of each row.
type Window = Option<Range<usize>>;

/// Why rows make no boards, and where.
type Misfit = (Problem, u32);

/// One board: as many rows as columns.
pub(super) struct Tile<'a> {
    pub rows: Vec<Row<'a>>,
    pub columns: Range<usize>,
}

/// The windows that may hold the boards, the likeliest first. There is at least one.
pub(super) fn windows(rows: &[Row], size: Option<usize>) -> Vec<Window> {
    let has_blanks =
        |row: &Row| row.between != Between::Spaces && row.cells.iter().any(|cell| cell.is_blank());
    if !rows.iter().any(has_blanks) {
        return vec![None];
    }
    let filled = || rows.iter().filter(|row| !trimmed(row.cells).is_empty());
    let lead = |row: &Row| row.cells.iter().take_while(|cell| cell.is_blank()).count();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let left = filled().map(lead).min().unwrap_or(0);
    let right = filled().map(|row| lead(row) + trimmed(row.cells).len()).max().unwrap_or(0);
    let height = filled().count();
    if height > 0 && filled().all(Row::marks_every_square) {
        return vec![Some(left..right)];
    }
    let windows = match size {
        // Bars show every square, so there is no margin to guess at.
        _ if rows.iter().any(|row| row.between == Between::Bars) => return vec![None],
        Some(size) => [0..size, left..left + size],
        None if right - left >= 4 && height.is_multiple_of(right - left) => [left..right, 0..width],
        // Each row may end in a spare separator.
        None => [0..width, 0..width - 1],
    };
    let holds_all = |window: &Range<usize>| window.start <= left && right.max(1) <= window.end;
    let mut windows: Vec<Window> = windows.into_iter().filter(holds_all).map(Some).collect();
    windows.dedup();
    if windows.is_empty() { vec![None] } else { windows }
}

/// Cuts rows into boards.
pub(super) fn tile<'a>(mut rows: &[Row<'a>], window: Window) -> Result<Vec<Tile<'a>>, Misfit> {
    let mut tiles = Vec::new();
    let mut filled_rows = rows.iter().filter(|row| !row.is_filler()).peekable();
    while let Some(first) = rows.first() {
        while filled_rows.next_if(|row| row.at < first.at).is_some() {}
        let filled = filled_rows.peek().copied();
        if filled.is_none() && !tiles.is_empty() && !is_empty_board(rows) {
            break;
        }
        let columns = window.clone().unwrap_or(0..filled.unwrap_or(first).cells.len());
        let is_as_wide = |row: &Row| match window {
            // A spreadsheet leaves out blank cells at the end of a row, but no marked ones.
            Some(_) if row.marks_every_square() => trimmed(row.cells).len() >= columns.len(),
            Some(_) if row.between != Between::Spaces || row.cells.len() == 1 => true,
            _ => row.cells.len() == columns.end,
        };
        let indices = first_board(rows, columns.len(), is_as_wide)?;
        let board: Vec<Row> = indices.iter().map(|&index| rows[index]).collect();
        if let Some(row) = board.iter().find(|row| !is_as_wide(row)) {
            return Err(ragged(&board, row, columns.len()));
        }
        rows = &rows[indices[board.len() - 1] + 1..];
        tiles.push(Tile { rows: board, columns });
    }
    Ok(tiles)
}

/// Whether the first of some fillers make a square between gaps.
fn is_empty_board(rows: &[Row]) -> bool {
    let height = 1 + rows[1..].iter().take_while(|row| !row.follows_gap).count();
    rows[0].follows_gap && height > 1 && rows[..height].iter().all(|row| row.cells.len() == height)
}

/// Blames the row whose width is the odd one out, or else the suspect.
fn ragged(rows: &[Row], suspect: &Row, size: usize) -> Misfit {
    let width = |row: &Row| match row.marks_every_square() {
        true => trimmed(row.cells).len(),
        false => row.cells.len(),
    };
    let mut widths: Vec<usize> = rows.iter().map(width).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    let odd = rows.iter().find(|row| width(row) != usual);
    let (row, expected) = odd.map_or((suspect, size), |row| (row, usual));
    (Problem::Ragged { found: width(row), expected }, row.at)
}

/// The indices of the `size` rows of the first board.
fn first_board(
    rows: &[Row],
    size: usize,
    is_as_wide: impl Fn(&Row) -> bool,
) -> Result<Vec<usize>, Misfit> {
    let after = |board: &[usize]| rows.get(board[size - 1] + 1);
    let has_gap = |board: &[usize]| board[1..].iter().any(|&index| rows[index].follows_gap);
    // A gap may lie within a board only if the board ends at one. Single cells must stand apart.
    let is_whole = |board: &[usize]| {
        size > 0
            && board.len() == size
            && ((size > 1 && !has_gap(board))
                || after(board).is_none_or(|row| row.follows_gap || row.is_filler()))
    };
    let first = |is_row: &dyn Fn(&Row) -> bool| -> Vec<usize> {
        (0..rows.len().min(MOST_FILLERS * (size + 1)))
            .filter(|&index| is_row(&rows[index]))
            .take(size)
            .collect()
    };

    // Between two gaps, fillers that make the board square are its empty rows.
    let with_fillers = first(&|row| !row.is_filler() || is_as_wide(row));
    if is_whole(&with_fillers)
        && rows[0].follows_gap
        && !has_gap(&with_fillers)
        && after(&with_fillers).is_none_or(|row| row.follows_gap)
    {
        return Ok(with_fillers);
    }
    // Fillers are rules or margins if as many of them lie between every two rows.
    let filled = first(&|row| !row.is_filler());
    if is_whole(&filled) && filled.windows(3).all(|at| at[1] - at[0] == at[2] - at[1]) {
        return Ok(filled);
    }
    // Else they are rows, unless they open the board and follow it too: then it could slide.
    if is_whole(&with_fillers)
        && !(rows[with_fillers[0]].is_filler()
            && after(&with_fillers).is_some_and(|row| is_as_wide(row) && !row.follows_gap))
    {
        return Ok(with_fillers);
    }

    let rows = &rows[with_fillers.first().copied().unwrap_or(0)..];
    let is_ruled = rows.get(1).is_some_and(|row| row.follows_gap);
    let height = 1 + rows[1..].iter().take_while(|row| is_ruled || !row.follows_gap).count();
    Err(match rows[..height].iter().find(|row| !row.is_filler() && !is_as_wide(row)) {
        Some(row) => ragged(&rows[..height], row, size),
        None => (Problem::NotSquare { rows: height, columns: size }, rows[0].at),
    })
}
