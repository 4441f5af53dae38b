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

/// Threads tell of their progress about once a millisecond, since each report writes to shared memory.
const COST_A_REPORT: u64 = 3000;

/// What the threads of one run share.
struct Shared<'a> {
    control: &'a dyn Control,
    /// The cost of the run, and of what is done.
    all: u64,
    done: AtomicU64,
    /// The next stint.
    next: AtomicUsize,
    halted: AtomicBool,
}

impl Shared<'_> {
    fn tell(&self, cost: u64) -> Result<(), CountError> {
        let done = self.done.fetch_add(cost, Relaxed) + cost;
        report(self.control, done as f64 / self.all as f64)?;
        if self.halted.load(Relaxed) { Err(CountError::Stopped) } else { Ok(()) }
    }
}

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
        let stints = self.plan.stints(batches, self.threads());
        let all = batches.iter().map(|&batch| self.plan.cost(batch)).sum();
        let (next, done, halted) = Default::default();
        let shared = Shared { control, all, next, done, halted };

        let work = || {
            let (mut worker, mut sum, mut untold) = (self.worker(), 0, 0);
            while let Some(stint) = stints.get(shared.next.fetch_add(1, Relaxed)) {
                for &batch in stint {
                    let (cost, mut counted) = (self.plan.cost(batch), 0);
                    let mut watch = |share: f64| {
                        let more = ((share.min(1.0) * cost as f64) as u64).saturating_sub(counted);
                        (counted, untold) = (counted + more, untold + more);
                        let is_due = cost.max(untold) >= COST_A_REPORT || untold >= all / 256;
                        if is_due { shared.tell(std::mem::take(&mut untold)) } else { Ok(()) }
                    };
                    let value = worker.batch(batch, &mut watch);
                    let value = value.inspect_err(|_| shared.halted.store(true, Relaxed))?;
                    untold += cost.saturating_sub(counted);
                    on_done(batch, value);
                    sum += value;
                }
            }
            Ok(sum)
        };
        let mut results = threads::each(self.threads().min(stints.len()), work);
        // The thread that failed has the cause; the others were only stopped.
        results.sort_by_key(|result| *result == Err(CountError::Stopped));
        results.into_iter().sum()
    }
}

impl Plan {
    /// The queue from which this many threads take these batches. A stint is neighbours from one band,
    /// which share their sides. Stints shrink with the work that is left, so threads end together.
    pub fn stints(&self, batches: &[usize], threads: usize) -> Vec<Vec<usize>> {
        const STINTS_A_THREAD: u64 = 8;
        let band = |batch: usize| self.division.batches[batch].band;
        let mut left: u64 = batches.iter().map(|&batch| self.cost(batch)).sum();
        let (mut stints, mut room): (Vec<Vec<usize>>, u64) = (Vec::new(), 0);
        for batch in self.in_order(batches) {
            let cost = self.cost(batch);
            match stints.last_mut() {
                Some(stint) if cost <= room && band(stint[0]) == band(batch) => stint.push(batch),
                _ => {
                    room = left / (STINTS_A_THREAD * threads.max(1) as u64);
                    stints.push(vec![batch]);
                }
            }
            (room, left) = (room.saturating_sub(cost), left - cost);
        }
        stints
    }

    /// The levels with the costliest batches first,
    /// then likewise their bands, and within a band by number, since neighbours share their lists.
    fn in_order(&self, batches: &[usize]) -> Vec<usize> {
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
