//! Placements as bit planes: a vector for each diagonal, with a bit for each placement.

use super::kernel::Words;

/// The placements in one layer: a bit of a vector each.
pub const LAYER: usize = 512;

/// Sixty-four vectors, each on a cache line of its own.
#[derive(Clone)]
#[repr(align(64))]
pub struct Planes(pub [Words; 64]);

impl Planes {
    pub const ZERO: Planes = Planes([[0; 8]; 64]);

    /// Writes the value that [`Planes::transpose`] will spread over bit `place` of every vector.
    #[inline(always)]
    pub fn set(&mut self, place: usize, value: u64) {
        self.0[place % 64][place / 64 % 8] = value;
    }

    /// Transposes eight 64×64 bit matrices side by side, by swapping ever smaller corners.
    #[inline(always)]
    pub fn transpose(&mut self) {
        self.swap_corners::<32>(0x0000_0000_ffff_ffff);
        self.swap_corners::<16>(0x0000_ffff_0000_ffff);
        self.swap_corners::<8>(0x00ff_00ff_00ff_00ff);
        self.swap_corners::<4>(0x0f0f_0f0f_0f0f_0f0f);
        self.swap_corners::<2>(0x3333_3333_3333_3333);
        self.swap_corners::<1>(0x5555_5555_5555_5555);
    }

    #[inline(always)]
    fn swap_corners<const SIDE: usize>(&mut self, low: u64) {
        for square in self.0.chunks_exact_mut(2 * SIDE) {
            let (top, bottom) = square.split_at_mut(SIDE);
            for (a, b) in top.as_flattened_mut().iter_mut().zip(bottom.as_flattened_mut()) {
                let differ = (*a >> SIDE ^ *b) & low;
                *a ^= differ << SIDE;
                *b ^= differ;
            }
        }
    }
}
