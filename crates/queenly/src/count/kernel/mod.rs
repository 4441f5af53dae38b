//! The vector operations under the lattice join, one file an instruction set.
//!
//! The join is written once, as a [`Job`] over the [`Vectors`] trait. A value of a kernel's type is
//! the proof that this CPU has its instructions: only `detect` makes one.

#![allow(unsafe_code, reason = "intrinsics; each block names the check that it relies on")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use super::CountError;

/// The instructions that the lattice join runs on. All give the same counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// The fastest that this CPU has.
    #[default]
    Auto,
    /// AVX-512 with BITALG: Intel from Ice Lake, AMD from Zen 4.
    Avx512,
    /// AVX2: most x86 CPUs since 2013.
    Avx2,
    /// 64-bit Arm.
    Neon,
    /// Plain Rust, for any CPU.
    Portable,
}

impl Kernel {
    /// Every kernel, the fastest first.
    pub const ALL: &[Kernel] =
        &[Kernel::Auto, Kernel::Avx512, Kernel::Avx2, Kernel::Neon, Kernel::Portable];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Kernel::Auto => "auto",
            Kernel::Avx512 => "avx512",
            Kernel::Avx2 => "avx2",
            Kernel::Neon => "neon",
            Kernel::Portable => "portable",
        }
    }

    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        self.engine().is_ok()
    }

    pub(super) fn engine(self) -> Result<Engine, CountError> {
        let engine = match self {
            Kernel::Auto => Kernel::ALL[1..].iter().find_map(|kernel| kernel.engine().ok()),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => avx512::Avx512::detect().map(Engine::Avx512),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => avx2::Avx2::detect().map(Engine::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::Neon => neon::Neon::detect().map(Engine::Neon),
            Kernel::Portable => Some(Engine::Portable),
            _ => None,
        };
        engine.ok_or(CountError::KernelUnavailable { kernel: self })
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kernel {
    type Err = CountError;

    fn from_str(name: &str) -> Result<Kernel, CountError> {
        let found = Kernel::ALL.iter().find(|kernel| kernel.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| CountError::UnknownKernel { name: name.to_owned() })
    }
}

/// A kernel that this CPU has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Engine {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(neon::Neon),
    Portable,
}

impl Engine {
    pub(super) fn kernel(self) -> Kernel {
        match self {
            #[cfg(target_arch = "x86_64")]
            Engine::Avx512(_) => Kernel::Avx512,
            #[cfg(target_arch = "x86_64")]
            Engine::Avx2(_) => Kernel::Avx2,
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Engine::Neon(_) => Kernel::Neon,
            Engine::Portable => Kernel::Portable,
        }
    }

    pub(super) fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Engine::Avx512(vectors) => vectors.run(job),
            #[cfg(target_arch = "x86_64")]
            Engine::Avx2(vectors) => vectors.run(job),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Engine::Neon(vectors) => vectors.run(job),
            Engine::Portable => portable::Portable.run(job),
        }
    }
}

/// Work that is compiled once for each kernel.
///
/// `run`, and all that it calls on the hot path, must be `#[inline(always)]`: only what is inlined
/// into [`Vectors::run`] is compiled with the kernel's instructions.
pub(super) trait Job {
    type Output;

    fn run<V: Vectors>(self, vectors: V) -> Self::Output;
}

/// 512 bits in memory, the first lowest in the first word.
pub(super) type Words = [u64; 8];
/// A vector of placements is this many lanes, of a byte each.
pub(super) const LANES: usize = 64;
pub(super) const LANE_BITS: usize = 8;
/// A vector of counts is this many, of 16 bits each.
pub(super) const COUNTS: usize = 32;
/// How many vectors are tallied at once.
pub(super) const RUN: usize = 4;
/// How many items are compressed at once.
pub(super) const CHUNK: usize = 16;
/// What fills the places that a compression leaves empty.
pub(super) const PADDING: u32 = !0;

pub(super) trait Vectors: Copy {
    /// 512 bits in registers.
    type Vector: Copy;

    /// Runs a job with this kernel's instructions switched on.
    fn run<J: Job>(self, job: J) -> J::Output;

    fn load(self, words: &Words) -> Self::Vector;

    fn words(self, vector: Self::Vector) -> Words;

    fn counts(self, vector: Self::Vector) -> [u16; COUNTS];

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The sum of each 64-bit word, wrapping.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The difference of each 64-bit word, wrapping.
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// How many bits are set in all these vectors: in each even lane, and in each odd one.
    fn tally(self, run: [Self::Vector; RUN]) -> [Self::Vector; 2];

    /// Within each group of eight counts: `a0 b0 a1 b1 a2 b2 a3 b3`, and `a4 b4 … a7 b7`.
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// For each group of eight counts: those of `a` and then those of `b`, as cells of 32 bits.
    fn widen(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 4];

    /// In each word, the product of the low cells; and that of the high cells.
    fn multiply(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// Writes the items whose bits are set in `keep`, in order, and then a run of padding.
    #[inline(always)]
    fn compress(self, items: &[u32; CHUNK], keep: u16, out: &mut [u32; CHUNK + RUN]) {
        let mut end = 0;
        for (index, &item) in items.iter().enumerate() {
            out[end] = item;
            end += usize::from(keep >> index & 1);
        }
        out[end..end + RUN].fill(PADDING);
    }
}

/// The same word, held in a general register. Left to itself, the compiler takes a word's bytes
/// through vector registers or loads each anew, and the probe loop runs half as fast.
#[inline(always)]
pub(super) fn in_register(word: u64) -> u64 {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    let word = {
        let mut word = word;
        // SAFETY: there is no instruction, only a comment that names the register.
        unsafe {
            std::arch::asm!("/* {0} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags))
        };
        word
    };
    word
}

/// Asks for a value to be brought into the second-level cache.
#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    for line in (0..size_of::<T>()).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: every x86-64 CPU has SSE, and a prefetch reads nothing.
        unsafe {
            _mm_prefetch::<_MM_HINT_T1>(std::ptr::from_ref(value).cast::<i8>().wrapping_add(line))
        }
    }
    let _ = value;
}
