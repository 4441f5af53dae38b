//! What a puzzle's board shows of a hint.

use super::{Group, Hint, Puzzle, PuzzleError};
use crate::{Control, Square};

/// Taking the hint means adding its queens and crosses, and clearing the squares to take back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleHintMarks"))]
pub struct HintMarks {
    /// The rows, columns and regions that it speaks of.
    pub lit: Vec<Square>,
    /// The squares that it rests on.
    pub because: Vec<Square>,
    pub queens: Vec<Square>,
    pub crosses: Vec<Square>,
    pub take_back: Vec<Square>,
}

#[doc(hidden)]
impl Hint {
    /// Its marks on the puzzle that it was given for.
    pub fn marks(&self, puzzle: &Puzzle, control: &dyn Control) -> Result<HintMarks, PuzzleError> {
        let size = puzzle.size();
        let lit = |groups: &[Group]| {
            let all = (0..size * size).map(|cell| Square::new(cell / size, cell % size));
            all.filter(|&square| groups.iter().any(|&group| puzzle.holds(group, square))).collect()
        };
        let none = HintMarks::default();
        Ok(match self {
            Hint::Solved | Hint::Impossible => none,
            Hint::Clash(clash) => {
                // Only one of the two need be wrong, and a solution tells which.
                let solution = puzzle.solve(control)?.unwrap_or_default();
                let is_wrong = |queen: &Square| solution.get(queen.row) != Some(&queen.column);
                let take_back = clash.queens.into_iter().filter(is_wrong).collect();
                let because = clash.queens.to_vec();
                HintMarks { lit: lit(clash.group.as_slice()), because, take_back, ..none }
            }
            Hint::WrongQueen { square, empties } => {
                HintMarks { lit: lit(empties.as_slice()), take_back: vec![*square], ..none }
            }
            Hint::WrongCross(square) => HintMarks { take_back: vec![*square], ..none },
            Hint::Reveal(square) => HintMarks { queens: vec![*square], ..none },
            Hint::Deduction(step) => HintMarks {
                lit: lit(&[&step.groups[..], &step.within].concat()),
                because: step.because.clone(),
                queens: step.queen.into_iter().collect(),
                crosses: step.crosses.clone(),
                ..none
            },
        })
    }
}
