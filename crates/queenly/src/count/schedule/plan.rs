//! A count as numbered batches, which threads, checkpoints and shards hand out and add up.

use std::sync::OnceLock;

use super::{cost, shards};
use crate::Board;
use crate::count::error::CountError;
use crate::count::limits::MAX_SIZE;
use crate::count::scheme::{Division, SCHEME, TWELFTHS};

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

    /// The batches of shard `index` (from 1) of `count`, in rising order.
    pub fn shard(&self, index: usize, count: usize) -> Vec<usize> {
        let owners = self.owners(count);
        (0..self.batches()).filter(|&batch| owners[batch] as usize == index).collect()
    }

    /// For each batch, which shard (from 1) of `count` has it.
    pub fn owners(&self, count: usize) -> Vec<u32> {
        shards::owners(&self.division, self.costs(), count)
    }

    /// The count, from the sum of every batch's value. `None` if no count can have that sum.
    pub fn total(&self, sum: u128) -> Option<u128> {
        sum.is_multiple_of(TWELFTHS).then_some(sum / TWELFTHS)
    }

    /// As [`Plan::cost`], for the plain reference. From N = 19 to 25, samples took 90 to 175
    /// times their cost.
    pub fn plain_cost(&self, batch: usize) -> u64 {
        const SLOWER: u64 = 130;
        self.cost(batch).saturating_mul(SLOWER)
    }
}
