//! Events, verdicts and hints as sentences.
//!
//! They are for people: their words may change from one version to the next.
//!
//! ```
//! use queenly::explain::{self, Language};
//! use queenly::{Board, Unwatched, solve};
//!
//! let hint = solve::hint(&"2 . . .".parse::<Board>()?, &Unwatched)?;
//! assert!(explain::solve::hint(&hint, 4, Language::English).starts_with("Put a queen on d3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod check;
mod coords;
mod language;
pub mod puzzle;
pub mod reading;
pub mod search;
pub mod solve;

pub use coords::{Coords, Namer, Wording};
pub(crate) use language::say;
pub use language::{Language, choose, spaced};
