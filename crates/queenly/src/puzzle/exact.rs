//! The exact search. It uses none of the deducer's reasoning, so it can vouch for it.
//!
//! It branches on the group that has the fewest open squares, as Knuth's Algorithm X does.

use std::ops::ControlFlow::{self, Break, Continue};

use super::error::PuzzleError;
use super::rules::{Position, Rules};
use super::set::Set;
use crate::{Control, Progress};

const NODES_A_REPORT: u32 = 1024;

pub struct Exact<'a> {
    rules: &'a Rules,
    control: &'a dyn Control,
    nodes: u32,
}

/// Why a walk ended early.
enum End {
    Enough,
    Stopped,
}

impl<'a> Exact<'a> {
    pub fn new(rules: &'a Rules, control: &'a dyn Control) -> Exact<'a> {
        Exact { rules, control, nodes: 0 }
    }

    /// The number of ways to complete a position, or `most` if that is less.
    pub fn count(&mut self, position: &Position, most: u64) -> Result<u64, PuzzleError> {
        let mut count = 0;
        self.each(position, &mut |_| {
            count += 1;
            count < most
        })?;
        Ok(count.min(most))
    }

    /// The queens of one way to complete a position.
    pub fn any(&mut self, position: &Position) -> Result<Option<Set>, PuzzleError> {
        let mut found = None;
        self.each(position, &mut |queens| {
            found = Some(queens);
            false
        })?;
        Ok(found)
    }

    fn each(
        &mut self,
        position: &Position,
        wants_more: &mut dyn FnMut(Set) -> bool,
    ) -> Result<(), PuzzleError> {
        match self.walk(position, wants_more) {
            Break(End::Stopped) => Err(PuzzleError::Stopped),
            _ => Ok(()),
        }
    }

    fn walk(
        &mut self,
        position: &Position,
        wants_more: &mut dyn FnMut(Set) -> bool,
    ) -> ControlFlow<End> {
        self.nodes = (self.nodes + 1) % NODES_A_REPORT;
        if self.nodes == 0 {
            self.control.report(Progress::UNKNOWN).map_break(|()| End::Stopped)?;
        }
        let rules = self.rules;
        let Some((_, choices)) = rules.wanting(position).min_by_key(|(_, left)| left.len()) else {
            return if wants_more(position.queens) { Continue(()) } else { Break(End::Enough) };
        };
        choices.iter().try_for_each(|cell| self.walk(&rules.with_queen(position, cell), wants_more))
    }
}

/// The solutions of a puzzle, in order of their columns: for each, the 0-based column of each
/// row's queen.
#[derive(Clone, Debug)]
pub struct Answers {
    rules: Rules,
    /// Positions that are still to be searched, the next one last.
    stack: Vec<Position>,
}

impl Answers {
    pub(super) fn new(rules: Rules, start: Option<Position>) -> Answers {
        Answers { rules, stack: Vec::from_iter(start) }
    }

    /// The next solution, unless `control` says stop.
    ///
    /// # Errors
    /// [`PuzzleError::Stopped`], after which the listing can go on.
    pub fn next_with(&mut self, control: &dyn Control) -> Result<Option<Vec<usize>>, PuzzleError> {
        let rules = &self.rules;
        let mut exact = Exact::new(rules, control);
        while let Some(&position) = self.stack.last() {
            // Going by rows alone meets a dead end late, so only live positions are opened.
            let is_live = exact.any(&position)?.is_some();
            self.stack.pop();
            if position.is_solved() {
                return Ok(Some(position.queens.iter().map(|cell| cell % rules.size).collect()));
            }
            if let Some(first) = position.open.first().filter(|_| is_live) {
                let (row, below) =
                    (rules.groups[first / rules.size] & position.open, self.stack.len());
                self.stack.extend(row.iter().map(|cell| rules.with_queen(&position, cell)));
                self.stack[below..].reverse();
            }
        }
        Ok(None)
    }
}

impl Iterator for Answers {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        self.next_with(&crate::Unwatched).ok().flatten()
    }
}
