//! The placements of a shape, grouped by the set of columns that they use.

use std::ops::ControlFlow;

use super::bits::{Set, ones};
use super::quarter::{Shape, Signature};

/// The column of each queen, in four bits, the first queen's lowest.
pub(super) type Placement = u64;

/// The placements for a run of column sets. A list too long to hold comes as several, and then the
/// last group of one goes on as the first of the next.
#[derive(Default)]
pub(super) struct List {
    /// Which of the column sets the first group belongs to.
    pub first: usize,
    /// Where each group ends.
    ends: Vec<u32>,
    placements: Vec<Placement>,
}

impl List {
    pub(super) fn len(&self) -> usize {
        self.placements.len()
    }

    pub(super) fn bytes(&self) -> usize {
        8 * self.placements.capacity() + 4 * self.ends.capacity()
    }

    pub(super) fn group(&self, index: usize) -> &[Placement] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.placements[start as usize..self.ends[index] as usize]
    }

    pub(super) fn groups(&self) -> impl ExactSizeIterator<Item = &[Placement]> + Clone {
        (0..self.ends.len()).map(|index| self.group(index))
    }

    /// A list of these groups alone.
    pub(super) fn select(&self, groups: impl Iterator<Item = usize> + Clone) -> List {
        let mut list = List::default();
        list.placements.reserve_exact(groups.clone().map(|index| self.group(index).len()).sum());
        for index in groups {
            list.placements.extend_from_slice(self.group(index));
            list.end_group();
        }
        list
    }

    fn end_group(&mut self) {
        self.ends.push(self.len() as u32);
    }
}

/// The diagonals of a placement, given its shape's edges.
#[inline(always)]
pub(super) fn signature(edges: &[Signature], mut placement: Placement) -> Signature {
    let mut held = 0;
    for edge in edges {
        held |= edge << (placement & 15);
        placement >>= 4;
    }
    held
}

/// Lists a shape's placements on each of `sets`. Whenever there are `limit` of them, they go to
/// `overflow`; the rest are returned.
pub(super) fn generate<B>(
    shape: &Shape,
    sets: &[Set],
    limit: usize,
    overflow: &mut dyn FnMut(&List) -> ControlFlow<B>,
) -> ControlFlow<B, List> {
    let rows: Vec<(usize, Set)> = shape.rows().collect();
    let mut search = Search { rows: &rows, list: List::default(), limit, overflow };
    for &set in sets {
        search.extend(0, set, [0, 0], 0)?;
        search.list.end_group();
    }
    search.list.placements.shrink_to_fit();
    ControlFlow::Continue(search.list)
}

struct Search<'a, B> {
    rows: &'a [(usize, Set)],
    list: List,
    limit: usize,
    overflow: &'a mut dyn FnMut(&List) -> ControlFlow<B>,
}

impl<B> Search<'_, B> {
    /// Places the queens from this one on. `held` has a bit for column − row + 16 and one for
    /// column + row of each queen so far.
    fn extend(
        &mut self,
        queen: usize,
        unused: Set,
        held: [u32; 2],
        placement: Placement,
    ) -> ControlFlow<B> {
        let Some(&(row, open)) = self.rows.get(queen) else {
            return self.push(placement);
        };
        let attacked = (held[0] >> (16 - row) | held[1] >> row) as Set;
        for column in ones(unused & open & !attacked) {
            let held = [held[0] | 1 << (column + 16 - row), held[1] | 1 << (column + row)];
            let placement = placement | (column as u64) << (4 * queen);
            self.extend(queen + 1, unused & !(1 << column), held, placement)?;
        }
        ControlFlow::Continue(())
    }

    fn push(&mut self, placement: Placement) -> ControlFlow<B> {
        let list = &mut self.list;
        if list.len() >= self.limit {
            list.end_group();
            (self.overflow)(list)?;
            list.first += list.ends.len() - 1;
            list.ends.clear();
            list.placements.clear();
        }
        list.placements.push(placement);
        ControlFlow::Continue(())
    }
}
