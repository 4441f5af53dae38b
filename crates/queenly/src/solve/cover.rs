//! An open board as an exact cover problem: each *required* line takes exactly one of the listed
//! squares, and every other line at most one.
//!
//! Where only the tightest rows and columns are required, the cover is a small part of a board that
//! may be far too large to list. If that part has no solution, nor has the board.

use super::meter::{Halt, Meter};
use super::open::{Open, OpenLine};
use crate::{Line, Square};

/// The most squares that a cover lists. The exact search keeps about 60 bytes for each.
/// Unit tests have a lower limit: a board that passes this one takes half a minute to give up on.
const MAX_SQUARES: usize = if cfg!(test) { 1 << 12 } else { 1 << 22 };

pub(super) struct Cover {
    pub squares: Vec<Square>,
    /// The four lines through each square, in the order of [`Line::ALL`].
    pub lines_of: Vec<[u32; 4]>,
    /// Lines are numbered from 0, the required rows first and then the required columns.
    pub required_rows: usize,
    pub required: usize,
    pub lines: usize,
    /// Whether every open row and column is required.
    pub is_whole: bool,
    /// The squares of line `l` are `members[starts[l]..starts[l + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Cover {
    /// Requires the rows and columns that have at most `width` free squares. `None` if they have
    /// too many in all.
    pub fn new(open: &Open, width: usize, meter: &mut Meter) -> Result<Option<Cover>, Halt> {
        let size = open.board.size();
        let mut numbers = Numbers::new(size);
        let (mut squares, mut found) = (Vec::new(), Vec::new());
        let mut required_rows = 0;
        for line in open.lines() {
            let (kind, index) = match line {
                OpenLine::Row(row) => (Line::Row, row),
                OpenLine::Column(column) => (Line::Column, column),
            };
            if width >= open.rows.len() && kind == Line::Column {
                // The rows have listed every square already.
                numbers.of(kind, index);
                continue;
            }
            open.free_squares(line, width + 1, &mut found, meter)?;
            if found.len() > width {
                continue;
            }
            numbers.of(kind, index);
            required_rows += usize::from(kind == Line::Row);
            let is_new = |square: &&Square| kind == Line::Row || !numbers.has_row(square.row);
            squares.extend(found.iter().filter(is_new));
            if squares.len() > MAX_SQUARES {
                return Ok(None);
            }
        }
        let required = numbers.count as usize;
        let lines_of: Vec<[u32; 4]> = squares
            .iter()
            .map(|&square| Line::ALL.map(|kind| numbers.of(kind, kind.through(square, size))))
            .collect();
        let lines = numbers.count as usize;
        let (starts, members) = group_by_line(&lines_of, lines);
        let is_whole = required == 2 * open.rows.len();
        Ok(Some(Cover {
            squares,
            lines_of,
            required_rows,
            required,
            lines,
            is_whole,
            starts,
            members,
        }))
    }

    #[inline]
    pub fn members(&self, line: usize) -> &[u32] {
        &self.members[self.starts[line] as usize..self.starts[line + 1] as usize]
    }
}

/// Numbers a board's lines in the order that they are first asked for.
struct Numbers {
    /// One more than each line's number, so that untouched memory means "none yet".
    of_kind: [Vec<u32>; 4],
    count: u32,
}

impl Numbers {
    fn new(size: usize) -> Numbers {
        Numbers { of_kind: [size, size, 2 * size, 2 * size].map(|lines| vec![0; lines]), count: 0 }
    }

    fn of(&mut self, kind: Line, index: usize) -> u32 {
        let number = &mut self.of_kind[kind as usize][index];
        if *number == 0 {
            self.count += 1;
            *number = self.count;
        }
        *number - 1
    }

    fn has_row(&self, row: usize) -> bool {
        self.of_kind[Line::Row as usize][row] != 0
    }
}

/// A counting sort of the squares by each of their lines.
fn group_by_line(lines_of: &[[u32; 4]], lines: usize) -> (Vec<u32>, Vec<u32>) {
    let mut starts = vec![0; lines + 1];
    for &line in lines_of.as_flattened() {
        starts[line as usize] += 1;
    }
    for line in 0..lines {
        starts[line + 1] += starts[line];
    }
    let mut members = vec![0; 4 * lines_of.len()];
    for (square, lines) in lines_of.iter().enumerate().rev() {
        for &line in lines {
            starts[line as usize] -= 1;
            members[starts[line as usize] as usize] = square as u32;
        }
    }
    (starts, members)
}
