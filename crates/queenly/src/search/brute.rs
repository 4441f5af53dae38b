//! Brute force: every column in every row, N^N boards, each checked only when it is full.

use super::Event;
use super::stack::Stack;

#[derive(Clone, Debug)]
pub(super) struct Brute {
    pub stack: Stack,
}

impl Brute {
    pub fn new(stack: Stack) -> Brute {
        Brute { stack }
    }
}

impl Iterator for Brute {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.stack.just_arrived() && self.stack.is_full() {
            return Some(self.stack.check());
        }
        match self.stack.next_square() {
            Some(square) => Some(self.stack.place(square)),
            None => Some(Event::Remove { square: self.stack.take_back()? }),
        }
    }
}
