//! The ways to count, and the instructions to count with.

use std::fmt;

/// A way to count. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Whichever is faster for the board.
    #[default]
    Auto,
    /// Backtracking on bit masks, which visits every solution.
    Bitboard,
    /// The lattice join, which counts white and black squares apart and multiplies.
    Lattice,
}

impl Method {
    /// Every method.
    pub const ALL: &[Method] = &[Method::Auto, Method::Bitboard, Method::Lattice];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Method::Auto => "auto",
            Method::Bitboard => "bitboard",
            Method::Lattice => "lattice",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
