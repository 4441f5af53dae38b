//! Where a timeline can be sent.

use super::cursor::Cursor;
use super::position::Position;

/// A place to go. One that lies beyond the end of the search, or before its start, leads there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Step 0.
    Start,
    /// The last step.
    End,
    /// The step with this number.
    Step(u64),
    /// This many steps on.
    Forward(u64),
    /// This many steps on, or the next solution if that comes first.
    #[doc(hidden)]
    Play(u64),
    /// This many steps back.
    Back(u64),
    /// The first moment that is not before this one.
    #[doc(hidden)]
    Position(Position),
    /// The try with this number, from 1: a node of the tree, by its [`Branch::tried`](super::Branch).
    #[doc(hidden)]
    Try(u64),
    /// The solution with this number, from 1.
    Solution(u64),
    /// The next step that completes a solution.
    NextSolution,
    /// The last such step before this one.
    PreviousSolution,
    /// The next removal; in a local search, the next restart.
    NextBacktrack,
    /// Over the current subtree: to the removal of the last placed queen on the board.
    Over,
}

/// A goal as a test that fails up to some moment, and holds from then on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Step {
        step: u64,
        show_tries: bool,
        or_solution: u64,
    },
    Position(Position),
    Removal(u64),
    /// The queen of this try has come and gone at this depth.
    Left {
        depth: usize,
        tried: u64,
    },
}

impl Goal {
    /// What this goal means from where `cursor` stands; `None` if that is to stay there.
    pub(super) fn target(self, cursor: &Cursor, show_tries: bool) -> Option<Target> {
        let (now, counters) = (cursor.step(show_tries), cursor.counters);
        let first_of = |step: u64, or_solution: u64| Target::Step { step, show_tries, or_solution };
        let step = |step: u64| first_of(step, u64::MAX);
        let solution = |number: u64| first_of(u64::MAX, number);
        Some(match self {
            Goal::Forward(0) | Goal::Play(0) | Goal::Back(0) => return None,
            Goal::Start => step(0),
            Goal::End => step(u64::MAX),
            Goal::Step(number) => step(number),
            Goal::Forward(steps) => step(now.saturating_add(steps)),
            Goal::Play(steps) => first_of(now.saturating_add(steps), counters.solutions + 1),
            Goal::Back(steps) => {
                let begun = u64::from(!show_tries && cursor.is_amid_step());
                step((now + begun).saturating_sub(steps))
            }
            Goal::Position(position) => Target::Position(position),
            Goal::Try(tries) => Target::Position(Position { tries, ..Position::default() }),
            Goal::Solution(number) => solution(number),
            Goal::NextSolution => solution(counters.solutions + 1),
            Goal::PreviousSolution => {
                solution(counters.solutions - u64::from(cursor.solution().is_some()))
            }
            Goal::NextBacktrack => Target::Removal(counters.removals + 1),
            Goal::Over => match cursor.tree.deepest() {
                Some((depth, tried)) => Target::Left { depth, tried },
                None if cursor.search.method().is_exhaustive() => step(now + 1),
                None => Target::Removal(counters.removals + 1),
            },
        })
    }
}

impl Target {
    #[inline]
    pub fn is_reached(self, cursor: &Cursor) -> bool {
        match self {
            Target::Step { step, show_tries, or_solution } => {
                cursor.step(show_tries) >= step || cursor.counters.solutions >= or_solution
            }
            Target::Position(position) => cursor.position() >= position,
            Target::Removal(number) => cursor.counters.removals >= number,
            Target::Left { depth, tried } => {
                cursor.counters.tries >= tried && cursor.tree.tried_at(depth) != Some(tried)
            }
        }
    }
}
