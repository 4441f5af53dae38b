//! AVX2: a vector is two registers, and bits are counted by looking up each nibble with a shuffle.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::vectors::{CHUNK, COUNTS, Job, QUAD, Vectors, Words};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

type Halves = [__m256i; 2];

/// For each byte, the places of its set bits, a byte each.
static PLACES: [u64; 256] = {
    let (mut places, mut byte) = ([0; 256], 1usize);
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    places
};

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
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
    fn widen_half(self, counts: __m256i) -> [__m256i; 2] {
        // SAFETY: `detect` found AVX2.
        unsafe {
            let (low, high) =
                (_mm256_castsi256_si128(counts), _mm256_extracti128_si256::<1>(counts));
            [_mm256_cvtepu16_epi32(low), _mm256_cvtepu16_epi32(high)]
        }
    }

    #[inline(always)]
    fn tally_half(self, [a, b, c, d]: [__m256i; QUAD]) -> [__m256i; 2] {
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
            [_mm256_and_si256(bytes, _mm256_set1_epi16(0xff)), _mm256_srli_epi16::<8>(bytes)]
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
    fn counts(self, vector: Halves) -> [u16; COUNTS] {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn load_cells(self, cells: &[u32; CHUNK]) -> Halves {
        // SAFETY: any 64 bytes are valid as vectors.
        unsafe { transmute(*cells) }
    }

    #[inline(always)]
    fn cells(self, vector: Halves) -> [u32; CHUNK] {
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
    fn tally(self, [a, b, c, d]: [Halves; QUAD]) -> [Halves; 2] {
        let low = self.tally_half([a[0], b[0], c[0], d[0]]);
        let high = self.tally_half([a[1], b[1], c[1], d[1]]);
        [[low[0], high[0]], [low[1], high[1]]]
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
    fn or(self, a: Halves, b: Halves) -> Halves {
        // SAFETY: `detect` found AVX2.
        unsafe { [_mm256_or_si256(a[0], b[0]), _mm256_or_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn widen(self, a: Halves, b: Halves) -> [Halves; 4] {
        let [a, b] = [
            [self.widen_half(a[0]), self.widen_half(a[1])],
            [self.widen_half(b[0]), self.widen_half(b[1])],
        ];
        [[a[0][0], b[0][0]], [a[0][1], b[0][1]], [a[1][0], b[1][0]], [a[1][1], b[1][1]]]
    }

    #[inline(always)]
    fn multiply(self, a: Halves, b: Halves) -> [Halves; 2] {
        // SAFETY: `detect` found AVX2.
        unsafe {
            let high_a = [_mm256_srli_epi64::<32>(a[0]), _mm256_srli_epi64::<32>(a[1])];
            let high_b = [_mm256_srli_epi64::<32>(b[0]), _mm256_srli_epi64::<32>(b[1])];
            [
                [_mm256_mul_epu32(a[0], b[0]), _mm256_mul_epu32(a[1], b[1])],
                [_mm256_mul_epu32(high_a[0], high_b[0]), _mm256_mul_epu32(high_a[1], high_b[1])],
            ]
        }
    }

    #[inline(always)]
    fn nonzero(self, [low, high]: Halves) -> u8 {
        // SAFETY: `detect` found AVX2.
        unsafe {
            let zero = _mm256_setzero_si256();
            let low = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(low, zero)));
            let high = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(high, zero)));
            !(low | high << 4) as u8
        }
    }

    #[inline(always)]
    fn lacking(self, items: &[u32; CHUNK], bits: u32) -> u16 {
        // SAFETY: `detect` found AVX2, and any bytes are valid vectors.
        unsafe {
            let [low, high] = transmute::<[u32; CHUNK], Halves>(*items);
            let (bits, zero) = (_mm256_set1_epi32(bits as i32), _mm256_setzero_si256());
            let low = _mm256_cmpeq_epi32(_mm256_and_si256(low, bits), zero);
            let high = _mm256_cmpeq_epi32(_mm256_and_si256(high, bits), zero);
            let low = _mm256_movemask_ps(_mm256_castsi256_ps(low));
            (low | _mm256_movemask_ps(_mm256_castsi256_ps(high)) << 8) as u16
        }
    }

    #[inline(always)]
    fn select(self, items: &[u32; CHUNK], keep: u16, out: &mut [u32; CHUNK]) {
        let ([low, high], mut end) = (keep.to_le_bytes(), 0);
        for (items, keep) in items.as_chunks::<8>().0.iter().zip([low, high]) {
            // SAFETY: `detect` found AVX2, and any bytes are valid as integers or as vectors.
            let kept: [u32; 8] = unsafe {
                let places =
                    _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(PLACES[usize::from(keep)] as i64));
                transmute(_mm256_permutevar8x32_epi32(
                    transmute::<[u32; 8], __m256i>(*items),
                    places,
                ))
            };
            out[end..end + 8].copy_from_slice(&kept);
            end += keep.count_ones() as usize;
        }
    }
}
