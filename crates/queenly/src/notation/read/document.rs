//! What a text held: its boards, and what it said about them.

use std::fmt;

use super::{Problem, ReadError};
use crate::{Board, Queen, Square};

/// Whether rows and columns count from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Base {
    Zero = 0,
    One = 1,
}

/// How a text referred to its squares, so that an answer can do the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// A column for each row.
    Columns(Base),
    /// `(row, column)` pairs.
    Pairs(Base),
    /// Chess squares.
    Squares,
    /// Forsyth–Edwards Notation.
    Fen,
    /// A picture of the board.
    Grid,
    /// A picture of the board with the letters of its files and the numbers of its ranks.
    ChessGrid,
    /// An object with 0-based `[row, column]` pairs.
    Json,
}

impl Style {
    /// A square of a board of this size, as a text in this style would name it.
    ///
    /// ```
    /// # use queenly::{Square, notation::{Base, Style}};
    /// assert_eq!(Style::Squares.name(Square::new(4, 1), 8), "b4");
    /// assert_eq!(Style::Columns(Base::One).name(Square::new(4, 1), 8), "row 5 column 2");
    /// ```
    pub fn name(self, square: Square, size: usize) -> String {
        let base = self.base() as usize;
        let (row, column) = (square.row + base, square.column + base);
        match self {
            _ if self.is_chess() => square.name(size),
            Style::Pairs(_) => format!("({row}, {column})"),
            Style::Json => square.to_string(),
            _ => format!("row {row} column {column}"),
        }
    }

    /// Whether squares go by their chess names.
    pub fn is_chess(self) -> bool {
        matches!(self, Style::Squares | Style::Fen | Style::ChessGrid)
    }

    /// The number of the first row and of the first column.
    pub fn base(self) -> Base {
        match self {
            Style::Columns(base) | Style::Pairs(base) => base,
            Style::Json => Base::Zero,
            _ => Base::One,
        }
    }
}

/// A choice that the reader made where the text allowed another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Doubt {
    /// Numbers with neither 0 nor N were counted from 1.
    Base { line: usize },
    /// Fewer squares were listed than their board has rows. It got the least size that holds them.
    Size { line: usize, least: usize },
    /// Empty rows and columns around a spreadsheet's board were left out.
    Margin { line: usize, size: usize },
    /// A mark that could be a blocked square was read as a queen.
    QueenMark { line: usize, mark: char },
    /// A mark that could be a queen or a blocked square was read as an empty one.
    EmptyMark { line: usize, mark: char },
    /// A line that holds many small numbers was taken for a remark.
    Skipped { line: usize },
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Doubt::Base { line } => {
                write!(f, "line {line} holds neither 0 nor N, and is read as counting from 1")
            }
            Doubt::Size { line, least } => {
                write!(f, "line {line} gives no size, and is read as {least}×{least}")
            }
            Doubt::Margin { line, size } => {
                write!(f, "the board at line {line} is read as {size}×{size}, less its empty edges")
            }
            Doubt::QueenMark { line, mark } => {
                write!(f, "in the board at line {line}, {mark:?} is read as a queen")
            }
            Doubt::EmptyMark { line, mark } => {
                write!(f, "in the board at line {line}, {mark:?} is read as an empty square")
            }
            Doubt::Skipped { line } => write!(f, "line {line} is read as a remark, not as a board"),
        }
    }
}

/// The number of solutions that a text claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The number.
    pub count: u128,
    /// The line that states it, from 1.
    pub line: usize,
}

/// One board of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// How it was written.
    pub style: Style,
}

/// A row and a column.
pub(super) type Spot = [u32; 2];

/// A board whose queens, and then blocked squares, follow those of the board before it in `spots`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packed {
    pub size: u32,
    pub line: u32,
    pub start: u32,
    pub queens: u32,
    pub blocked: u32,
    pub style: Style,
}

/// The boards of a text, in their order.
//
// Invariant: each board's size is within the limit, and its squares are on it and all different.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(super) boards: Vec<Packed>,
    pub(super) spots: Vec<Spot>,
    pub(super) size: Option<usize>,
    /// Whether the text says nothing but its size.
    pub(super) is_only_a_size: bool,
    pub(super) total: Option<Total>,
    pub(super) doubts: Vec<Doubt>,
}

impl Document {
    /// The boards. Each is made when it is asked for, so a long listing takes little memory.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> + '_ {
        self.boards.iter().map(|packed| {
            let square = |&[row, column]: &Spot| Square::new(row as usize, column as usize);
            let (queens, blocked) = self.squares(packed).split_at(packed.queens as usize);
            let queens = queens.iter().map(square).map(Queen::at);
            let board = Board::with_queens(packed.size as usize, queens).and_then(|mut board| {
                blocked.iter().try_for_each(|spot| board.block(square(spot))).map(|()| board)
            });
            let board = board.expect("the reader has checked each square");
            Entry { board, line: packed.line as usize, style: packed.style }
        })
    }

    /// The one board. A text that gives only a size, such as `N = 8`, stands for an empty board.
    ///
    /// # Errors
    /// If there are no boards or several, or the text leaves the board's size open.
    pub fn board(&self) -> Result<Board, ReadError> {
        let open_size = self.doubts.iter().find_map(|doubt| match *doubt {
            Doubt::Size { least, .. } => Some(least),
            _ => None,
        });
        let problem = match (self.boards.len(), open_size) {
            (count @ 2.., _) => Problem::ManyBoards { count },
            (_, Some(least)) => Problem::NoSize { least },
            _ => match (self.entries().next(), self.size.filter(|_| self.is_only_a_size)) {
                (Some(entry), _) => return Ok(entry.board),
                (None, Some(size)) => return Ok(Board::new(size).map_err(Problem::Board)?),
                (None, None) => Problem::NoBoard,
            },
        };
        Err(problem.into())
    }

    /// The size that most of the boards have; with no boards, the size that the text states.
    pub fn size(&self) -> Option<usize> {
        let mut boards_of_size = std::collections::BTreeMap::new();
        for board in &self.boards {
            *boards_of_size.entry(board.size as usize).or_insert(0) += 1;
        }
        let commonest = boards_of_size.into_iter().max_by_key(|&(_, boards)| boards);
        commonest.map(|(size, _)| size).or(self.size)
    }

    /// The number of solutions that the text claims; the last, if it claims several.
    pub fn total(&self) -> Option<Total> {
        self.total
    }

    /// The choices that the reader had to make: the first of each kind.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    pub(super) fn squares(&self, board: &Packed) -> &[Spot] {
        &self.spots[board.start as usize..][..(board.queens + board.blocked) as usize]
    }

    pub(super) fn doubt(&mut self, doubt: Doubt) {
        let kind = std::mem::discriminant(&doubt);
        if !self.doubts.iter().any(|known| std::mem::discriminant(known) == kind) {
            self.doubts.push(doubt);
        }
    }
}
