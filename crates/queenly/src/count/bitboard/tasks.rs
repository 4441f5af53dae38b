//! Hands numbered tasks to threads, and adds up what they return.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::{Control, Progress};

/// What the threads of one count share.
pub(in crate::count) struct Tasks<'a> {
    total: usize,
    next: AtomicUsize,
    finished: AtomicUsize,
    stopped: AtomicBool,
    control: &'a dyn Control,
}

impl<'a> Tasks<'a> {
    pub(in crate::count) fn new(total: usize, control: &'a dyn Control) -> Tasks<'a> {
        let (next, finished, stopped) = Default::default();
        Tasks { total, next, finished, stopped, control }
    }

    pub(in crate::count) fn finished(&self) -> usize {
        self.finished.load(Relaxed)
    }

    /// Reports the share that is done. `None`: some thread has been told to stop.
    pub(in crate::count) fn report(&self, fraction: f64) -> Option<()> {
        if self.control.report(Progress::at(fraction)).is_break() {
            self.stopped.store(true, Relaxed);
        }
        (!self.stopped.load(Relaxed)).then_some(())
    }

    /// The sum of `task` over every number, or `None` if one of them was stopped.
    pub(in crate::count) fn sum(
        &self,
        threads: usize,
        task: impl Fn(usize) -> Option<u128> + Sync,
    ) -> Option<u128> {
        let work = || {
            let mut sum = 0;
            loop {
                let index = self.next.fetch_add(1, Relaxed);
                if index >= self.total {
                    return Some(sum);
                }
                sum += task(index)?;
                self.finished.fetch_add(1, Relaxed);
            }
        };
        if !cfg!(feature = "threads") {
            return work();
        }
        std::thread::scope(|scope| {
            // The share of a thread that the system refuses falls to the others.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..threads.min(self.total)).map_while(spawn).collect();
            let own = work();
            let sums = others
                .into_iter()
                .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            sums.chain([own]).sum()
        })
    }
}
