//! The sparse join's walk.
//!
//! ```text
//! for each tile of the streamed side:
//!     for each cluster of the laid side, parents first:
//!         keep those of the parent's streamed placements that lack the cluster's diagonal
//!         for each layer of the cluster:
//!             table[two squares] = the layer's placements that neither square attacks
//!             for each streamed placement that was kept:                  (a probe)
//!                 for each bit of the AND of its table entries: add one to that pair's cell
//! ```

use std::ops::Range;

use super::counts::{Counts, Row};
use super::key::{KEY_BITS, KeyedQueen};
use super::laid::Laid;
use super::probe::{Block, Probe};
use super::tile::{Filter, Kept, WIDEST_TILE};
use crate::count::backend::Meter;
use crate::count::cpu::kernel::{Engine, Job, Vectors, prefetch};
use crate::count::cpu::list::{List, QUEENS_A_HALF};
use crate::count::cpu::matrix::{Matrix, STRIP};
use crate::count::cpu::quarter::Quarter;
use crate::count::cpu::table::{self, Pair, Table, tabulate_without};
use crate::count::error::CountError;

/// The probes between two reports of progress: a few milliseconds.
const PROBES_A_REPORT: usize = 1 << 20;
/// A layer's tables take as long as about this many probes.
const PROBES_A_LAYER: usize = 256;

/// What one thread's sparse joins reuse.
#[derive(Default)]
pub struct Joiner {
    tables: Vec<Table>,
    /// The tile, and then what each filter on the path to a cluster kept of it.
    kept: Vec<Kept>,
    counts: Vec<Row>,
}

impl Joiner {
    /// Adds to the matrix the counts of one streamed list with one laid side.
    pub fn join(
        &mut self,
        engine: Engine,
        (streamed, list): (&Quarter, &List),
        (quarter, laid): (&Quarter, &Laid),
        matrix: &mut Matrix,
        mut meter: Meter,
    ) -> Result<(), CountError> {
        let (pairs, queens) =
            (&table::pairs(streamed, quarter), &laid.window.queens(streamed, quarter));
        self.tables.resize(self.tables.len().max(pairs.len()), Table::ZERO);
        self.kept.resize_with(KEY_BITS + 1, Kept::default);

        // Tiles are as wide as each other, and begin where strips do.
        let (start, end) = (list.first / STRIP * STRIP, list.first + list.ends.len());
        let tiles = (end - start).div_ceil(WIDEST_TILE).max(1);
        let width = (end - start).div_ceil(tiles).max(1).next_multiple_of(STRIP);
        for first in (start..end).step_by(width) {
            let (columns, joiner) = (first..end.min(first + width), &mut *self);
            let meter =
                meter.part((first - start) as f64, columns.len() as f64, (end - start) as f64);
            engine.run(Tile { joiner, list, columns, laid, pairs, queens, matrix, meter })?;
        }
        meter.at(1.0)
    }
}

/// The job of taking one tile past a laid side.
struct Tile<'a> {
    joiner: &'a mut Joiner,
    list: &'a List,
    columns: Range<usize>,
    laid: &'a Laid,
    pairs: &'a [Pair],
    queens: &'a [KeyedQueen],
    matrix: &'a mut Matrix,
    meter: Meter<'a>,
}

impl Job for Tile<'_> {
    type Output = Result<(), CountError>;

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) -> Result<(), CountError> {
        let Tile { joiner, list, columns, laid, pairs, queens, matrix, mut meter } = self;
        let Joiner { tables, kept, counts } = joiner;
        let (tables, first) = (&mut tables[..pairs.len()], columns.start.max(list.first));
        kept[0].fill(
            list,
            first - list.first..columns.end - list.first,
            first - columns.start,
            queens,
        );
        let mut counts = Counts::new(counts, matrix, columns, laid.sets.clone());

        // For each depth on the path to the cluster at hand, which of `kept` is its own.
        let mut path = [0; KEY_BITS + 1];
        let (mut block, mut layers_done, mut unreported) = (Block::ZERO, 0, 0);
        for (index, cluster) in laid.clusters.iter().enumerate() {
            if cluster.depth > 0 {
                let parent = path[cluster.depth - 1];
                let (from, to) = kept.split_at_mut(parent + 1);
                let (from, to) = (&from[parent], &mut to[0]);
                v.run(Filter { from, to, bit: cluster.bit, is_wide: queens.len() > QUEENS_A_HALF });
                // What drops under a quarter is not kept, so that the path's memory has a bound.
                path[cluster.depth] = parent + usize::from(4 * to.len <= 3 * from.len);
            }
            let kept = &kept[path[cluster.depth]];
            let mut unused = [[0; 2]; 8];
            for (unused, queen) in unused.as_flattened_mut().iter_mut().zip(queens) {
                *unused = queen.columns(kept.lacks);
            }
            for layer in &laid.layers[cluster.layers.clone()] {
                tabulate_without(v, &layer.planes, pairs, &unused, tables);
                let later = laid.clusters[index + 1..].iter().find(|next| !next.layers.is_empty());
                later.inspect(|next| prefetch(&laid.layers[next.layers.start]));
                v.run(Probe { tables, kept, layer, block: &mut block, counts: &mut counts });
                (layers_done, unreported) =
                    (layers_done + 1, unreported + kept.len + PROBES_A_LAYER);
                if unreported >= PROBES_A_REPORT {
                    unreported = 0;
                    meter.at(f64::from(layers_done) / laid.layers.len() as f64)?;
                }
            }
        }
        if counts.finish() { Ok(()) } else { Err(CountError::Overflow) }
    }
}
