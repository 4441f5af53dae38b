//! The formats that boards are written in.

use std::fmt;
use std::str::FromStr;

use crate::Board;

/// A way to write a board. Each variant shows the first solution for N = 4.
///
/// Only `Grid` and `Json` hold blocked squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `2 4 1 3`: the 1-based column of each row's queen, and `.` for an empty row.
    #[default]
    Columns,
    /// `a2 b4 c1 d3`: chess squares, by file, with a1 at the bottom left.
    Squares,
    /// Lines such as `. Q . .`, with `x` for a blocked square.
    Grid,
    /// Lines such as `0 1 0 0`.
    Matrix,
    /// `1Q2/3Q/Q3/2Q1`: the first field of Forsyth–Edwards Notation.
    Fen,
    /// `{"n":4,"queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[]}`, 0-based.
    Json,
    /// `[".Q..","...Q","Q...","..Q."]`, as LeetCode's problem 51 has it.
    LeetCode,
}

/// A name that is no [`Format`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a format: choose from {all}", all = Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownFormat(String);

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Columns,
        Format::Squares,
        Format::Grid,
        Format::Matrix,
        Format::Fen,
        Format::Json,
        Format::LeetCode,
    ];

    /// The name that the command line knows it by.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Columns => "columns",
            Format::Squares => "squares",
            Format::Grid => "grid",
            Format::Matrix => "matrix",
            Format::Fen => "fen",
            Format::Json => "json",
            Format::LeetCode => "leetcode",
        }
    }

    /// The largest board that is written in this format: 10,000 where all N² squares are spelled
    /// out, which takes up to 200 MB.
    pub const fn max_size(self) -> usize {
        match self {
            Format::Grid | Format::Matrix | Format::LeetCode => 10_000,
            _ => Board::MAX_SIZE,
        }
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Format, UnknownFormat> {
        let known = Format::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        known.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
