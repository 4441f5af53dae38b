//! The column sets that a unit takes.

use std::sync::Arc;

use super::grid::Grid;
use super::sets::Set;

/// A unit's even column sets `x` and odd ones `y`. Those that tie come last.
#[derive(Clone)]
pub struct Columns {
    /// White's sets and then black's, which are their complements; each with the even ones first.
    pub sets: [[Arc<[Set]>; 2]; 2],
    /// How many of the even and of the odd sets do not tie.
    pub untied: [usize; 2],
}

impl Columns {
    /// From white's even and odd sets, each with whether it ties.
    pub fn new(grid: &Grid, white: [Vec<(Set, bool)>; 2]) -> Columns {
        let sets =
            |parity: usize, flip: Set| white[parity].iter().map(|(set, _)| set ^ flip).collect();
        Columns {
            sets: [
                [0, 1].map(|parity| sets(parity, 0)),
                [0, 1].map(|parity| sets(parity, grid.columns[parity])),
            ],
            untied: white.each_ref().map(|sets| sets.iter().filter(|(_, ties)| !ties).count()),
        }
    }

    /// How many even and odd sets there are.
    pub fn widths(&self) -> [usize; 2] {
        self.sets[0].each_ref().map(|sets| sets.len())
    }

    /// The sets that `keep` picks by their parity and place.
    pub fn thinned(&self, grid: &Grid, mut keep: impl FnMut(usize, usize) -> bool) -> Columns {
        let kept = |parity: usize| {
            let sets =
                self.sets[0][parity].iter().enumerate().filter(|&(index, _)| keep(parity, index));
            sets.map(|(index, &set)| (set, index >= self.untied[parity])).collect()
        };
        Columns::new(grid, [0, 1].map(kept))
    }
}
