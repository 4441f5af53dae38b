//! One thread's work: a unit's terms, and each term's joins.

use std::rc::Rc;

use super::dense::{Joiner, Laid, Lay, Stream};
use super::kernel::Engine;
use super::list::List;
use super::list_cache::ListCache;
use super::matrix::{Matrix, Products};
use super::memory::Budget;
use super::quarter::Quarter;
use super::side_cache::{Key, SideCache};
use crate::count::backend::{Meter, Worker};
use crate::count::error::CountError;
use crate::count::scheme::{Columns, Division, Symmetry, Unit};

pub struct CpuWorker<'a> {
    division: &'a Division,
    lists: &'a ListCache,
    engine: Engine,
    streams: SideCache<Stream>,
    laid: SideCache<Laid>,
    joiner: Joiner,
    matrices: [Matrix; 2],
}

impl<'a> CpuWorker<'a> {
    pub fn new(
        division: &'a Division,
        lists: &'a ListCache,
        engine: Engine,
        budget: Budget,
    ) -> CpuWorker<'a> {
        // On an even board each band has its own laid sides. On any other, all bands share them.
        let is_even = matches!(division.symmetry, Symmetry::Even { .. });
        let for_streams = budget.side_cache / if is_even { 2 } else { 4 };
        let (streams, laid) =
            (SideCache::new(for_streams), SideCache::new(budget.side_cache - for_streams));
        let (joiner, matrices) = (Joiner::new(engine), Default::default());
        CpuWorker { division, lists, engine, streams, laid, joiner, matrices }
    }

    /// Fills one colour's matrix. The even columns are streamed past the odd ones.
    fn join(
        &mut self,
        colour: usize,
        rows: [u32; 2],
        columns: &Columns,
        mut meter: Meter,
    ) -> Result<(), CountError> {
        let CpuWorker { division, lists, engine, streams, laid, joiner, matrices } = self;
        let quarters = [0, 1].map(|parity| Quarter::new(&division.grid, rows[parity], parity));
        let [xs, ys] = &columns.sets[colour];
        let matrix = &mut matrices[colour];
        matrix.reset(xs.len(), ys.len());

        let lay = |list: &List| engine.run(Lay(&quarters[1].shape, list));
        let stream = |list: &List| Stream::new(&quarters[0].shape, list);
        let mut meet = |laid: &Laid| {
            let mut meter =
                meter.part(laid.sets.start as f64, laid.sets.len() as f64, ys.len() as f64);
            let key = Key { shape: quarters[0].shape, sets: xs.clone() };
            for_each_part(streams, lists, key, &stream, Stream::bytes, &mut |stream| {
                let meter = meter.part(stream.first as f64, stream.groups as f64, xs.len() as f64);
                joiner.join((&quarters[0], stream), (&quarters[1], laid), matrix, meter)
            })
        };
        let key = Key { shape: quarters[1].shape, sets: ys.clone() };
        for_each_part(laid, lists, key, &lay, Laid::bytes, &mut meet)
    }
}

impl Worker for CpuWorker<'_> {
    fn unit(
        &mut self,
        unit: &Unit,
        columns: &Columns,
        mut meter: Meter,
    ) -> Result<u128, CountError> {
        let joins =
            || unit.terms.iter().flat_map(|term| (0..2).filter(|&colour| !term.repeats[colour]));
        // Each further queen makes a join about twice as long.
        let costs = unit.terms[0].rows.map(|[a, b]| f64::from(1 << (a | b).count_ones().min(30)));
        let all: f64 = joins().map(|colour| costs[colour]).sum();
        let (mut done, mut value) = (0.0, 0);
        for term in &unit.terms {
            for colour in (0..2).filter(|&colour| !term.repeats[colour]) {
                self.join(
                    colour,
                    term.rows[colour],
                    columns,
                    meter.part(done, costs[colour], all),
                )?;
                done += costs[colour];
            }
            let rows = [0..columns.untied[1], columns.untied[1]..columns.widths()[1]];
            let products = rows.map(|rows| self.engine.run(Products(&self.matrices, rows)));
            value += self.division.weigh(unit, columns, products);
        }
        Ok(value)
    }
}

/// Gives `visit` a side, in as many parts as its list comes in. A side in one part is kept.
fn for_each_part<T>(
    cache: &mut SideCache<T>,
    lists: &ListCache,
    key: Key,
    prepare: &dyn Fn(&List) -> T,
    bytes: fn(&T) -> usize,
    visit: &mut dyn FnMut(&T) -> Result<(), CountError>,
) -> Result<(), CountError> {
    if let Some(side) = cache.get(&key) {
        return visit(&side);
    }
    let mut is_whole = true;
    let last = lists.list(&key.shape, &key.sets, &mut |part| {
        is_whole = false;
        visit(&prepare(part))
    })?;
    let side = Rc::new(prepare(&last));
    drop(last);
    if is_whole {
        cache.insert(key, &side, bytes(&side));
    }
    visit(&side)
}
