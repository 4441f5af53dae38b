//! The names of squares, rows and columns, in sentences and on a board's edge.
//!
//! Chess counts ranks from the bottom, and programs count rows from the top. The two never share a
//! word: "rank 2" is 第 2 横排, and "row 2" is 第 2 行.

use super::language::{Language, choose, say};
use crate::{Line, Square};

/// A way to name squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coords {
    /// `b4`, with a1 at the bottom left.
    #[default]
    Chess,
    /// Row and column from 0, from the top left.
    Zero,
    /// Row and column from 1, from the top left.
    One,
}

impl Coords {
    /// All three.
    pub const ALL: &[Coords] = &[Coords::Chess, Coords::Zero, Coords::One];

    /// The name by which the command line and links know it.
    pub const fn name(self) -> &'static str {
        match self {
            Coords::Chess => "chess",
            Coords::Zero => "0",
            Coords::One => "1",
        }
    }

    /// The one that has this name.
    pub fn from_name(name: &str) -> Option<Coords> {
        Coords::ALL.iter().copied().find(|coords| coords.name().eq_ignore_ascii_case(name))
    }

    /// What a board's edge shows beside a row.
    pub fn row(self, row: usize, size: usize) -> String {
        match self {
            Coords::Chess => (size - row).to_string(),
            _ => self.column(row),
        }
    }

    /// What a board's edge shows under a column.
    pub fn column(self, column: usize) -> String {
        match self {
            Coords::Chess => Square::file_name(column),
            Coords::Zero => column.to_string(),
            Coords::One => (column + 1).to_string(),
        }
    }

    /// `b4`, or `(4,1)` with the row first.
    pub fn square(self, square: Square, size: usize) -> String {
        match self {
            Coords::Chess => square.name(size),
            _ => format!("({},{})", self.row(square.row, size), self.column(square.column)),
        }
    }
}

/// How the user wants things said. A bare [`Language`] means chess names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// The language of sentences.
    pub language: Language,
    /// How squares are named.
    pub coords: Coords,
}

impl From<Language> for Wording {
    fn from(language: Language) -> Wording {
        Wording { language, coords: Coords::Chess }
    }
}

impl Wording {
    /// This language, with these names for squares.
    pub const fn new(language: Language, coords: Coords) -> Wording {
        Wording { language, coords }
    }

    /// The names on a board of this size.
    #[doc(hidden)]
    pub fn on(self, size: usize) -> Namer {
        Namer { size, language: self.language, coords: self.coords }
    }

    /// The word for a kind of line: "rank" or "row", "file" or "column", "diagonal".
    #[doc(hidden)]
    pub fn noun(self, line: Line) -> &'static str {
        let is_chess = self.coords == Coords::Chess;
        let (english, chinese) = match line {
            Line::Row => (if is_chess { "rank" } else { "row" }, "行"),
            Line::Column => (if is_chess { "file" } else { "column" }, "列"),
            Line::Diagonal | Line::AntiDiagonal => ("diagonal", "条对角线"),
        };
        choose(self.language, english, chinese)
    }
}

/// Names the squares and lines of one board, for a sentence.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Namer {
    pub size: usize,
    pub language: Language,
    pub coords: Coords,
}

#[doc(hidden)]
impl Namer {
    pub fn wording(self) -> Wording {
        Wording { language: self.language, coords: self.coords }
    }

    /// `b4` or `(4,1)`.
    pub fn square(self, square: impl Into<Square>) -> String {
        self.coords.square(square.into(), self.size)
    }

    /// `b4` or "row 4, column 1": for the square that a sentence is mainly about.
    pub fn in_full(self, square: Square) -> String {
        if self.coords == Coords::Chess {
            return self.square(square);
        }
        let (row, column) = (self.row(square.row), self.column(square.column));
        say!(self, "{row}, {column}", "{row}{column}")
    }

    /// "rank 4" or "row 4".
    pub fn row(self, row: usize) -> String {
        let row = self.coords.row(row, self.size);
        match self.coords {
            Coords::Chess => say!(self, "rank {row}", "第 {row} 横排"),
            _ => say!(self, "row {row}", "第 {row} 行"),
        }
    }

    /// "file b" or "column 1".
    pub fn column(self, column: usize) -> String {
        let column = self.coords.column(column);
        match self.coords {
            Coords::Chess => say!(self, "file {column}", "{column} 线"),
            _ => say!(self, "column {column}", "第 {column} 列"),
        }
    }

    /// The row or the column of `square`, or "a diagonal".
    pub fn line(self, line: Line, square: Square) -> String {
        match line {
            Line::Row => self.row(square.row),
            Line::Column => self.column(square.column),
            Line::Diagonal | Line::AntiDiagonal => say!(self, "a diagonal", "对角线"),
        }
    }

    /// "a3, b3 and c3".
    pub fn list(self, squares: &[Square]) -> String {
        let names: Vec<String> = squares.iter().map(|&square| self.square(square)).collect();
        match &names[..] {
            [most @ .., last] if !most.is_empty() => {
                let most = most.join(choose(self.language, ", ", "、"));
                say!(self, "{most} and {last}", "{most} 和 {last}")
            }
            _ => names.concat(),
        }
    }
}
