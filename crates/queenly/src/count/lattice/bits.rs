//! Sets of lines as bit masks, and bit matrices.

use crate::count::kernel::Words;

/// A set of a quarter's rows or columns.
pub(super) type Set = u16;

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The subsets of `of` with `size` members, in rising order.
pub(super) fn subsets(of: Set, size: usize) -> Vec<Set> {
    (0..=of).filter(|set| set & !of == 0 && set.count_ones() as usize == size).collect()
}

/// Sixty-four vectors, each on a cache line of its own.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Planes(pub [Words; 64]);

impl Planes {
    pub(super) const ZERO: Planes = Planes([[0; 8]; 64]);

    /// Writes the value that [`Planes::transpose`] will spread over bit `slot` of every vector.
    #[inline(always)]
    pub(super) fn set(&mut self, slot: usize, value: u64) {
        self.0[slot % 64][slot / 64 % 8] = value;
    }

    /// Transposes eight 64×64 bit matrices side by side, by swapping ever smaller corners.
    #[inline(always)]
    pub(super) fn transpose(&mut self) {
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
