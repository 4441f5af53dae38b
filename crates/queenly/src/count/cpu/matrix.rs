//! One colour's counts for one term: a cell for each pair of column sets.

use std::ops::Range;

use super::kernel::{Job, Vectors};

/// The bits of a cell that must stay clear. Below them, it can take any 16-bit count without a carry,
/// and a column of products fits 64 bits.
pub const TOO_HIGH: u32 = 0xff00_0000;
pub const STRIP: usize = 16;

/// For the columns and for the rows of a matrix: from where and to where cells are copied.
pub type Moves = [Vec<[u16; 2]>; 2];

/// Sixteen 32-bit cells of a row: one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Strip(pub [u32; STRIP]);

/// A row for each of the laid side's column sets, and a column for each of the streamed side's. The
/// first strips of all rows come first, then the second.
#[derive(Default)]
pub struct Matrix {
    strips: Vec<Strip>,
    width: usize,
    height: usize,
}

impl Matrix {
    pub fn bytes(width: usize, height: usize) -> usize {
        size_of::<Strip>() * width.div_ceil(STRIP) * height
    }

    /// Makes it all zeros, at this size.
    pub fn reset(&mut self, width: usize, height: usize) {
        let strips = width.div_ceil(STRIP) * height;
        if self.strips.capacity() < strips {
            // The old cells go first, so that the two are never held at once.
            self.strips = Vec::new();
            self.strips.reserve_exact(strips);
        }
        self.strips.clear();
        self.strips.resize_with(strips, || Strip([0; STRIP]));
        (self.width, self.height) = (width, height);
    }

    /// The cell at this column and row.
    #[inline(always)]
    pub fn get(&self, [column, row]: [usize; 2]) -> u32 {
        self.strips[column / STRIP * self.height + row].0[column % STRIP]
    }

    #[inline(always)]
    pub fn set(&mut self, [column, row]: [usize; 2], count: u32) {
        self.strips[column / STRIP * self.height + row].0[column % STRIP] = count;
    }

    /// Copies cells, a whole row at a time: one row may be the source of a later one.
    pub fn copy(&mut self, [columns, rows]: &Moves) {
        let place =
            |column: u16| (u32::from(column) / STRIP as u32 * self.height as u32, column as u8);
        let columns = Vec::from_iter(columns.iter().map(|ends| ends.map(place)));
        let strips = &mut self.strips[..];
        for rows in rows {
            let [from_row, to_row] = rows.map(usize::from);
            for &[from, to] in &columns {
                let count = strips[from.0 as usize + from_row].0[usize::from(from.1) % STRIP];
                strips[to.0 as usize + to_row].0[usize::from(to.1) % STRIP] = count;
            }
        }
    }

    /// This strip of every row.
    #[inline(always)]
    pub fn strips_mut(&mut self, strip: usize) -> &mut [Strip] {
        &mut self.strips[strip * self.height..][..self.height]
    }
}

/// The job of summing, for each column, the products of two matrices' cells in some rows.
pub struct Products<'a>(pub &'a [Matrix; 2], pub Range<usize>);

impl Job for Products<'_> {
    type Output = Vec<u64>;

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) -> Vec<u64> {
        let Products([white, black], rows) = self;
        let mut sums = Vec::with_capacity(white.width + STRIP);
        for strip in 0..white.width.div_ceil(STRIP) {
            let rows = strip * white.height + rows.start..strip * white.height + rows.end;
            let [mut low, mut high] = [v.load(&[0; 8]); 2];
            for (Strip(white), Strip(black)) in
                white.strips[rows.clone()].iter().zip(&black.strips[rows])
            {
                let products = v.multiply(v.load_cells(white), v.load_cells(black));
                (low, high) = (v.add(low, products[0]), v.add(high, products[1]));
            }
            for (low, high) in v.words(low).into_iter().zip(v.words(high)) {
                sums.extend([low, high]);
            }
        }
        sums.truncate(white.width);
        sums
    }
}
