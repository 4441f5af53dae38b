//! The current line of the search tree, with the branches that were tried beside it.

use crate::search::Counters;
use crate::{Queen, Square};

/// A square that was tried, on or beside the current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub square: Square,
    pub outcome: Outcome,
    /// The number of its try. [`Goal::Try`](super::Goal::Try) goes there.
    pub tried: u64,
    /// The placements in its subtree so far, its own included.
    pub placements: u64,
    /// The solutions in its subtree so far.
    pub solutions: u64,
}

/// What came of a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No queen was placed, since this one attacks the square.
    Rejected { by: Queen },
    /// Its queen is on the board.
    Current,
    /// It was searched, and holds no solution.
    DeadEnd,
    /// It was searched, and holds solutions.
    Solved,
}

/// Invariant: `branches` holds each level after the one above it, and `line` the index of the
/// current branch of each level, which is its last. In a current branch, `placements` and
/// `solutions` are the search's counters from just before it.
#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    branches: Vec<Branch>,
    line: Vec<usize>,
}

impl Tree {
    /// Each of these takes the counters from just before its event.
    #[inline]
    pub fn reject(&mut self, square: Square, by: Queen, counters: &Counters) {
        let (outcome, tried) = (Outcome::Rejected { by }, counters.tries + 1);
        self.branches.push(Branch { square, outcome, tried, placements: 0, solutions: 0 });
    }

    #[inline]
    pub fn enter(&mut self, square: Square, counters: &Counters) {
        let Counters { tries, placements, solutions, .. } = *counters;
        let (outcome, tried) = (Outcome::Current, tries + 1);
        self.line.push(self.branches.len());
        self.branches.push(Branch { square, outcome, tried, placements, solutions });
    }

    #[inline]
    pub fn leave(&mut self, counters: &Counters) {
        let Some(at) = self.line.pop() else { return };
        self.branches.truncate(at + 1);
        let branch = &mut self.branches[at];
        branch.total(counters);
        branch.outcome = if branch.solutions == 0 { Outcome::DeadEnd } else { Outcome::Solved };
    }

    /// The depth, from 0, and the try of the deepest current branch.
    pub fn deepest(&self) -> Option<(usize, u64)> {
        let depth = self.line.len().checked_sub(1)?;
        Some((depth, self.tried_at(depth)?))
    }

    /// The square of the last branch that was searched to its end below the current line.
    pub fn last_left(&self) -> Option<Square> {
        let below = &self.branches[self.line.last().map_or(0, |at| at + 1)..];
        below.iter().rfind(|branch| branch.placements > 0).map(|branch| branch.square)
    }

    pub fn tried_at(&self, depth: usize) -> Option<u64> {
        self.line.get(depth).map(|&at| self.branches[at].tried)
    }

    pub fn levels(&self, counters: &Counters) -> Vec<Vec<Branch>> {
        let is_current = |branch: &Branch| branch.outcome == Outcome::Current;
        let mut levels: Vec<Vec<Branch>> =
            self.branches.split_inclusive(is_current).map(<[Branch]>::to_vec).collect();
        let current = levels.iter_mut().flatten().filter(|branch| is_current(branch));
        current.for_each(|branch| branch.total(counters));
        levels
    }
}

impl Branch {
    /// Turns the counters from before a current branch into the counts within it.
    #[inline]
    fn total(&mut self, counters: &Counters) {
        self.placements = counters.placements - self.placements;
        self.solutions = counters.solutions - self.solutions;
    }
}
