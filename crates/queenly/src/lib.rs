//! The N-Queens problem: place N queens on an N×N board so that none attacks another.
//!
//! Rows and columns are numbered from 0, with row 0 at the top.

#![warn(missing_docs)]

mod board;
pub mod check;
mod control;
pub mod count;
#[doc(hidden)]
pub mod explain;
pub mod notation;
mod random;
pub mod search;
pub mod solve;
#[doc(hidden)]
pub mod timeline;

pub use board::{Attack, Board, BoardError, Line, Queen, Solution, Square, Symmetry};
pub use control::{Control, Progress, Unwatched};
#[doc(hidden)]
pub use random::Random;
