//! A text cut into pieces: what `scan` makes and `assemble` takes.

use std::ops::Range;

/// A number or a mark, and its byte offset in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    value: u32,
    pub at: u32,
}

impl Cell {
    /// Stands for every number that is too large for any board.
    pub const HUGE: u32 = 1 << 30;
    const MARK: u32 = 1 << 31;

    #[inline]
    pub fn of_number(number: u64, at: u32) -> Cell {
        Cell { value: number.min(Cell::HUGE.into()) as u32, at }
    }

    /// A space is the mark of a cell with nothing in it.
    pub fn of_mark(mark: char, at: u32) -> Cell {
        Cell { value: Cell::MARK | mark as u32, at }
    }

    #[inline]
    pub fn number(self) -> Option<u32> {
        (self.value < Cell::MARK).then_some(self.value)
    }

    #[inline]
    pub fn mark(self) -> Option<char> {
        self.value.checked_sub(Cell::MARK).and_then(char::from_u32)
    }

    pub fn is_blank(self) -> bool {
        self.value == Cell::MARK | ' ' as u32
    }

    /// Whether this is a queen whatever else the board holds.
    pub fn is_queen(self) -> bool {
        self.mark().is_some_and(is_queen)
    }

    /// Whether a list of columns may hold this: a number, or a mark for a row with no queen.
    #[inline]
    pub fn suits_a_list(self) -> bool {
        self.mark().is_none_or(|mark| matches!(mark, '.' | '_' | '-' | '?' | ' '))
    }

    pub fn reads_as(self, other: Cell) -> bool {
        self.value == other.value
    }
}

pub(super) fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸' | '皇' | '后')
}

/// Cells without the blank ones at either end.
pub(super) fn trimmed(cells: &[Cell]) -> &[Cell] {
    let start = cells.iter().take_while(|cell| cell.is_blank()).count();
    let blanks = cells[start..].iter().rev().take_while(|cell| cell.is_blank()).count();
    &cells[start..cells.len() - blanks]
}

/// What stood between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Between {
    /// Spaces, or nothing.
    Spaces,
    /// Commas, semicolons or tabs: a spreadsheet, which may have blank cells around its board.
    Commas,
    /// Bars, outside which there is a blank cell or a label.
    Bars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A list of columns, a row of a grid, or two numbers that may be a pair.
    Row(Between),
    /// A number with nothing beside it: a total, a size, a title, or the digits of a row.
    Lone,
    /// A row and a column.
    Pair,
    /// The 1-based file and rank of each of some squares.
    Squares,
    /// The 0-based row and column of each queen of a FEN.
    Fen {
        size: u32,
    },
    /// The row and column of each queen of a JSON object. The next piece is its `Blocked`.
    Object {
        size: u32,
    },
    Blocked,
    /// The letters of the files, along the edge of a grid.
    Files,
    /// A size that a remark states.
    Size {
        size: u32,
    },
    /// An empty line or a rule: a board may end here.
    Gap,
    /// A title or a closing bracket: a board must end here.
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub kind: Kind,
    /// Its byte offset in the text.
    pub at: u32,
    pub cells: Range<u32>,
}

pub(super) struct Sheet<'a> {
    pub text: &'a str,
    pub pieces: Vec<Piece>,
    pub cells: Vec<Cell>,
    /// The last total that a remark states, and its offset.
    pub total: Option<(u128, u32)>,
    /// The offset of the first remark that might have been a board.
    pub skipped: Option<u32>,
}

impl Sheet<'_> {
    pub fn cells(&self, piece: &Piece) -> &[Cell] {
        &self.cells[piece.cells.start as usize..piece.cells.end as usize]
    }
}
