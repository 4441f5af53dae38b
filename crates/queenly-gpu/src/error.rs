//! Why a GPU cannot be used, or was given up.

use std::ops::RangeInclusive;

use queenly::count::{CountError, MAX_SIZE};

/// A smaller board has quarters with no queen, which the kernels do not take.
pub const SIZES: RangeInclusive<usize> = 8..=MAX_SIZE;
/// The CUDA version that the PTX needs, as the driver numbers it.
pub const OLDEST_DRIVER: u32 = 12010;
/// The compute capability that the PTX needs.
pub const OLDEST_CARD: u32 = 8;
/// With less, a wave would spend its time on making the same lists again.
pub const LEAST_MEMORY: u64 = 1 << 30;
/// A block's shared memory on consumer cards, which the smallest tables fit.
pub const LEAST_SHARED: u32 = 99 << 10;

/// Why a GPU cannot be used, or was given up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum GpuError {
    #[error("no device is called {name:?}: choose auto, cpu, gpu, or GPUs by number as in gpu:0,1")]
    UnknownDevice { name: String },
    #[error(
        "no GPU can be used: NVIDIA's driver library (libcuda, or nvcuda.dll) is not installed"
    )]
    NoDriver,
    #[error(
        "no GPU can be used: the NVIDIA driver is for CUDA {}, and {} or later is needed",
        dotted(*version), dotted(OLDEST_DRIVER)
    )]
    OldDriver { version: u32 },
    #[error("no GPU can be used: the NVIDIA driver says \"{message}\"")]
    DriverFailed { message: String },
    #[error("there is no GPU {number}: the driver has {count}, numbered from 0")]
    NoSuchGpu { number: usize, count: usize },
    #[error("no GPU can be used: {}", Vec::from_iter(reasons.iter().map(GpuError::to_string)).join("; "))]
    NoneUsable { reasons: Vec<GpuError> },
    #[error(
        "{gpu} is too old: its compute capability is {major}.{minor}, and {OLDEST_CARD}.0 (Ampere) is needed"
    )]
    OldCard { gpu: String, major: u32, minor: u32 },
    #[error("{gpu} is too small: a block has {} KB of shared memory, and needs {}", bytes >> 10, LEAST_SHARED >> 10)]
    LittleSharedMemory { gpu: String, bytes: u32 },
    #[error("{gpu} is too small or too busy: {} MiB of its memory are free, and {} are needed", free >> 20, LEAST_MEMORY >> 20)]
    LittleMemory { gpu: String, free: u64 },
    #[error("{gpu} has no room for the smallest piece of this count in {bytes} bytes")]
    NoRoom { gpu: String, bytes: u64 },
    /// The driver refused a call, or a kernel failed. A card that another process holds is one case.
    #[error("{gpu} failed: {message} (in {call})")]
    Failed { gpu: String, call: &'static str, message: String },
    #[error(
        "{gpu} is not trusted: it gives batch {batch} of N = {size} the value {found}, and the CPU gives {expected}"
    )]
    Untrusted { gpu: String, size: usize, batch: usize, found: u128, expected: u128 },
    #[error(
        "{gpu} gave two answers for the same work, which points to faulty hardware: audit any ledger that it has written"
    )]
    Unsteady { gpu: String },
    #[error(
        "on {gpu} a matrix does not add up to the pairs that were found: a cell has overflowed, or memory is faulty"
    )]
    LostPairs { gpu: String },
    #[error("a GPU counts only empty boards of N = {} to {}", SIZES.start(), SIZES.end())]
    UnsuitableBoard,
}

fn dotted(version: u32) -> String {
    format!("{}.{}", version / 1000, version % 1000 / 10)
}

impl From<GpuError> for CountError {
    fn from(error: GpuError) -> CountError {
        CountError::Device { message: error.to_string() }
    }
}
