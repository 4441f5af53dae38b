//! What to tell a player: their mistake if they have made one, and else the easiest deduction.

use super::clash::Clash;
use super::deduce::{self, Step};
use super::error::PuzzleError;
use super::exact::Exact;
use super::model::Puzzle;
use super::rules::{Position, Rules};
use super::set::Set;
use super::terms::{Difficulty, Group, Rung};
use crate::{BoardError, Control, Square};

/// What a player should do next, and why. Following hints ends in a solution, if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The puzzle is solved.
    Solved,
    /// The puzzle has no solution, whatever the player does.
    Impossible,
    /// Two queens break a rule.
    Clash(Clash),
    /// A queen must be taken back.
    WrongQueen {
        /// Where she stands.
        square: Square,
        /// A group that she leaves with no square, beside the player's marks that are right.
        empties: Option<Group>,
    },
    /// A cross must be taken back: a queen belongs there.
    WrongCross(Square),
    /// All is well so far, and this follows.
    Deduction(Deduction),
    /// No deduction applies, but the search found a solution that has a queen here.
    Reveal(Square),
}

/// A step that holds in every solution that keeps the player's marks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// Its kind.
    pub rung: Rung,
    /// The groups that it is about.
    pub groups: Vec<Group>,
    /// The groups that those are confined to, for [`Rung::Confined`] and [`Rung::Pigeonhole`].
    pub within: Vec<Group>,
    /// The squares that it rests on: those left in `groups`, or the queens that a
    /// [`Rung::Chain`] forces, in order.
    pub because: Vec<Square>,
    /// Where a queen must go.
    pub queen: Option<Square>,
    /// Where none can.
    pub crosses: Vec<Square>,
}

impl Deduction {
    fn new(rules: &Rules, position: &Position, mut step: Step) -> Deduction {
        step.groups.sort_unstable();
        let named = |groups: &[usize]| groups.iter().map(|&group| rules.group(group)).collect();
        let all = step.groups.iter().fold(Set::default(), |all, &group| all | rules.groups[group]);
        let mut crosses = rules.squares(step.cells);
        Deduction {
            rung: step.rung,
            groups: named(&step.groups),
            within: named(&step.within),
            because: match step.rung {
                Rung::Chain => step.forced.iter().map(|&cell| rules.square(cell)).collect(),
                _ => rules.squares(all & position.open),
            },
            queen: crosses.pop_if(|_| step.rung == Rung::LastSquare),
            crosses,
        }
    }
}

impl Puzzle {
    /// The hint for a player who has placed these queens and crossed out these squares. Squares
    /// that a queen rules out need no cross.
    ///
    /// # Errors
    /// If a square is off the board or a queen is on a blocked one, and [`PuzzleError::Stopped`].
    pub fn hint(
        &self,
        queens: &[Square],
        crosses: &[Square],
        control: &dyn Control,
    ) -> Result<Hint, PuzzleError> {
        let (placed, crossed) = (self.cells(queens)?, self.cells(crosses)?);
        if let Some(&square) = queens.iter().find(|&&square| self.clues().is_blocked(square)) {
            return Err(BoardError::Blocked { square, size: self.size() }.into());
        }
        let (rules, Some(start)) = self.start() else { return Ok(Hint::Impossible) };
        let mut exact = Exact::new(&rules, control);
        let Some(mut solution) = exact.any(&start)? else { return Ok(Hint::Impossible) };
        if let Some(&clash) = self.clashes(queens).first() {
            return Ok(Hint::Clash(clash));
        }

        // Each mark is kept if a solution agrees with it and with those kept before it.
        let (mut position, mut wrong_queen, mut wrong_cross) = (start, None, None);
        let (placed, crossed) = (placed - start.queens, crossed - placed - start.queens);
        for cell in placed.iter().chain(crossed.iter()) {
            let (is_queen, mut next) = (placed.has(cell), position);
            match is_queen {
                true => next = rules.with_queen(&position, cell),
                false => next.open.remove(cell),
            }
            let agreeing =
                if solution.has(cell) == is_queen { Some(solution) } else { exact.any(&next)? };
            match agreeing {
                Some(agreeing) => (solution, position) = (agreeing, next),
                None if is_queen => wrong_queen = wrong_queen.or(Some(cell)),
                None => wrong_cross = wrong_cross.or(Some(cell)),
            }
        }
        if let Some(cell) = wrong_queen {
            let empties = rules.emptied(&rules.with_queen(&position, cell));
            let empties = empties.map(|group| rules.group(group));
            return Ok(Hint::WrongQueen { square: rules.square(cell), empties });
        }
        if let Some(cell) = wrong_cross {
            return Ok(Hint::WrongCross(rules.square(cell)));
        }

        let Some(unplaced) = (solution - position.queens).first() else { return Ok(Hint::Solved) };
        let step = deduce::easiest(&rules, &position, Difficulty::Hard);
        Ok(match step.or_else(|| deduce::chain(&rules, &position)) {
            Some(step) => Hint::Deduction(Deduction::new(&rules, &position, step)),
            None => Hint::Reveal(rules.square(unplaced)),
        })
    }
}
