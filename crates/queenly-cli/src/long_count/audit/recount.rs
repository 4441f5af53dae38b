//! Counting a sample of batches again: by the plain path, or failing that with another kernel.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use queenly::count::ledger::recount_plainly;
use queenly::count::{CountError, Counter, Kernel};
use queenly::{Control, Progress};

use crate::long_count::Merged;

/// The most that `auto` asks of each thread on the plain path, in the plan's thousands of cycles:
/// two minutes at 3 GHz.
const PLAIN_BUDGET: f64 = 120.0 * 3e6;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Policy {
    /// The plain path if it takes no more than a few minutes, or else another kernel
    Auto,
    /// The plain path, however long it takes
    Plain,
    /// The fast counter, with another kernel than each batch was counted with
    Kernel,
}

/// How one batch was recounted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Plain,
    /// `is_other` is false where this CPU has only the kernel that counted the batch.
    Fast {
        kernel: Kernel,
        is_other: bool,
    },
}

/// Each batch's true value, and how it was found.
pub type Recounts = BTreeMap<usize, (u128, Way)>;

pub struct Recounter<'a> {
    pub merged: &'a Merged,
    pub counter: Counter<'a>,
    pub threads: usize,
}

impl Recounter<'_> {
    pub fn recount(
        &self,
        batches: Vec<usize>,
        policy: Policy,
        control: &dyn Control,
    ) -> Result<Recounts, CountError> {
        let plan = &self.merged.plan;
        let plain_cost: f64 = batches.iter().map(|&batch| plan.plain_cost(batch) as f64).sum();
        let is_quick = plain_cost <= PLAIN_BUDGET * self.threads.min(batches.len()) as f64;
        if policy == Policy::Kernel || (policy == Policy::Auto && !is_quick) {
            return self.with_other_kernels(batches, control);
        }
        let values = recount_plainly(plan, &batches, self.threads, control)?;
        Ok(values.into_iter().map(|(batch, value)| (batch, (value, Way::Plain))).collect())
    }

    fn with_other_kernels(
        &self,
        mut rest: Vec<usize>,
        control: &dyn Control,
    ) -> Result<Recounts, CountError> {
        let recounts = Mutex::new(Recounts::new());
        let (all, mut done) = (self.merged.cost(rest.iter().copied()), 0.0);
        while let Some(&first) = rest.first() {
            let (kernel, is_other) = self.kernel_for(first);
            let is_alike = |batch: &mut usize| self.kernel_for(*batch) == (kernel, is_other);
            let batches: Vec<usize> = rest.extract_if(.., is_alike).collect();
            let cost = self.merged.cost(batches.iter().copied());
            let watch = |progress: Progress| {
                control.report(Progress::at((done + cost * progress.fraction.unwrap_or(0.0)) / all))
            };
            let on_done = |batch: usize, value: u128| {
                let mut recounts = recounts.lock().unwrap_or_else(PoisonError::into_inner);
                recounts.insert(batch, (value, Way::Fast { kernel, is_other }));
            };
            let counter = self.counter.clone().kernel(kernel);
            counter.run_batches(&self.merged.plan, &batches, &watch, &on_done)?;
            done += cost;
        }
        Ok(recounts.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// The fastest kernel of this CPU that did not count the batch, and whether there is one.
    fn kernel_for(&self, batch: usize) -> (Kernel, bool) {
        let tally = &self.merged.tally;
        let used = tally.get(batch).and_then(|origin| tally.run_of(origin)).map(|run| &*run.kernel);
        let mut real =
            Kernel::ALL.iter().filter(|&&kernel| kernel != Kernel::Auto && kernel.is_available());
        let other = real.find(|kernel| Some(kernel.name()) != used);
        (other.copied().unwrap_or(Kernel::Portable), other.is_some())
    }
}
