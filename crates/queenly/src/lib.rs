//! The N-Queens problem: place N queens on an N×N board so that none attacks another.
//!
//! Rows and columns are numbered from 0, with row 0 at the top. Start from a [`Board`]:
//!
//! ```
//! use queenly::{Board, Queen, Square};
//!
//! let mut board = Board::new(8)?;
//! assert_eq!(board.count()?, 92);
//! assert_eq!(board.solutions().next().unwrap().to_string(), "1 5 8 6 3 7 2 4");
//!
//! // Given queens and blocked squares narrow every answer.
//! board.place(Queen::at(Square::from_name("b4", 8)?))?;
//! board.place(Queen::at(Square::from_name("d5", 8)?))?;
//! assert_eq!(board.count()?, 2);
//! assert!(board.solve()?.to_board().is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Call | Options are in |
//! |---|---|---|
//! | list every solution | [`Board::solutions`] | |
//! | count them | [`Board::count`] | [`count`] |
//! | checkpoint, merge and audit a long count | [`count::ledger::Checkpoint`] | [`count::ledger`] |
//! | find one, at any size | [`Board::solve`] | [`solve`] |
//! | follow a search step by step | [`search::Search`] | [`search`] |
//! | go back and forth in a search | [`timeline::Timeline`] | [`timeline`] |
//! | make and solve puzzles | [`puzzle::Generator`] | [`puzzle`] |
//! | put steps, faults and hints into words | | [`explain`] |
//! | read and write boards | | [`notation`] |
//! | find what is wrong with a board | [`Board::first_attack`] | [`check`] |
//!
//! Long work takes a [`Control`], which hears of progress and can say stop.
//!
//! # Features
//!
//! The first two are on by default. Without them the crate builds for WebAssembly.
//!
//! - `threads`: counts use every core.
//! - `encodings`: files in GBK and other legacy encodings can be read.
//! - `serde`: squares, events, faults and reasons can be written with serde, as `--json` does.
//! - `typescript`: squares and events have TypeScript types, through ts-rs.

#![warn(missing_docs)]

mod board;
pub mod check;
mod control;
pub mod count;
pub mod explain;
pub mod notation;
pub mod puzzle;
mod random;
#[cfg(feature = "serde")]
mod records;
pub mod search;
pub mod solve;
#[doc(hidden)]
pub mod text;
pub mod timeline;

pub use board::{Attack, Board, BoardError, Line, Queen, Solution, Square, Symmetry};
pub use control::{Control, Progress, Unwatched};
#[doc(hidden)]
pub use random::Random;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
