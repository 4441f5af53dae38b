//! Whether boards are solutions, and what is wrong with those that are not.
//!
//! For one board, [`Board::is_solved`](crate::Board::is_solved), [`faults`] and [`attacks`] do.
//! A [`Checker`] grades all that a program printed.

mod attacks;
mod checker;
mod expect;
mod report;

pub use attacks::{attacks, count_attacks, faults};
pub use checker::{Checker, TooManySolutions};
pub use expect::{Expect, UnknownExpect};
pub use report::{CheckedTotal, Coverage, Fault, Finding, Report};
