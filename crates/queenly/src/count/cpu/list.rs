//! The placements of a shape, grouped by the set of columns that they use.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use super::quarter::{Shape, Signature};
use crate::count::scheme::Set;

/// The column of each queen, in four bits, the first queen's lowest.
pub type Placement = u64;
/// How many queens' columns fit one half of a placement.
pub const QUEENS_A_HALF: usize = 8;

/// Stands in for a column set that is left out. It has no placements.
pub const NO_SET: Set = Set::MAX;

/// A side is a shape's placements on some column sets.
#[derive(Clone, PartialEq, Eq)]
pub struct Side {
    pub shape: Shape,
    /// The matrix's column or row for the first of the sets.
    pub first: usize,
    pub sets: Arc<[Set]>,
}

/// The number of sets tells nearly all sides of one shape apart, and is quicker to hash than they are.
impl Hash for Side {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, self.sets.len()).hash(state);
    }
}

/// The placements for a range of column sets. A list too long to hold comes as several, and then the
/// last group of one goes on as the first of the next.
#[derive(Default)]
pub struct List {
    /// The matrix's column or row for the first group.
    pub first: usize,
    /// Where each group ends.
    pub ends: Vec<u32>,
    /// The low and the high halves of the placements. Up to eight queens need no high ones.
    pub halves: [Vec<u32>; 2],
}

impl List {
    pub fn len(&self) -> usize {
        self.halves[0].len()
    }

    pub fn bytes(&self) -> usize {
        4 * (self.halves[0].capacity() + self.halves[1].capacity() + self.ends.capacity())
    }

    pub fn group(&self, index: usize) -> Range<usize> {
        index.checked_sub(1).map_or(0, |before| self.ends[before]) as usize
            ..self.ends[index] as usize
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        (0..self.ends.len()).map(|index| self.group(index))
    }

    pub fn end_group(&mut self) {
        self.ends.push(self.len() as u32);
    }

    /// A list of these groups alone.
    pub fn select(&self, groups: impl Iterator<Item = usize>) -> List {
        let groups: Vec<Range<usize>> = groups.map(|index| self.group(index)).collect();
        let mut end = 0;
        let ends = groups.iter().map(|group| {
            end += group.len() as u32;
            end
        });
        let ends = ends.collect();
        let halves = self.halves.each_ref().map(|half| {
            let mut selected = Vec::with_capacity(half.len().min(end as usize));
            for group in groups.iter().filter_map(|group| half.get(group.clone())) {
                selected.extend_from_slice(group);
            }
            selected
        });
        List { first: 0, ends, halves }
    }
}

/// The diagonals of each placement, given its halves and its shape's edges.
#[inline(always)]
pub fn signatures(halves: [&[u32]; 2], edges: &[Signature], signatures: &mut [Signature]) {
    signatures.fill(0);
    // A queen at a time, which compilers turn into vector code.
    for (queen, edge) in edges.iter().enumerate() {
        let shift = 4 * (queen % QUEENS_A_HALF);
        for (held, half) in signatures.iter_mut().zip(halves[queen / QUEENS_A_HALF]) {
            *held |= edge << (half >> shift & 15);
        }
    }
}
