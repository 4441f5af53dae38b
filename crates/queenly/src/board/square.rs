//! Squares, their chess names, and the lines that join them.

use std::fmt;

use super::BoardError;

/// A square, by its 0-based row (from the top) and column (from the left).
///
/// Squares are ordered as a page is read: by row, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(usize, usize)", into = "[usize; 2]"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[row: number, column: number]"))]
pub struct Square {
    /// The row, 0 at the top.
    pub row: usize,
    /// The column, 0 at the left.
    pub column: usize,
}

/// The kind of line along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Line {
    /// `—`
    Row,
    /// `|`
    Column,
    /// `\`, on which row − column is constant.
    Diagonal,
    /// `/`, on which row + column is constant.
    AntiDiagonal,
}

impl Line {
    /// The four kinds.
    pub const ALL: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal];

    /// Which line of this kind passes through `square`: a number below `2 * size - 1`.
    #[inline]
    pub(crate) fn through(self, square: Square, size: usize) -> usize {
        match self {
            Line::Row => square.row,
            Line::Column => square.column,
            Line::Diagonal => square.row + (size - 1 - square.column),
            Line::AntiDiagonal => square.row + square.column,
        }
    }
}

impl Square {
    /// The square at this row and column.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Square {
        Square { row, column }
    }

    /// The line that joins two different squares, if a queen could move along it.
    #[inline]
    pub fn line_to(self, other: Square) -> Option<Line> {
        match (self.row.abs_diff(other.row), self.column.abs_diff(other.column)) {
            (0, 0) => None,
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            (rows, columns) if rows != columns => None,
            _ if (self.row < other.row) == (self.column < other.column) => Some(Line::Diagonal),
            _ => Some(Line::AntiDiagonal),
        }
    }

    /// The square's chess name on a board of this size, with a1 at the bottom left.
    ///
    /// A square that is off the board has no name, and reads as `[row, column]`.
    ///
    /// ```
    /// # use queenly::Square;
    /// assert_eq!(Square::new(4, 1).name(8), "b4");
    /// assert_eq!(Square::new(0, 26).name(30), "aa30");
    /// ```
    pub fn name(self, size: usize) -> String {
        if self.row >= size || self.column >= size {
            return self.to_string();
        }
        format!("{}{}", Square::file_name(self.column), size - self.row)
    }

    /// The square that has this chess name, in either letter case, on a board of this size.
    ///
    /// # Errors
    /// If `name` is not letters and then digits, or is off the board.
    pub fn from_name(name: &str, size: usize) -> Result<Square, BoardError> {
        let (file, rank) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        if file.is_empty() || rank.is_empty() || !rank.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BoardError::NotASquare { name: name.to_owned() });
        }
        let file = file.bytes().fold(0usize, |file, letter| {
            let digit = usize::from(letter.to_ascii_lowercase() - b'a') + 1;
            file.saturating_mul(26).saturating_add(digit)
        });
        match rank.parse::<usize>() {
            Ok(rank) if (1..=size).contains(&rank) && file <= size => {
                Ok(Square::new(size - rank, file - 1))
            }
            _ => Err(BoardError::NameOffBoard { name: name.to_owned(), size }),
        }
    }

    /// The letters of a column: a to z, then aa, ab and so on.
    pub fn file_name(column: usize) -> String {
        let mut letters = Vec::new();
        let mut rest = Some(column);
        while let Some(value) = rest {
            letters.push(char::from(b'a' + (value % 26) as u8));
            rest = (value / 26).checked_sub(1);
        }
        letters.iter().rev().collect()
    }
}

/// `[row, column]`, as JSON has it.
impl From<Square> for [usize; 2] {
    fn from(square: Square) -> [usize; 2] {
        [square.row, square.column]
    }
}

impl From<(usize, usize)> for Square {
    fn from((row, column): (usize, usize)) -> Square {
        Square::new(row, column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.column)
    }
}
