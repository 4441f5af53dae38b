//! Boards that are drawn square by square: their rows, less the frame and the labels.

use super::Assembler;
use super::tiling::{self, tile};
use crate::notation::read::sheet::{Between, Cell, Kind, Piece, trimmed};
use crate::notation::read::{Doubt, ReadError, Style};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub cells: &'a [Cell],
    pub at: u32,
    pub between: Between,
    pub follows_gap: bool,
}

impl Row<'_> {
    fn may_be_list(&self) -> bool {
        let has = |is: fn(Cell) -> bool| self.cells.iter().copied().any(is);
        !has(Cell::is_queen) && (self.is_filler() || has(|cell| cell.number().is_some()))
    }

    /// Whether every square between its blank ends has a mark, the empty ones too.
    pub fn marks_every_square(&self) -> bool {
        let cells = trimmed(self.cells);
        cells.len() > 2
            && !cells.iter().any(|cell| cell.is_blank())
            && !cells.iter().all(|cell| cell.is_queen())
    }

    /// Whether it is one mark repeated, and so perhaps no row at all.
    pub fn is_filler(&self) -> bool {
        let cells = trimmed(self.cells);
        let is_lone_mark = cells.len() == 1 && self.cells.len() > 2;
        cells.first().is_none_or(|&first| {
            !first.is_queen()
                && first.number().is_none_or(|number| number == 0)
                && !is_lone_mark
                && cells.iter().all(|cell| cell.reads_as(first))
        })
    }
}

/// Whether these are the numbers of the columns, with or without a mark in the corner.
pub(super) fn is_header(cells: &[Cell]) -> bool {
    let numbers = match trimmed(cells) {
        [corner, rest @ ..] if corner.mark().is_some() && !corner.is_queen() => trimmed(rest),
        cells => cells,
    };
    let counts_from = |base: u32| {
        let (numbers, counted) = (
            numbers.iter().map(|cell| cell.number()),
            (base..base + numbers.len() as u32).map(Some),
        );
        numbers.clone().eq(counted.clone()) || numbers.eq(counted.rev())
    };
    numbers.len() > 2 && (counts_from(0) || counts_from(1))
}

impl<'a> Assembler<'a> {
    /// Makes boards of the rows at the start of `pieces`. Gives how many pieces it took.
    pub(super) fn grids(&mut self, pieces: &[Piece]) -> Result<usize, ReadError> {
        let sheet = self.sheet;
        let belongs = |piece: &&Piece| match piece.kind {
            Kind::Row(_) => !self.is_list(piece),
            kind => matches!(kind, Kind::Gap | Kind::Files),
        };
        let (block, after) = pieces.split_at(pieces.iter().take_while(belongs).count().max(1));
        let (mut rows, mut follows_gap) = (Vec::new(), true);
        for piece in block {
            match (piece.kind, sheet.cells(piece)) {
                (Kind::Row(between), cells) if !cells.is_empty() && !is_header(cells) => {
                    let follows_gap = std::mem::take(&mut follows_gap);
                    rows.push(Row { cells, at: piece.at, between, follows_gap });
                }
                _ => follows_gap = true,
            }
        }
        let has_files = block.iter().any(|piece| piece.kind == Kind::Files);
        let is_all_there_is =
            self.document.boards.is_empty() && after.iter().all(|piece| piece.cells.is_empty());
        match only_row(&rows) {
            Some(row) if is_whole_board(row.cells) => {
                let size = row.cells.len().isqrt();
                let rows =
                    row.cells.chunks(size).map(|cells| Row { cells, at: cells[0].at, ..row });
                self.grid(&rows.collect::<Vec<Row>>(), 0..size, Style::Grid)?;
            }
            Some(row) if row.may_be_list() && !has_files && !self.expects_grids() => {
                self.lists_among(block, after, is_all_there_is)?;
            }
            None if rows.is_empty() => self.lists_among(block, after, is_all_there_is)?,
            _ => {
                let is_mark = |row: &Row| row.is_filler() && row.cells[0].mark().is_some();
                let may_be_ornament = !is_all_there_is && rows.iter().all(is_mark);
                self.boards_of(rows, has_files).or_else(|error| match may_be_ornament {
                    true => Ok(()),
                    false => Err(error),
                })?;
            }
        }
        Ok(block.len())
    }

    /// Rows that looked like parts of a grid but have none around them: `0 1 0 0`, `1 2 3 4`.
    fn lists_among(
        &mut self,
        block: &[Piece],
        after: &[Piece],
        is_all_there_is: bool,
    ) -> Result<(), ReadError> {
        let heads_lists = matches!(after.first(), Some(Piece { kind: Kind::Row(_), .. }));
        let last_size = self.document.boards.last().map(|board| board.size as usize);
        for piece in block {
            let (Kind::Row(between), cells) = (piece.kind, self.sheet.cells(piece)) else {
                continue;
            };
            let row = Row { cells, at: piece.at, between, follows_gap: false };
            // `. . . .` is the list of an empty board, but `....` an ellipsis.
            let is_spaced = cells.windows(2).all(|pair| pair[1].at > pair[0].at + 1);
            let is_list = match cells.first().and_then(|cell| cell.mark()) {
                Some('.') if row.is_filler() => {
                    is_spaced && (is_all_there_is || last_size == Some(cells.len()))
                }
                Some(' ') if heads_lists && is_header(cells) => false,
                Some(_) => !row.is_filler(),
                None => !cells.is_empty(),
            };
            if is_list {
                self.columns(piece)?;
            }
        }
        Ok(())
    }

    fn boards_of(&mut self, mut rows: Vec<Row<'a>>, has_files: bool) -> Result<(), ReadError> {
        drop_frame(&mut rows);
        let counts_down = drop_labels(&mut rows);
        let style = if has_files && counts_down { Style::ChessGrid } else { Style::Grid };

        let windows = tiling::windows(&rows, self.reader.size);
        let mut tilings: Vec<_> = windows.into_iter().map(|window| tile(&rows, window)).collect();
        let chosen = tilings.remove(tilings.iter().position(Result::is_ok).unwrap_or(0));
        let tiles = chosen.map_err(|(problem, at)| self.error(problem, at))?;
        if let Some(first) = tiles.first() {
            let size = first.rows.len();
            if tilings.iter().flatten().flatten().any(|other| other.rows.len() > size) {
                self.doubt(first.rows[0].at, |line| Doubt::Margin { line, size });
            }
        }
        tiles.into_iter().try_for_each(|tile| self.grid(&tile.rows, tile.columns, style))
    }
}

/// The one row that counts, if no other is filled or could be an empty row of the same board.
fn only_row<'a>(rows: &[Row<'a>]) -> Option<Row<'a>> {
    let row = *rows.iter().find(|row| !row.is_filler()).or(rows.first())?;
    let counts = |other: &&Row| !other.is_filler() || other.cells.len() == row.cells.len();
    (rows.iter().filter(counts).count() == 1).then_some(row)
}

/// Whether one row is all N² squares of a board, run together.
fn is_whole_board(cells: &[Cell]) -> bool {
    let size = cells.len().isqrt();
    let (ones, zeros) = (Some(1), Some(0));
    let is_matrix = cells.iter().all(|cell| cell.number() == ones || cell.number() == zeros)
        && cells.iter().filter(|cell| cell.number() == ones).count() == size;
    size >= 4
        && size * size == cells.len()
        && (is_matrix || cells.iter().filter(|cell| cell.is_queen()).count() > 1)
}

/// Drops the blank cells outside the outer bars.
fn drop_frame(rows: &mut [Row]) {
    let is_framed = |row: &Row| row.between == Between::Bars;
    let is_blank = |cell: Option<&Cell>| cell.is_some_and(|cell| cell.is_blank());
    let framed = || rows.iter().filter(|row| is_framed(row));
    let left = usize::from(framed().all(|row| is_blank(row.cells.first())));
    let right = usize::from(framed().all(|row| is_blank(row.cells.last())));
    for row in rows.iter_mut().filter(|row| is_framed(row)) {
        row.cells = &row.cells[left..row.cells.len() - right];
    }
}

/// Drops the labels at either end of the rows. Says whether they count down, as ranks do.
fn drop_labels(rows: &mut [Row]) -> bool {
    let mut counts_down = false;
    for is_left in [true, false] {
        let split = |cells| match is_left {
            true => <[Cell]>::split_first(cells),
            false => <[Cell]>::split_last(cells),
        };
        let value = |cell: &Cell| {
            cell.number()
                .or(cell.mark().filter(char::is_ascii_alphabetic).map(|letter| letter as u32))
        };
        let labelled = || rows.iter().filter(|row| !row.is_filler()).map(|row| split(row.cells));
        let labels: Option<Vec<u32>> = labelled().map(|parts| value(parts?.0)).collect();
        let Some(labels) = labels.filter(|labels| !labels.is_empty()) else { continue };
        let counts = labels.windows(2).enumerate().all(|(index, pair)| {
            pair[0].abs_diff(pair[1]) == 1
                || (index > 0 && pair[1] == labels[0] && pair[0] != pair[1])
        });
        // Labels of 0 and 1 alone may be the squares of a matrix.
        let is_matrix = labels.iter().all(|&label| label <= 1)
            && labelled()
                .flatten()
                .any(|(_, rest)| rest.iter().all(|cell| cell.number().is_some()));
        // One label shows no counting, so it must be the 1 of the smallest board.
        let is_smallest = labels == [1] && rows.len() == 1 && rows[0].cells.len() == 2;
        let are_squares = is_matrix || (labels.len() == 1 && !is_smallest);
        if counts && !are_squares {
            counts_down |= labels.len() == 1 || labels[0] > labels[1];
            for row in rows.iter_mut().filter(|row| !row.is_filler()) {
                row.cells = split(row.cells).map_or(row.cells, |(_, rest)| rest);
            }
        }
    }
    counts_down
}
