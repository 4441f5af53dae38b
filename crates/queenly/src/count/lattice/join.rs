//! The join: for every pair of groups, how many pairs of their placements share no diagonal.
//!
//! ```text
//! for each pile of the lane side:
//!     keep the streamed placements that hold none of the pile's diagonals
//!     for each layer of the pile:
//!         table[two squares] = the layer's placements that neither square attacks
//!         for each streamed placement:                                   (a probe)
//!             count[its group] += in each lane, the bits of the AND of its table entries
//!         matrix[each lane's group] += the counts, transposed
//! ```

use super::flush::flush;
use super::lanes::{Lanes, Layer};
use super::matrix::{Matrix, STRIP};
use super::probe::{Sums, probe};
use super::quarter::Quarter;
use super::stream::{Pass, Runs, Stream};
use super::table::{self, Pair, Table, tabulate};
use super::worker::Watch;
use crate::count::CountError;
use crate::count::kernel::{Engine, Job, RUN, Vectors, prefetch};

/// This many runs stay in the second-level cache while the layers go by.
const RUNS_AT_A_TIME: usize = 8192;
/// The runs between two calls of the watcher: a few milliseconds.
const RUNS_A_REPORT: usize = 1 << 19;

/// What one thread's joins reuse.
pub(super) struct Joiner {
    engine: Engine,
    tables: Vec<Table>,
    kept: Runs,
}

impl Joiner {
    pub(super) fn new(engine: Engine) -> Joiner {
        Joiner { engine, tables: Vec::new(), kept: Runs::default() }
    }

    /// Adds to the matrix the counts of one stream with one lane side.
    pub(super) fn join(
        &mut self,
        (streamed, stream): (&Quarter, &Stream),
        (laid, lanes): (&Quarter, &Lanes),
        matrix: &mut Matrix,
        watch: Watch,
    ) -> Result<(), CountError> {
        let pairs = &table::pairs(streamed, laid);
        self.tables.resize(self.tables.len().max(pairs.len()), Table::ZERO);
        let tables = &mut self.tables[..pairs.len()];
        let all_work: f32 = lanes.piles.iter().map(|pile| pile.work).sum();
        let (mut work_done, mut unreported) = (0.0, 0);

        for pile in &lanes.piles {
            let runs =
                stream.without(laid.translate(pile.shared, streamed), self.engine, &mut self.kept);
            let work_a_run =
                f64::from(pile.work / all_work) / (runs.len() * pile.layers.len()) as f64;
            let slice = |pass: &Pass| pass.runs.start / RUNS_AT_A_TIME;
            for passes in runs.passes.chunk_by(|a, b| slice(a) == slice(b)) {
                let count: usize = passes.iter().map(|pass| pass.runs.len()).sum();
                for index in pile.layers.clone() {
                    let (layer, next) = (&lanes.layers[index], lanes.layers.get(index + 1));
                    self.engine.run(Meet { layer, next, pairs, tables, runs, passes, matrix })?;
                    (work_done, unreported) =
                        (work_done + work_a_run * count as f64, unreported + count);
                    if unreported >= RUNS_A_REPORT {
                        unreported = 0;
                        watch(work_done)?;
                    }
                }
            }
        }
        watch(1.0)
    }
}

/// The job of taking some passes past one layer.
struct Meet<'a> {
    layer: &'a Layer,
    /// The layer to fetch meanwhile.
    next: Option<&'a Layer>,
    pairs: &'a [Pair],
    tables: &'a mut [Table],
    runs: &'a Runs,
    passes: &'a [Pass],
    matrix: &'a mut Matrix,
}

impl Job for Meet<'_> {
    type Output = Result<(), CountError>;

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) -> Result<(), CountError> {
        let Meet { layer, next, pairs, tables, runs, passes, matrix } = self;
        tabulate(v, &layer.planes, pairs, tables);
        next.inspect(|next| prefetch(*next));
        let [low, high] =
            [runs.halves[0].as_chunks::<RUN>().0, runs.halves[1].as_chunks::<RUN>().0];
        let mut sums = Sums([[[0; 8]; 2]; STRIP]);
        for pass in passes {
            let halves = [&low[pass.runs.clone()], high.get(pass.runs.clone()).unwrap_or(&[])];
            probe(v, tables, halves, &runs.slots[pass.runs.clone()], &mut sums);
            if !flush(v, &mut sums, pass.slots.clone(), &layer.sets, matrix.strips_mut(pass.strip))
            {
                return Err(CountError::Overflow);
            }
        }
        Ok(())
    }
}
