//! The parents and the child of a genetic algorithm's step, written one over another.

use crate::explain::{Wording, choose};
use crate::search::{By, Event, Individual};
use crate::timeline::Frame;

/// One board, as a string of genes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Relative {
    pub name: &'static str,
    /// Where the queen of each row (or file) stands, named as on the board's edge.
    pub genes: Vec<String>,
    pub conflicts: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Family {
    /// The first parent, the second and the child.
    pub boards: [Relative; 3],
    /// How many of the child's genes are the first parent's.
    pub cut: usize,
    /// The index of the child's gene that mutated.
    pub mutation: Option<usize>,
}

/// `None` unless the step makes a child.
pub fn family(frame: &Frame, wording: Wording) -> Option<Family> {
    let Some(Event::Breed(birth)) = &frame.action else { return None };
    let relative = |board: &Individual, english: &'static str, chinese: &'static str| {
        let genes = board.queens.iter().map(|square| match frame.by {
            By::Row => wording.coords.column(square.column),
            By::File => wording.coords.row(square.row, frame.size),
        });
        let name = choose(wording.language, english, chinese);
        Relative { name, genes: genes.collect(), conflicts: board.conflicts }
    };
    let boards = [
        relative(&birth.parents[0], "Parent 1", "父代 1"),
        relative(&birth.parents[1], "Parent 2", "父代 2"),
        relative(&birth.child, "Child", "子代"),
    ];
    let mutation = birth.mutation.map(|[from, _]| frame.by.level(from));
    Some(Family { boards, cut: birth.cut, mutation })
}
