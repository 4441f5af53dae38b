//! Local repair: a random solution in linear time, where free squares are plentiful.
//!
//! The idea is Sosič and Gu's: queens put on random columns, each tried until she is safe, fill all
//! but a few dozen rows whatever N is, and a few exchanges mend those. Here a row that finds no
//! vacant column takes another queen's, and that queen looks for a new one.
//!
//! Invariant: no two placed queens attack each other, and as many columns are vacant as rows wait.
//! Seeds stand in users' scripts: a change to the order of the random choices changes their boards.

use super::meter::{Halt, Meter};
use super::open::{Diagonals, NO_QUEEN, Open};
use crate::{Queen, Random, Square};

/// How many vacant columns a row tries before it takes another queen's.
const TRIES: usize = 64;

/// The column of each row's queen, or `None` on meeting a row that has no free square. On other
/// boards without a solution it runs until the meter halts it.
pub(super) fn repair(
    open: &Open,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Halt> {
    let mut repair = Repair {
        open,
        placed: meter.copy(&open.placed)?,
        diagonals: open.diagonals.clone(),
        waiting: meter.copy(&open.rows)?,
        vacant: meter.copy(&open.columns)?,
        cursor: 0,
    };
    for last in (1..repair.vacant.len()).rev() {
        meter.spend(1)?;
        repair.vacant.swap(last, random.below(last + 1));
    }
    while let Some(row) = repair.waiting.pop() {
        let row = row as usize;
        // Now and then a row skips the gentle way, or two queens could trade one column for ever.
        let seated = repair.take_vacant_column(row, meter)?
            || (random.below(open.rows.len() + 8) != 0
                && repair.take_held_column(row, random, meter)?)
            || repair.take_any_square(row, random, meter)?;
        if !seated {
            return Ok(None);
        }
    }
    Ok(Some(repair.placed))
}

struct Repair<'a> {
    open: &'a Open<'a>,
    placed: Vec<u32>,
    diagonals: Diagonals,
    waiting: Vec<u32>,
    /// Shuffled once and then read in order, which spares a cache miss on every try.
    vacant: Vec<u32>,
    cursor: usize,
}

impl Repair<'_> {
    #[inline]
    fn is_safe(&self, square: Square) -> bool {
        self.open.is_safe(square, &self.diagonals)
    }

    #[inline]
    fn place(&mut self, square: Square) {
        self.placed[square.row] = square.column as u32;
        self.diagonals.toggle(square);
    }

    fn lift(&mut self, square: Square) {
        self.placed[square.row] = NO_QUEEN;
        self.diagonals.toggle(square);
        self.waiting.push(square.row as u32);
    }

    fn queen_in(&self, row: u32) -> Option<Square> {
        let column = self.placed[row as usize];
        (column != NO_QUEEN).then_some(Square::new(row as usize, column as usize))
    }

    #[inline]
    fn take_vacant_column(&mut self, row: usize, meter: &mut Meter) -> Result<bool, Halt> {
        for _ in 0..self.vacant.len().min(TRIES) {
            meter.spend(1)?;
            self.cursor = if self.cursor + 1 < self.vacant.len() { self.cursor + 1 } else { 0 };
            let square = Square::new(row, self.vacant[self.cursor] as usize);
            if self.is_safe(square) {
                self.vacant.swap_remove(self.cursor);
                self.place(square);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes a square that is attacked along its column only, and sends that queen to wait.
    fn take_held_column(
        &mut self,
        row: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        for other in from_anywhere(&self.open.rows, random) {
            meter.spend(1)?;
            let Some(queen) = self.queen_in(other) else { continue };
            let square = Square::new(row, queen.column);
            if self.is_safe(square) {
                self.lift(queen);
                self.place(square);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes any free square, and sends all who attack it to wait.
    fn take_any_square(
        &mut self,
        row: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let open = self.open;
        for column in from_anywhere(&open.columns, random) {
            meter.spend(1)?;
            let square = Square::new(row, column as usize);
            if !open.is_free(square) {
                continue;
            }
            for &other in &open.rows {
                meter.spend(1)?;
                if let Some(queen) = self.queen_in(other).filter(|&q| Queen::at(q).attacks(square))
                {
                    self.lift(queen);
                    self.vacant.push(queen.column as u32);
                }
            }
            self.vacant.retain(|&vacant| vacant != column);
            self.place(square);
            return Ok(true);
        }
        Ok(false)
    }
}

/// Every item once, going round from a random one.
fn from_anywhere<'a>(items: &'a [u32], random: &mut Random) -> impl Iterator<Item = u32> + use<'a> {
    let (before, after) = items.split_at(random.below(items.len()));
    after.iter().chain(before).copied()
}
