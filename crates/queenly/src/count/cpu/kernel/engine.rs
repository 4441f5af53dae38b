//! Which kernels this CPU has, and running a job on one.

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::neon;
use super::portable;
use super::vectors::{Job, Vectors};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};
use crate::count::choice::Kernel;

impl Kernel {
    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        self.engine().is_some()
    }

    pub(in crate::count) fn engine(self) -> Option<Engine> {
        match self {
            Kernel::Auto => Kernel::ALL[1..].iter().find_map(|kernel| kernel.engine()),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => avx512::Avx512::detect().map(Engine::Avx512),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => avx2::Avx2::detect().map(Engine::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::Neon => neon::Neon::detect().map(Engine::Neon),
            Kernel::Portable => Some(Engine::Portable),
            _ => None,
        }
    }
}

/// A kernel that this CPU has.
#[derive(Clone, Copy, Debug)]
pub enum Engine {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(neon::Neon),
    Portable,
}

impl Engine {
    pub fn kernel(self) -> Kernel {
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

    pub fn run<J: Job>(self, job: J) -> J::Output {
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
