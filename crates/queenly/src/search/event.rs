//! What a search reports, and the counters that follow from it.

use super::{Birth, Individual, Temperature};
use crate::{Attack, Line, Queen, Solution, Square, Symmetry};

/// One thing that a search does or finds.
///
/// In a local search, `conflicts` is the number of pairs of queens that then attack each other,
/// whether or not a queen stands between, and `tries` is the number of squares that it weighed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Event {
    /// A queen is put on `square`.
    Place { square: Square },
    /// `square` is tried and passed over: `by` is the earliest placed queen that attacks it.
    Reject { square: Square, by: Queen },
    /// The queen on `square` is taken back.
    Remove { square: Square },
    /// The board is full, and no queen attacks another.
    Solution(Solution),
    /// The board is full, and fails its check at this `attack`.
    Refuse { attack: Attack },
    /// Looking ahead shows that the row or column with this 0-based `index` has no safe square.
    DeadEnd { line: Line, index: usize },
    /// A local search moves a queen.
    Move { from: Square, to: Square, conflicts: u64, tries: u64 },
    /// A local search leaves the queen on `square`, having found no better one.
    Stay { square: Square, conflicts: u64, tries: u64 },
    /// A local search makes no more headway. That does not show that there is no solution.
    Stuck { conflicts: u64, tries: u64 },
    /// A local search takes all its own queens off, `removed` in number, to start afresh.
    Restart { removed: usize },
    /// Simulated annealing tries a move that adds `change` to the conflicts, and makes it if it is
    /// `accepted`. It is one try.
    Trial {
        from: Square,
        to: Square,
        change: i64,
        temperature: Temperature,
        accepted: bool,
        conflicts: u64,
    },
    /// A genetic algorithm adds random boards to the one that stands, to make so many `boards`.
    /// The `fittest` of them then stands.
    Populate { boards: usize, fittest: Individual, tries: u64 },
    /// A genetic algorithm makes a child, which then stands.
    Breed(Box<Birth>),
}

impl Event {
    /// The solution, if this event is one.
    #[inline]
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Event::Solution(solution) => Some(solution),
            _ => None,
        }
    }

    /// The attacking pairs after this event, if it is a turn of a local search.
    pub fn conflicts(&self) -> Option<u64> {
        match self {
            Event::Move { conflicts, .. }
            | Event::Stay { conflicts, .. }
            | Event::Stuck { conflicts, .. }
            | Event::Trial { conflicts, .. } => Some(*conflicts),
            Event::Populate { fittest, .. } => Some(fittest.conflicts),
            Event::Breed(birth) => Some(birth.child.conflicts),
            _ => None,
        }
    }

    /// An event of a walk by rows, as the same event of a walk by files.
    pub(super) fn by_file(self, size: usize) -> Event {
        const TURN: Symmetry = Symmetry::Rotate270;
        let turn = |square: Square| TURN.apply(square, size);
        let turn_queen = |queen: Queen| Queen::at(turn(queen.square()));
        match self {
            Event::Place { square } => Event::Place { square: turn(square) },
            Event::Reject { square, by } => {
                Event::Reject { square: turn(square), by: turn_queen(by) }
            }
            Event::Remove { square } => Event::Remove { square: turn(square) },
            Event::Solution(solution) => Event::Solution(solution.transformed(TURN)),
            Event::Refuse { attack } => {
                let turned = Attack::between(turn_queen(attack.first), turn_queen(attack.second));
                Event::Refuse { attack: turned.expect("a turn keeps lines") }
            }
            Event::DeadEnd { index, .. } => Event::DeadEnd { line: Line::Column, index },
            Event::Move { from, to, conflicts, tries } => {
                Event::Move { from: turn(from), to: turn(to), conflicts, tries }
            }
            Event::Stay { square, conflicts, tries } => {
                Event::Stay { square: turn(square), conflicts, tries }
            }
            Event::Stuck { .. } | Event::Restart { .. } => self,
            Event::Trial { from, to, change, temperature, accepted, conflicts } => {
                let (from, to) = (turn(from), turn(to));
                Event::Trial { from, to, change, temperature, accepted, conflicts }
            }
            Event::Populate { boards, mut fittest, tries } => {
                fittest.turn(turn);
                Event::Populate { boards, fittest, tries }
            }
            Event::Breed(mut birth) => {
                birth.turn(turn);
                Event::Breed(birth)
            }
        }
    }
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Counters {
    /// Squares examined.
    pub tries: u64,
    /// Queens put down. A move puts one down.
    pub placements: u64,
    /// Queens taken back.
    pub removals: u64,
    /// Solutions found.
    pub solutions: u64,
}

impl Counters {
    #[inline(always)]
    pub(crate) fn record(&mut self, event: &Event) {
        match *event {
            Event::Place { .. } => {
                self.tries += 1;
                self.placements += 1;
            }
            Event::Reject { .. } => self.tries += 1,
            Event::Remove { .. } => self.removals += 1,
            Event::Solution(_) => self.solutions += 1,
            Event::Refuse { .. } | Event::DeadEnd { .. } => {}
            Event::Move { tries, .. } => {
                self.tries += tries;
                self.placements += 1;
            }
            Event::Stay { tries, .. } | Event::Stuck { tries, .. } => self.tries += tries,
            Event::Restart { removed } => self.removals += removed as u64,
            Event::Trial { accepted, .. } => {
                self.tries += 1;
                self.placements += u64::from(accepted);
            }
            Event::Populate { tries, .. } => {
                self.tries += tries;
                self.placements += tries;
            }
            Event::Breed(ref birth) => {
                self.tries += birth.tries;
                self.placements += birth.tries;
            }
        }
    }
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// An exhaustive search has seen its whole tree: there are no solutions but those it found.
    Exhausted,
    /// A local search found a solution.
    Solved,
    /// A local search is stuck. The board may still have solutions.
    GaveUp,
}
