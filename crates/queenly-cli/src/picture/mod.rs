//! Boards and searches as SVG, PNG and GIF.
//!
//! `board` and `step` lay out a [`Scene`], a list of plain shapes. `svg` and `raster` each draw any
//! scene, so the three kinds of file show the same picture.

mod board;
mod film;
mod font;
mod gif;
mod queen;
mod raster;
mod scene;
mod step;
mod svg;

pub use board::{MAX_SIZE, sheet};
pub use film::{Film, Script};
pub use gif::write_gif;
pub use raster::write_png;
pub use scene::Scene;
pub use step::Stage;
pub use svg::write_svg;
