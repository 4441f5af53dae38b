//! Backtracking: each square of the next row is tried against the queens so far.

use super::Event;
use super::stack::Stack;

/// Invariant: no two queens on the stack attack each other.
#[derive(Clone, Debug)]
pub(super) struct Backtrack {
    pub stack: Stack,
}

impl Backtrack {
    pub fn new(stack: Stack) -> Backtrack {
        Backtrack { stack }
    }
}

impl Iterator for Backtrack {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.stack.just_arrived() && self.stack.is_full() {
            return Some(self.stack.solution());
        }
        let Some(square) = self.stack.next_square() else {
            return Some(Event::Remove { square: self.stack.take_back()? });
        };
        match self.stack.queens().iter().find(|queen| queen.attacks(square)) {
            Some(&by) => Some(Event::Reject { square, by }),
            None => Some(self.stack.place(square)),
        }
    }
}
