//! Classic puzzles: block every square but a solution's, then free squares in a random order for
//! as long as the rungs still solve it.

use super::plan::{self, Plan};
use crate::puzzle::deduce::effort;
use crate::puzzle::model::Puzzle;
use crate::puzzle::rules::Rules;
use crate::puzzle::set::Set;
use crate::puzzle::terms::Difficulty;
use crate::{Board, Queen, Random};

/// One attempt. None if the puzzle came out easier or harder than planned.
pub fn attempt(plan: Plan, random: &mut Random) -> Option<Puzzle> {
    let Plan { size, difficulty, .. } = plan;
    let rules = Rules::new(size, &[]);
    let solution = plan::solution(&rules, random);
    let mut queens: Vec<usize> = solution.iter().collect();
    random.shuffle(&mut queens);
    let given: Set = queens.into_iter().take(given(plan)).collect();

    let mut blocked = rules.position(given, Set::default())?.open - solution;
    let mut order: Vec<usize> = blocked.iter().collect();
    random.shuffle(&mut order);
    let mut last = effort(&rules, rules.position(given, blocked)?, difficulty)?;
    for cell in order {
        blocked.remove(cell);
        match effort(&rules, rules.position(given, blocked)?, difficulty) {
            Some(effort) if effort.steps(difficulty) <= *plan.steps().end() => last = effort,
            _ => blocked.insert(cell),
        }
    }
    // A grid with one x a row and no Q is read as a grid of queens.
    let is_misread =
        given.is_empty() && rules.groups[..size].iter().all(|&row| (row & blocked).len() == 1);
    if plan.miss(last) > 0 || is_misread {
        return None;
    }
    let mut clues =
        Board::with_queens(size, rules.squares(given).into_iter().map(Queen::at)).ok()?;
    rules.squares(blocked).into_iter().try_for_each(|square| clues.block(square)).ok()?;
    Puzzle::classic(clues).ok()
}

/// Given queens leave a smaller puzzle, with fewer blocked squares.
fn given(plan: Plan) -> usize {
    match plan.difficulty {
        Difficulty::Easy => (plan.size - 3) / 3,
        Difficulty::Medium => (plan.size - 5) / 3,
        Difficulty::Hard => plan.size.saturating_sub(6) / 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Frees every choice of squares, from `from` on, that keeps a puzzle solvable.
    fn hardest(rules: &Rules, blocked: Set, from: usize) -> Option<Difficulty> {
        let start = rules.position(Set::default(), blocked)?;
        let own = effort(rules, start, Difficulty::Hard)?.difficulty();
        let freed = |cell| hardest(rules, blocked - Set::from_iter([cell]), cell + 1);
        blocked.iter().filter(|&cell| cell >= from).filter_map(freed).chain([own]).max()
    }

    /// A given queen is a row whose other squares are blocked, and the ten solutions are turns and
    /// flips of these two.
    #[test]
    fn no_classic_puzzle_of_size_five_is_hard() {
        for columns in [[0, 2, 4, 1, 3], [1, 4, 2, 0, 3]] {
            let blocked = (0..25).filter(|cell| columns[cell / 5] != cell % 5).collect();
            assert_eq!(hardest(&Rules::new(5, &[]), blocked, 0), Some(Difficulty::Medium));
        }
    }
}
