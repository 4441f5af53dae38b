//! Minimum remaining values: forward checking that fills next the row with the fewest safe squares.

use super::Event;
use super::forward::Forward;
use super::stack::Stack;

#[derive(Clone, Debug)]
pub(super) struct Mrv {
    pub forward: Forward,
}

impl Mrv {
    pub fn new(stack: Stack) -> Mrv {
        Mrv { forward: Forward::new(stack) }
    }
}

impl Iterator for Mrv {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.forward.stack.just_arrived() {
            if let Some(verdict) = self.forward.look_ahead() {
                return Some(verdict);
            }
            // Of equals, `min_by_key` keeps the first: the topmost.
            let (row, _) = self.forward.open_rows().min_by_key(|&(_, safe)| safe)?;
            self.forward.stack.turn_to(row);
        }
        self.forward.step()
    }
}
