//! Hill climbing by steepest descent: of all moves of one queen within her row, one that leaves the
//! fewest attacking pairs. After Russell and Norvig, *Artificial Intelligence*, chapter 4.

use super::Event;
use super::local::{Best, Position, Repair};

#[derive(Clone, Debug)]
pub(super) struct HillClimb {
    /// How many moves in a row may leave the conflicts as they are.
    sideways: u64,
}

impl HillClimb {
    pub fn new(sideways: u32) -> HillClimb {
        HillClimb { sideways: sideways.into() }
    }
}

impl Repair for HillClimb {
    fn repair(&mut self, position: &mut Position) -> Event {
        let mut best = Best::default();
        for queen in position.movable() {
            let home = position.square(queen);
            position.weigh(queen, |square| square != home, &mut best);
        }
        let conflicts = position.conflicts();
        let downhill = best.conflicts < conflicts;
        let sideways = best.conflicts == conflicts && position.idle < self.sideways;
        match !best.choices.is_empty() && (downhill || sideways) {
            true => position.take(&best),
            false => Event::Stuck { conflicts, tries: best.tries },
        }
    }
}
