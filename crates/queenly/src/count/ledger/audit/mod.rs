//! An audit of ledgers: a sample of their batches is recounted, and their total is checked.

mod published;
mod recount;
mod verdict;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use super::merged::Merged;
use crate::count::{CountError, Counter, symmetric};
use crate::{Control, Random};
pub use published::Published;
pub use recount::{Recount, Recounting, Way};
pub use verdict::{Audit, TurnCheck, WrongValue};

/// An audit and its options. The [module](super) has an example.
#[derive(Clone, Debug)]
#[must_use = "an auditor does nothing until it is run"]
pub struct Auditor<'a> {
    merged: &'a Merged,
    counter: Counter<'a>,
    sample: usize,
    seed: u64,
    recounting: Recounting,
}

impl<'a> Auditor<'a> {
    /// An audit of 30 batches, drawn with a new seed, on all cores.
    pub fn new(merged: &'a Merged) -> Auditor<'a> {
        // Short enough to type, and for any JSON reader.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        let counter = Counter::new(merged.board());
        Auditor { merged, counter, sample: 30, seed, recounting: Recounting::default() }
    }

    /// Recounts this many of the finished batches, or all if they are fewer.
    pub fn sample(self, batches: usize) -> Auditor<'a> {
        Auditor { sample: batches, ..self }
    }

    /// Draws the sample with this seed, so that anyone can draw it again.
    pub fn seed(self, seed: u64) -> Auditor<'a> {
        Auditor { seed, ..self }
    }

    /// Recounts in this way.
    pub fn recounting(self, recounting: Recounting) -> Auditor<'a> {
        Auditor { recounting, ..self }
    }

    /// Recounts with this counter's threads, memory and devices. The audit chooses the kernel.
    pub fn counter(self, counter: Counter<'a>) -> Auditor<'a> {
        Auditor { counter, ..self }
    }

    /// Recounts the sample and every batch that has two values, and then checks the total. The
    /// control's progress goes from 0 to 1 for each of the two.
    ///
    /// # Errors
    /// If the counter's options cannot be honoured, and [`CountError::Stopped`]. A fault is no error.
    pub fn run(&self, control: &dyn Control) -> Result<Audit, CountError> {
        self.check_turns(self.recount(control)?, control)
    }

    /// The first part of [`Auditor::run`].
    #[doc(hidden)]
    pub fn recount(&self, control: &dyn Control) -> Result<Audit, CountError> {
        let merged = self.merged;
        // This refuses bad options, which the plain path would not look at.
        self.counter.means(&merged.plan)?;
        let mut sample = Vec::from_iter(merged.tally.done.keys().copied());
        Random::new(self.seed).shuffle(&mut sample);
        sample.truncate(self.sample);
        sample.sort_unstable();

        let disputed = merged.tally.rivals.iter().map(|rival| rival.entry.batch);
        let batches = Vec::from_iter(BTreeSet::from_iter(sample.iter().copied().chain(disputed)));
        let recounts = recount::run(merged, &self.counter, &batches, self.recounting, control)?;
        Ok(Audit::new(merged, self.seed, sample, recounts))
    }

    /// The second part.
    #[doc(hidden)]
    pub fn check_turns(
        &self,
        mut audit: Audit,
        control: &dyn Control,
    ) -> Result<Audit, CountError> {
        let (board, threads) = (self.merged.board(), self.counter.cpu_threads()?);
        let Some(total) = audit.total.filter(|_| board.is_empty() && board.size() > 1) else {
            return Ok(audit);
        };
        let turns = symmetric::turn_counts(board.size(), threads, control);
        let (half, quarter) = turns.ok_or(CountError::Stopped)?;
        let passes = symmetric::classes(board.size(), total, (half, quarter)).is_some();
        audit.turns = Some(TurnCheck { half, quarter, passes });
        Ok(audit)
    }
}
