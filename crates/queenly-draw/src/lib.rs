//! N-Queens boards, steps and search trees as SVG, PNG, PDF and GIF.
//!
//! A [`Picture`] is a still, and a [`Film`] is a search in motion.
//!
//! ```
//! use queenly::search::{Method, Options};
//! use queenly::timeline::{Goal, Timeline};
//! use queenly::{Board, Unwatched};
//! use queenly_draw::{Film, Picture, Script, Wording};
//!
//! let board = Board::new(4)?;
//! let svg = Picture::board(&board.solve()?.to_board(), Wording::default())?.svg();
//! assert!(svg.starts_with("<svg"));
//!
//! let timeline = Timeline::new(&board, Method::Backtrack, Options::default())?;
//! let film = Film::new(timeline, Script::default().until(Goal::Solution(1)), &Unwatched)?;
//! assert_eq!(film.frames(), 13);
//! assert!(film.gif(Wording::default(), &Unwatched)?.starts_with(b"GIF89a"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `board`, `step`, `strip` and `tree` each lay out a scene, a list of plain shapes. `svg`, `raster`
// and `pdf` each draw any scene, so every kind of file shows the same picture.

#![warn(missing_docs)]

mod board;
mod conflicts;
mod error;
mod film;
mod font;
mod gif;
mod local;
mod marks;
mod pdf;
mod picture;
mod puzzle;
mod queen;
mod raster;
mod scene;
mod step;
mod strip;
mod style;
mod svg;
mod tree;

pub use error::DrawError;
pub use film::{Film, Script, follow};
pub use picture::Picture;
pub use queenly::explain::{Coords, Language, Wording};
pub use style::Style;
