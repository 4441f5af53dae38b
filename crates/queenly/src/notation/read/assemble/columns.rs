//! Lists of columns: a number for each row.

use super::{Assembler, grid};
use crate::notation::read::error::word_at;
use crate::notation::read::sheet::{Cell, Kind, Piece, Sheet, trimmed};
use crate::notation::read::{Problem, ReadError, Style};

/// Drops the first number of each list if those numbers only count the lists, as the index of a
/// table does: they go up by one, and the lists are permutations without them but not with them.
pub(super) fn drop_numbering(sheet: &mut Sheet) {
    let is_list = |sheet: &Sheet, piece: &Piece| {
        let cells = sheet.cells(piece);
        matches!(piece.kind, Kind::Row(_))
            && cells.len() > 4
            && cells[0].number().is_some()
            && !grid::is_header(cells)
    };
    let lists = || {
        sheet
            .pieces
            .iter()
            .filter(|piece| is_list(sheet, piece))
            .map(|piece| trimmed(sheet.cells(piece)))
    };
    let count = lists().count();
    let counts_from =
        |first: u32| lists().zip(first..).all(|(list, index)| list[0].number() == Some(index));
    if count < 2
        || !(counts_from(0) || counts_from(1))
        || 2 * lists().filter(|list| is_permutation(&list[1..])).count() <= count
        || lists().all(is_permutation)
    {
        return;
    }
    for index in 0..sheet.pieces.len() {
        let piece = &sheet.pieces[index];
        if is_list(sheet, piece) {
            sheet.pieces[index].cells.start += 1;
        } else if matches!(piece.kind, Kind::Row(_)) && grid::is_header(sheet.cells(piece)) {
            sheet.pieces[index] = Piece { kind: Kind::End, at: piece.at, cells: 0..0 };
        }
    }
}

fn is_permutation(cells: &[Cell]) -> bool {
    let mut numbers: Vec<Option<u32>> = cells.iter().map(|cell| cell.number()).collect();
    numbers.sort_unstable();
    (0..2).any(|base| numbers.iter().copied().eq((base..).map(Some).take(cells.len())))
}

impl Assembler<'_> {
    /// Whether a row is a list of columns whatever stands around it.
    pub(super) fn is_list(&self, piece: &Piece) -> bool {
        let cells = trimmed(self.sheet.cells(piece));
        let [first, inner @ .., last] = cells else { return false };
        let is_column = |cell: &Cell| cell.number() > Some(1);
        // A row of a grid may have a label at either end, and numbered queens among zeros.
        let ends_in_column = is_column(last) && first.number().is_some() && !first.reads_as(*last);
        let is_mostly_zeros =
            || 2 * cells.iter().filter(|cell| cell.number() == Some(0)).count() > cells.len();
        !self.expects_grids()
            && (inner.iter().any(is_column) || ends_in_column)
            && cells.iter().all(|cell| cell.suits_a_list())
            && !grid::is_header(cells)
            && !is_mostly_zeros()
    }

    pub(super) fn columns(&mut self, piece: &Piece) -> Result<(), ReadError> {
        let (whole, filled) = (self.sheet.cells(piece), trimmed(self.sheet.cells(piece)));
        // Blank cells at the ends are rows only if the list needs them.
        let needs_blanks = || {
            self.reader.size.map_or_else(
                || {
                    filled
                        .iter()
                        .any(|cell| cell.is_blank() || cell.number() > Some(filled.len() as u32))
                },
                |size| size == whole.len(),
            )
        };
        let cells = if whole.len() > filled.len() && needs_blanks() { whole } else { filled };
        if let Some(cell) = cells.iter().find(|cell| !cell.suits_a_list()) {
            return Err(self.unexpected(cell.at));
        }
        let size = self.reader.size.unwrap_or(0).max(cells.len());
        self.check_size(piece.at, size)?;
        let base = self.base_of(cells, size, piece.at)?;
        let start = self.document.spots.len();
        self.document.spots.reserve(cells.len());
        for (row, cell) in (0..).zip(cells) {
            let Some(number) = cell.number() else { continue };
            let column = number.wrapping_sub(base as u32);
            if column as usize >= size {
                let word = word_at(self.sheet.text, cell.at);
                let found = format!(
                    "column {}",
                    if number < Cell::HUGE { number.to_string() } else { word }
                );
                return Err(self.error(Problem::OffBoard { found, size }, cell.at));
            }
            self.add([row, column]);
        }
        self.board(piece.at, size, self.document.spots.len() - start, Style::Columns(base))
    }
}
