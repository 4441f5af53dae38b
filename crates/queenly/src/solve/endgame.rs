//! A few open rows, searched with a word of bits for each.
//!
//! Most positions that people bring are settled in fewer steps than it takes to list their
//! [`Cover`](super::cover::Cover), and finding the queens at fault asks about hundreds of them. This
//! search needs next to no setting up. It branches on the row or column with the fewest squares.

use std::hint::select_unpredictable;

use super::meter::{Halt, Meter};
use super::open::{Open, OpenLine};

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
    /// The bit of each column, or 0 if it is not open. The length is a power of two and at least
    /// 2N, so that a column off either side of the board wraps onto a 0.
    bits: Vec<u32>,
}

impl<'a> Endgame<'a> {
    /// `None` if more than [`MAX_ROWS`] rows are open.
    pub fn new(open: &'a Open<'a>) -> Option<Endgame<'a>> {
        if open.rows.len() > MAX_ROWS {
            return None;
        }
        let mut bits = vec![0; (2 * open.board.size()).next_power_of_two()];
        for (index, &column) in open.columns.iter().enumerate() {
            bits[column as usize] = 1 << index;
        }
        let mut rows = [Row::default(); MAX_ROWS];
        for (slot, &row) in rows.iter_mut().zip(&open.rows) {
            *slot = Row { row, free: open.free_bits(row as usize) };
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
        let mut rows = self.rows;
        let rows = &mut rows[..self.open.rows.len()];
        let tally = Tally::of(rows, ((1u64 << rows.len()) - 1) as u32);
        Ok(self.fill(rows, tally, &mut placed, meter)?.then_some(placed))
    }

    /// Seats a queen in each of `rows`, if that can be done. It uses them up.
    fn fill(
        &self,
        mut rows: &mut [Row],
        mut tally: Tally,
        placed: &mut [u32],
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        while !rows.is_empty() {
            meter.spend(rows.len())?;
            if tally.is_dead_end(rows) {
                return Ok(false);
            }
            if let Some(square) = tally.forced(rows) {
                (rows, tally) = self.place(rows, square, tally.needed, placed);
                continue;
            }
            let square = tally.guess(rows, self.open.board.size() as u32);
            let mut copy = [Row::default(); MAX_ROWS];
            let copy = &mut copy[..rows.len()];
            copy.copy_from_slice(rows);
            let (rest, after) = self.place(copy, square, tally.needed, placed);
            if self.fill(rest, after, placed, meter)? {
                return Ok(true);
            }
            rows[square.index].free &= !(1 << square.bit);
            tally = Tally::of(rows, tally.needed);
        }
        Ok(true)
    }

    /// Puts a queen down, and gives the other rows as she leaves them.
    #[inline(always)]
    fn place<'r>(
        &self,
        rows: &'r mut [Row],
        Bit { index, bit }: Bit,
        needed: u32,
        placed: &mut [u32],
    ) -> (&'r mut [Row], Tally) {
        let (queen, column) = (rows[index].row, self.open.columns[bit as usize]);
        placed[queen as usize] = column;
        let last = rows.len() - 1;
        rows[index] = rows[last];
        let wrap = self.bits.len() - 1;
        let bits = &self.bits[..=wrap];
        let (rising, falling) = (column.wrapping_add(queen), column.wrapping_sub(queen));
        let mut tally = Tally::of(&[], needed & !(1 << bit));
        for (index, Row { row, free }) in rows[..last].iter_mut().enumerate() {
            let attacked = bits[rising.wrapping_sub(*row) as usize & wrap]
                | bits[falling.wrapping_add(*row) as usize & wrap];
            *free &= tally.needed & !attacked;
            tally.add(index, *free);
        }
        (&mut rows[..last], tally)
    }
}

/// A square, as the index of its row and its bit there.
#[derive(Clone, Copy)]
struct Bit {
    index: usize,
    bit: u32,
}

impl Bit {
    #[inline]
    fn first_of_row(rows: &[Row], index: usize) -> Bit {
        Bit { index, bit: rows[index].free.trailing_zeros() }
    }

    /// A square of the first of these columns.
    #[inline]
    fn first_of_columns(rows: &[Row], columns: u32) -> Bit {
        let bit = columns.trailing_zeros();
        Bit { index: rows.iter().take_while(|row| row.free & 1 << bit == 0).count(), bit }
    }
}

/// Which rows and columns are tight. Most steps are forced, and those need no exact count.
#[derive(Clone, Copy)]
struct Tally {
    /// The columns that still need a queen.
    needed: u32,
    /// The columns that have at least one free square, and at least two.
    once: u32,
    twice: u32,
    /// The index of a row that has at most one, or else [`MAX_ROWS`].
    single: usize,
}

impl Tally {
    #[inline]
    fn of(rows: &[Row], needed: u32) -> Tally {
        let mut tally = Tally { needed, once: 0, twice: 0, single: MAX_ROWS };
        rows.iter().enumerate().for_each(|(index, row)| tally.add(index, row.free));
        tally
    }

    #[inline]
    fn add(&mut self, index: usize, free: u32) {
        self.twice |= self.once & free;
        self.once |= free;
        let all_but_first = free & free.wrapping_sub(1);
        self.single = select_unpredictable(all_but_first == 0, index, self.single);
    }

    #[inline]
    fn is_dead_end(&self, rows: &[Row]) -> bool {
        self.once != self.needed || rows.get(self.single).is_some_and(|row| row.free == 0)
    }

    #[inline]
    fn forced(&self, rows: &[Row]) -> Option<Bit> {
        if self.single < rows.len() {
            return Some(Bit::first_of_row(rows, self.single));
        }
        (self.once != self.twice).then(|| Bit::first_of_columns(rows, self.once & !self.twice))
    }

    /// A square of a tightest line. Of equal rows it takes the most central, whose diagonals are longest.
    fn guess(&self, rows: &[Row], size: u32) -> Bit {
        let (mut once, mut twice, mut thrice, mut tightest) = (0, 0, 0, u64::MAX);
        for (row, index) in rows.iter().zip(0..) {
            (once, twice, thrice) =
                (once | row.free, twice | once & row.free, thrice | twice & row.free);
            let (count, off_centre) = (row.free.count_ones(), size.abs_diff(2 * row.row));
            tightest = tightest.min(u64::from(count) << 40 | u64::from(off_centre) << 8 | index);
        }
        match tightest >> 40 > 2 && twice != thrice {
            true => Bit::first_of_columns(rows, twice & !thrice),
            false => Bit::first_of_row(rows, (tightest & 0xff) as usize),
        }
    }
}
