//! Which mark of a grid is the queen, which a blocked square, and which the ground.

use std::ops::Range;

use super::Assembler;
use super::grid::Row;
use crate::notation::Format;
use crate::notation::read::sheet::{Cell, is_queen};
use crate::notation::read::{Doubt, Problem, ReadError, Style};

/// More kinds of mark than this make no board.
const MOST_MARKS: usize = 12;

/// Where one kind of mark stands.
struct Tally {
    mark: char,
    first: Cell,
    count: usize,
    /// How many rows hold it, and the last of them.
    rows: usize,
    last_row: usize,
    /// Whether it is on light squares, and whether on dark ones.
    colours: [bool; 2],
}

/// One mark for each kind: every number but 0 is a 1, and every sure queen a Q.
fn mark_of(cell: Cell) -> char {
    match cell.mark() {
        Some(mark) if is_queen(mark) => 'Q',
        Some('X' | '×' | '✗' | '✕' | '❌') => 'x',
        Some(mark) => mark.to_ascii_lowercase(),
        None if cell.number() == Some(0) => '0',
        None => '1',
    }
}

fn is_empty(mark: char) -> bool {
    " .…·•∙⋅・_-0□▢☐◻⬜口".contains(mark)
}

impl Assembler<'_> {
    /// Makes a board of these columns of these rows.
    pub(super) fn grid(
        &mut self,
        rows: &[Row],
        columns: Range<usize>,
        style: Style,
    ) -> Result<(), ReadError> {
        let (size, at) = (rows.len(), rows[0].at);
        let cells = || {
            rows.iter().enumerate().flat_map(|(index, row)| {
                let cells =
                    row.cells.iter().copied().chain(std::iter::repeat(Cell::of_mark(' ', row.at)));
                cells
                    .skip(columns.start)
                    .take(size)
                    .enumerate()
                    .map(move |(column, cell)| (index, column, cell))
            })
        };
        let mut tallies: Vec<Tally> = Vec::new();
        for (row, column, cell) in cells() {
            let mark = mark_of(cell);
            let index =
                tallies.iter().position(|tally| tally.mark == mark).unwrap_or(tallies.len());
            if index == MOST_MARKS {
                return Err(self.unexpected(cell.at));
            } else if index == tallies.len() {
                tallies.push(Tally {
                    mark,
                    first: cell,
                    count: 0,
                    rows: 1,
                    last_row: row,
                    colours: [false; 2],
                });
            }
            let tally = &mut tallies[index];
            tally.count += 1;
            tally.rows += usize::from(std::mem::replace(&mut tally.last_row, row) != row);
            tally.colours[(row + column) % 2] = true;
        }

        let queen = self.queen_mark(&tallies, size, at)?;
        let others = || tallies.iter().filter(|tally| Some(tally.mark) != queen);
        let crosses_block =
            self.is_literal(&tallies) || queen.is_none() || others().any(|tally| tally.mark != 'x');
        let ground = ground(others().filter(|tally| tally.mark != 'x'));
        let is_odd = |tally: &&Tally| {
            tally.mark != 'x'
                && Some(tally.mark) != ground
                && !is_empty(tally.mark)
                && !tally.is_shading(size)
        };
        if let Some(odd) = others().find(is_odd) {
            if odd.mark.is_alphanumeric() {
                return Err(self.unexpected(odd.first.at));
            }
            self.doubt(at, |line| Doubt::EmptyMark { line, mark: odd.mark });
        }

        let start = self.document.spots.len();
        let spots = |mark: Option<char>| {
            cells()
                .filter(move |&(_, _, cell)| Some(mark_of(cell)) == mark)
                .map(|(row, column, _)| [row as u32, column as u32])
        };
        self.document.spots.extend(spots(queen));
        let queens = self.document.spots.len() - start;
        if crosses_block && others().any(|tally| tally.mark == 'x') {
            self.document.spots.extend(spots(Some('x')));
        }
        self.board(at, size, queens, style)
    }

    /// Whether the user has said that this is our own grid, where a small `x` always blocks.
    fn is_literal(&self, tallies: &[Tally]) -> bool {
        tallies.iter().any(|tally| match tally.first.mark() {
            Some('x') => self.reader.format == Some(Format::Grid),
            // So does the cross of a board that we drew on a terminal.
            Some('×') => {
                tallies.iter().all(|other| matches!(other.first.mark(), Some('×' | '·' | '♛')))
            }
            _ => false,
        })
    }

    fn queen_mark(
        &mut self,
        tallies: &[Tally],
        size: usize,
        at: u32,
    ) -> Result<Option<char>, ReadError> {
        if let Some(sure) =
            ['Q', '1'].into_iter().find(|&sure| tallies.iter().any(|tally| tally.mark == sure))
        {
            return Ok(Some(sure));
        }
        let ground = ground(tallies.iter());
        let is_one_a_row = |tally: &Tally| tally.count == size && tally.rows == size;
        let marks =
            || tallies.iter().filter(|tally| Some(tally.mark) != ground && !tally.is_shading(size));
        // A ring is a queen where it stands once in each row among dots.
        let mut candidates: Vec<&Tally> = marks()
            .filter(|tally| {
                tally.mark != 'x'
                    && (!is_empty(tally.mark) || (tally.mark == '0' && is_one_a_row(tally)))
            })
            .collect();
        if candidates.iter().any(|tally| is_one_a_row(tally)) {
            candidates.retain(|tally| is_one_a_row(tally));
        }
        let cross = marks().find(|tally| tally.mark == 'x' && is_one_a_row(tally));
        let (queen, is_sure) = match (candidates.as_slice(), cross) {
            ([one, other, ..], _) => {
                return Err(self.error(
                    Problem::UnclearMarks { one: one.mark, other: other.mark },
                    other.first.at,
                ));
            }
            ([only], _) => (*only, is_one_a_row(only)),
            ([], Some(cross)) if !self.is_literal(tallies) => {
                (cross, cross.first.mark() != Some('x'))
            }
            ([], _) => return Ok(None),
        };
        if !is_sure {
            self.doubt(at, |line| Doubt::QueenMark { line, mark: queen.mark });
        }
        Ok(Some(queen.mark))
    }
}

impl Tally {
    /// Whether the mark is the colour of half the squares.
    fn is_shading(&self, size: usize) -> bool {
        self.colours != [true; 2] && self.count > size && 2 * (self.count + size) + 1 >= size * size
    }
}

/// The mark of an empty square: the commonest of those that are made for it, or else of all.
fn ground<'t>(tallies: impl Iterator<Item = &'t Tally> + Clone) -> Option<char> {
    let most = tallies.clone().map(|tally| tally.count).max()?;
    // A lone 0 in each row, among stars, is no ground.
    let rank = |tally: &&Tally| {
        (is_empty(tally.mark) && (tally.mark != '0' || tally.count == most), tally.count)
    };
    tallies.max_by_key(rank).map(|tally| tally.mark)
}
