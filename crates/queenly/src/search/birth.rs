//! What a genetic algorithm reports: its boards, and how one came from two others.

use crate::Square;

/// A full board of a genetic algorithm's population.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Individual {
    /// The queen of each row from the top, or of each file from the left. Given ones are included.
    pub queens: Vec<Square>,
    /// Its attacking pairs. The fewer, the fitter.
    pub conflicts: u64,
}

/// How a child was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Birth {
    /// The child's generation, from 1.
    pub generation: u64,
    /// They may be the same board.
    pub parents: [Individual; 2],
    /// How many of the child's queens come from the first parent. The rest come from the second.
    pub cut: usize,
    /// The squares from which and to which a queen then moved at random, if one did.
    pub mutation: Option<[Square; 2]>,
    /// The board that now stands.
    pub child: Individual,
    /// The squares examined to count its attacking pairs: one for each queen that is not given.
    pub tries: u64,
}

impl Individual {
    pub(super) fn turn(&mut self, turn: impl Fn(Square) -> Square) {
        self.queens.iter_mut().for_each(|square| *square = turn(*square));
    }
}

impl Birth {
    pub(super) fn turn(&mut self, turn: impl Fn(Square) -> Square) {
        self.parents.iter_mut().chain([&mut self.child]).for_each(|board| board.turn(&turn));
        self.mutation = self.mutation.map(|squares| squares.map(&turn));
    }
}
