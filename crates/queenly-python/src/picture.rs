//! Still pictures.

use pyo3::prelude::*;
use queenly_draw as draw;

use crate::board::Board;
use crate::puzzle::Puzzle;
use crate::terms::{Words, bad, wording};

#[pyclass(frozen, module = "queenly._native")]
pub struct Picture {
    whole: draw::Picture,
    /// What a PDF shows in its place, if there are any.
    pages: Vec<draw::Picture>,
}

impl Picture {
    pub fn of(drawn: Result<draw::Picture, draw::DrawError>) -> PyResult<Picture> {
        Ok(Picture { whole: drawn.map_err(bad)?, pages: Vec::new() })
    }
}

#[pymethods]
impl Picture {
    #[staticmethod]
    fn of_boards(boards: Vec<PyRef<'_, Board>>, words: Words) -> PyResult<Picture> {
        let boards = Vec::from_iter(boards.iter().map(|board| board.0.clone()));
        Picture::of(draw::Picture::sheet(&boards, None, wording(&words)?))
    }

    #[staticmethod]
    fn of_puzzles(puzzles: Vec<PyRef<'_, Puzzle>>, words: Words) -> PyResult<Picture> {
        let puzzles = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.0.clone()));
        let wording = wording(&words)?;
        let mut picture = Picture::of(draw::Picture::puzzles(&puzzles, wording))?;
        if puzzles.len() > 1 {
            picture.pages = draw::Picture::puzzle_pages(&puzzles, wording);
        }
        Ok(picture)
    }

    fn with_width(&self, pixels: u32) -> Picture {
        Picture { whole: self.whole.clone().with_width(pixels), pages: self.pages.clone() }
    }

    fn svg(&self, py: Python<'_>) -> String {
        py.detach(|| self.whole.svg())
    }

    fn png(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        py.detach(|| self.whole.png()).map_err(bad)
    }

    fn pdf(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let whole = std::slice::from_ref(&self.whole);
        let pages = if self.pages.is_empty() { whole } else { &self.pages };
        py.detach(|| draw::Picture::pdf(pages)).map_err(bad)
    }
}
