//! A still picture, and the files that it can become.

use queenly::Board;
use queenly::explain::Wording;
use queenly::search::{By, Conflicts};
use queenly::timeline::{Frame, Timeline};

use crate::error::DrawError;
use crate::scene::Scene;
use crate::step::Stage;
use crate::style::Style;
use crate::{board, conflicts, pdf, raster, strip, svg, tree};

/// A still picture. Its size is in pixels; a PDF prints 96 of them to the inch.
#[derive(Clone, Debug)]
pub struct Picture {
    scene: Scene,
    scale: f32,
}

impl Picture {
    /// The largest board in a picture. Its squares are 2 pixels wide.
    pub const MAX_SIZE: usize = 1_000;

    /// The most nodes in a [`Picture::tree`]: all of backtracking at N = 8 fits.
    pub const MAX_NODES: u64 = 2_500;

    pub(crate) fn new(scene: Scene) -> Picture {
        Picture { scene, scale: 1.0 }
    }

    /// One board, with its coordinates. Queens that attack each other are joined by a line.
    ///
    /// # Errors
    /// If the board is larger than [`Picture::MAX_SIZE`].
    pub fn board(board: &Board, wording: Wording) -> Result<Picture, DrawError> {
        Picture::sheet(std::slice::from_ref(board), None, wording)
    }

    /// Boards in rows, each with its number. The queens of `given` stand out on each.
    ///
    /// # Errors
    /// If there is no board, or one is larger than [`Picture::MAX_SIZE`].
    pub fn sheet(
        boards: &[Board],
        given: Option<&Board>,
        wording: Wording,
    ) -> Result<Picture, DrawError> {
        match boards.iter().map(Board::size).max().ok_or(DrawError::Nothing)? {
            ..=Picture::MAX_SIZE => Ok(Picture::new(board::sheet(boards, given, wording))),
            size => Err(DrawError::TooLarge { size, most: Picture::MAX_SIZE }),
        }
    }

    /// A board with, on each square, the number of attacking pairs if the queen of its row (or
    /// file) moved there. The best moves stand out.
    ///
    /// # Errors
    /// If two queens share a row (or file), or the board is larger than N = 64.
    pub fn conflicts(board: &Board, by: By, wording: Wording) -> Result<Picture, DrawError> {
        match board.size() {
            ..=64 => Ok(Picture::new(conflicts::scene(board, &Conflicts::of(board, by)?, wording))),
            size => Err(DrawError::TooLarge { size, most: 64 }),
        }
    }

    /// One step of a search: its board, its sentence and its counters.
    pub fn step(frame: &Frame, style: impl Into<Style>) -> Picture {
        Picture::new(Stage { style: style.into(), last_step: None, footnote: None }.scene(frame))
    }

    /// Steps of one search in rows, each with its number and its sentence.
    ///
    /// # Errors
    /// If there is no step.
    pub fn steps(frames: &[Frame], style: impl Into<Style>) -> Result<Picture, DrawError> {
        strip::scene(frames, style.into()).map(Picture::new).ok_or(DrawError::Nothing)
    }

    /// The tree of an exhaustive search, from its start to the step on which `timeline` stands.
    ///
    /// # Errors
    /// If the search is a local one, or the tree has more than [`Picture::MAX_NODES`] nodes.
    pub fn tree(timeline: &Timeline, wording: Wording) -> Result<Picture, DrawError> {
        tree::scene(timeline, wording, Picture::MAX_NODES).map(Picture::new)
    }

    /// The same picture, so many pixels wide.
    #[must_use]
    pub fn with_width(self, pixels: u32) -> Picture {
        Picture { scale: pixels.max(1) as f32 / self.scene.width, ..self }
    }

    /// Its width and height.
    pub fn pixels(&self) -> [u32; 2] {
        self.scene.pixels(self.scale)
    }

    /// The picture as SVG. Its text stays text.
    pub fn svg(&self) -> String {
        svg::document(&self.scene, self.scale).to_string()
    }

    /// The picture as a PNG file.
    ///
    /// # Errors
    /// If it has more than 100 million pixels.
    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        raster::render(&self.scene, self.scale)?.encode_png().map_err(DrawError::encoding)
    }

    /// A PDF file with one page for each picture, of that picture's size.
    ///
    /// # Errors
    /// If there is no page.
    pub fn pdf(pages: &[Picture]) -> Result<Vec<u8>, DrawError> {
        pdf::document(&Vec::from_iter(pages.iter().map(|page| (&page.scene, page.scale))))
    }
}
