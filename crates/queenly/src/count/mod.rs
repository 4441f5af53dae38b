//! How many solutions a board has.
//!
//! [`Board::count`](crate::Board::count) is the short way. A [`Counter`] has the options,
//! and [`ledger`] is for counts that outlast a process.

// The lattice join has four rooms, and docs/counting.md explains them. `scheme` says what is summed,
// and knows nothing of the rest. `cpu` and `reference` are back ends: they turn batches into values.
// `schedule` hands batches to a back end, through the traits of `backend`.

mod auto;
#[doc(hidden)]
pub mod backend;
mod bitboard;
mod choice;
mod counter;
mod cpu;
mod error;
pub mod ledger;
mod limits;
mod parse;
mod reference;
mod schedule;
#[doc(hidden)]
pub mod scheme;
mod symmetric;
mod threads;
mod value;

pub use bitboard::Solutions;
pub use choice::{Kernel, Method};
pub use counter::{Count, Counter};
pub use error::CountError;
pub use limits::MAX_SIZE;
pub use schedule::Estimate;
pub use value::BatchValue;
#[doc(hidden)]
pub use {
    counter::Means,
    cpu::Loop,
    reference::Reference,
    schedule::{Clock, Plan, Sampling},
};
