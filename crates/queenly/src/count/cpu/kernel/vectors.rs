//! What every kernel offers: a vector of 512 bits, and the operations that the joins need.

/// Work that is compiled once for each kernel.
///
/// `run`, and all that it calls on the hot path, must be `#[inline(always)]`: only what is inlined
/// into [`Vectors::run`] is compiled with the kernel's instructions.
pub trait Job {
    type Output;

    fn run<V: Vectors>(self, vectors: V) -> Self::Output;
}

/// 512 bits in memory, the first lowest in the first word.
pub type Words = [u64; 8];
/// A vector of placements is this many lanes, of a byte each.
pub const LANES: usize = 64;
pub const LANE_BITS: usize = 8;
/// A vector of counts is this many, of 16 bits each.
pub const COUNTS: usize = 32;
/// How many vectors are tallied at once.
pub const QUAD: usize = 4;
/// How many items are compressed at once.
pub const CHUNK: usize = 16;
/// What fills the places that a compression leaves empty.
pub const PADDING: u32 = !0;

pub trait Vectors: Copy {
    /// 512 bits in registers.
    type Vector: Copy;

    /// Runs a job with this kernel's instructions switched on.
    fn run<J: Job>(self, job: J) -> J::Output;

    fn load(self, words: &Words) -> Self::Vector;

    fn words(self, vector: Self::Vector) -> Words;

    fn counts(self, vector: Self::Vector) -> [u16; COUNTS];

    fn load_cells(self, cells: &[u32; CHUNK]) -> Self::Vector;

    fn cells(self, vector: Self::Vector) -> [u32; CHUNK];

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The sum of each 64-bit word, wrapping.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The difference of each 64-bit word, wrapping.
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// How many bits are set in all these vectors: in each even lane, and in each odd one.
    fn tally(self, quad: [Self::Vector; QUAD]) -> [Self::Vector; 2];

    /// Within each group of eight counts: `a0 b0 a1 b1 a2 b2 a3 b3`, and `a4 b4 … a7 b7`.
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// For each group of eight counts: those of `a` and then those of `b`, as cells of 32 bits.
    fn widen(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 4];

    /// In each word, the product of the low cells; and that of the high cells.
    fn multiply(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// A bit for each word that is not zero.
    #[inline(always)]
    fn nonzero(self, vector: Self::Vector) -> u8 {
        let words = self.words(vector).into_iter().enumerate();
        words.fold(0, |mask, (index, word)| mask | u8::from(word != 0) << index)
    }

    /// A bit for each item that has none of these bits.
    #[inline(always)]
    fn lacking(self, items: &[u32; CHUNK], bits: u32) -> u16 {
        let items = items.iter().enumerate();
        items.fold(0, |mask, (index, item)| mask | u16::from(item & bits == 0) << index)
    }

    /// Writes the items whose bits are set in `keep`, in order. What follows them means nothing.
    #[inline(always)]
    fn select(self, items: &[u32; CHUNK], keep: u16, out: &mut [u32; CHUNK]) {
        let mut end = 0;
        for (index, &item) in items.iter().enumerate() {
            out[end] = item;
            end += usize::from(keep >> index & 1);
        }
    }

    /// Writes the items whose bits are set in `keep`, in order, and then a quad of padding.
    #[inline(always)]
    fn compress(self, items: &[u32; CHUNK], keep: u16, out: &mut [u32; CHUNK + QUAD]) {
        self.select(items, keep, out.first_chunk_mut().expect("it is longer than a chunk"));
        out[keep.count_ones() as usize..][..QUAD].fill(PADDING);
    }
}
