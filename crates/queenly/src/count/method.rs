//! The ways to count, and the choice between them.

use std::fmt;
use std::str::FromStr;

use super::{CountError, MAX_SIZE};
use crate::Board;

/// A way to count. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Whichever is faster for the board.
    #[default]
    Auto,
    /// Backtracking on bit masks, which visits every solution.
    Bitboard,
    /// The lattice join, which counts white and black squares apart and multiplies.
    Lattice,
}

impl Method {
    /// Every method.
    pub const ALL: &[Method] = &[Method::Auto, Method::Bitboard, Method::Lattice];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Method::Auto => "auto",
            Method::Bitboard => "bitboard",
            Method::Lattice => "lattice",
        }
    }

    /// This method, or for `Auto` the faster one.
    pub(super) fn for_board(self, board: &Board) -> Method {
        match self {
            Method::Auto
                if board.size() <= MAX_SIZE && board.size() >= 13 + 2 * board.queens().len() =>
            {
                Method::Lattice
            }
            Method::Auto => Method::Bitboard,
            chosen => chosen,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = CountError;

    fn from_str(name: &str) -> Result<Method, CountError> {
        let found = Method::ALL.iter().find(|method| method.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| CountError::UnknownMethod { name: name.to_owned() })
    }
}
