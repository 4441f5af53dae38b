//! A moment of a search, as a link stores it.

use crate::search::Counters;

/// A moment of a search, by its counters. Unlike the index of an event or a step, they stay the same
/// when a new kind of event is added, so a link can store them. Later moments are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub tries: u64,
    pub placements: u64,
    /// It tells a placement from the removals that follow it.
    pub removals: u64,
}

impl Position {
    #[inline]
    pub(super) fn of(Counters { tries, placements, removals, .. }: Counters) -> Position {
        Position { tries, placements, removals }
    }
}
