//! Keys: which of the laid side's central diagonals a streamed placement holds.

use crate::count::cpu::quarter::{CORNER, MAX_LINES, Quarter, Shape};
use crate::count::scheme::Set;

/// A key has a bit for this many neighbouring diagonals of each direction…
pub const KEY_WIDTH: usize = 12;
/// …so this many in all.
pub const KEY_BITS: usize = 2 * KEY_WIDTH;
const HALF: u32 = (1 << KEY_WIDTH) - 1;
/// In a queen's word, a half key begins at this bit. So there is room below it for all her columns.
const MARGIN: usize = 16;

/// Which diagonals are in the key: in each half of a signature, the first of them.
#[derive(Clone, Copy)]
pub struct Window([usize; 2]);

impl Window {
    /// The diagonals through the middle of a shape, which its placements hold most often.
    pub fn of(shape: &Shape) -> Window {
        let rows = shape.rows().map(|(row, _)| row as f32).sum::<f32>();
        let row = rows / shape.queens().max(1) as f32;
        let column = (Set::BITS - shape.columns().leading_zeros()) as f32 / 2.0;
        let first = |middle: f32| {
            ((middle - KEY_WIDTH as f32 / 2.0).round() as usize).min(2 * MAX_LINES - 1 - KEY_WIDTH)
        };
        Window([first(CORNER[0] as f32 - row + column), first(row + column)])
    }

    /// The half of a signature, and the mask in it, for this bit of the key.
    #[inline(always)]
    pub fn diagonal(self, bit: usize) -> (usize, u32) {
        (bit / KEY_WIDTH, 1 << (self.0[bit / KEY_WIDTH] + bit % KEY_WIDTH))
    }

    /// Where each streamed queen lies in the key.
    pub fn queens(self, streamed: &Quarter, laid: &Quarter) -> Vec<KeyedQueen> {
        let queen = |(row, _)| {
            let edge = streamed.edge_in(laid, row);
            KeyedQueen([0, 1].map(|half| {
                let bit =
                    (MARGIN + CORNER[half] % 32) as isize + edge[half] - self.0[half] as isize;
                // A queen whose diagonals all miss the window starts past its end.
                u32::try_from(bit).unwrap_or(u32::MAX).min((MARGIN + KEY_WIDTH) as u32)
            }))
        };
        streamed.shape.rows().map(queen).collect()
    }
}

/// For each half of the key, the bit of a streamed queen's column 0, counted from below the margin.
#[derive(Clone, Copy)]
pub struct KeyedQueen([u32; 2]);

impl KeyedQueen {
    /// Her key on this column.
    #[inline(always)]
    pub fn key(self, column: u32) -> u32 {
        let half = |half: usize| (1 << self.0[half] << column) >> MARGIN & HALF;
        half(0) | half(1) << KEY_WIDTH
    }

    /// The columns on which she would hold a diagonal of this key.
    #[inline(always)]
    pub fn columns(self, key: u32) -> Set {
        ((key & HALF) << MARGIN >> self.0[0] | key >> KEY_WIDTH << MARGIN >> self.0[1]) as Set
    }
}
