//! AVX-512: a vector is one register, and BITALG counts the bits of each lane in one instruction.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Job, LANES, RUN, Vectors, Words};

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Avx512> {
        let present = super::avx2::Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bitalg");
        present.then_some(Avx512(()))
    }
}

impl Vectors for Avx512 {
    type Vector = __m512i;

    #[inline(always)]
    fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bitalg,bmi1,bmi2,popcnt")]
        #[inline(never)]
        fn enabled<J: Job>(vectors: Avx512, job: J) -> J::Output {
            job.run(vectors)
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(self, job) }
    }

    #[inline(always)]
    fn load(self, words: &Words) -> __m512i {
        // SAFETY: `detect` found AVX-512F, and `words` is the 64 bytes that are read.
        unsafe { _mm512_loadu_si512(words.as_ptr().cast()) }
    }

    #[inline(always)]
    fn words(self, vector: __m512i) -> Words {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn lanes(self, vector: __m512i) -> [u16; LANES] {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512F.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512F.
        unsafe { _mm512_add_epi64(a, b) }
    }

    #[inline(always)]
    fn subtract(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512F.
        unsafe { _mm512_sub_epi64(a, b) }
    }

    #[inline(always)]
    fn tally(self, [a, b, c, d]: [__m512i; RUN]) -> __m512i {
        // SAFETY: `detect` found AVX-512BW and BITALG.
        unsafe {
            _mm512_add_epi16(
                _mm512_add_epi16(_mm512_popcnt_epi16(a), _mm512_popcnt_epi16(b)),
                _mm512_add_epi16(_mm512_popcnt_epi16(c), _mm512_popcnt_epi16(d)),
            )
        }
    }

    #[inline(always)]
    fn interleave(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        // SAFETY: `detect` found AVX-512BW.
        unsafe { [_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b)] }
    }

    #[inline(always)]
    fn accumulate(self, cells: [u32; 16], counts: [u16; 16], most: u32) -> [u32; 16] {
        // SAFETY: `detect` found AVX-512F, and any bytes are valid as integers or as vectors.
        unsafe {
            let counts = _mm512_cvtepu16_epi32(transmute::<[u16; 16], __m256i>(counts));
            let sums = _mm512_add_epi32(transmute::<[u32; 16], __m512i>(cells), counts);
            transmute(_mm512_min_epu32(sums, _mm512_set1_epi32(most as i32)))
        }
    }
}
