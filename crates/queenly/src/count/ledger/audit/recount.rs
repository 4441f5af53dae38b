//! Counting batches again: by the plain path, or failing that by other means than counted them.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::count::ledger::format::Run;
use crate::count::ledger::merged::Merged;
use crate::count::{BatchValue, CountError, Counter, Kernel, Reference};
use crate::{Control, Progress};

/// The most that [`Recounting::Auto`] asks of each thread on the plain path, in the plan's thousands
/// of cycles: two minutes at 3 GHz.
const PLAIN_BUDGET: f64 = 120.0 * 3e6;

/// How an audit is to recount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recounting {
    /// By the plain path if that takes no more than a few minutes, and else by the fast counter.
    #[default]
    Auto,
    /// By the plain path, however long it takes.
    Plain,
    /// By the fast counter: on its GPUs if it has any, and else with another kernel than each batch
    /// was counted with.
    Fast,
}

/// How one batch was recounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// By backtracking, which shares no kernel and no table with the counter.
    Plain,
    /// By the fast counter on the CPU.
    Cpu {
        /// The kernel that ran.
        kernel: Kernel,
        /// False where this CPU has only the kernel that counted the batch.
        is_other: bool,
    },
    /// By the fast counter on a GPU.
    Gpu {
        /// False where a GPU counted the batch too.
        is_other: bool,
    },
}

/// A batch that was counted again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recount {
    /// Its number.
    pub batch: usize,
    /// The value that it was found to have.
    pub value: BatchValue,
    /// How.
    pub way: Way,
}

/// Recounts these batches, and gives them in order.
pub(super) fn run(
    merged: &Merged,
    counter: &Counter,
    batches: &[usize],
    recounting: Recounting,
    control: &dyn Control,
) -> Result<Vec<Recount>, CountError> {
    let (plan, reference) = (&merged.plan, Reference { threads: counter.cpu_threads()? });
    let plain_cost: f64 = batches.iter().map(|&batch| plan.plain_cost(batch) as f64).sum();
    let is_plain = match recounting {
        Recounting::Auto => {
            plain_cost <= PLAIN_BUDGET * reference.threads.min(batches.len()) as f64
        }
        other => other == Recounting::Plain,
    };
    let has_gpus = !counter.gpus().is_empty();
    let way_for = |batch: usize| {
        let used = merged.tally.run_of(&merged.tally.done[&batch]).map(|run| &*run.kernel);
        match (is_plain, has_gpus) {
            (true, _) => Way::Plain,
            (false, true) => Way::Gpu { is_other: used != Some(Run::GPU) },
            (false, false) => on_other_kernel(used),
        }
    };
    let mut groups: HashMap<Way, Vec<usize>> = HashMap::new();
    batches.iter().for_each(|&batch| groups.entry(way_for(batch)).or_default().push(batch));

    let recounts = Mutex::new(Vec::new());
    let (all, mut done) = (plan.cost_of(batches.iter().copied()), 0.0);
    for (way, batches) in groups {
        let counter = match way {
            Way::Plain => counter.clone().backend(&reference),
            Way::Cpu { kernel, .. } => counter.clone().kernel(kernel),
            Way::Gpu { .. } => counter.clone(),
        };
        let cost = plan.cost_of(batches.iter().copied());
        let watch = |progress: Progress| {
            control.report(Progress::at((done + cost * progress.fraction.unwrap_or(0.0)) / all))
        };
        counter.run_batches(plan, &batches, &watch, &|batch, value| {
            recounts.lock().unwrap_or_else(PoisonError::into_inner).push(Recount {
                batch,
                value,
                way,
            });
        })?;
        done += cost;
    }
    let mut recounts = recounts.into_inner().unwrap_or_else(PoisonError::into_inner);
    recounts.sort_unstable_by_key(|recount| recount.batch);
    Ok(recounts)
}

/// With the fastest kernel of this CPU that is not the one of this name, if there is one.
fn on_other_kernel(used: Option<&str>) -> Way {
    let mut real = Kernel::ALL.iter().filter(|&&it| it != Kernel::Auto && it.is_available());
    let other = real.find(|kernel| Some(kernel.name()) != used);
    Way::Cpu { kernel: other.copied().unwrap_or(Kernel::Portable), is_other: other.is_some() }
}
