//! The attacking pairs of a local search over time, for a plot.

/// The most points that are kept. A longer search is sampled evenly.
const MOST: usize = 256;

/// The attacking pairs on the full board of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sample {
    pub step: u64,
    pub conflicts: u64,
}

/// Invariant: `samples` is in order, and each of its steps but the first is a multiple of `stride`.
#[derive(Clone, Debug)]
pub(super) struct History {
    samples: Vec<Sample>,
    stride: u64,
}

impl History {
    pub fn new() -> History {
        History { samples: Vec::new(), stride: 1 }
    }

    /// To be called for every step on which the board is full.
    pub fn offer(&mut self, step: u64, conflicts: impl FnOnce() -> u64) {
        let is_due = |last: &Sample| step > last.step && step.is_multiple_of(self.stride);
        if self.samples.last().is_none_or(is_due) {
            self.samples.push(Sample { step, conflicts: conflicts() });
        }
        if self.samples.len() > MOST {
            self.stride *= 2;
            let first = self.samples[0].step;
            self.samples.retain(|it| it.step == first || it.step.is_multiple_of(self.stride));
        }
    }

    pub fn before(&self, step: u64) -> &[Sample] {
        &self.samples[..self.samples.partition_point(|sample| sample.step < step)]
    }
}
