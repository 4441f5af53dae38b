//! A count as numbered batches, which threads, checkpoints and shards hand out and add up.

use std::sync::OnceLock;

use super::{cost, shards};
use crate::Board;
use crate::count::error::CountError;
use crate::count::limits::MAX_SIZE;
use crate::count::scheme::{Division, SCHEME};

/// A board's batches. They depend on the board alone. For our own front ends: no part of the API.
pub struct Plan {
    /// What each batch holds.
    pub division: Division,
    costs: OnceLock<Vec<u64>>,
}

impl Plan {
    /// The plan for a board. If its queens attack each other it has no batches.
    pub fn new(board: &Board) -> Result<Plan, CountError> {
        if board.size() > MAX_SIZE {
            return Err(CountError::TooLarge { size: board.size() });
        }
        Ok(Plan { division: Division::new(board), costs: OnceLock::new() })
    }

    /// The name of the way that work is divided.
    pub fn scheme(&self) -> &'static str {
        SCHEME
    }

    /// How many batches there are. They are numbered from 0.
    pub fn batches(&self) -> usize {
        self.division.batches.len()
    }

    /// About how many thousand cycles a batch takes with AVX-512. The same on every platform.
    pub fn cost(&self, batch: usize) -> u64 {
        self.costs()[batch]
    }

    fn costs(&self) -> &[u64] {
        self.costs.get_or_init(|| cost::of_batches(&self.division))
    }

    /// The cost of these batches together.
    pub fn cost_of(&self, batches: impl IntoIterator<Item = usize>) -> f64 {
        batches.into_iter().map(|batch| u128::from(self.cost(batch))).sum::<u128>() as f64
    }

    /// For each batch, which shard (from 1) of `count` has it.
    pub fn owners(&self, count: usize) -> Vec<u32> {
        shards::owners(&self.division, self.costs(), count)
    }

    /// As [`Plan::cost`], for the plain reference. From N = 19 to 25, samples took 90 to 175
    /// times their cost.
    pub fn plain_cost(&self, batch: usize) -> u64 {
        const SLOWER: u64 = 130;
        self.cost(batch).saturating_mul(SLOWER)
    }
}
