//! One card at work: it cuts a run into waves, times them, and counts some of them twice.

use std::collections::HashMap;
use std::sync::MutexGuard;
use std::time::Instant;

use queenly::count::CountError;
use queenly::count::backend::{Meter, Sink, Worker};
use queenly::count::scheme::{Columns, Division, Grid, SpreadBound, Unit};

use crate::driver::Card;
use crate::error::GpuError;
use crate::options::{Method, Options};
use crate::pace::Pace;
use crate::wave::{MOST_TERMS, Term, Wave};

/// A card, and what it has learnt.
#[derive(Debug)]
pub struct Gpu {
    pub card: Card,
    /// By the board's size and white's queens, which name a level.
    paces: HashMap<(usize, [usize; 2]), Pace>,
    waves: u64,
}

impl Gpu {
    pub fn new(card: Card) -> Gpu {
        Gpu { card, paces: HashMap::new(), waves: 0 }
    }

    /// Counts a wave of the first of these terms, and gives their values.
    fn count_some(&mut self, all: Wave, options: &Options) -> Result<Vec<u128>, GpuError> {
        let (card, cells) = (&self.card, all.columns.widths().iter().product());
        let likely = || Pace::new([0, 1].map(|colour| all.case(colour).likely_method()));
        let pace = self.paces.entry((all.grid.size, all.case(0).queens)).or_insert_with(likely);
        let wave = Wave { terms: &all.terms[..pace.terms(cells).min(all.terms.len())], ..all };
        let timed = |methods| {
            let began = Instant::now();
            wave.count(card, methods, options.memory).map(|values| (values, began.elapsed()))
        };
        let methods = options.method.map_or(pace.methods, |method| [method; 2]);
        let (values, mut took) = timed(methods)?;
        pace.note(cells * values.len(), took);
        let again = |methods| match timed(methods)? {
            (same, took) if same == values => Ok(took),
            _ => Err(GpuError::Unsteady { gpu: card.label.clone() }),
        };

        if self.waves.is_multiple_of(options.recount_every) {
            again(methods)?;
        }
        self.waves += 1;
        if options.method.is_none() && !pace.is_tried && pace.spent >= options.trial_after {
            pace.is_tried = true;
            let has_both =
                |&colour: &usize| wave.case(colour).launch(Method::Dense, card.limits).is_some();
            for colour in (0..2).filter(has_both) {
                let mut other = pace.methods;
                other[colour] =
                    if other[colour] == Method::Dense { Method::Sparse } else { Method::Dense };
                let other_took = again(other)?;
                if other_took < took {
                    (pace.methods, took) = (other, other_took);
                }
            }
        }
        Ok(values)
    }
}

/// A card on the thread that has entered it.
pub struct GpuWorker<'a> {
    pub gpu: MutexGuard<'a, Gpu>,
    pub grid: &'a Grid,
    pub options: Options,
}

impl GpuWorker<'_> {
    fn count_some(&mut self, columns: &Columns, terms: &[Term]) -> Result<Vec<u128>, GpuError> {
        self.gpu.count_some(Wave { grid: self.grid, columns, terms }, &self.options)
    }

    /// Counts the terms of some batches. Each is given with the place in `terms` where its own end.
    fn count_batches(
        &mut self,
        columns: &Columns,
        terms: &[Term],
        batches: &[(usize, usize)],
        sink: &mut dyn Sink,
    ) -> Result<(), CountError> {
        let (mut values, mut begin) = (Vec::with_capacity(terms.len()), 0);
        for &(batch, end) in batches {
            while values.len() < end {
                sink.advance(batch, (values.len() - begin) as f64 / (end - begin) as f64)?;
                values.extend(self.count_some(columns, &terms[values.len()..])?);
            }
            sink.finish(batch, values[begin..end].iter().sum());
            begin = end;
        }
        Ok(())
    }
}

impl Worker for GpuWorker<'_> {
    fn unit(
        &mut self,
        unit: &Unit,
        columns: &Columns,
        mut meter: Meter,
    ) -> Result<u128, CountError> {
        let terms = Vec::from_iter(Term::of_unit(unit, SpreadBound::new(self.grid, columns)));
        let mut values = Vec::new();
        while values.len() < terms.len() && !columns.widths().contains(&0) {
            meter.at(values.len() as f64 / terms.len() as f64)?;
            values.extend(self.count_some(columns, &terms[values.len()..])?);
        }
        Ok(values.iter().sum())
    }

    fn run(
        &mut self,
        division: &Division,
        batches: &[usize],
        sink: &mut dyn Sink,
    ) -> Result<(), CountError> {
        let Some(&first) = batches.first() else { return Ok(()) };
        let columns = division.columns(division.band(first));
        let bound = SpreadBound::new(self.grid, &columns);
        let (mut terms, mut ends) = (Vec::new(), Vec::new());
        for (index, &batch) in batches.iter().enumerate() {
            terms.extend(division.units(batch).flat_map(|unit| Term::of_unit(&unit, bound)));
            ends.push((batch, terms.len()));
            // Enough for several of the largest waves, so that few are cut short.
            if terms.len() >= 8 * MOST_TERMS || index + 1 == batches.len() {
                self.count_batches(&columns, &terms, &ends, sink)?;
                terms.clear();
                ends.clear();
            }
        }
        Ok(())
    }
}
