//! NEON: a vector is four registers. `cnt` counts the bits of each byte, and sums are widened last.

use std::arch::aarch64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::{Job, LANES, RUN, Vectors, Words};

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Neon(());

type Quarters = [uint64x2_t; 4];

impl Neon {
    pub(super) fn detect() -> Option<Neon> {
        cfg!(target_feature = "neon").then_some(Neon(()))
    }
}

impl Vectors for Neon {
    type Vector = Quarters;

    #[inline(never)]
    fn run<J: Job>(self, job: J) -> J::Output {
        job.run(self)
    }

    #[inline(always)]
    fn load(self, words: &Words) -> Quarters {
        // SAFETY: any 64 bytes are valid vectors.
        unsafe { transmute(*words) }
    }

    #[inline(always)]
    fn words(self, vector: Quarters) -> Words {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn lanes(self, vector: Quarters) -> [u16; LANES] {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn and(self, a: Quarters, b: Quarters) -> Quarters {
        // SAFETY: `detect` found NEON.
        from_fn(|i| unsafe { vandq_u64(a[i], b[i]) })
    }

    #[inline(always)]
    fn add(self, a: Quarters, b: Quarters) -> Quarters {
        // SAFETY: `detect` found NEON.
        from_fn(|i| unsafe { vaddq_u64(a[i], b[i]) })
    }

    #[inline(always)]
    fn subtract(self, a: Quarters, b: Quarters) -> Quarters {
        // SAFETY: `detect` found NEON.
        from_fn(|i| unsafe { vsubq_u64(a[i], b[i]) })
    }

    #[inline(always)]
    fn tally(self, run: [Quarters; RUN]) -> Quarters {
        // SAFETY: `detect` found NEON.
        from_fn(|i| unsafe {
            let [a, b, c, d] = run.map(|vector| vcntq_u8(vreinterpretq_u8_u64(vector[i])));
            vreinterpretq_u64_u16(vpaddlq_u8(vaddq_u8(vaddq_u8(a, b), vaddq_u8(c, d))))
        })
    }

    #[inline(always)]
    fn interleave(self, a: Quarters, b: Quarters) -> [Quarters; 2] {
        // SAFETY: `detect` found NEON.
        unsafe {
            let zipped: [uint16x8x2_t; 4] =
                from_fn(|i| vzipq_u16(vreinterpretq_u16_u64(a[i]), vreinterpretq_u16_u64(b[i])));
            [
                zipped.map(|pair| vreinterpretq_u64_u16(pair.0)),
                zipped.map(|pair| vreinterpretq_u64_u16(pair.1)),
            ]
        }
    }
}
