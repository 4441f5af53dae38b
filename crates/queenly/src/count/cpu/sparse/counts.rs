//! One tile's cells, a byte each, so that the pairs that fit are added within the cache.
//!
//! A byte that wraps carries into the matrix at once, and the rest follows when the tile ends.

use std::ops::Range;

use super::tile::WIDEST_TILE;
use crate::count::cpu::matrix::{Matrix, STRIP, TOO_HIGH};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row([u8; WIDEST_TILE]);

pub struct Counts<'a> {
    bytes: &'a mut [Row],
    matrix: &'a mut Matrix,
    /// The matrix's columns, from the start of a strip, and its rows.
    columns: Range<usize>,
    rows: Range<usize>,
    /// Every bit that a cell of the matrix has been given.
    written: u32,
}

impl<'a> Counts<'a> {
    pub fn new(
        bytes: &'a mut Vec<Row>,
        matrix: &'a mut Matrix,
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> Counts<'a> {
        bytes.clear();
        bytes.resize(rows.len(), Row([0; WIDEST_TILE]));
        Counts { bytes, matrix, columns, rows, written: 0 }
    }

    /// Adds one to each of these cells, whose columns and rows are counted from the tile's first.
    #[inline(always)]
    pub fn add(&mut self, mut cells: impl Iterator<Item = (u8, u16)>) {
        'carried: loop {
            let bytes = &mut *self.bytes;
            for (column, row) in &mut cells {
                let (column, row) = (usize::from(column), usize::from(row));
                let count = &mut bytes[row].0[column];
                *count = count.wrapping_add(1);
                if *count == 0 {
                    self.carry(column, row);
                    continue 'carried;
                }
            }
            return;
        }
    }

    #[cold]
    #[inline(never)]
    fn carry(&mut self, column: usize, row: usize) {
        let cell = [self.columns.start + column, self.rows.start + row];
        let count = self.matrix.get(cell).wrapping_add(1 << u8::BITS);
        self.matrix.set(cell, count);
        self.written |= count;
    }

    /// Adds the bytes to the matrix, and gives `false` if a cell has grown too high.
    #[inline(always)]
    pub fn finish(self) -> bool {
        let mut written = [self.written; STRIP];
        for column in (0..self.columns.len()).step_by(STRIP) {
            let strips = self.matrix.strips_mut((self.columns.start + column) / STRIP);
            for (strip, Row(row)) in strips[self.rows.clone()].iter_mut().zip(&*self.bytes) {
                let counts = &row[column..][..STRIP];
                for ((cell, written), &count) in strip.0.iter_mut().zip(&mut written).zip(counts) {
                    *cell = cell.wrapping_add(count.into());
                    *written |= *cell;
                }
            }
        }
        written.iter().all(|cell| cell & TOO_HIGH == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_carry_into_the_matrix_and_a_cell_that_grows_too_high_is_reported() {
        for (before, added, fits) in [
            (0, 1000, true),
            ((1 << 24) - 4, 3, true),
            ((1 << 24) - 4, 4, false),
            ((1 << 24) - 4, 256, false),
        ] {
            let (mut matrix, mut bytes) = (Matrix::default(), Vec::new());
            matrix.reset(40, 5);
            matrix.set([35, 4], before);
            let mut counts = Counts::new(&mut bytes, &mut matrix, 16..40, 2..5);
            counts.add(std::iter::repeat_n((19, 2), added));
            assert_eq!(counts.finish(), fits);
            assert_eq!(matrix.get([35, 4]), before + added as u32);
        }
    }
}
