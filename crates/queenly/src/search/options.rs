//! What can be chosen about a search, beside its method.

use std::fmt;
use std::str::FromStr;

use super::SearchError;
use crate::{Line, Square, Symmetry};

/// The order in which a search walks the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum By {
    /// Rows from the top, each from the left.
    #[default]
    Row,
    /// Files a, b, c…, each from rank 1 upward, as a chess player would.
    File,
}

impl By {
    /// Both orders.
    pub const ALL: &[By] = &[By::Row, By::File];

    /// The name by which the command line knows it.
    pub const fn name(self) -> &'static str {
        match self {
            By::Row => "row",
            By::File => "file",
        }
    }

    /// The kind of line that it fills, one after another.
    pub(crate) fn line(self) -> Line {
        if self == By::File { Line::Column } else { Line::Row }
    }

    /// The index of the line of that kind through `square`.
    pub(crate) fn level(self, square: Square) -> usize {
        if self == By::File { square.column } else { square.row }
    }

    /// The squares of the line of that kind with this index.
    pub(crate) fn along(self, level: usize, size: usize) -> impl Iterator<Item = Square> {
        (0..size).map(move |at| if self == By::File { (at, level) } else { (level, at) }.into())
    }

    /// Where a square lies once the board is turned so that this order goes by rows.
    pub(super) fn inward(self, square: Square, size: usize) -> Square {
        match self {
            By::Row => square,
            By::File => Symmetry::Rotate90.apply(square, size),
        }
    }
}

impl fmt::Display for By {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for By {
    type Err = SearchError;

    fn from_str(name: &str) -> Result<By, SearchError> {
        let known = By::ALL.iter().copied().find(|by| by.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| SearchError::UnknownOrder { name: name.to_owned() })
    }
}

/// The options of a search. A method ignores those that mean nothing to it.
///
/// ```
/// # use queenly::search::{By, Options};
/// let options = Options::default().by(By::File).seed(7);
/// assert_eq!((options.by, options.seed, options.restarts), (By::File, 7, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The order of the walk.
    pub by: By,
    /// The seed of a local search's random choices.
    pub seed: u64,
    /// How many moves in a row hill climbing may make that are no better and no worse.
    pub sideways: u32,
    /// How many times a local search that is stuck may start afresh.
    pub restarts: u32,
}

impl Options {
    /// These options, with another order.
    #[must_use]
    pub fn by(self, by: By) -> Options {
        Options { by, ..self }
    }

    /// These options, with another seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Options {
        Options { seed, ..self }
    }

    /// These options, with another limit on sideways moves.
    #[must_use]
    pub fn sideways(self, sideways: u32) -> Options {
        Options { sideways, ..self }
    }

    /// These options, with another limit on restarts.
    #[must_use]
    pub fn restarts(self, restarts: u32) -> Options {
        Options { restarts, ..self }
    }
}
