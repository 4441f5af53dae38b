//! The attacking pairs of a local search over time, for a plot.

/// The most points of a plot. A longer search is sampled evenly.
const MOST: u64 = 256;

/// The attacking pairs on the full board of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sample {
    pub step: u64,
    pub conflicts: u64,
}

/// The distance between the points of a plot that ends at `step`.
fn stride(step: u64) -> u64 {
    (step / MOST + 1).next_power_of_two()
}

/// Invariant: `samples` is in order, and each of its steps but the first is a multiple of its own
/// stride. So a step's plot is the same however far the search has been, and each doubling of the
/// search adds half of [`MOST`] samples.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    samples: Vec<Sample>,
}

impl History {
    /// To be called for every step on which the board is full.
    pub fn offer(&mut self, step: u64, conflicts: impl FnOnce() -> u64) {
        let is_due = |last: &Sample| step > last.step && step.is_multiple_of(stride(step));
        if self.samples.last().is_none_or(is_due) {
            self.samples.push(Sample { step, conflicts: conflicts() });
        }
    }

    pub fn before(&self, step: u64) -> Vec<Sample> {
        let earlier = self.samples.iter().take_while(|sample| sample.step < step).enumerate();
        let spaced = earlier.filter(|(at, it)| *at == 0 || it.step.is_multiple_of(stride(step)));
        spaced.map(|(_, &sample)| sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_early_plot_keeps_its_detail_after_a_long_search() {
        let mut history = History::default();
        (8..1_000_000).for_each(|step| history.offer(step, || step % 7));
        assert_eq!(history.before(60).len(), 52);
        assert!((128..=257).contains(&history.before(999_999).len()));
        assert!(history.samples.len() < 2_000);
    }
}
