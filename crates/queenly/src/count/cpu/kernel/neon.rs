//! NEON: a vector is four registers. `cnt` counts the bits of each byte, and sums are widened last.

use std::arch::aarch64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::vectors::{CHUNK, COUNTS, Job, QUAD, Vectors, Words};

#[derive(Clone, Copy, Debug)]
pub struct Neon(());

type Quarters = [uint64x2_t; 4];

impl Neon {
    pub fn detect() -> Option<Neon> {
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
    fn counts(self, vector: Quarters) -> [u16; COUNTS] {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn load_cells(self, cells: &[u32; CHUNK]) -> Quarters {
        // SAFETY: any 64 bytes are valid as vectors.
        unsafe { transmute(*cells) }
    }

    #[inline(always)]
    fn cells(self, vector: Quarters) -> [u32; CHUNK] {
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
    fn tally(self, quad: [Quarters; QUAD]) -> [Quarters; 2] {
        // SAFETY: `detect` found NEON.
        unsafe {
            let bytes: [uint16x8_t; 4] = from_fn(|i| {
                let [a, b, c, d] = quad.map(|vector| vcntq_u8(vreinterpretq_u8_u64(vector[i])));
                vreinterpretq_u16_u8(vaddq_u8(vaddq_u8(a, b), vaddq_u8(c, d)))
            });
            [
                bytes.map(|bytes| vreinterpretq_u64_u16(vandq_u16(bytes, vdupq_n_u16(0xff)))),
                bytes.map(|bytes| vreinterpretq_u64_u16(vshrq_n_u16::<8>(bytes))),
            ]
        }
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

    #[inline(always)]
    fn or(self, a: Quarters, b: Quarters) -> Quarters {
        // SAFETY: `detect` found NEON.
        from_fn(|i| unsafe { vorrq_u64(a[i], b[i]) })
    }

    #[inline(always)]
    fn widen(self, a: Quarters, b: Quarters) -> [Quarters; 4] {
        // SAFETY: `detect` found NEON.
        from_fn(|i| unsafe {
            let (a, b) = (vreinterpretq_u16_u64(a[i]), vreinterpretq_u16_u64(b[i]));
            [
                vmovl_u16(vget_low_u16(a)),
                vmovl_high_u16(a),
                vmovl_u16(vget_low_u16(b)),
                vmovl_high_u16(b),
            ]
            .map(|cells| vreinterpretq_u64_u32(cells))
        })
    }

    #[inline(always)]
    fn multiply(self, a: Quarters, b: Quarters) -> [Quarters; 2] {
        // SAFETY: `detect` found NEON.
        unsafe {
            [
                from_fn(|i| vmull_u32(vmovn_u64(a[i]), vmovn_u64(b[i]))),
                from_fn(|i| vmull_u32(vshrn_n_u64::<32>(a[i]), vshrn_n_u64::<32>(b[i]))),
            ]
        }
    }
}
