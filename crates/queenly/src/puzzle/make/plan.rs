//! What both generators start from: the effort to aim for, and a solution to hide.

use std::ops::RangeInclusive;

use crate::Random;
use crate::puzzle::deduce::Effort;
use crate::puzzle::rules::{Position, Rules};
use crate::puzzle::set::Set;
use crate::puzzle::terms::{Difficulty, Kind};

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub kind: Kind,
    pub size: usize,
    pub difficulty: Difficulty,
}

impl Plan {
    /// How many steps of its hardest rung a puzzle takes. The band is narrow, so that the puzzles
    /// of one sheet are alike.
    pub fn steps(self) -> RangeInclusive<usize> {
        let size = self.size;
        match (self.difficulty, self.kind) {
            (Difficulty::Easy, _) => 0..=2 * size,
            (Difficulty::Medium, _) => size / 2 - 1..=size / 2 + 2,
            (Difficulty::Hard, Kind::Classic) => 1..=3,
            (Difficulty::Hard, Kind::Regions) => (size - 2) / 3..=(size + 4) / 3,
        }
    }

    /// How far an effort is from that band.
    pub fn miss(self, effort: Effort) -> usize {
        let (steps, band) = (effort.steps(self.difficulty), self.steps());
        band.start().saturating_sub(steps) + steps.saturating_sub(*band.end())
    }
}

/// The queens of a random solution, by backtracking over the rows.
pub fn solution(rules: &Rules, random: &mut Random) -> Set {
    fn fill(rules: &Rules, position: Position, row: usize, random: &mut Random) -> Option<Set> {
        if row == rules.size {
            return Some(position.queens);
        }
        let mut cells: Vec<usize> = (rules.groups[row] & position.open).iter().collect();
        random.shuffle(&mut cells);
        cells
            .into_iter()
            .find_map(|cell| fill(rules, rules.with_queen(&position, cell), row + 1, random))
    }
    let empty = rules.position(Set::default(), Set::default());
    empty.and_then(|empty| fill(rules, empty, 0, random)).expect("each size from 4 has a solution")
}
