//! How long a count will take, from a timed sample of its batches.
//!
//! Batches are drawn in proportion to their modelled cost, so each sample's seconds per cost is an
//! unbiased guess at the whole count's. The draws are spread evenly, from a random start, by steps
//! of the golden ratio. A batch too long to time is thinned: to fewer units, terms and column sets.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::cost;
use super::crew::Crew;
use super::division::{Batch, Division};
use super::symmetry::Term;
use super::worker::{Watch, Worker, report};
use crate::count::{CountError, Kernel, threads};
use crate::{Control, Random};

/// The most thousands of cycles, by the model, that one sample should take.
const LONGEST_SAMPLE: f64 = 1_000_000.0;
/// The sides of batches that cost less than this are small enough to be kept for a whole band.
const SHORT_BATCH: f64 = 20_000.0;
const FEWEST_SAMPLES: usize = 6;
/// What no sample can see, such as a clock speed that falls as the CPU warms.
const LEAST_MARGIN: f64 = 0.1;

/// The expected time and memory of a count. For our own front ends: no part of the API.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The expected time on `threads` threads.
    pub seconds: f64,
    /// The seconds that it may be out by, either way: two standard errors, and at least a tenth.
    pub margin: f64,
    /// The most bytes that the count takes.
    pub memory: u64,
    /// The threads that the count would use.
    pub threads: usize,
    /// The kernel that was timed.
    pub kernel: Kernel,
    /// How many samples were timed.
    pub samples: usize,
}

/// Reads the time, in seconds.
pub type Clock<'a> = &'a (dyn Fn() -> f64 + Sync);

impl Crew<'_> {
    /// Samples on every thread at once, as the count would run, for about `seconds`.
    pub(in crate::count) fn estimate(
        &self,
        seed: u64,
        seconds: f64,
        now: Clock,
        control: &dyn Control,
    ) -> Result<Estimate, CountError> {
        let began = now();
        let mut all = 0;
        let ends: Vec<u64> = (0..self.plan.batches())
            .map(|batch| {
                all += self.plan.cost(batch);
                all
            })
            .collect();
        let start = Random::new(seed).below(1 << 30) as f64 / f64::from(1 << 30);
        let drawn = AtomicUsize::new(0);

        let sample = || {
            let (mut worker, mut rates) = (self.worker(), Vec::new());
            let elapsed = || (now() - began) / seconds;
            loop {
                let draw = drawn.fetch_add(1, Relaxed);
                if draw >= ends.len() || (draw >= FEWEST_SAMPLES && elapsed() >= 1.0) {
                    return Ok(rates);
                }
                let place = (start + draw as f64 * 0.618_033_988_749_895).fract() * all as f64;
                let batch = ends.partition_point(|&end| end <= place as u64).min(ends.len() - 1);
                let watch = &mut |_| report(control, elapsed());
                let mut random = Random::new(seed.wrapping_add(draw as u64));
                rates.push(self.seconds_per_cost(&mut worker, batch, &mut random, now, watch)?);
            }
        };
        let rates = threads::each(self.threads(), sample)
            .into_iter()
            .collect::<Result<Vec<Vec<f64>>, _>>()?
            .concat();

        let count = rates.len().max(1) as f64;
        let mean = rates.iter().sum::<f64>() / count;
        let variance =
            rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let scale = all as f64 / self.threads() as f64;
        Ok(Estimate {
            seconds: mean * scale,
            margin: (2.0 * (variance / count).sqrt()).max(LEAST_MARGIN * mean) * scale,
            memory: self.budget.total,
            threads: self.threads(),
            kernel: self.kernel(),
            samples: rates.len(),
        })
    }

    fn seconds_per_cost(
        &self,
        worker: &mut Worker,
        batch: usize,
        random: &mut Random,
        now: Clock,
        watch: Watch,
    ) -> Result<f64, CountError> {
        let division = &self.plan.division;
        let cost = self.plan.cost(batch) as f64;
        if cost <= LONGEST_SAMPLE {
            for earlier in forerunners(division, batch, cost <= SHORT_BATCH) {
                worker.batch(earlier, watch)?;
            }
            let began = now();
            worker.batch(batch, watch)?;
            return Ok((now() - began) / cost);
        }

        let mut units: Vec<_> = division.units(batch).collect();
        let mut unit = units.swap_remove(random.below(units.len()));
        let term = unit.terms.swap_remove(random.below(unit.terms.len()));
        let (rows, columns) = (term.rows, division.columns(division.band(batch)));
        unit.terms = vec![Term { rows, repeats: [false; 2] }];
        let cost_of = |widths: [usize; 2]| cost::of_term(&division.grid, rows, widths);
        let share = (LONGEST_SAMPLE / cost_of(columns.len())).sqrt();
        let offsets = [0, 1].map(|_| random.below(1000) as f64 / 1000.0);
        let columns = columns.thinned(&division.grid, |parity, index| {
            let step = share.max(1.0 / columns.len()[parity] as f64);
            (offsets[parity] + index as f64 * step).fract() < step
        });
        let began = now();
        worker.unit(&unit, &columns, watch)?;
        Ok((now() - began) / cost_of(columns.len()))
    }
}

/// The batches that, in a real count, leave this one's sides prepared: one from its own band, and if
/// sides are small enough to be kept for long, any that had the sides of this `v`.
fn forerunners(division: &Division, batch: usize, are_kept: bool) -> Vec<usize> {
    let Batch { band, v } = division.batches[batch];
    let mut in_band = (0..batch).rev().take_while(|&other| division.batches[other].band == band);
    if !are_kept {
        return Vec::from_iter(in_band.next());
    }
    let black_stream = |batch: usize| {
        let (grid, level) = (&division.grid, &division.levels[division.band(batch).level]);
        let v = level.vs[usize::from(division.batches[batch].v)].1;
        grid.quarter(grid.on_board(grid.rows[1] ^ v, 1), 0).shape
    };
    let (neighbour, shape) = (in_band.clone().next(), black_stream(batch));
    let twin = in_band.find(|&other| black_stream(other) == shape);
    let band_before = division
        .batches
        .binary_search_by_key(&(band.wrapping_sub(1), v), |batch| (batch.band, batch.v));
    [band_before.ok(), twin, neighbour].into_iter().flatten().collect()
}
