//! One thread's work: batches, their units, and each unit's joins.

use std::rc::Rc;

use super::columns::Columns;
use super::division::Division;
use super::join::Joiner;
use super::lanes::{Lanes, Lay};
use super::library::Library;
use super::list::List;
use super::matrix::{Matrix, Products};
use super::memo::{Key, Memo};
use super::memory::Budget;
use super::stream::Stream;
use super::symmetry::{Symmetry, Unit};
use crate::count::CountError;
use crate::count::kernel::Engine;
use crate::{Control, Progress};

/// Hears the share of a piece of work that is done, and can stop it with an error.
pub(super) type Watch<'a> = &'a mut dyn FnMut(f64) -> Result<(), CountError>;

/// Tells a control of progress.
pub(super) fn report(control: &dyn Control, share: f64) -> Result<(), CountError> {
    control.report(Progress::at(share)).continue_value().ok_or(CountError::Stopped)
}

pub(super) struct Worker<'a> {
    division: &'a Division,
    library: &'a Library,
    engine: Engine,
    streams: Memo<Stream>,
    lanes: Memo<Lanes>,
    joiner: Joiner,
    matrices: [Matrix; 2],
    /// The last batch's band, and its column sets.
    columns: Option<(u16, Columns)>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        division: &'a Division,
        library: &'a Library,
        engine: Engine,
        budget: Budget,
    ) -> Worker<'a> {
        // On an even board each band has its own lane sides. On any other, all bands share them.
        let for_streams =
            budget.memo / if matches!(division.symmetry, Symmetry::Even { .. }) { 2 } else { 4 };
        let (streams, lanes) = (Memo::new(for_streams), Memo::new(budget.memo - for_streams));
        let (joiner, matrices) = (Joiner::new(engine), Default::default());
        Worker { division, library, engine, streams, lanes, joiner, matrices, columns: None }
    }

    /// A batch's value, in twelfths.
    pub(super) fn batch(&mut self, batch: usize, watch: Watch) -> Result<u128, CountError> {
        let band = self.division.batches[batch].band;
        let kept = self.columns.take().filter(|kept| kept.0 == band);
        let columns =
            kept.map_or_else(|| self.division.columns(self.division.band(batch)), |kept| kept.1);
        let units = self.division.units(batch);
        let (count, mut value) = (units.len() as f64, 0);
        for (index, unit) in units.enumerate() {
            value +=
                self.unit(&unit, &columns, &mut |done| watch((index as f64 + done) / count))?;
        }
        self.columns = Some((band, columns));
        Ok(value)
    }

    /// A unit's value on these columns, in twelfths.
    pub(super) fn unit(
        &mut self,
        unit: &Unit,
        columns: &Columns,
        watch: Watch,
    ) -> Result<u128, CountError> {
        let joins =
            || unit.terms.iter().flat_map(|term| (0..2).filter(|&colour| !term.repeats[colour]));
        // Each further queen makes a join about twice as long.
        let costs = unit.terms[0].rows.map(|[a, b]| f64::from(1 << (a | b).count_ones().min(30)));
        let all: f64 = joins().map(|colour| costs[colour]).sum();
        let (mut done, mut value) = (0.0, 0);
        for term in &unit.terms {
            for colour in (0..2).filter(|&colour| !term.repeats[colour]) {
                let watch = &mut |share: f64| watch((done + share * costs[colour]) / all);
                self.join(colour, term.rows[colour], columns, watch)?;
                done += costs[colour];
            }
            let rows = [0..columns.untied[1], columns.untied[1]..columns.len()[1]];
            let products = rows.map(|rows| self.engine.run(Products(&self.matrices, rows)));
            value += self.division.weigh(unit, columns, products);
        }
        Ok(value)
    }

    /// Fills one colour's matrix. The even columns are streamed past the odd ones.
    fn join(
        &mut self,
        colour: usize,
        rows: [u32; 2],
        columns: &Columns,
        watch: Watch,
    ) -> Result<(), CountError> {
        let Worker { division, library, engine, streams, lanes, joiner, matrices, .. } = self;
        let [streamed, laid] = [0, 1].map(|parity| division.grid.quarter(rows[parity], parity));
        let [xs, ys] = &columns.sets[colour];
        let matrix = &mut matrices[colour];
        matrix.reset(xs.len(), ys.len());

        let lay = |list: &List| engine.run(Lay(&laid.shape, list));
        let stream = |list: &List| Stream::new(&streamed.shape, list);
        let share = |first: usize, count: usize, of: usize, done: f64| {
            (first as f64 + done * count as f64) / of as f64
        };
        let mut meet = |lanes: &Lanes| {
            let key = Key { shape: streamed.shape, sets: xs.clone() };
            for_each_part(streams, library, key, &stream, Stream::bytes, &mut |stream| {
                let watch = &mut |done: f64| {
                    let done = share(stream.first, stream.groups, xs.len(), done);
                    watch(share(lanes.sets.start, lanes.sets.len(), ys.len(), done))
                };
                joiner.join((&streamed, stream), (&laid, lanes), matrix, watch)
            })
        };
        let key = Key { shape: laid.shape, sets: ys.clone() };
        for_each_part(lanes, library, key, &lay, Lanes::bytes, &mut meet)
    }
}

/// Gives `visit` a side, in as many parts as its list comes in. A side in one part is kept.
fn for_each_part<T>(
    memo: &mut Memo<T>,
    library: &Library,
    key: Key,
    prepare: &dyn Fn(&List) -> T,
    bytes: fn(&T) -> usize,
    visit: &mut dyn FnMut(&T) -> Result<(), CountError>,
) -> Result<(), CountError> {
    if let Some(side) = memo.get(&key) {
        return visit(&side);
    }
    let mut is_whole = true;
    let last = library.list(&key.shape, &key.sets, &mut |part| {
        is_whole = false;
        visit(&prepare(part))
    })?;
    let side = Rc::new(prepare(&last));
    drop(last);
    if is_whole {
        memo.insert(key, &side, bytes(&side));
    }
    visit(&side)
}
