//! What a text held: its boards, and what it said about them.

use std::collections::BTreeMap;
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
    /// A line that might be a board was taken for a remark. No reader does this: it refuses the line.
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
    pub(crate) claim: Claim,
    /// The size that it is for, in a text that gives totals for several.
    pub(crate) size: Option<usize>,
}

/// What a text says with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// The number of solutions. Each of the next four gives way to those before it.
    Total,
    /// A count of what may be other things.
    Count,
    /// A figure among other words, in a text that is to give a count.
    Guess,
    /// Words that say that there is no solution.
    Denial,
    /// A list with nothing in it.
    Empty,
    /// "Unique" solutions: those up to symmetry, or, as some say it, all.
    Classes,
    /// A number alone, which might be a size or what is left of a board. Only being right clears it.
    Alone,
    Size,
}

/// What a line of a text was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The board that has this place among the boards, from 1, or a part of it.
    Board(usize),
    /// The number of a board, or the names of its columns.
    Title,
    /// The size of the boards.
    Size,
    /// The number of solutions.
    Total,
    /// Words that say nothing of the boards.
    Remark,
    /// A frame or an ornament.
    Rule,
    /// Nothing.
    Blank,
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
    /// Whether the text counts the solutions of several sizes, and so may show a board of each.
    pub(crate) is_sample: bool,
}

/// A board whose squares start at `start` in a document's `steps`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packed {
    pub start: usize,
    pub size: u32,
    pub line: u32,
    pub style: Style,
}

/// The boards of a text, in their order.
//
// Invariant: each board's size is within the limit, and its squares are on it and all different.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(super) boards: Vec<Packed>,
    /// Each board's queens and then its blocked squares, as `pack` writes them.
    pub(super) steps: Vec<u8>,
    pub(super) size: Option<usize>,
    /// How many times the text states a size.
    pub(super) sizes_stated: usize,
    /// Whether the text says nothing but its size.
    pub(super) is_only_a_size: bool,
    pub(crate) totals: Vec<Total>,
    /// Whether the totals are for several sizes, and the user has asked for none in particular.
    pub(super) is_table: bool,
    pub(super) doubts: Vec<Doubt>,
    /// The lines that hold no board, in their order.
    pub(super) roles: Vec<(u32, Role)>,
    pub(super) lines: usize,
}

/// Adds squares, given as rising values of row × N + column, at about a byte each: the steps from
/// one to the next in LEB128, and then a zero.
pub(super) fn pack(squares: &[u64], steps: &mut Vec<u8>) {
    let mut last = 0;
    for &square in squares {
        let mut step = square + 1 - std::mem::replace(&mut last, square + 1);
        while step >= 0x80 {
            steps.push(step as u8 | 0x80);
            step >>= 7;
        }
        steps.push(step as u8);
    }
    steps.push(0);
}

fn unpack(steps: &[u8], size: u64) -> impl Iterator<Item = Square> {
    steps.split_inclusive(|&byte| byte < 0x80).scan(0, move |last, bytes| {
        *last += bytes.iter().rfold(0, |step, byte| step << 7 | u64::from(byte & 0x7f));
        Some(square_at(*last - 1, size))
    })
}

pub(super) fn square_at(index: u64, size: u64) -> Square {
    Square::new((index / size) as usize, (index % size) as usize)
}

/// How often each item comes.
pub(super) fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts
}

impl Document {
    /// The boards. Each is made when it is asked for, so a long listing takes little memory.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> + '_ {
        self.boards.iter().map(|&Packed { start, size, line, style }| {
            const CHECKED: &str = "the reader has checked each square";
            let mut lists = self.steps[start..].split(|&byte| byte == 0);
            let mut squares = || unpack(lists.next().unwrap_or_default(), size.into());
            let queens = squares().map(Queen::at);
            let mut board = Board::with_queens(size as usize, queens).expect(CHECKED);
            squares().for_each(|square| board.block(square).expect(CHECKED));
            Entry { board, line: line as usize, style, is_sample: self.is_table }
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
        match (self.boards.len(), open_size, self.size.filter(|_| self.is_only_a_size)) {
            (count @ 2.., ..) => Err(Problem::ManyBoards { count }.into()),
            (_, Some(least), _) => Err(Problem::NoSize { least }.into()),
            (0, _, Some(size)) => Ok(Board::new(size).map_err(Problem::Board)?),
            _ => Ok(self.entries().next().ok_or(Problem::NoBoard)?.board),
        }
    }

    /// The size that most of the boards have; with no boards, the size that the text states.
    pub fn size(&self) -> Option<usize> {
        let most = tally(self.boards.iter().map(|it| it.size)).into_iter().max_by_key(|it| it.1);
        most.map(|(size, _)| size as usize).or(self.size)
    }

    /// Whether one board alone is smaller than several others, or is 1×1 beside a larger one, though
    /// the text states no change of size: it is more likely cut short than meant.
    pub fn has_short_board(&self) -> bool {
        let sizes = Vec::from_iter(tally(self.boards.iter().map(|board| board.size)));
        self.sizes_stated < 2
            && matches!(sizes[..], [(small, 1), (large, 2..)] | [(small @ 1, 1), (large, 1)] if (small, large, self.boards[0].size) != (1, 4, 1))
    }

    /// The number of solutions that the text claims; the last, if it claims several.
    pub fn total(&self) -> Option<Total> {
        self.totals.iter().rfind(|total| total.claim != Claim::Classes).copied()
    }

    /// The choices that the reader had to make: the first of each kind.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// What each line was taken for, from the first.
    ///
    /// ```
    /// # use queenly::notation::{Reader, Role};
    /// let document = Reader::new().read("N = 4\n2 4 1 3\nTime: 3 ms")?;
    /// assert!(document.roles().eq([Role::Size, Role::Board(1), Role::Remark]));
    /// # Ok::<(), queenly::notation::ReadError>(())
    /// ```
    pub fn roles(&self) -> impl Iterator<Item = Role> + '_ {
        let (mut roles, mut boards) = (self.roles.iter().peekable(), 0);
        (1..=self.lines as u32).map(move |line| {
            let before = boards;
            boards += self.boards[boards..].iter().take_while(|board| board.line <= line).count();
            match roles.next_if(|role| role.0 == line) {
                _ if boards > before => Role::Board(before + 1),
                Some(&(_, role)) => role,
                None if self.boards.is_empty() => Role::Remark,
                None => Role::Board(boards.max(1)),
            }
        })
    }
}
