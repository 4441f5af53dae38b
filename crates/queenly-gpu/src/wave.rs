//! A wave: terms of one band, with each phase in one launch for all their joins.
//!
//! Nothing is kept on the card from one wave to the next, so any wave can be counted again, by either
//! join, and must give the same values. One that does not fit is halved.

use bytemuck::Zeroable;
use queenly::count::scheme::{Columns, Grid, Rows, SpreadBound, Unit};

use crate::arena::{Arena, Halt};
use crate::driver::Card;
use crate::error::GpuError;
use crate::join::{Template, cache_share};
use crate::launch::{Case, Launch};
use crate::layout::{self, Address, Join, SCAN_THREADS, THREADS};
use crate::options::Method;

/// Far fewer than the 65,535 that a launch can take.
pub const MOST_TERMS: usize = 8000;

#[derive(Clone, Copy)]
pub struct Term {
    pub rows: Rows,
    /// For each colour, whether its matrix is that of the term before.
    pub repeats: [bool; 2],
    pub weights: [[u64; 2]; 2],
}

impl Term {
    /// The terms of a unit that may have a solution.
    pub fn of_unit(unit: &Unit, bound: SpreadBound) -> impl Iterator<Item = Term> + use<> {
        let (terms, weights) = (bound.terms(unit).into_iter(), unit.weights);
        terms.map(move |term| Term { rows: term.rows, repeats: term.repeats, weights })
    }
}

#[derive(Clone, Copy)]
pub struct Wave<'a> {
    pub grid: &'a Grid,
    pub columns: &'a Columns,
    /// At least one.
    pub terms: &'a [Term],
}

impl Wave<'_> {
    pub fn case(&self, colour: usize) -> Case {
        Case {
            size: self.grid.size,
            queens: self.terms[0].rows[colour].map(|rows| rows.count_ones() as usize),
            columns: self.grid.columns[0].count_ones() as usize,
            width: self.columns.widths()[0],
        }
    }

    /// Each term's value in twelfths, by each colour's method where it can be used, within so many bytes.
    pub fn count(
        &self,
        card: &Card,
        methods: [Method; 2],
        bytes: u64,
    ) -> Result<Vec<u128>, GpuError> {
        match self.try_count(&mut Arena::new(card, bytes), methods) {
            Ok(values) => return Ok(values),
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::NoRoom) => {}
        }
        if self.terms.len() > 1 {
            let (first, second) = self.terms.split_at(self.terms.len() / 2);
            let count = |terms| Wave { terms, ..*self }.count(card, methods, bytes);
            return Ok([count(first)?, count(second)?].concat());
        }
        // A term is a sum over its cells, so it can be counted on some column sets at a time.
        let widths = self.columns.widths();
        let wider = usize::from(widths[1] > widths[0]);
        if widths[wider] == 1 {
            return Err(GpuError::NoRoom { gpu: card.label.clone(), bytes: bytes.min(card.bytes) });
        }
        let count = |half: usize| {
            let columns =
                self.columns.thinned(self.grid, |parity, at| parity != wider || at % 2 == half);
            Wave { columns: &columns, ..*self }.count(card, methods, bytes).map(|values| values[0])
        };
        Ok(vec![count(0)? + count(1)?])
    }

    fn try_count(&self, arena: &mut Arena, methods: [Method; 2]) -> Result<Vec<u128>, Halt> {
        let [widths, untied] =
            [self.columns.widths(), self.columns.untied].map(|sizes| sizes.map(|size| size as u32));
        let mut sums =
            vec![layout::Term { widths, untied, ..Zeroable::zeroed() }; self.terms.len()];
        let mut colours = [
            self.lay_out(arena, 0, methods[0], &mut sums)?,
            self.lay_out(arena, 1, methods[1], &mut sums)?,
        ];
        let (card, sums_at) = (arena.card, arena.send(&sums)?);
        arena.clear()?;
        for joins in &mut colours {
            joins.size_lists(arena)?;
        }
        for joins in &mut colours {
            joins.fill_matrices(card)?;
        }
        let count = sums.len() as u32;
        let blocks = (32 * card.limits.processors).div_ceil(count).min(widths[1]);
        card.launch("sum_terms", [blocks, count, 4], THREADS, 0, sums_at)?;
        card.read(sums_at, &mut sums)?;

        let weigh = |(term, sums): (&Term, layout::Term)| {
            let products = sums.sums.map(|[low, high]| u128::from(low) + (u128::from(high) << 32));
            let weights = term.weights.as_flattened().iter().copied().map(u128::from);
            weights.zip(products).map(|(weight, products)| weight * products).sum()
        };
        Ok(self.terms.iter().zip(sums).map(weigh).collect())
    }

    /// Makes one colour's joins, and points each term to its matrix.
    fn lay_out(
        &self,
        arena: &mut Arena,
        colour: usize,
        method: Method,
        sums: &mut [layout::Term],
    ) -> Result<Joins, Halt> {
        let launch = |method| self.case(colour).launch(method, arena.card.limits);
        let launch = launch(method).or(launch(Method::Sparse)).ok_or(GpuError::UnsuitableBoard)?;
        let template = Template::new(arena, self.grid, self.columns, colour, launch.method)?;
        let mut joins: Vec<Join> = Vec::new();
        for (term, sums) in self.terms.iter().zip(sums) {
            if joins.is_empty() || !term.repeats[colour] {
                joins.push(template.join(arena, term.rows[colour])?);
            }
            sums.matrices[colour] = joins[joins.len() - 1].matrix;
        }
        Ok(Joins { at: arena.send(&joins)?, joins, template, launch })
    }
}

/// One colour's joins, and where the card has its copy of them.
struct Joins {
    joins: Vec<Join>,
    at: Address,
    template: Template,
    launch: Launch,
}

impl Joins {
    /// Launches a small kernel on every join, with about so many blocks in all for each processor.
    fn on_each(&self, card: &Card, kernel: &str, blocks: u32, depth: u32) -> Result<(), GpuError> {
        let count = self.joins.len() as u32;
        let blocks = (blocks * card.limits.processors).div_ceil(count);
        card.launch(kernel, [blocks, count, depth], THREADS, 0, self.at)
    }

    fn size_lists(&mut self, arena: &mut Arena) -> Result<(), Halt> {
        let card = arena.card;
        self.on_each(card, "list_halves", 16, 4)?;
        self.on_each(card, "list_sizes", 32, 2)?;
        card.read(self.at, &mut self.joins)?;
        self.joins.iter_mut().try_for_each(|join| self.template.place_lists(arena, join))?;
        Ok(card.write(self.at, &self.joins)?)
    }

    fn fill_matrices(&mut self, card: &Card) -> Result<(), GpuError> {
        let (count, launch) = (self.joins.len() as u32, self.launch);
        card.launch("list_scan", [1, count, 2], SCAN_THREADS, 0, self.at)?;
        self.on_each(card, "list_fill", 32, 2)?;
        if launch.method == Method::Dense {
            self.on_each(card, "dense_plan", 16, 1)?;
        }
        // Enough joins are under way at once to fill the chip, and few enough to stay in its cache.
        let in_cache = cache_share(card.limits) / self.template.working_set(&self.joins[0]);
        let at_once = (in_cache as u32).clamp(1, count.div_ceil(8));
        let blocks = [card.limits.processors.div_ceil(at_once), count, 1];
        card.launch(&launch.kernel(), blocks, launch.threads, launch.shared, self.at)?;

        // The dense join is given only cells that cannot overflow. The sparse one counts its adds.
        if launch.method == Method::Sparse {
            self.on_each(card, "sum_cells", 16, 1)?;
            card.read(self.at, &mut self.joins)?;
            if self.joins.iter().any(|join| join.pairs != join.cells) {
                return Err(GpuError::LostPairs { gpu: card.label.clone() });
            }
        }
        Ok(())
    }
}
