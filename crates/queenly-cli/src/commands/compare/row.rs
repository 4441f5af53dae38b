//! What one method did on one board: in one search, or in several from different seeds.

use std::time::Duration;

use queenly::search::{Counters, Method};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Complete,
    /// By the time budget or a signal. The counters are those of the work done until then.
    CutShort,
    /// A local search gave up.
    Stuck,
}

pub struct Row {
    pub n: usize,
    pub method: Method,
    pub runs: u64,
    /// The runs that found a solution.
    pub solved: u64,
    /// These four are sums over the runs.
    pub solutions: u64,
    tries: u64,
    placements: u64,
    time: Duration,
    /// Cut short if any run was, and stuck if all were.
    pub outcome: Outcome,
}

impl Row {
    pub fn new(n: usize, method: Method) -> Row {
        let (time, outcome) = (Duration::ZERO, Outcome::Stuck);
        Row { n, method, runs: 0, solved: 0, solutions: 0, tries: 0, placements: 0, time, outcome }
    }

    pub fn add(&mut self, counters: Counters, time: Duration, outcome: Outcome) {
        self.runs += 1;
        self.solved += u64::from(counters.solutions > 0);
        self.solutions += counters.solutions;
        self.tries += counters.tries;
        self.placements += counters.placements;
        self.time += time;
        if self.outcome != Outcome::CutShort && outcome != Outcome::Stuck {
            self.outcome = outcome;
        }
    }

    pub fn share(&self) -> f64 {
        self.solved as f64 / self.runs as f64
    }

    /// These three are means over all the runs, solved or not. Counts are rounded.
    pub fn tries(&self) -> u64 {
        (self.tries + self.runs / 2) / self.runs
    }

    pub fn placements(&self) -> u64 {
        (self.placements + self.runs / 2) / self.runs
    }

    pub fn seconds(&self) -> f64 {
        self.time.as_nanos() as f64 / 1e9 / self.runs as f64
    }
}
