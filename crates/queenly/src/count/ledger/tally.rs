//! Ledgers of one count, put together. Invariant: each batch is held at most once.

use std::collections::BTreeMap;

use super::format::{Entry, Ledger, Run};

/// An entry, and which ledger it is from: they are numbered as they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub ledger: usize,
    pub entry: Entry,
}

/// The batches that any number of ledgers hold between them.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    /// The first entry for each batch.
    pub done: BTreeMap<usize, Origin>,
    /// Each entry that differs from the first for its batch.
    pub rivals: Vec<Origin>,
    /// The numbers of shards that the ledgers name, each once, in the order of the ledgers.
    pub shards: Vec<usize>,
    runs: Vec<Vec<Run>>,
}

impl Tally {
    /// Takes in a ledger, which the caller has found to have the same header as the others.
    pub fn add(&mut self, ledger: Ledger) {
        for entry in ledger.entries {
            let origin = Origin { ledger: self.runs.len(), entry };
            if self.done.entry(entry.batch).or_insert(origin).entry.value != entry.value {
                self.rivals.push(origin);
            }
        }
        self.runs.push(ledger.runs);
        self.shards.extend(ledger.shards.filter(|shards| !self.shards.contains(shards)));
    }

    /// The process that counted an entry, where its ledger says.
    pub fn run_of(&self, origin: &Origin) -> Option<&Run> {
        self.runs.get(origin.ledger)?.get(origin.entry.run?)
    }
}
