//! How long a count will take, from a timed sample of its batches.
//!
//! Batches are drawn in proportion to their modelled cost, so each sample's seconds per cost is an
//! unbiased guess at the whole count's. The draws are spread evenly, from a random start, by steps
//! of the golden ratio. A batch too long to time is thinned: to fewer units, terms and column sets.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::cost;
use super::plan::Plan;
use crate::count::backend::{Backend, Meter, Sink, Worker};
use crate::count::cpu::Quarter;
use crate::count::error::CountError;
use crate::count::scheme::{Batch, Division, SpreadBound, Term, Unit};
use crate::count::threads;
use crate::{Control, Progress, Random};

/// The most thousands of cycles, by the model, that one sample should take.
const LONGEST_SAMPLE: f64 = 1_000_000.0;
/// The sides of batches that cost less than this are small enough to be kept for a whole band.
const SHORT_BATCH: f64 = 20_000.0;
const FEWEST_SAMPLES: usize = 6;
/// What no sample can see, such as a clock speed that falls as the CPU warms.
const LEAST_MARGIN: f64 = 0.1;

/// The expected time of a count.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// The expected time on the wall clock.
    pub seconds: f64,
    /// The seconds that it may be out by, either way: two standard errors, and at least a tenth.
    pub margin: f64,
    /// The cores, or the GPUs, that would be busy for that time.
    pub workers: usize,
    /// How many samples were timed.
    pub samples: usize,
}

/// Reads the time, in seconds.
pub type Clock<'a> = &'a (dyn Fn() -> f64 + Sync);

/// How an estimate samples. For our own front ends: no part of the API.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    /// Chooses the batches.
    pub seed: u64,
    /// For about how long to sample.
    pub seconds: f64,
    /// The clock that times the samples.
    pub now: Clock<'a>,
    /// Hears of progress, and can say stop.
    pub control: &'a dyn Control,
}

impl Plan {
    /// The time of these batches. It samples on this many of a back end's workers at once, as the
    /// count would run.
    pub fn estimate(
        &self,
        backend: &dyn Backend,
        workers: usize,
        batches: &[usize],
        sampling: Sampling,
    ) -> Result<Estimate, CountError> {
        let began = (sampling.now)();
        let mut all = 0;
        let ends = Vec::from_iter(batches.iter().map(|&batch| {
            all += self.cost(batch);
            all
        }));
        let start = Random::new(sampling.seed).below(1 << 30) as f64 / f64::from(1 << 30);
        let drawn = AtomicUsize::new(0);

        let sample = |index: usize| {
            let (worker, timer) =
                (backend.worker(&self.division, index)?, Timer { sampling, began });
            let (mut sampler, mut rates) = (Sampler { plan: self, worker, timer }, Vec::new());
            loop {
                let draw = drawn.fetch_add(1, Relaxed);
                if draw >= ends.len() || (draw >= FEWEST_SAMPLES && timer.elapsed() >= 1.0) {
                    return Ok(rates);
                }
                let place = (start + draw as f64 * 0.618_033_988_749_895).fract() * all as f64;
                let at = ends.partition_point(|&end| end <= place as u64).min(ends.len() - 1);
                let mut random = Random::new(sampling.seed.wrapping_add(draw as u64));
                rates.push(match backend.least_run() {
                    0 if self.cost(batches[at]) as f64 <= LONGEST_SAMPLE => {
                        sampler.whole(batches[at])?
                    }
                    0 => sampler.thinned(batches[at], &mut random)?,
                    least => sampler.with_neighbours(&batches[at..], least)?,
                });
            }
        };
        let rates = threads::each(workers, sample).into_iter();
        let rates = rates.collect::<Result<Vec<Vec<f64>>, _>>()?.concat();

        let count = rates.len().max(1) as f64;
        let mean = rates.iter().sum::<f64>() / count;
        let variance =
            rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let scale = all as f64 / workers as f64;
        Ok(Estimate {
            // No batches sum to −0.
            seconds: (mean * scale).abs(),
            margin: ((2.0 * (variance / count).sqrt()).max(LEAST_MARGIN * mean) * scale).abs(),
            workers,
            samples: rates.len(),
        })
    }
}

/// The sink of a sample, whose progress is the time that has gone.
#[derive(Clone, Copy)]
struct Timer<'a> {
    sampling: Sampling<'a>,
    began: f64,
}

impl Timer<'_> {
    fn now(&self) -> f64 {
        (self.sampling.now)()
    }

    fn elapsed(&self) -> f64 {
        (self.now() - self.began) / self.sampling.seconds
    }
}

impl Sink for Timer<'_> {
    fn advance(&mut self, _: usize, _: f64) -> Result<(), CountError> {
        let flow = self.sampling.control.report(Progress::at(self.elapsed()));
        flow.continue_value().ok_or(CountError::Stopped)
    }

    fn finish(&mut self, _: usize, _: u128) {}
}

/// Each way to sample gives the seconds for a unit of cost.
struct Sampler<'a> {
    plan: &'a Plan,
    worker: Box<dyn Worker + 'a>,
    timer: Timer<'a>,
}

impl Sampler<'_> {
    fn time(&mut self, run: &[usize]) -> Result<f64, CountError> {
        let (began, cost) = (self.timer.now(), run.iter().map(|&batch| self.plan.cost(batch)));
        self.worker.run(&self.plan.division, run, &mut self.timer)?;
        Ok((self.timer.now() - began) / cost.sum::<u64>() as f64)
    }

    fn whole(&mut self, batch: usize) -> Result<f64, CountError> {
        let is_short = self.plan.cost(batch) as f64 <= SHORT_BATCH;
        for earlier in forerunners(&self.plan.division, batch, is_short) {
            self.time(&[earlier])?;
        }
        self.time(&[batch])
    }

    /// The first of these batches, with as many of its band as make up the cost `least`.
    fn with_neighbours(&mut self, batches: &[usize], least: u64) -> Result<f64, CountError> {
        let (plan, mut cost) = (self.plan, 0);
        let band = |batch: usize| plan.division.batches[batch].band;
        let run = batches.iter().take_while(|&&batch| {
            let is_wanted = cost < least && band(batch) == band(batches[0]);
            cost += plan.cost(batch);
            is_wanted
        });
        self.time(&batches[..run.count()])
    }

    fn thinned(&mut self, batch: usize, random: &mut Random) -> Result<f64, CountError> {
        let division = &self.plan.division;
        let columns = division.columns(division.band(batch));
        let bound = SpreadBound::new(&division.grid, &columns);
        let allowed = |unit: Unit| Unit { terms: bound.terms(&unit), ..unit };
        let mut units = Vec::from_iter(
            division.units(batch).map(allowed).filter(|unit| !unit.terms.is_empty()),
        );
        if units.is_empty() {
            return self.whole(batch);
        }
        let mut unit = units.swap_remove(random.below(units.len()));
        let rows = unit.terms[random.below(unit.terms.len())].rows;
        unit.terms = vec![Term { rows, repeats: [false; 2] }];
        let cost_of = |widths: [usize; 2]| cost::of_term(&division.grid, rows, widths);
        let share = (LONGEST_SAMPLE / cost_of(columns.widths())).sqrt();
        let offsets = [0, 1].map(|_| random.below(1000) as f64 / 1000.0);
        let columns = columns.thinned(&division.grid, |parity, index| {
            let step = share.max(1.0 / columns.widths()[parity] as f64);
            (offsets[parity] + index as f64 * step).fract() < step
        });
        let began = self.timer.now();
        self.worker.unit(&unit, &columns, Meter::new(&mut self.timer, batch))?;
        Ok((self.timer.now() - began) / cost_of(columns.widths()))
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
        Quarter::new(grid, grid.on_board(grid.rows[1] ^ v, 1), 0).shape
    };
    let (neighbour, shape) = (in_band.clone().next(), black_stream(batch));
    let twin = in_band.find(|&other| black_stream(other) == shape);
    let band_before = division
        .batches
        .binary_search_by_key(&(band.wrapping_sub(1), v), |batch| (batch.band, batch.v));
    [band_before.ok(), twin, neighbour].into_iter().flatten().collect()
}
