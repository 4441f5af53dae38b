//! Counts the solutions of an empty N-Queens board on NVIDIA GPUs, from Ampere on.
//!
//! It needs no CUDA toolkit: the driver is loaded at run time, if it is there. A GPU gives every batch
//! the value that a CPU gives it, so their ledgers merge, and either can audit the other.
//!
//! ```no_run
//! use queenly::{Board, count::Counter};
//! use queenly_gpu::Gpus;
//!
//! let (board, gpus) = (Board::new(22)?, Gpus::all()?);
//! println!("{}", gpus.drive(Counter::new(&board)).run()?.count);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **It has run only in emulation, and never on a card.** So [`Device::Auto`] keeps to the CPU.

#![warn(missing_docs)]

mod arena;
mod device;
mod driver;
mod error;
mod gpus;
mod join;
mod launch;
mod layout;
mod options;
mod pace;
mod trust;
mod wave;
mod worker;

pub use device::Device;
pub use error::GpuError;
pub use gpus::Gpus;
#[doc(hidden)]
pub use options::{Method, Options};
