//! How many solutions a board has.

mod bitboard;
#[doc(hidden)]
pub mod ledger;
mod symmetric;
