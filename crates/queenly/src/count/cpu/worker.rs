//! One thread's work: a unit's terms, and for each matrix the choice of its fold and its join.

use std::rc::Rc;

use super::fold::{Folds, folded_lines};
use super::forecast::expected_group;
use super::joiner::Joiner;
use super::kernel::Engine;
use super::list_cache::ListCache;
use super::matrix::{Matrix, Products};
use super::memory::Budget;
use super::model::{Case, Folding, Join};
use super::quarter::Quarter;
use crate::count::backend::{Meter, Worker};
use crate::count::error::CountError;
use crate::count::scheme::{Columns, Division, SpreadBound, Symmetry, Term, Unit};

/// Up to this size of board, every matrix is one dense join.
const LARGEST_UNMODELLED: usize = 17;

pub struct CpuWorker<'a> {
    division: &'a Division,
    engine: Engine,
    joiner: Joiner<'a>,
    matrices: [Matrix; 2],
    last: Option<Rc<Prepared>>,
}

/// What all units on the same column sets share.
struct Prepared {
    columns: Columns,
    bound: SpreadBound,
    folds: Folds,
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
        let joiner = Joiner::new(lists, engine, budget, if is_even { 2 } else { 4 });
        CpuWorker { division, engine, joiner, matrices: Default::default(), last: None }
    }

    fn prepare(&mut self, columns: &Columns) -> Rc<Prepared> {
        let kept = self.last.take().filter(|last| last.columns.sets == columns.sets);
        let prepared = kept.unwrap_or_else(|| {
            let folds = match folded_lines(self.division) {
                Some(lines) => Folds::of(columns, lines),
                None => Folds::none(columns),
            };
            let bound = SpreadBound::new(&self.division.grid, columns);
            Rc::new(Prepared { columns: columns.clone(), bound, folds })
        });
        self.last.insert(prepared).clone()
    }

    /// Fills one colour's matrix. The even columns are streamed past the odd ones.
    fn fill(
        &mut self,
        colour: usize,
        rows: [u32; 2],
        prepared: &Prepared,
        meter: Meter,
    ) -> Result<(), CountError> {
        let (grid, folds) = (&self.division.grid, &prepared.folds.colours[colour]);
        let quarters = [0, 1].map(|parity| Quarter::new(grid, rows[parity], parity));
        let widths = prepared.columns.widths();
        let (join, folding) = match grid.size {
            // The choice would take longer than it could save.
            ..=LARGEST_UNMODELLED => (Join::Dense, Folding::Whole),
            _ => {
                let groups = quarters.each_ref().map(|quarter| expected_group(&quarter.shape));
                let choice =
                    Case { can_fold: folds.len() > 1, ..Case::new(grid, rows, widths, groups) }
                        .choose();
                (choice.join, choice.folding)
            }
        };
        let fold = folds.iter().find(|fold| fold.folding == folding).unwrap_or(&folds[0]);
        self.matrices[colour].reset(widths[0], widths[1]);
        self.joiner.fill(join, &quarters, fold, &mut self.matrices[colour], meter)
    }

    /// For each even column set, the sum of the products of its cells in these rows.
    fn products(&self, rows: std::ops::Range<usize>, order: &[usize]) -> Vec<u64> {
        let mut products = vec![0; order.len()];
        for (sum, &index) in self.engine.run(Products(&self.matrices, rows)).into_iter().zip(order)
        {
            products[index] = sum;
        }
        products
    }
}

impl Worker for CpuWorker<'_> {
    fn unit(
        &mut self,
        unit: &Unit,
        columns: &Columns,
        mut meter: Meter,
    ) -> Result<u128, CountError> {
        let prepared = self.prepare(columns);
        let terms = prepared.bound.terms(unit);
        // Each further queen makes a join about twice as long.
        let costs = unit.terms[0].rows.map(|[a, b]| f64::from(1 << (a | b).count_ones().min(30)));
        let all: f64 = terms.iter().flat_map(Term::new_colours).map(|colour| costs[colour]).sum();
        let (mut done, mut value) = (0.0, 0);
        for term in &terms {
            for colour in term.new_colours() {
                self.fill(
                    colour,
                    term.rows[colour],
                    &prepared,
                    meter.part(done, costs[colour], all),
                )?;
                done += costs[colour];
            }
            let rows = [0..columns.untied[1], columns.untied[1]..columns.widths()[1]];
            let products = rows.map(|rows| self.products(rows, &prepared.folds.order));
            value += self.division.weigh(unit, columns, products);
        }
        meter.at(1.0)?;
        Ok(value)
    }
}
