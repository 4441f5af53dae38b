//! What recursion would keep on the call stack: the queens so far, and the square to try next.
//!
//! Given queens and blocked squares are dealt with here, so that each method reads as it does on
//! an empty board.

use std::mem;
use std::sync::Arc;

use super::Event;
use super::setup::{self, Setup};
use crate::{Attack, Queen, Square};

/// Invariant: `queens` is the given queens and then the placed ones, in order, one a row at most.
#[derive(Clone, Debug)]
pub(super) struct Stack {
    setup: Arc<Setup>,
    queens: Vec<Queen>,
    /// The next square to try. Its column is N once the row has none left.
    next: Square,
    /// Whether nothing has looked at this position yet.
    new: bool,
}

impl Stack {
    pub fn new(setup: Arc<Setup>) -> Stack {
        let queens = setup.given.clone();
        let mut stack = Stack { setup, queens, next: Square::new(0, 0), new: true };
        stack.descend();
        stack
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.setup.size
    }

    #[inline]
    pub fn queens(&self) -> &[Queen] {
        &self.queens
    }

    /// The queens that the search itself put down.
    #[inline]
    pub fn placed(&self) -> &[Queen] {
        &self.queens[self.setup.given.len()..]
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.queens.len() == self.size()
    }

    /// True once for each position: at the start, and after each placement.
    #[inline]
    pub fn just_arrived(&mut self) -> bool {
        mem::take(&mut self.new)
    }

    /// Moves on to the next square of the current row, if it has one left.
    #[inline]
    pub fn next_square(&mut self) -> Option<Square> {
        self.next_square_where(|_| true)
    }

    /// Moves on to the next square of the current row that is `wanted`.
    #[inline]
    pub fn next_square_where(&mut self, wanted: impl Fn(Square) -> bool) -> Option<Square> {
        while self.next.column < self.size() {
            let square = self.next;
            self.next.column += 1;
            if wanted(square) && !self.setup.is_blocked(square) {
                return Some(square);
            }
        }
        None
    }

    /// Makes `row` the current row, in place of the topmost open one.
    pub fn turn_to(&mut self, row: usize) {
        self.next = Square::new(row, 0);
    }

    /// Leaves the rest of the current row untried.
    #[inline]
    pub fn give_up_row(&mut self) {
        self.next.column = self.size();
    }

    /// Puts a queen down, and goes to the start of the next row.
    #[inline]
    pub fn place(&mut self, square: Square) -> Event {
        self.queens.push(Queen::at(square));
        self.descend();
        Event::Place { square }
    }

    /// Takes the last placed queen back, to go on to the right of her. `None` ends the search.
    #[inline]
    pub fn take_back(&mut self) -> Option<Square> {
        let square = self.placed().last()?.square();
        self.queens.pop();
        self.next = Square::new(square.row, square.column + 1);
        Some(square)
    }

    /// The event for a full board that is known to be free of attacks.
    pub fn solution(&self) -> Event {
        setup::solution(&self.queens)
    }

    /// The event for a full board that is yet to be checked: each queen against those before her.
    #[inline]
    pub fn check(&self) -> Event {
        for later in self.setup.given.len()..self.queens.len() {
            for earlier in 0..later {
                if let Some(attack) = Attack::between(self.queens[earlier], self.queens[later]) {
                    return Event::Refuse { attack };
                }
            }
        }
        self.solution()
    }

    #[inline]
    fn descend(&mut self) {
        self.new = true;
        match self.setup.open_rows.get(self.placed().len()) {
            Some(&row) => self.next = Square::new(row, 0),
            None => self.give_up_row(),
        }
    }
}
