//! A board, and reading one.

use pyo3::prelude::*;
use queenly::explain::{Language, reading};
use queenly::notation::{Base, Document, Doubt, Format, ReadError, Reader};
use queenly::{Queen, Solution};

use crate::terms::{Pair, Place, bad, named, pair, squares};

#[pyclass(frozen, eq, hash, module = "queenly._native")]
#[derive(PartialEq, Hash)]
pub struct Board(pub queenly::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(size: usize, queens: Vec<Place>, blocked: Vec<Place>) -> PyResult<Board> {
        queenly::Board::new(size).map_err(bad)?;
        let queens = squares(&queens, size)?.into_iter().map(Queen::at);
        let mut board = queenly::Board::with_queens(size, queens).map_err(bad)?;
        squares(&blocked, size)?.into_iter().try_for_each(|at| board.block(at)).map_err(bad)?;
        Ok(Board(board))
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn queens(&self) -> Vec<Pair> {
        self.0.queens().map(pair).collect()
    }

    fn blocked(&self) -> Vec<Pair> {
        self.0.blocked().map(pair).collect()
    }

    fn is_safe(&self, place: Place) -> PyResult<bool> {
        Ok(self.0.is_safe(squares(&[place], self.0.size())?[0]))
    }

    fn text(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let format: Format = named(format)?;
        py.detach(|| format.text(&self.0)).map_err(bad)
    }

    /// The columns of the solution that it is, or of the least of that one's turns and flips.
    fn solution(&self, is_canonical: bool) -> PyResult<Vec<usize>> {
        let solution = Solution::try_from(&self.0).map_err(bad)?;
        Ok(if is_canonical { solution.canonical() } else { solution }.columns().to_vec())
    }
}

/// What a caller has to be read.
#[derive(FromPyObject)]
pub struct Source {
    data: Vec<u8>,
    /// Whether it was made from Python's own lists, and was not typed or printed.
    is_value: bool,
    format: Option<String>,
    base: Option<u8>,
}

impl Source {
    pub fn read(&self, mut reader: Reader, language: Language) -> PyResult<Document> {
        if let Some(format) = &self.format {
            reader = reader.format(named(format)?);
        }
        if let Some(base) = self.base {
            reader = reader.base(if base == 0 { Base::Zero } else { Base::One });
        }
        let read = |reader: Reader| reader.read_bytes(&self.data);
        let is_base = |doubt: &Doubt| matches!(doubt, Doubt::Base { .. });
        let document = read(reader).and_then(|document| {
            // Where the numbers do not tell, text counts from 1, but Python counts from 0.
            match self.is_value && document.doubts().iter().any(is_base) {
                true => read(reader.base(Base::Zero)),
                false => Ok(document),
            }
        });
        document.map_err(|error| unreadable(&error, language))
    }
}

pub fn unreadable(error: &ReadError, language: Language) -> PyErr {
    bad(reading::error(error, language))
}

/// The boards of a source, or its only one, and the choices that the reader had to make.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    source: Source,
    size: Option<usize>,
    is_one: bool,
) -> PyResult<(Vec<Board>, Vec<String>)> {
    py.detach(|| {
        let (reader, language) = (Reader::new(), Language::English);
        let document = source.read(size.map_or(reader, |size| reader.size(size)), language)?;
        let boards = match is_one {
            true => vec![Board(document.board().map_err(|error| unreadable(&error, language))?)],
            false => document.entries().map(|entry| Board(entry.board)).collect(),
        };
        Ok((boards, document.doubts().iter().map(|&it| reading::doubt(it, language)).collect()))
    })
}
