//! Plain Rust on 64-bit words, which compilers turn into whatever vectors the target always has.

use std::array::from_fn;

use super::vectors::{CHUNK, COUNTS, Job, QUAD, Vectors, Words};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

/// In each nibble, how many of its bits are set.
#[inline(always)]
fn nibble_counts(bits: u64) -> u64 {
    const PAIRS: u64 = 0x3333_3333_3333_3333;
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    (pairs & PAIRS) + (pairs >> 2 & PAIRS)
}

/// In each byte, how many bits are set in all these words.
#[inline(always)]
fn tally_word([a, b, c, d]: [u64; QUAD]) -> u64 {
    const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    // A full adder turns three words into ones and twos. No nibble's sum passes 8.
    let (ones, twos) = (a ^ b ^ c, a & b | (a ^ b) & c);
    let (once, twice) = (nibble_counts(ones) + nibble_counts(d), nibble_counts(twos));
    (once & NIBBLES) + (once >> 4 & NIBBLES) + 2 * ((twice + (twice >> 4)) & NIBBLES)
}

/// The low two counts of a word, moved to its first and third.
#[inline(always)]
fn spread(word: u64) -> u64 {
    word & 0xffff | (word & 0xffff_0000) << 16
}

impl Vectors for Portable {
    type Vector = Words;

    #[inline(never)]
    fn run<J: Job>(self, job: J) -> J::Output {
        job.run(self)
    }

    #[inline(always)]
    fn load(self, words: &Words) -> Words {
        *words
    }

    #[inline(always)]
    fn words(self, vector: Words) -> Words {
        vector
    }

    #[inline(always)]
    fn counts(self, vector: Words) -> [u16; COUNTS] {
        from_fn(|i| (vector[i / 4] >> (i % 4 * 16)) as u16)
    }

    #[inline(always)]
    fn load_cells(self, cells: &[u32; CHUNK]) -> Words {
        from_fn(|i| u64::from(cells[2 * i]) | u64::from(cells[2 * i + 1]) << 32)
    }

    #[inline(always)]
    fn cells(self, vector: Words) -> [u32; CHUNK] {
        from_fn(|i| (vector[i / 2] >> (i % 2 * 32)) as u32)
    }

    #[inline(always)]
    fn and(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i] & b[i])
    }

    #[inline(always)]
    fn add(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i].wrapping_add(b[i]))
    }

    #[inline(always)]
    fn subtract(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline(always)]
    fn tally(self, [a, b, c, d]: [Words; QUAD]) -> [Words; 2] {
        const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
        let bytes: Words = from_fn(|i| tally_word([a[i], b[i], c[i], d[i]]));
        [from_fn(|i| bytes[i] & EVEN), from_fn(|i| bytes[i] >> 8 & EVEN)]
    }

    #[inline(always)]
    fn interleave(self, a: Words, b: Words) -> [Words; 2] {
        let zip = |half: usize, i: usize| {
            let (from, shift) = (i / 2 * 2 + half, i % 2 * 32);
            spread(a[from] >> shift) | spread(b[from] >> shift) << 16
        };
        [from_fn(|i| zip(0, i)), from_fn(|i| zip(1, i))]
    }

    #[inline(always)]
    fn or(self, a: Words, b: Words) -> Words {
        from_fn(|i| a[i] | b[i])
    }

    #[inline(always)]
    fn widen(self, a: Words, b: Words) -> [Words; 4] {
        from_fn(|group| from_fn(|i| spread([&a, &b][i / 4][2 * group + i % 4 / 2] >> (i % 2 * 32))))
    }

    #[inline(always)]
    fn multiply(self, a: Words, b: Words) -> [Words; 2] {
        const LOW: u64 = 0xffff_ffff;
        [from_fn(|i| (a[i] & LOW) * (b[i] & LOW)), from_fn(|i| (a[i] >> 32) * (b[i] >> 32))]
    }
}
