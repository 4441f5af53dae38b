//! What a check found.

use super::expect::Expect;
use crate::notation::{Style, Total};
use crate::{Attack, Solution, Square};

/// What a [`Checker`](super::Checker) found. It counts every fault, and keeps the first few.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many boards there were.
    pub boards: usize,
    /// How many of them are wrong.
    pub wrong: usize,
    /// How many of the right ones repeat an earlier one, if all solutions were demanded.
    pub repeats: usize,
    /// The first wrong boards and the first repeats, in their order.
    pub findings: Vec<Finding>,
    /// How the boards compare with all solutions, if those were demanded.
    pub coverage: Option<Coverage>,
    /// What was demanded, beyond that each board be a solution.
    pub expect: Option<Expect>,
    /// The total that was checked: the first wrong one, if the text states several.
    pub total: Option<CheckedTotal>,
    /// How many boards were demanded, if there are more or fewer and `coverage` does not tell.
    pub boards_wanted: Option<usize>,
}

impl Report {
    /// How many findings of each kind, attacks of a board and missing solutions are kept.
    pub const KEPT: usize = 10;

    /// Whether nothing is wrong.
    pub fn is_ok(&self) -> bool {
        let is_covered =
            |coverage: &Coverage| coverage.missing == 0 && coverage.wrong_total.is_none();
        self.wrong == 0
            && self.repeats == 0
            && self.boards_wanted.is_none()
            && self.coverage.as_ref().is_none_or(is_covered)
            && self.total.map_or(self.expect != Some(Expect::Count), |total| total.is_right)
    }
}

/// A total that a text states, beside the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckedTotal {
    /// What the text says.
    pub stated: Total,
    /// The number of solutions, or of classes if that is what the text counts. It is `None` where
    /// they are too many to count, and surely more than stated.
    pub expected: Option<u128>,
    /// Whether the two agree.
    pub is_right: bool,
}

/// One board, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its place among the boards, from 1.
    pub number: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its N.
    pub size: usize,
    /// How it was written.
    pub style: Style,
    /// What is wrong: one fault or more.
    pub faults: Vec<Fault>,
}

/// One thing that is wrong with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Fault {
    /// `count` pairs of queens attack each other, and these are the `first`.
    Attacks { first: Vec<Attack>, count: u64 },
    /// It has only so many `queens`, and this is the first 0-based row without one.
    Incomplete { queens: usize, empty_row: usize },
    /// A queen is on a `square` that the puzzle blocks.
    OnBlocked { square: Square },
    /// No queen is on a `square` where the puzzle gives one.
    LacksGiven { square: Square },
    /// It does not have the size that is `expected` of the puzzle's solutions.
    OtherSize { expected: usize },
    /// It is the same as the board at an earlier `line`, whose place among the boards is `number`.
    Repeats { number: usize, line: usize },
    /// It is a turn or a flip of the board at an earlier `line`, whose place is `number`.
    SameClass { number: usize, line: usize },
    /// It is a solution, but another is `expected` at its place in lexicographic order.
    OutOfOrder { expected: Solution },
}

/// How a listing compares with all the solutions of its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The puzzle's N.
    pub size: usize,
    /// How many solutions the puzzle has, or classes if one of each was demanded.
    pub solutions: u128,
    /// How many of them the listing lacks.
    pub missing: u128,
    /// The first of those, in lexicographic order.
    pub first_missing: Vec<Solution>,
    /// The total that the listing states, if it is not the number of solutions.
    pub wrong_total: Option<Total>,
}
