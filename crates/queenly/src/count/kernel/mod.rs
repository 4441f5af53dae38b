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

/// 512 bits in memory: 32 lanes of 16 bits, the first lane lowest in the first word.
pub(super) type Words = [u64; 8];
pub(super) const LANES: usize = 32;
pub(super) const LANE_BITS: usize = 16;
/// How many vectors are tallied at once.
pub(super) const RUN: usize = 4;

pub(super) trait Vectors: Copy {
    /// 512 bits in registers.
    type Vector: Copy;

    /// Runs a job with this kernel's instructions switched on.
    fn run<J: Job>(self, job: J) -> J::Output;

    fn load(self, words: &Words) -> Self::Vector;

    fn words(self, vector: Self::Vector) -> Words;

    fn lanes(self, vector: Self::Vector) -> [u16; LANES];

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The sum of each 64-bit word, wrapping.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The difference of each 64-bit word, wrapping.
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// In each lane, how many bits are set in all these vectors.
    fn tally(self, run: [Self::Vector; RUN]) -> Self::Vector;

    /// Within each group of eight lanes: `a0 b0 a1 b1 a2 b2 a3 b3`, and `a4 b4 … a7 b7`.
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// Adds sixteen counts to sixteen cells, which stop at `most`. `most` is below 2³¹.
    #[inline(always)]
    fn accumulate(self, mut cells: [u32; 16], counts: [u16; 16], most: u32) -> [u32; 16] {
        for (cell, count) in cells.iter_mut().zip(counts) {
            *cell = (*cell + u32::from(count)).min(most);
        }
        cells
    }
}
