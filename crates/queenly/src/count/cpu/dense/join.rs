//! The join: for every pair of groups, how many pairs of their placements share no diagonal.
//!
//! ```text
//! for each cluster of the laid side:
//!     keep the streamed placements that hold none of the cluster's diagonals
//!     for each layer of the cluster:
//!         table[two squares] = the layer's placements that neither square attacks
//!         for each streamed placement:                                   (a probe)
//!             count[its group] += in each lane, the bits of the AND of its table entries
//!         matrix[each lane's group] += the counts, transposed
//! ```

use super::flush::flush;
use super::lanes::{Laid, Layer};
use super::probe::{Sums, probe};
use super::stream::{Pass, Quads, Stream};
use crate::count::backend::Meter;
use crate::count::cpu::kernel::{Engine, Job, QUAD, Vectors, prefetch};
use crate::count::cpu::matrix::{Matrix, STRIP};
use crate::count::cpu::quarter::Quarter;
use crate::count::cpu::table::{self, Pair, Table, tabulate};
use crate::count::error::CountError;

/// This many quads stay in the second-level cache while the layers go by.
const QUADS_AT_A_TIME: usize = 8192;
/// The quads between two reports of progress: a few milliseconds.
const QUADS_A_REPORT: usize = 1 << 19;

/// What one thread's joins reuse.
pub struct Joiner {
    engine: Engine,
    tables: Vec<Table>,
    kept: Quads,
}

impl Joiner {
    pub fn new(engine: Engine) -> Joiner {
        Joiner { engine, tables: Vec::new(), kept: Quads::default() }
    }

    /// Adds to the matrix the counts of one stream with one laid side.
    pub fn join(
        &mut self,
        (streamed, stream): (&Quarter, &Stream),
        (laid, lanes): (&Quarter, &Laid),
        matrix: &mut Matrix,
        mut meter: Meter,
    ) -> Result<(), CountError> {
        let pairs = &table::pairs(streamed, laid);
        self.tables.resize(self.tables.len().max(pairs.len()), Table::ZERO);
        let tables = &mut self.tables[..pairs.len()];
        let all_work: f32 = lanes.clusters.iter().map(|cluster| cluster.work).sum();
        let (mut work_done, mut unreported) = (0.0, 0);

        for cluster in &lanes.clusters {
            let quads = stream.without(
                laid.translate(cluster.shared, streamed),
                self.engine,
                &mut self.kept,
            );
            let work_a_quad =
                f64::from(cluster.work / all_work) / (quads.len() * cluster.layers.len()) as f64;
            let slice = |pass: &Pass| pass.quads.start / QUADS_AT_A_TIME;
            for passes in quads.passes.chunk_by(|a, b| slice(a) == slice(b)) {
                let count: usize = passes.iter().map(|pass| pass.quads.len()).sum();
                for index in cluster.layers.clone() {
                    let (layer, next) = (&lanes.layers[index], lanes.layers.get(index + 1));
                    self.engine.run(Meet { layer, next, pairs, tables, quads, passes, matrix })?;
                    (work_done, unreported) =
                        (work_done + work_a_quad * count as f64, unreported + count);
                    if unreported >= QUADS_A_REPORT {
                        unreported = 0;
                        meter.at(work_done)?;
                    }
                }
            }
        }
        meter.at(1.0)
    }
}

/// The job of taking some passes past one layer.
struct Meet<'a> {
    layer: &'a Layer,
    /// The layer to fetch meanwhile.
    next: Option<&'a Layer>,
    pairs: &'a [Pair],
    tables: &'a mut [Table],
    quads: &'a Quads,
    passes: &'a [Pass],
    matrix: &'a mut Matrix,
}

impl Job for Meet<'_> {
    type Output = Result<(), CountError>;

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) -> Result<(), CountError> {
        let Meet { layer, next, pairs, tables, quads, passes, matrix } = self;
        tabulate(v, &layer.planes, pairs, tables);
        next.inspect(|next| prefetch(*next));
        let [low, high] =
            [quads.halves[0].as_chunks::<QUAD>().0, quads.halves[1].as_chunks::<QUAD>().0];
        let mut sums = Sums([[[0; 8]; 2]; STRIP]);
        for pass in passes {
            let halves = [&low[pass.quads.clone()], high.get(pass.quads.clone()).unwrap_or(&[])];
            probe(v, tables, halves, &quads.offsets[pass.quads.clone()], &mut sums);
            if !flush(
                v,
                &mut sums,
                pass.offsets.clone(),
                &layer.sets,
                matrix.strips_mut(pass.strip),
            ) {
                return Err(CountError::Overflow);
            }
        }
        Ok(())
    }
}
