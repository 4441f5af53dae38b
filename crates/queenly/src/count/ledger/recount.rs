//! Recounting batches by the plain path, on several threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::count::{CountError, Plan, threads};
use crate::{Control, Progress};

/// Each of these batches with its value, in any order, by [`Plan::recount_plainly`].
///
/// # Errors
/// If the control says stop.
pub fn recount_plainly(
    plan: &Plan,
    batches: &[usize],
    threads: usize,
    control: &dyn Control,
) -> Result<Vec<(usize, u128)>, CountError> {
    let all: u64 = batches.iter().map(|&batch| plan.cost(batch)).sum();
    let (next, done) = (AtomicUsize::new(0), AtomicU64::new(0));
    let work = || {
        let mut values = Vec::new();
        while let Some(&batch) = batches.get(next.fetch_add(1, Relaxed)) {
            let told = AtomicU64::new(0);
            let watch = |progress: Progress| {
                let cost = (progress.fraction.unwrap_or(0.0) * plan.cost(batch) as f64) as u64;
                let more = cost.saturating_sub(told.fetch_max(cost, Relaxed));
                control.report(Progress::at(
                    (done.fetch_add(more, Relaxed) + more) as f64 / all as f64,
                ))
            };
            values.push((batch, plan.recount_plainly(batch, &watch)?));
            watch(Progress::at(1.0)).continue_value().ok_or(CountError::Stopped)?;
        }
        Ok(values)
    };
    let values = threads::each(threads.min(batches.len()), work);
    Ok(values.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
}
