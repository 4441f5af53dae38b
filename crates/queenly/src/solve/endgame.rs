//! A few open rows, searched with a word of bits for each.
//!
//! Most positions that people bring are settled in fewer steps than it takes to list their
//! [`Cover`](super::cover::Cover), and finding the queens at fault asks about hundreds of them. This
//! search needs next to no setting up. It branches on the row or column with the fewest squares.

use super::meter::{Halt, Meter};
use super::open::{Open, OpenLine};
use crate::Square;

/// The most open rows of an endgame.
pub(super) const MAX_ROWS: usize = u32::BITS as usize;

/// An open row. Bit `i` of `free` stands for its square in the `i`th open column.
#[derive(Clone, Copy, Default)]
struct Row {
    row: u32,
    free: u32,
}

pub(super) struct Endgame<'a> {
    open: &'a Open<'a>,
    rows: [Row; MAX_ROWS],
    /// The bit of each column: 0 if it is not open. A last 0 stands for all that are off the board.
    bits: Vec<u32>,
}

impl<'a> Endgame<'a> {
    /// `None` if more than [`MAX_ROWS`] rows are open.
    pub fn new(open: &'a Open<'a>) -> Option<Endgame<'a>> {
        if open.rows.len() > MAX_ROWS {
            return None;
        }
        let mut bits = vec![0; open.board.size() + 1];
        for (index, &column) in open.columns.iter().enumerate() {
            bits[column as usize] = 1 << index;
        }
        let mut rows = [Row::default(); MAX_ROWS];
        for (slot, &row) in rows.iter_mut().zip(&open.rows) {
            let squares = open.columns.iter().rev().map(|&c| Square::new(row as usize, c as usize));
            let free = squares.fold(0, |free, square| free << 1 | u32::from(open.is_free(square)));
            *slot = Row { row, free };
        }
        Some(Endgame { open, rows, bits })
    }

    fn rows(&self) -> &[Row] {
        &self.rows[..self.open.rows.len()]
    }

    /// The first row without a free square, or else the first such column.
    pub fn empty_line(&self) -> Option<OpenLine> {
        if let Some(empty) = self.rows().iter().find(|row| row.free == 0) {
            return Some(OpenLine::Row(empty.row as usize));
        }
        let reached = self.rows().iter().fold(0, |reached, row| reached | row.free);
        let column = self.open.columns.get(reached.trailing_ones() as usize)?;
        Some(OpenLine::Column(*column as usize))
    }

    /// The column of each row's queen, or `None` if there is no solution.
    pub fn search(&self, meter: &mut Meter) -> Result<Option<Vec<u32>>, Halt> {
        let mut placed = self.open.placed.clone();
        let columns = ((1u64 << self.rows().len()) - 1) as u32;
        Ok(self.fill(self.rows(), columns, &mut placed, meter)?.then_some(placed))
    }

    /// Seats a queen in each of `rows`, and so in each of `columns`, if that can be done.
    fn fill(
        &self,
        rows: &[Row],
        columns: u32,
        placed: &mut [u32],
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        meter.spend(rows.len())?;
        // The columns that have at least one, two and three squares, and the tightest row.
        let (mut once, mut twice, mut thrice, mut tightest) = (0, 0, 0, u32::MAX);
        for (index, row) in rows.iter().enumerate() {
            thrice |= twice & row.free;
            twice |= once & row.free;
            once |= row.free;
            tightest = tightest.min(row.free.count_ones() << 8 | index as u32);
        }
        let (fewest, index) = (tightest >> 8, (tightest & 0xff) as usize);
        if once != columns || fewest == 0 {
            return Ok(false);
        }
        let (singles, pairs) = (once & !twice, twice & !thrice);
        let tighter_columns = match fewest {
            _ if rows.is_empty() => return Ok(true),
            1 => 0,
            _ if singles != 0 || fewest == 2 => singles,
            _ => pairs,
        };
        if tighter_columns == 0 {
            let mut free = rows[index].free;
            while free != 0 {
                if self.place(rows, index, free.trailing_zeros(), columns, placed, meter)? {
                    return Ok(true);
                }
                free &= free - 1;
            }
        } else {
            let bit = tighter_columns.trailing_zeros();
            for index in (0..rows.len()).filter(|&index| rows[index].free >> bit & 1 == 1) {
                if self.place(rows, index, bit, columns, placed, meter)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Puts a queen on a bit of `rows[index]`, and fills the other rows.
    #[inline]
    fn place(
        &self,
        rows: &[Row],
        index: usize,
        bit: u32,
        columns: u32,
        placed: &mut [u32],
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let (queen, column) = (rows[index].row, self.open.columns[bit as usize]);
        placed[queen as usize] = column;
        let bit_of = |column: u32| self.bits[(column as usize).min(self.bits.len() - 1)];
        let mut rest = [Row::default(); MAX_ROWS];
        for (slot, &Row { row, free }) in rest.iter_mut().zip(rows) {
            let distance = row.wrapping_sub(queen);
            let sides =
                bit_of(column.wrapping_add(distance)) | bit_of(column.wrapping_sub(distance));
            *slot = Row { row, free: free & !(sides | 1 << bit) };
        }
        let last = rows.len() - 1;
        rest[index] = rest[last];
        self.fill(&rest[..last], columns & !(1 << bit), placed, meter)
    }
}
