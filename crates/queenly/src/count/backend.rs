//! What the schedule asks of whatever computes batches. For our own back ends: no part of the API.
//!
//! A back end knows nothing of ledgers or threads. It has some [`Worker`]s, each of which gets a
//! thread and takes *runs*: neighbouring batches of one band. Neighbours share their lists on a CPU,
//! and fill one launch on a GPU.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::error::CountError;
use super::scheme::{Columns, Division, Unit};

/// Something that turns batches into their values.
pub trait Backend: Debug + Sync + RefUnwindSafe {
    /// How many workers can count at once.
    fn workers(&self) -> usize;

    /// The worker of this number, from 0.
    fn worker<'a>(
        &'a self,
        division: &'a Division,
        index: usize,
    ) -> Result<Box<dyn Worker + 'a>, CountError>;

    /// The least cost of a run that keeps a worker busy, in the plan's thousands of cycles.
    fn least_run(&self) -> u64 {
        0
    }

    /// The names of the GPUs that it counts on.
    fn gpus(&self) -> &[String] {
        &[]
    }
}

/// One core's or one card's part of a back end.
pub trait Worker {
    /// A unit's value on these columns, in twelfths.
    fn unit(&mut self, unit: &Unit, columns: &Columns, meter: Meter) -> Result<u128, CountError>;

    /// Counts batches of one band, and tells the sink of each.
    fn run(
        &mut self,
        division: &Division,
        batches: &[usize],
        sink: &mut dyn Sink,
    ) -> Result<(), CountError> {
        let Some(&first) = batches.first() else { return Ok(()) };
        let columns = division.columns(division.band(first));
        for &batch in batches {
            let (mut meter, units) = (Meter::new(sink, batch), division.units(batch));
            let (count, mut value) = (units.len() as f64, 0);
            for (index, unit) in units.enumerate() {
                value += self.unit(&unit, &columns, meter.part(index as f64, 1.0, count))?;
            }
            sink.finish(batch, value);
        }
        Ok(())
    }
}

/// Where a worker's progress and values go.
pub trait Sink {
    /// Hears that this share of a batch is done. An error means stop.
    fn advance(&mut self, batch: usize, share: f64) -> Result<(), CountError>;

    /// Takes a batch's value, in twelfths.
    fn finish(&mut self, batch: usize, value: u128);
}

/// The sink that hears nothing, and never says stop.
impl Sink for () {
    fn advance(&mut self, _: usize, _: f64) -> Result<(), CountError> {
        Ok(())
    }

    fn finish(&mut self, _: usize, _: u128) {}
}

/// The progress of one piece of a batch. Work tells its own share, and need not know whose piece it is.
pub struct Meter<'a> {
    sink: &'a mut dyn Sink,
    batch: usize,
    /// The share of the batch that comes before this piece, and the share that it is.
    start: f64,
    span: f64,
}

impl<'a> Meter<'a> {
    /// The meter of a whole batch.
    pub fn new(sink: &'a mut dyn Sink, batch: usize) -> Meter<'a> {
        Meter { sink, batch, start: 0.0, span: 1.0 }
    }

    /// The meter of a piece of this size, with so much before it, out of all.
    pub fn part(&mut self, before: f64, size: f64, all: f64) -> Meter<'_> {
        let (start, span) = (self.start + self.span * before / all, self.span * size / all);
        Meter { sink: self.sink, batch: self.batch, start, span }
    }

    /// Tells that this share of the piece is done. An error means stop.
    pub fn at(&mut self, share: f64) -> Result<(), CountError> {
        self.sink.advance(self.batch, self.start + self.span * share)
    }
}
