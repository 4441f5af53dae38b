//! Forward checking: a new queen strikes the squares that she attacks out of the open rows, and the
//! search turns back as soon as one of those rows has no square left.

use super::Event;
use super::stack::Stack;
use crate::{Line, Square};

/// Invariant: no two queens on the stack attack each other, and each has struck out her squares.
#[derive(Clone, Debug)]
pub(super) struct Forward {
    pub stack: Stack,
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
struct Row {
    /// For each column, how many queens attack the square; one more if it is blocked.
    strikes: Vec<i16>,
    /// How many squares have no strike.
    safe: usize,
    /// Whether the row still needs its queen.
    open: bool,
}

impl Forward {
    pub fn new(stack: Stack) -> Forward {
        let setup = stack.setup();
        let row = |row: usize| {
            let blocked = |column: usize| i16::from(setup.is_blocked(Square::new(row, column)));
            let strikes = (0..setup.size).map(blocked).collect();
            Row { strikes, safe: setup.squares(row).count(), open: true }
        };
        let mut rows: Vec<Row> = (0..setup.size).map(row).collect();
        setup.given.iter().for_each(|queen| strike(&mut rows, queen.square(), 1));
        Forward { stack, rows }
    }

    /// Each open row with its number of safe squares, from the top.
    pub fn open_rows(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.rows.iter().enumerate().filter(|(_, row)| row.open).map(|(at, row)| (at, row.safe))
    }

    /// The verdict on a new position, if there is one: a solution, or a dead end.
    pub fn look_ahead(&mut self) -> Option<Event> {
        if self.stack.is_full() {
            return Some(self.stack.solution());
        }
        let (index, _) = self.open_rows().find(|&(_, safe)| safe == 0)?;
        self.stack.give_up_row();
        Some(Event::DeadEnd { line: Line::Row, index })
    }

    /// Places a queen on the next safe square of the current row, or else turns back.
    pub fn step(&mut self) -> Option<Event> {
        let is_safe = |square: Square| self.rows[square.row].strikes[square.column] == 0;
        let Some(square) = self.stack.next_square_where(is_safe) else {
            let square = self.stack.take_back()?;
            strike(&mut self.rows, square, -1);
            return Some(Event::Remove { square });
        };
        strike(&mut self.rows, square, 1);
        Some(self.stack.place(square))
    }
}

/// Adds a queen's strikes to the open rows (`change` is 1), or withdraws them (−1).
///
/// Queens leave in the reverse of the order in which they came, so the same rows are open both times.
fn strike(rows: &mut [Row], queen: Square, change: i16) {
    rows[queen.row].open = false;
    for (at, row) in rows.iter_mut().enumerate().filter(|(_, row)| row.open) {
        let distance = at.abs_diff(queen.row);
        for column in [queen.column.wrapping_sub(distance), queen.column, queen.column + distance] {
            if let Some(strikes) = row.strikes.get_mut(column) {
                row.safe -= usize::from(*strikes == 0);
                *strikes += change;
                row.safe += usize::from(*strikes == 0);
            }
        }
    }
    rows[queen.row].open = change < 0;
}

impl Iterator for Forward {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.stack.just_arrived()
            && let Some(verdict) = self.look_ahead()
        {
            return Some(verdict);
        }
        self.step()
    }
}
