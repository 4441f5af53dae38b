//! Threads that take batches from one queue, the largest first.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::Plan;
use super::library::Library;
use super::memory::Budget;
use super::worker::{Worker, report};
use crate::Control;
use crate::count::kernel::Engine;
use crate::count::{CountError, Kernel, threads};

/// A plan with what it is to run on.
pub(in crate::count) struct Crew<'a> {
    pub(super) plan: &'a Plan,
    pub(super) engine: Engine,
    pub(super) budget: Budget,
    pub(super) library: Library,
}

impl<'a> Crew<'a> {
    pub(in crate::count) fn new(
        plan: &'a Plan,
        engine: Engine,
        threads: usize,
        memory: Option<u64>,
    ) -> Result<Crew<'a>, CountError> {
        let budget = Budget::new(&plan.division, threads, memory)?;
        Ok(Crew { plan, engine, budget, library: Library::new(budget) })
    }

    pub(in crate::count) fn kernel(&self) -> Kernel {
        self.engine.kernel()
    }

    pub(in crate::count) fn threads(&self) -> usize {
        self.budget.threads
    }

    pub(super) fn worker(&self) -> Worker<'_> {
        Worker::new(&self.plan.division, &self.library, self.engine, self.budget)
    }

    /// Counts these batches, tells `on_done` of each with its value, and gives the sum of the values.
    pub(in crate::count) fn run(
        &self,
        batches: &[usize],
        control: &dyn Control,
        on_done: &(dyn Fn(usize, u128) + Sync),
    ) -> Result<u128, CountError> {
        let queue = self.plan.in_order(batches);
        let all: u64 = queue.iter().map(|&batch| self.plan.cost(batch)).sum();
        let (next, done, halted) = (AtomicUsize::new(0), AtomicU64::new(0), AtomicBool::new(false));

        let work = || {
            let (mut worker, mut sum) = (self.worker(), 0);
            while let Some(&batch) = queue.get(next.fetch_add(1, Relaxed)) {
                let (cost, mut told) = (self.plan.cost(batch), 0);
                let mut watch = |share: f64| {
                    let more = ((share.min(1.0) * cost as f64) as u64).saturating_sub(told);
                    told += more;
                    let done = done.fetch_add(more, Relaxed) + more;
                    report(control, done as f64 / all as f64)?;
                    if halted.load(Relaxed) { Err(CountError::Stopped) } else { Ok(()) }
                };
                let value =
                    worker.batch(batch, &mut watch).inspect_err(|_| halted.store(true, Relaxed))?;
                done.fetch_add(cost.saturating_sub(told), Relaxed);
                on_done(batch, value);
                sum += value;
            }
            Ok(sum)
        };
        let mut results = threads::each(self.threads().min(queue.len()), work);
        // The thread that failed has the cause; the others were only stopped.
        results.sort_by_key(|result| *result == Err(CountError::Stopped));
        results.into_iter().sum()
    }
}

impl Plan {
    /// The order in which threads take these batches: the levels with the costliest batches first,
    /// then likewise their bands, and within a band by number, since neighbours share their lists.
    pub fn in_order(&self, batches: &[usize]) -> Vec<usize> {
        let division = &self.division;
        let place =
            |batch: usize| (division.band(batch).level, usize::from(division.batches[batch].band));
        let (mut levels, mut bands) =
            (vec![0; division.levels.len()], vec![0; division.bands.len()]);
        for &batch in batches {
            let (level, band) = place(batch);
            levels[level] = self.cost(batch).max(levels[level]);
            bands[band] = self.cost(batch).max(bands[band]);
        }
        let mut queue = batches.to_vec();
        queue.sort_unstable_by_key(|&batch| {
            let (level, band) = place(batch);
            (Reverse(levels[level]), level, Reverse(bands[band]), batch)
        });
        queue
    }
}
