//! What a parser makes of a line, or of a value that spans lines: pieces of boards, and words.

use super::document::Style;

/// A number or a mark, and its byte offset in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    value: u32,
    pub at: u32,
}

impl Cell {
    /// Stands for every number that is too large for any board.
    pub const HUGE: u32 = 1 << 30;
    /// The mark of a number below −1, which no board may hold.
    pub const NEGATIVE: char = '−';
    const MARK: u32 = 1 << 31;

    #[inline]
    pub fn of_number(number: u64, at: u32) -> Cell {
        Cell { value: number.min(Cell::HUGE.into()) as u32, at }
    }

    /// A space is the mark of a cell with nothing in it.
    pub fn of_mark(mark: char, at: u32) -> Cell {
        Cell { value: Cell::MARK | mark as u32, at }
    }

    /// One character of a row that is written without spaces.
    pub fn of_char(mark: char, at: u32) -> Cell {
        mark.to_digit(10).map_or(Cell::of_mark(mark, at), |digit| Cell::of_number(digit.into(), at))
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
        self.mark() == Some(' ')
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

pub fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸' | '皇' | '后')
}

/// Cells without the blank ones at either end.
pub fn trimmed(cells: &[Cell]) -> &[Cell] {
    let start = cells.iter().take_while(|cell| cell.is_blank()).count();
    let blanks = cells[start..].iter().rev().take_while(|cell| cell.is_blank()).count();
    &cells[start..cells.len() - blanks]
}

/// What stood between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Between {
    Nothing,
    Spaces,
    /// Commas, semicolons or tabs: a spreadsheet, which may have blank cells around its board.
    Commas,
    /// Bars, outside which there is a blank cell or a label.
    Bars,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A list of columns or a row of a grid. With no cells it is `[]`.
    Row(Between),
    /// A number with nothing beside it: a total, a size, a title, or the digits of a row.
    Number,
    /// A row and a column for each queen. Unless it is sure, a pair may be a row of two cells.
    Pairs {
        is_sure: bool,
    },
    /// The 1-based file and rank of each queen.
    Squares,
    /// A board of a strict format. The cells are its queens' rows and columns, as `blocked` are.
    Board {
        size: Option<u32>,
        blocked: Vec<Cell>,
        style: Style,
    },
    Size(usize),
    Total(u128),
    /// A blank line or a rule: a board may end here.
    Gap,
    /// A title or an outer bracket: a board must end here.
    End,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: Kind,
    pub at: u32,
    pub cells: Vec<Cell>,
}

impl Piece {
    pub fn bare(kind: Kind, at: u32) -> Piece {
        Piece { kind, at, cells: Vec::new() }
    }

    pub fn holds_data(&self) -> bool {
        !self.cells.is_empty() || matches!(self.kind, Kind::Board { .. })
    }
}

#[derive(Debug, Default)]
pub struct Record<'a> {
    pub text: &'a str,
    pub at: u32,
    /// The text before the first piece.
    pub label: &'a str,
    pub pieces: Vec<Piece>,
    /// The stretches of the text that no piece took.
    pub words: Vec<&'a str>,
}

impl<'a> Record<'a> {
    pub fn new(text: &'a str, at: u32, pieces: Vec<Piece>) -> Record<'a> {
        Record { text, at, pieces, ..Record::default() }
    }

    pub fn holds_data(&self) -> bool {
        self.pieces.iter().any(Piece::holds_data)
    }

    /// The offset of a part of its text.
    pub fn offset(&self, part: &str) -> u32 {
        self.at + offset(self.text, part)
    }
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> u32 {
    (part.as_ptr().addr() - text.as_ptr().addr()) as u32
}
