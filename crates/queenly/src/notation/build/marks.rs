//! Which mark of a grid is the queen, which a blocked square, and which the ground.

use super::grid::Row;
use crate::notation::document::Doubt;
use crate::notation::error::{Misfit, Problem};
use crate::notation::format::Format;
use crate::notation::hints::Hints;
use crate::notation::record::{Cell, is_queen};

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

/// A grid's squares, each as row × N + column.
#[derive(Default)]
pub struct Drawing {
    pub queens: Vec<u64>,
    pub blocked: Vec<u64>,
    pub doubts: Vec<Doubt>,
}

/// Stands for the mark that the user has called blocked.
const BLOCKED: char = '\0';

/// One mark for each kind: every number but 0 is a 1, and every sure queen a Q.
fn mark_of(cell: Cell, hints: &Hints) -> char {
    let written = cell.mark().or(cell.number().and_then(|number| char::from_digit(number, 10)));
    match cell.mark() {
        _ if written.is_some() && written == hints.queen_mark => 'Q',
        _ if written.is_some() && written == hints.blocked_mark => BLOCKED,
        Some(mark) if is_queen(mark) && hints.queen_mark.is_none() => 'Q',
        Some('X' | '×' | '✗' | '✕' | '❌') => 'x',
        Some(mark) => mark.to_ascii_lowercase(),
        None if cell.number() == Some(0) => '0',
        None => '1',
    }
}

fn is_empty(mark: char) -> bool {
    " .…·•∙⋅・_-0□▢☐◻⬜口".contains(mark)
}

/// Reads a square grid that starts on `line`.
pub fn read(rows: &[Row], hints: &Hints, line: usize) -> Result<Drawing, Misfit> {
    let (size, mut drawing) = (rows.len(), Drawing::default());
    let cells = || rows.iter().flat_map(|row| row.cells.iter().copied());
    // A lone number is no picture of the smallest board.
    if let Some(cell) = cells().next().filter(|cell| size == 1 && cell.number() > Some(1)) {
        return Err(Misfit::unexpected(cell.at));
    }
    // Queens that are numbered may start from 0, where 0 is not the ground.
    let has_queen_zero = cells().any(|cell| cell.number() > Some(1))
        && cells().filter(|cell| cell.number() == Some(0)).count() == 1;
    let mark_of = |cell: Cell| match mark_of(cell, hints) {
        '0' if has_queen_zero => '1',
        mark => mark,
    };
    let mut tallies: Vec<Tally> = Vec::new();
    for (index, cell) in cells().enumerate().filter(|&(_, cell)| mark_of(cell) != BLOCKED) {
        let (mark, row, column) = (mark_of(cell), index / size, index % size);
        let index = tallies.iter().position(|tally| tally.mark == mark).unwrap_or(tallies.len());
        if index == MOST_MARKS || mark == Cell::NEGATIVE {
            return Err(Misfit::unexpected(cell.at));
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

    // In our own grid a small `x` always blocks, and so does the cross that we draw on a terminal.
    let is_literal = tallies.iter().any(|tally| match tally.first.mark() {
        Some('x') => hints.format == Some(Format::Grid),
        Some('×') => {
            tallies.iter().all(|other| matches!(other.first.mark(), Some('×' | '·' | '♛')))
        }
        _ => false,
    });
    let queen =
        match ['Q', '1'].into_iter().find(|&sure| tallies.iter().any(|tally| tally.mark == sure)) {
            _ if hints.queen_mark.is_some() => Some('Q'),
            None => queen_mark(&tallies, size, is_literal)?.map(|(mark, is_sure)| {
                drawing.doubts.extend((!is_sure).then_some(Doubt::QueenMark { line, mark }));
                mark
            }),
            sure => sure,
        };
    let others = || tallies.iter().filter(|tally| Some(tally.mark) != queen);
    let crosses_block = hints.blocked_mark.is_none()
        && queen != Some('x')
        && (is_literal || queen.is_none() || others().any(|tally| tally.mark != 'x'));
    let ground = ground(others().filter(|tally| tally.mark != 'x'));
    let is_odd = |tally: &&Tally| {
        tally.mark != 'x'
            && Some(tally.mark) != ground
            && !is_empty(tally.mark)
            && !tally.is_shading(size)
    };
    if let Some(odd) = others().find(is_odd) {
        if odd.mark.is_alphanumeric() {
            return Err(Misfit::unexpected(odd.first.at));
        }
        drawing.doubts.push(Doubt::EmptyMark { line, mark: odd.mark });
    }
    for (index, mark) in (0..).zip(cells().map(mark_of)) {
        if Some(mark) == queen {
            drawing.queens.push(index);
        } else if mark == BLOCKED || (mark == 'x' && crosses_block) {
            drawing.blocked.push(index);
        }
    }
    Ok(drawing)
}

/// The queen of a grid that has no Q and no 1, and whether no other reading is likely.
fn queen_mark(
    tallies: &[Tally],
    size: usize,
    is_literal: bool,
) -> Result<Option<(char, bool)>, Misfit> {
    let is_one_a_row = |tally: &Tally| tally.count == size && tally.rows == size;
    let ground = ground(tallies.iter()).filter(|&mark| size > 1 || is_empty(mark));
    let marks =
        || tallies.iter().filter(|tally| Some(tally.mark) != ground && !tally.is_shading(size));
    // A ring is a queen where it stands once in each row among dots.
    let may_be_queen = |tally: &&Tally| {
        tally.mark != 'x' && (!is_empty(tally.mark) || (tally.mark == '0' && is_one_a_row(tally)))
    };
    let mut candidates: Vec<&Tally> = marks().filter(may_be_queen).collect();
    if candidates.iter().any(|tally| is_one_a_row(tally)) {
        candidates.retain(|tally| is_one_a_row(tally));
    }
    match (candidates.as_slice(), marks().find(|tally| tally.mark == 'x' && is_one_a_row(tally))) {
        ([one, other, ..], _) => Err(Misfit::new(
            Problem::UnclearMarks { one: one.mark, other: other.mark },
            other.first.at,
        )),
        ([only], _) => Ok(Some((only.mark, is_one_a_row(only)))),
        ([], Some(cross)) if !is_literal => Ok(Some(('x', cross.first.mark() != Some('x')))),
        ([], _) => Ok(None),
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
