//! The vector operations under the joins, one file an instruction set.
//!
//! Each join is written once, as a [`Job`] over the [`Vectors`] trait. A value of a kernel's type is
//! the proof that this CPU has its instructions: only `detect` makes one.

#![allow(unsafe_code, reason = "intrinsics; each block names the check that it relies on")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod engine;
mod hints;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
mod vectors;

pub use engine::Engine;
pub use hints::{in_register, prefetch};
pub use vectors::{CHUNK, Job, LANE_BITS, LANES, QUAD, Vectors, Words};
