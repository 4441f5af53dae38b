//! Permutations: every unused column in every row, N! boards, each checked only when it is full.

use super::Event;
use super::stack::Stack;

/// Invariant: `used[column]` says whether a queen stands in that column.
#[derive(Clone, Debug)]
pub(super) struct Permute {
    pub stack: Stack,
    used: Vec<bool>,
}

impl Permute {
    pub fn new(stack: Stack) -> Permute {
        let mut used = vec![false; stack.size()];
        stack.queens().iter().for_each(|queen| used[queen.column()] = true);
        Permute { stack, used }
    }
}

impl Iterator for Permute {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.stack.just_arrived() && self.stack.is_full() {
            return Some(self.stack.check());
        }
        let Some(square) = self.stack.next_square_where(|square| !self.used[square.column]) else {
            let square = self.stack.take_back()?;
            self.used[square.column] = false;
            return Some(Event::Remove { square });
        };
        self.used[square.column] = true;
        Some(self.stack.place(square))
    }
}
