//! Fills a matrix: the sides of each block are fetched or made, in parts if they are long, and joined.

use std::any::Any;
use std::rc::Rc;

use super::fold::{Block, Fold};
use super::kernel::Engine;
use super::list::{List, Side};
use super::list_cache::ListCache;
use super::matrix::Matrix;
use super::memory::{Budget, SPARSE_PARTS};
use super::model::Join;
use super::quarter::Quarter;
use super::side_cache::SideCache;
use super::{dense, sparse};
use crate::count::backend::Meter;
use crate::count::error::CountError;

/// What one thread's joins share.
pub struct Joiner<'a> {
    lists: &'a ListCache,
    engine: Engine,
    part: usize,
    streams: SideCache,
    laid: SideCache,
    dense: dense::Joiner,
    sparse: sparse::Joiner,
}

impl<'a> Joiner<'a> {
    /// One in `of` of the cache's bytes is for streamed sides.
    pub fn new(lists: &'a ListCache, engine: Engine, budget: Budget, of: usize) -> Joiner<'a> {
        Joiner {
            lists,
            engine,
            part: budget.part,
            streams: SideCache::new(budget.side_cache / of),
            laid: SideCache::new(budget.side_cache - budget.side_cache / of),
            dense: dense::Joiner::new(engine),
            sparse: sparse::Joiner::default(),
        }
    }

    /// Fills a matrix of zeros. The first quarter is streamed past the second.
    pub fn fill(
        &mut self,
        join: Join,
        quarters: &[Quarter; 2],
        fold: &Fold,
        matrix: &mut Matrix,
        mut meter: Meter,
    ) -> Result<(), CountError> {
        let cells = |block: &Block| (block.widths[0] * block.widths[1]) as f64;
        let (all, mut done) = (fold.blocks.iter().map(cells).sum(), 0.0);
        for block in &fold.blocks {
            self.join(join, quarters, block, matrix, meter.part(done, cells(block), all))?;
            done += cells(block);
        }
        fold.complete(matrix);
        Ok(())
    }

    fn join(
        &mut self,
        join: Join,
        [streamed, laid]: &[Quarter; 2],
        block: &Block,
        matrix: &mut Matrix,
        mut meter: Meter,
    ) -> Result<(), CountError> {
        let Joiner { lists, engine, part, .. } = *self;
        let xs = Side { shape: streamed.shape, first: block.first, sets: block.sets[0].clone() };
        let ys = Side { shape: laid.shape, first: 0, sets: block.sets[1].clone() };
        match join {
            Join::Dense => {
                let lay = |list: &List| engine.run(dense::Lay(&laid.shape, list));
                let stream = |list: &List| dense::Stream::new(&streamed.shape, list);
                for_each_part(
                    &mut self.laid,
                    lists,
                    (&ys, part),
                    &lay,
                    dense::Laid::bytes,
                    &mut |layers| {
                        let mut meter =
                            share(&mut meter, &ys, layers.sets.start, layers.sets.len());
                        for_each_part(
                            &mut self.streams,
                            lists,
                            (&xs, part),
                            &stream,
                            dense::Stream::bytes,
                            &mut |stream| {
                                let meter = share(&mut meter, &xs, stream.first, stream.groups);
                                self.dense.join((streamed, stream), (laid, layers), matrix, meter)
                            },
                        )
                    },
                )
            }
            Join::Sparse => {
                let lay = |list: &List| engine.run(sparse::Lay(&laid.shape, list));
                for_each_part(
                    &mut self.laid,
                    lists,
                    (&ys, SPARSE_PARTS * part),
                    &lay,
                    sparse::Laid::bytes,
                    &mut |layers| {
                        let mut meter =
                            share(&mut meter, &ys, layers.sets.start, layers.sets.len());
                        let mut meet = |list: &List| {
                            let meter = share(&mut meter, &xs, list.first, list.ends.len());
                            self.sparse.join(
                                engine,
                                (streamed, list),
                                (laid, layers),
                                matrix,
                                meter,
                            )
                        };
                        let last = lists.list(&xs, part, &mut meet)?;
                        meet(&last)
                    },
                )
            }
        }
    }
}

/// The meter of the part of a side that has so many sets, from this column or row of the matrix.
fn share<'m>(meter: &'m mut Meter, side: &Side, first: usize, sets: usize) -> Meter<'m> {
    meter.part((first - side.first) as f64, sets as f64, side.sets.len() as f64)
}

/// Gives `visit` a side, in parts of at most so many placements. A side in one part is kept.
fn for_each_part<T: Any>(
    cache: &mut SideCache,
    lists: &ListCache,
    (side, part): (&Side, usize),
    prepare: &dyn Fn(&List) -> T,
    bytes: fn(&T) -> usize,
    visit: &mut dyn FnMut(&T) -> Result<(), CountError>,
) -> Result<(), CountError> {
    if let Some(prepared) = cache.get(side) {
        return visit(&prepared);
    }
    let mut is_whole = true;
    let last = lists.list(side, part, &mut |part| {
        is_whole = false;
        visit(&prepare(part))
    })?;
    let prepared = Rc::new(prepare(&last));
    drop(last);
    if is_whole {
        cache.insert(side.clone(), &prepared, bytes(&prepared));
    }
    visit(&prepared)
}
