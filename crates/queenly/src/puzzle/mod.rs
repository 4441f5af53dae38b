//! Puzzles with exactly one solution, a known difficulty, and hints that give a reason.
//!
//! A *classic* puzzle is a board with given queens and blocked squares. A *region* puzzle wants one
//! queen in each row, column and region, and no two may touch; long diagonals do not count. A
//! [`Generator`] makes either from a seed, and [`read`] reads letter grids.
//!
//! ```
//! use queenly::Unwatched;
//! use queenly::puzzle::{Difficulty, Hint, Puzzle, Regions, Rung};
//!
//! let puzzle = Puzzle::from(Regions::from_letters(&["ABCC", "AACC", "ADDC", "DDDD"])?);
//! assert_eq!(Vec::from_iter(puzzle.solutions()), [[1, 3, 0, 2]]);
//! assert_eq!(puzzle.difficulty(), Some(Difficulty::Easy));
//!
//! let Hint::Deduction(first) = puzzle.hint(&[], &[], &Unwatched)? else { panic!() };
//! assert_eq!((first.rung, first.queen), (Rung::LastSquare, Some((0, 1).into())));
//! # Ok::<(), queenly::puzzle::PuzzleError>(())
//! ```

mod clash;
mod deduce;
mod error;
mod exact;
mod hint;
mod json;
mod make;
#[doc(hidden)]
mod marks;
mod model;
mod read;
mod regions;
mod rules;
mod set;
mod terms;

pub use clash::Clash;
pub use error::PuzzleError;
pub use exact::Answers;
pub use hint::{Deduction, Hint};
pub use make::Generator;
#[doc(hidden)]
pub use marks::HintMarks;
pub use model::Puzzle;
pub use read::{read, read_bytes};
pub use regions::Regions;
pub use set::MAX_SIZE;
pub use terms::{Difficulty, Group, Kind, Rung, UnknownName};
