//! Backtracking on an N×N matrix: a square is tried by scanning its column and its diagonals.

use super::Event;
use super::stack::Stack;
use crate::{Queen, Square};

/// The mark of a square without a queen: later than any queen's turn.
const EMPTY: u16 = u16::MAX;

/// Invariant: a cell holds the turn on which its queen was placed, from 0, or else [`EMPTY`].
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub stack: Stack,
    cells: Vec<Vec<u16>>,
}

impl Grid {
    pub fn new(stack: Stack) -> Grid {
        let mut cells = vec![vec![EMPTY; stack.size()]; stack.size()];
        for (turn, queen) in (0..).zip(stack.queens()) {
            cells[queen.row()][queen.column()] = turn;
        }
        Grid { stack, cells }
    }

    /// The earliest placed queen in the column or on a diagonal of `square`.
    fn attacker(&self, square: Square) -> Option<Queen> {
        // Only a given queen can stand below the row that is being filled.
        let given = !self.stack.setup().given.is_empty();
        let rows = if given { &self.cells[..] } else { &self.cells[..square.row] };
        let mut earliest = EMPTY;
        for (row, cells) in rows.iter().enumerate() {
            let distance = row.abs_diff(square.row);
            let (left, right) = (square.column.wrapping_sub(distance), square.column + distance);
            for column in [left, square.column, right] {
                earliest = earliest.min(cells.get(column).copied().unwrap_or(EMPTY));
            }
        }
        self.stack.queens().get(usize::from(earliest)).copied()
    }
}

impl Iterator for Grid {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.stack.just_arrived() && self.stack.is_full() {
            return Some(self.stack.solution());
        }
        let Some(square) = self.stack.next_square() else {
            let square = self.stack.take_back()?;
            self.cells[square.row][square.column] = EMPTY;
            return Some(Event::Remove { square });
        };
        if let Some(by) = self.attacker(square) {
            return Some(Event::Reject { square, by });
        }
        self.cells[square.row][square.column] = self.stack.queens().len() as u16;
        Some(self.stack.place(square))
    }
}
