//! AVX2: a vector is two registers, and bits are counted by looking up each nibble with a shuffle.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Job, LANES, RUN, Vectors, Words};

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Avx2(());

type Halves = [__m256i; 2];

impl Avx2 {
    pub(super) fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    /// In each byte, the sum of what `table` holds for its two nibbles.
    #[inline(always)]
    fn look_up(self, table: __m256i, bits: __m256i) -> __m256i {
        // SAFETY: `detect` found AVX2.
        unsafe {
            let nibble = _mm256_set1_epi8(15);
            let low = _mm256_and_si256(bits, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bits), nibble);
            _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
        }
    }

    #[inline(always)]
    fn tally_half(self, [a, b, c, d]: [__m256i; RUN]) -> __m256i {
        // SAFETY: `detect` found AVX2.
        unsafe {
            // A full adder turns three vectors into ones and twos, for less than a third look-up.
            let either = _mm256_xor_si256(a, b);
            let ones = _mm256_xor_si256(either, c);
            let twos = _mm256_or_si256(_mm256_and_si256(a, b), _mm256_and_si256(either, c));

            let counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let once = _mm256_broadcastsi128_si256(counts);
            let twice = _mm256_add_epi8(once, once);
            let bytes = _mm256_add_epi8(self.look_up(once, ones), self.look_up(once, d));
            let bytes = _mm256_add_epi8(bytes, self.look_up(twice, twos));
            _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1))
        }
    }
}

impl Vectors for Avx2 {
    type Vector = Halves;

    #[inline(always)]
    fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        #[inline(never)]
        fn enabled<J: Job>(vectors: Avx2, job: J) -> J::Output {
            job.run(vectors)
        }
        // SAFETY: `detect` found each of these features.
        unsafe { enabled(self, job) }
    }

    #[inline(always)]
    fn load(self, words: &Words) -> Halves {
        // SAFETY: any 64 bytes are valid vectors.
        unsafe { transmute(*words) }
    }

    #[inline(always)]
    fn words(self, vector: Halves) -> Words {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn lanes(self, vector: Halves) -> [u16; LANES] {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn and(self, a: Halves, b: Halves) -> Halves {
        // SAFETY: `detect` found AVX2.
        unsafe { [_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn add(self, a: Halves, b: Halves) -> Halves {
        // SAFETY: `detect` found AVX2.
        unsafe { [_mm256_add_epi64(a[0], b[0]), _mm256_add_epi64(a[1], b[1])] }
    }

    #[inline(always)]
    fn subtract(self, a: Halves, b: Halves) -> Halves {
        // SAFETY: `detect` found AVX2.
        unsafe { [_mm256_sub_epi64(a[0], b[0]), _mm256_sub_epi64(a[1], b[1])] }
    }

    #[inline(always)]
    fn tally(self, [a, b, c, d]: [Halves; RUN]) -> Halves {
        [self.tally_half([a[0], b[0], c[0], d[0]]), self.tally_half([a[1], b[1], c[1], d[1]])]
    }

    #[inline(always)]
    fn interleave(self, a: Halves, b: Halves) -> [Halves; 2] {
        // SAFETY: `detect` found AVX2.
        unsafe {
            [
                [_mm256_unpacklo_epi16(a[0], b[0]), _mm256_unpacklo_epi16(a[1], b[1])],
                [_mm256_unpackhi_epi16(a[0], b[0]), _mm256_unpackhi_epi16(a[1], b[1])],
            ]
        }
    }

    #[inline(always)]
    fn accumulate(self, cells: [u32; 16], counts: [u16; 16], most: u32) -> [u32; 16] {
        // SAFETY: `detect` found AVX2, and any bytes are valid as integers or as vectors.
        unsafe {
            let mut cells = transmute::<[u32; 16], Halves>(cells);
            for (cells, counts) in
                cells.iter_mut().zip(transmute::<[u16; 16], [__m128i; 2]>(counts))
            {
                let sums = _mm256_add_epi32(*cells, _mm256_cvtepu16_epi32(counts));
                *cells = _mm256_min_epu32(sums, _mm256_set1_epi32(most as i32));
            }
            transmute(cells)
        }
    }
}
