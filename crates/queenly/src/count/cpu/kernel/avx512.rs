//! AVX-512: a vector is one register, and BITALG counts the bits of each lane in one instruction.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::vectors::{CHUNK, COUNTS, Job, PADDING, QUAD, Vectors, Words};

#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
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
    fn counts(self, vector: __m512i) -> [u16; COUNTS] {
        // SAFETY: any 64 bytes are valid integers.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn load_cells(self, cells: &[u32; CHUNK]) -> __m512i {
        // SAFETY: any 64 bytes are valid as vectors.
        unsafe { transmute(*cells) }
    }

    #[inline(always)]
    fn cells(self, vector: __m512i) -> [u32; CHUNK] {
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
    fn tally(self, [a, b, c, d]: [__m512i; QUAD]) -> [__m512i; 2] {
        // SAFETY: `detect` found AVX-512BW and BITALG.
        unsafe {
            let bytes = _mm512_add_epi8(
                _mm512_add_epi8(_mm512_popcnt_epi8(a), _mm512_popcnt_epi8(b)),
                _mm512_add_epi8(_mm512_popcnt_epi8(c), _mm512_popcnt_epi8(d)),
            );
            [_mm512_and_si512(bytes, _mm512_set1_epi16(0xff)), _mm512_srli_epi16::<8>(bytes)]
        }
    }

    #[inline(always)]
    fn interleave(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        // SAFETY: `detect` found AVX-512BW.
        unsafe { [_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b)] }
    }

    #[inline(always)]
    fn nonzero(self, vector: __m512i) -> u8 {
        // SAFETY: `detect` found AVX-512F.
        unsafe { _mm512_test_epi64_mask(vector, vector) }
    }

    #[inline(always)]
    fn lacking(self, items: &[u32; CHUNK], bits: u32) -> u16 {
        // SAFETY: `detect` found AVX-512F, and any bytes are a valid vector.
        unsafe {
            let items = transmute::<[u32; CHUNK], __m512i>(*items);
            _mm512_testn_epi32_mask(items, _mm512_set1_epi32(bits as i32))
        }
    }

    #[inline(always)]
    fn select(self, items: &[u32; CHUNK], keep: u16, out: &mut [u32; CHUNK]) {
        // SAFETY: `detect` found AVX-512F, and any bytes are valid as integers or as vectors.
        *out = unsafe {
            let items = transmute::<[u32; CHUNK], __m512i>(*items);
            // Merged into its input: on Zen 4, the zeroing form waits for its destination's old value.
            transmute::<__m512i, [u32; CHUNK]>(_mm512_mask_compress_epi32(items, keep, items))
        };
    }

    #[inline(always)]
    fn compress(self, items: &[u32; CHUNK], keep: u16, out: &mut [u32; CHUNK + QUAD]) {
        // SAFETY: `detect` found AVX-512F, and any bytes are valid as integers or as vectors.
        let kept: [u32; CHUNK] = unsafe {
            let items = transmute::<[u32; CHUNK], __m512i>(*items);
            transmute(_mm512_mask_compress_epi32(_mm512_set1_epi32(PADDING as i32), keep, items))
        };
        out[..CHUNK].copy_from_slice(&kept);
        out[CHUNK..].fill(PADDING);
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `detect` found AVX-512F.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn widen(self, a: __m512i, b: __m512i) -> [__m512i; 4] {
        // SAFETY: `detect` found AVX-512F.
        unsafe {
            let low = _mm512_permutex2var_epi64(a, _mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11), b);
            let high =
                _mm512_permutex2var_epi64(a, _mm512_setr_epi64(4, 5, 12, 13, 6, 7, 14, 15), b);
            [
                _mm512_cvtepu16_epi32(_mm512_castsi512_si256(low)),
                _mm512_cvtepu16_epi32(_mm512_extracti64x4_epi64::<1>(low)),
                _mm512_cvtepu16_epi32(_mm512_castsi512_si256(high)),
                _mm512_cvtepu16_epi32(_mm512_extracti64x4_epi64::<1>(high)),
            ]
        }
    }

    #[inline(always)]
    fn multiply(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        // SAFETY: `detect` found AVX-512F.
        unsafe {
            [
                _mm512_mul_epu32(a, b),
                _mm512_mul_epu32(_mm512_srli_epi64::<32>(a), _mm512_srli_epi64::<32>(b)),
            ]
        }
    }
}
