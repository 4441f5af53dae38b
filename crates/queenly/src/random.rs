//! Seeded randomness that is the same on every platform and in every release.
//!
//! Seeds stand in users' scripts and links. PCG's stream is fixed by its definition, but `rand`
//! may change how it draws from a range, so that step is done here.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded stream of random choices. For our own front ends: no part of the API.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The stream that belongs to `seed`.
    pub fn new(seed: u64) -> Random {
        let mut stream = Pcg32::new(seed, 0x0a02_bdbf_7bb3_c0a7);
        // The first outputs of neighbouring seeds are still alike.
        stream.advance(4);
        Random(stream)
    }

    /// A number in `0..bound`, each equally likely. `bound` is from 1 to 2³² − 1.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        debug_assert!(bound > 0 && u32::try_from(bound).is_ok());
        let bound = bound as u32;
        // Lemire's method: the high half of a product, drawn again in the few uneven cases.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
