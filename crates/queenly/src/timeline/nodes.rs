//! The whole tree of a search, for a figure. Unlike a frame's, it grows with the search.

use super::position::Position;
use super::tree::Outcome;
use crate::Square;
use crate::search::{Event, Search};

/// A square that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub square: Square,
    /// The index of the node above it. The first level has none.
    pub parent: Option<usize>,
    /// From 0.
    pub depth: usize,
    /// `Solved` as soon as a solution is found below it.
    pub outcome: Outcome,
    /// Whether no queen has been placed below it.
    pub is_last_queen: bool,
}

/// The nodes of a new exhaustive `search` up to `end`, in the order of their tries.
pub(super) fn grow(mut search: Search, end: Position, show_tries: bool) -> Vec<Node> {
    let (mut nodes, mut line) = (Vec::<Node>::new(), Vec::<usize>::new());
    while let Some(event) = search.next() {
        if Position::of(search.counters()) > end {
            break;
        }
        let (parent, depth) = (line.last().copied(), line.len());
        let node = |square, outcome| Node { square, parent, depth, outcome, is_last_queen: true };
        match event {
            Event::Place { square } => {
                parent.into_iter().for_each(|above| nodes[above].is_last_queen = false);
                line.push(nodes.len());
                nodes.push(node(square, Outcome::Current));
            }
            Event::Reject { square, by } if show_tries => {
                nodes.push(node(square, Outcome::Rejected { by }));
            }
            Event::Solution(_) => line.iter().for_each(|&at| nodes[at].outcome = Outcome::Solved),
            Event::Remove { .. } => {
                if let Some(left) = line.pop().filter(|&at| nodes[at].outcome == Outcome::Current) {
                    nodes[left].outcome = Outcome::DeadEnd;
                }
            }
            _ => {}
        }
    }
    nodes
}
