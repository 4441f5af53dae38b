//! A thread for each of a back end's workers, all taking runs from one queue.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::plan::Plan;
use crate::count::backend::{Backend, Sink};
use crate::count::error::CountError;
use crate::count::threads;
use crate::{Control, Progress};

/// Workers tell of their progress about once a millisecond, since each report writes to shared memory.
const COST_A_REPORT: u64 = 3000;

impl Plan {
    /// Counts these batches, tells `on_done`, from any thread, of each with its value, and gives the
    /// sum of the values.
    pub fn run(
        &self,
        backend: &dyn Backend,
        batches: &[usize],
        control: &dyn Control,
        on_done: &(dyn Fn(usize, u128) + Sync),
    ) -> Result<u128, CountError> {
        let runs = self.runs(batches, backend.workers(), backend.least_run());
        let all = batches.iter().map(|&batch| self.cost(batch)).sum();
        let (done, halted) = Default::default();
        let shared = Shared { plan: self, control, on_done, all, done, halted };
        let next = AtomicUsize::new(0);

        let work = |index: usize| {
            let mut worker = backend.worker(&self.division, index)?;
            let mut account =
                Account { shared: &shared, batch: None, counted: 0, untold: 0, sum: 0 };
            while let Some(run) = runs.get(next.fetch_add(1, Relaxed)) {
                worker.run(&self.division, run, &mut account)?;
            }
            Ok(account.sum)
        };
        let mut results = threads::each(backend.workers().min(runs.len()), |index| {
            work(index).inspect_err(|_| shared.halted.store(true, Relaxed))
        });
        // The worker that failed has the cause; the others were only stopped.
        results.sort_by_key(|result| *result == Err(CountError::Stopped));
        results.into_iter().sum()
    }
}

/// What the workers of one count share.
struct Shared<'a> {
    plan: &'a Plan,
    control: &'a dyn Control,
    on_done: &'a (dyn Fn(usize, u128) + Sync),
    /// The cost of the count, and of what is done.
    all: u64,
    done: AtomicU64,
    halted: AtomicBool,
}

/// One worker's progress and sum.
struct Account<'a> {
    shared: &'a Shared<'a>,
    /// The batch under way, and how much of its cost is done.
    batch: Option<usize>,
    counted: u64,
    /// The cost that is done, and not yet reported.
    untold: u64,
    sum: u128,
}

impl Account<'_> {
    /// Notes that a batch has come this far, and gives its cost.
    fn note(&mut self, batch: usize, share: f64) -> u64 {
        if self.batch.replace(batch) != Some(batch) {
            self.counted = 0;
        }
        let cost = self.shared.plan.cost(batch);
        let more = ((share.min(1.0) * cost as f64) as u64).saturating_sub(self.counted);
        (self.counted, self.untold) = (self.counted + more, self.untold + more);
        cost
    }
}

impl Sink for Account<'_> {
    fn advance(&mut self, batch: usize, share: f64) -> Result<(), CountError> {
        let (cost, shared) = (self.note(batch, share), self.shared);
        if cost.max(self.untold) < COST_A_REPORT && self.untold < shared.all / 256 {
            return Ok(());
        }
        let untold = std::mem::take(&mut self.untold);
        let done = shared.done.fetch_add(untold, Relaxed) + untold;
        let flow = shared.control.report(Progress::at(done as f64 / shared.all as f64));
        if flow.is_break() || shared.halted.load(Relaxed) {
            Err(CountError::Stopped)
        } else {
            Ok(())
        }
    }

    fn finish(&mut self, batch: usize, value: u128) {
        self.note(batch, 1.0);
        (self.shared.on_done)(batch, value);
        self.sum += value;
    }
}
