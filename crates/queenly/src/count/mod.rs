//! How many solutions a board has.
//!
//! [`Board::count`](crate::Board::count) is the short way. A [`Counter`] has the options.

mod bitboard;
mod counter;
mod error;
mod kernel;
mod lattice;
#[doc(hidden)]
pub mod ledger;
mod method;
mod symmetric;
mod threads;

pub use bitboard::Solutions;
pub use counter::{Count, Counter};
pub use error::CountError;
pub use kernel::Kernel;
pub use method::Method;
#[doc(hidden)]
pub use {
    counter::unique_from_total,
    lattice::{Clock, Estimate, Loop, Plan},
};

/// The largest N that is counted. A larger board is too, if it has no more than this many rows to fill.
pub const MAX_SIZE: usize = 29;

const MAX_THREADS: usize = 4096;
