//! One colour's counts for one term: a cell for each pair of column sets.

use crate::count::kernel::{Job, Vectors};

/// A cell stops here, and is then reported. Below it, a column of products fits 64 bits.
pub(super) const FULL: u32 = 1 << 24;
/// Counts are added this many cells at a time, so each row has this many to spare.
pub(super) const CELLS_AT_ONCE: usize = 16;

/// A row for each of the lane side's column sets, and a column for each of the streamed side's.
#[derive(Default)]
pub(super) struct Matrix {
    cells: Vec<u32>,
    width: usize,
    stride: usize,
}

impl Matrix {
    pub(super) fn bytes(width: usize, height: usize) -> usize {
        4 * Matrix::stride(width) * height
    }

    fn stride(width: usize) -> usize {
        width.next_multiple_of(CELLS_AT_ONCE) + CELLS_AT_ONCE
    }

    /// Makes it all zeros, at this size.
    pub(super) fn reset(&mut self, width: usize, height: usize) {
        (self.width, self.stride) = (width, Matrix::stride(width));
        self.cells.clear();
        self.cells.reserve_exact(self.stride * height);
        self.cells.resize(self.stride * height, 0);
    }

    /// A row, with its spare cells.
    #[inline(always)]
    pub(super) fn row_mut(&mut self, y: usize) -> &mut [u32] {
        &mut self.cells[y * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub(super) fn row(&self, y: usize) -> &[u32] {
        &self.cells[y * self.stride..][..self.width]
    }
}

/// The job of summing, for each column, the products of two matrices' cells in some rows.
/// It gives `None` if a cell is full.
pub(super) struct Products<'a>(pub &'a [Matrix; 2], pub std::ops::Range<usize>);

impl Job for Products<'_> {
    type Output = Option<Vec<u64>>;

    #[inline(always)]
    fn run<V: Vectors>(self, _: V) -> Option<Vec<u64>> {
        let Products([white, black], rows) = self;
        let (mut sums, mut bits) = (vec![0u64; white.width], 0);
        for y in rows {
            for ((sum, &white), &black) in sums.iter_mut().zip(white.row(y)).zip(black.row(y)) {
                *sum += u64::from(white) * u64::from(black);
                bits |= white | black;
            }
        }
        (bits < FULL).then_some(sums)
    }
}
