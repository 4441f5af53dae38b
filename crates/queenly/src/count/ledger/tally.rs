//! Ledgers of one count, put together. Invariant: each batch is held at most once.

use std::collections::BTreeMap;

use super::read::{Entry, Ledger};
use super::record::Run;

/// An entry, and which ledger it is from: they are numbered as they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Origin {
    pub ledger: usize,
    pub entry: Entry,
}

/// Two values for one batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Conflict {
    pub first: Origin,
    pub second: Origin,
}

/// The batches that any number of ledgers hold between them.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    done: BTreeMap<usize, Origin>,
    conflicts: Vec<Conflict>,
    runs: Vec<Vec<Run>>,
    shards: Vec<usize>,
}

impl Tally {
    /// Takes in a ledger, which the caller has found to have the same header as the others.
    pub fn add(&mut self, ledger: Ledger) {
        for entry in ledger.entries {
            let second = Origin { ledger: self.runs.len(), entry };
            let first = *self.done.entry(entry.batch).or_insert(second);
            if first.entry.value != entry.value {
                self.conflicts.push(Conflict { first, second });
            }
        }
        self.runs.push(ledger.runs);
        self.shards.extend(ledger.shards.filter(|shards| !self.shards.contains(shards)));
    }

    /// The first entry for a batch, if there is one.
    pub fn get(&self, batch: usize) -> Option<&Origin> {
        self.done.get(&batch)
    }

    /// The first entry for each batch, in order.
    pub fn done(&self) -> impl ExactSizeIterator<Item = &Origin> + Clone {
        self.done.values()
    }

    /// Each entry that differs from the first for its batch.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// The process that counted an entry, where its ledger says.
    pub fn run_of(&self, origin: &Origin) -> Option<&Run> {
        self.runs.get(origin.ledger)?.get(origin.entry.run?)
    }

    /// The numbers of shards that the ledgers name, each once, in the order of the ledgers.
    pub fn shard_counts(&self) -> impl Iterator<Item = usize> {
        self.shards.iter().copied()
    }

    /// The sum of the values; `None` if some conflict, or if they are too large to be true.
    pub fn sum(&self) -> Option<u128> {
        let sum = self.done().try_fold(0u128, |sum, origin| sum.checked_add(origin.entry.value));
        sum.filter(|_| self.conflicts.is_empty())
    }

    /// The time that the batches took, summed over their threads.
    pub fn core_seconds(&self) -> f64 {
        self.done().map(|origin| u128::from(origin.entry.millis)).sum::<u128>() as f64 / 1000.0
    }
}
