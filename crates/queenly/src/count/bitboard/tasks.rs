//! Hands numbered tasks to threads, and adds up what they return.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::count::threads;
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
        let work = |_| {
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
        threads::each(threads.min(self.total), work).into_iter().sum()
    }
}
