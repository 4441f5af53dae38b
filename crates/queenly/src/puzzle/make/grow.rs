//! Region puzzles, by a walk among puzzles that the rungs solve.
//!
//! It starts from a trivial one: each queen but one is a region by herself, and the last has the
//! rest of the board. Small regions then take squares from their neighbours. A move stands only if
//! both regions stay connected, each keeps its queen, and the rungs still solve the puzzle.

use super::plan::{self, Plan};
use crate::Random;
use crate::puzzle::deduce::effort;
use crate::puzzle::model::Puzzle;
use crate::puzzle::regions::Regions;
use crate::puzzle::rules::{REGIONS, Rules};
use crate::puzzle::set::Set;
use crate::puzzle::terms::Difficulty;

/// Moves tried for each square of the board, before a puzzle may be taken and before giving up.
const LEAST_MOVES: usize = 4;
const MOST_MOVES: usize = 12;

/// One attempt. None if the walk did not reach a well-shaped puzzle of the planned effort.
pub fn attempt(plan: Plan, random: &mut Random) -> Option<Puzzle> {
    let mut walk = Walk::new(plan, random);
    let (squares, mut miss) = (plan.size * plan.size, *plan.steps().start());
    for moves in 0..MOST_MOVES * squares {
        let is_grown = moves >= LEAST_MOVES * squares;
        if is_grown && miss == 0 && walk.is_shapely() {
            return walk.puzzle();
        }
        // A region of one square is soon walled in, so the smallest are fed first.
        let rivals = if moves < squares / 2 { plan.size } else { 2 };
        let Some((cell, taker)) = walk.propose(rivals, random) else { continue };
        let giver = walk.rules.regions[cell];
        walk.rules.give(cell, taker);
        match walk.is_connected(giver).then(|| walk.miss()).flatten() {
            Some(now) if !is_grown || now <= miss => miss = now,
            _ => walk.rules.give(cell, giver),
        }
    }
    None
}

struct Walk {
    plan: Plan,
    rules: Rules,
    queens: Set,
}

impl Walk {
    fn new(plan: Plan, random: &mut Random) -> Walk {
        let size = plan.size;
        // With the rows as regions, only the rule against touching is left.
        let rows: Vec<u8> = (0..size * size).map(|cell| (cell / size) as u8).collect();
        let queens = plan::solution(&Rules::new(size, &rows), random);
        let mut regions = vec![random.below(size) as u8; size * size];
        queens.iter().for_each(|cell| regions[cell] = rows[cell]);
        Walk { plan, rules: Rules::new(size, &regions), queens }
    }

    fn region(&self, region: u8) -> &Set {
        &self.rules.groups[REGIONS * self.plan.size + usize::from(region)]
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.plan.size;
        let (row, column) = (cell / size, cell % size);
        let sides = [
            (row > 0, cell.wrapping_sub(size)),
            (column > 0, cell.wrapping_sub(1)),
            (column + 1 < size, cell + 1),
            (row + 1 < size, cell + size),
        ];
        sides.into_iter().filter_map(|(is_there, cell)| is_there.then_some(cell))
    }

    /// A square, and the region beside it that is to take it: the smallest of `rivals` at random.
    fn propose(&self, rivals: usize, random: &mut Random) -> Option<(usize, u8)> {
        let regions = &self.rules.regions;
        let rivals = (0..rivals).map(|_| random.below(self.plan.size) as u8);
        let taker = rivals.min_by_key(|&region| self.region(region).len())?;
        let own = self.region(taker);
        // A square is listed once for each side that it shares, which keeps regions compact.
        let mut border: Vec<usize> = own.iter().flat_map(|cell| self.neighbours(cell)).collect();
        border.retain(|&cell| !own.has(cell) && !self.queens.has(cell));
        if border.is_empty() {
            return None;
        }
        let two = [(); 2].map(|()| border[random.below(border.len())]);
        let cell = two.into_iter().max_by_key(|&cell| self.region(regions[cell]).len())?;
        (self.region(regions[cell]).len() > 3).then_some((cell, taker))
    }

    fn is_connected(&self, region: u8) -> bool {
        let mut unseen = *self.region(region);
        let mut stack = Vec::from_iter(unseen.first());
        while let Some(cell) = stack.pop() {
            unseen.remove(cell);
            stack.extend(self.neighbours(cell).filter(|&next| unseen.has(next)));
        }
        unseen.is_empty()
    }

    /// How far the puzzle is from the planned effort. None if the rungs do not solve it.
    fn miss(&self) -> Option<usize> {
        let start = self.rules.position(Set::default(), Set::default())?;
        Some(self.plan.miss(effort(&self.rules, start, self.plan.difficulty)?))
    }

    /// No region swamps the board, and only an easy puzzle has one that gives its queen away.
    fn is_shapely(&self) -> bool {
        let size = self.plan.size;
        let areas = || (0..size).map(|region| self.region(region as u8).len());
        let gifts = usize::from(self.plan.difficulty == Difficulty::Easy);
        areas().filter(|&area| area == 1).count() <= gifts
            && areas().all(|area| area <= size * size / 3 + 2)
    }

    /// The regions are lettered as they are met, so that a letter says nothing of a queen's row.
    fn puzzle(&self) -> Option<Puzzle> {
        let first = |&region: &u8| self.region(region).first().unwrap_or_default();
        let rows =
            self.rules.regions.chunks(self.plan.size).map(|row| row.iter().map(first).collect());
        Regions::new(&rows.collect::<Vec<_>>()).ok().map(Puzzle::from)
    }
}
