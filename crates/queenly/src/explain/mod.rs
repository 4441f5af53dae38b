//! Events, verdicts and hints as sentences. For our own front ends: no part of the API.

pub mod check;
mod coords;
mod language;
pub mod puzzle;
pub mod search;
pub mod solve;

pub use coords::{Coords, Namer, Wording};
pub(crate) use language::say;
pub use language::{Language, choose, spaced};
