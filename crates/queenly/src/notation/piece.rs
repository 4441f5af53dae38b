//! What the parsers make of text: cells, and pieces of boards.

use super::{Claim, Style};

/// A number or a mark, and its byte offset in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The same for cells that read alike.
    pub value: u32,
    pub at: u32,
}

impl Cell {
    /// Stands for every number that is too large for any board.
    pub const HUGE: u32 = 1 << 30;
    /// The mark of a number below −1, which no board may hold.
    pub const NEGATIVE: char = '−';
    const MARK: u32 = 1 << 31;

    pub fn of_number(number: u64, at: u32) -> Cell {
        Cell { value: number.min(Cell::HUGE.into()) as u32, at }
    }

    /// A space is the mark of a cell with nothing in it.
    pub fn of_mark(mark: char, at: u32) -> Cell {
        Cell { value: Cell::MARK | mark as u32, at }
    }

    pub fn of_char(mark: char, at: u32) -> Cell {
        mark.to_digit(10).map_or(Cell::of_mark(mark, at), |digit| Cell::of_number(digit.into(), at))
    }

    pub fn number(&self) -> Option<usize> {
        (self.value < Cell::MARK).then_some(self.value as usize)
    }

    pub fn mark(&self) -> Option<char> {
        self.value.checked_sub(Cell::MARK).and_then(char::from_u32)
    }

    pub fn is_one_of(&self, marks: &str) -> bool {
        self.mark().is_some_and(|mark| marks.contains(mark))
    }

    pub fn is_blank(&self) -> bool {
        self.mark() == Some(' ')
    }

    pub fn is_queen(&self) -> bool {
        self.mark().is_some_and(is_queen)
    }

    /// Whether a list of columns may hold this: a number, or a mark for a row with no queen.
    pub fn suits_a_list(&self) -> bool {
        self.number().is_some() || self.is_one_of("._-? ")
    }
}

/// Whether a mark is a queen whatever else the board holds.
pub fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸' | '皇' | '后')
}

/// Cells without the blank ones at either end.
pub fn trimmed(cells: &[Cell]) -> &[Cell] {
    let start = cells.iter().take_while(|cell| cell.is_blank()).count();
    &cells[start..cells.iter().rposition(|cell| !cell.is_blank()).map_or(start, |last| last + 1)]
}

pub fn numbers(cells: &[Cell]) -> impl Iterator<Item = usize> + Clone {
    cells.iter().filter_map(Cell::number)
}

pub fn count<T>(items: impl IntoIterator<Item = T>, is: impl Fn(T) -> bool) -> usize {
    items.into_iter().map(|item| usize::from(is(item))).sum()
}

/// What stood between the cells of a row. Commas stand for semicolons and tabs too: a spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Between {
    Nothing,
    Spaces,
    Commas,
    Bars,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A list of columns, a row of a grid, or one bare pair. With no cells it is `[]`.
    Row,
    /// A number with nothing beside it: a total, a size, a title, or the digits of a row.
    Number,
    /// The column of the next row, in a list that is written downwards among words.
    Column,
    /// A row and a column for each queen.
    Pairs,
    /// The 1-based file and rank of each queen.
    Squares,
    /// A board of a strict format: its size, its blocked squares and its style.
    Board(Option<usize>, Vec<Cell>, Style),
    Size(usize),
    Total(u128, Claim),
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
    pub between: Between,
    pub follows_gap: bool,
}

impl std::ops::Deref for Piece {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells
    }
}

impl Piece {
    pub fn new(kind: Kind, at: u32, cells: Vec<Cell>) -> Piece {
        Piece { kind, at, cells, between: Between::Nothing, follows_gap: false }
    }

    pub fn bare(kind: Kind, at: u32) -> Piece {
        Piece::new(kind, at, Vec::new())
    }

    /// A row that is written without spaces.
    pub fn spelled(text: &str, at: u32) -> Piece {
        let cells = text.char_indices().map(|(index, mark)| Cell::of_char(mark, at + index as u32));
        Piece::new(Kind::Row, at, cells.collect())
    }

    /// How many cells are numbers, if this is a row of two cells and perhaps a spare separator.
    pub fn numbers_of_two(&self) -> usize {
        let is_two = self.len() == 2 || (self.len() == 3 && self[2].is_blank());
        if is_two && self.kind == Kind::Row { numbers(self).count() } else { 0 }
    }

    pub fn holds_data(&self) -> bool {
        !self.is_empty() || matches!(self.kind, Kind::Board(..))
    }

    pub fn is_blank(&self) -> bool {
        self.iter().all(Cell::is_blank)
    }
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> u32 {
    (part.as_ptr().addr() - text.as_ptr().addr()) as u32
}
