//! Min-conflicts: a random attacked queen goes to the least attacked square of her row, which may be
//! her own. After Minton, Johnston, Philips and Laird (1992).

use super::Event;
use super::local::{Best, Position, Repair};

/// The search is stuck after this many turns for each row without a gain.
const PATIENCE: u64 = 25;

#[derive(Clone, Debug)]
pub(super) struct MinConflicts {
    patience: u64,
}

impl MinConflicts {
    pub fn new(size: usize) -> MinConflicts {
        MinConflicts { patience: PATIENCE * size as u64 }
    }
}

impl Repair for MinConflicts {
    fn repair(&mut self, position: &mut Position) -> Event {
        if position.idle == self.patience {
            return Event::Stuck { conflicts: position.conflicts(), tries: 0 };
        }
        let attacked: Vec<usize> =
            position.movable().filter(|&queen| position.is_attacked(queen)).collect();
        let queen = position.pick(&attacked);
        let mut best = Best::default();
        position.weigh(queen, |_| true, &mut best);
        position.take(&best)
    }
}
