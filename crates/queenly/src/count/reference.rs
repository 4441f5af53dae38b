//! The same terms by plain backtracking, for audits and tests.
//!
//! It shares with the joins only the definition of a unit: no lists, no tables and no kernel. Each
//! colour's queens are placed on the real board one row at a time, and every placement is counted.

use super::backend::{Backend, Meter, Worker};
use super::error::CountError;
use super::scheme::{Columns, Division, Grid, Set, Unit, ones};

/// The placements between two reports of progress.
const PLACEMENTS_A_REPORT: u64 = 1 << 20;

/// The back end of plain backtracking. For our own front ends: no part of the API.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    /// How many threads it counts on.
    pub threads: usize,
}

impl Backend for Reference {
    fn workers(&self) -> usize {
        self.threads
    }

    fn worker<'a>(
        &'a self,
        division: &'a Division,
        _: usize,
    ) -> Result<Box<dyn Worker + 'a>, CountError> {
        Ok(Box::new(Plain(division)))
    }
}

struct Plain<'a>(&'a Division);

impl Worker for Plain<'_> {
    fn unit(
        &mut self,
        unit: &Unit,
        columns: &Columns,
        mut meter: Meter,
    ) -> Result<u128, CountError> {
        let (Plain(division), [width, _]) = (self, columns.widths());
        let (joins, mut value) = (2.0 * unit.terms.len() as f64, 0);
        for (index, term) in unit.terms.iter().enumerate() {
            let mut matrix = |colour: usize| {
                let meter = meter.part((2 * index + colour) as f64, 1.0, joins);
                matrix(&division.grid, term.rows[colour], columns, colour, meter)
            };
            let (white, black) = (matrix(0)?, matrix(1)?);
            let mut products = [vec![0u64; width], vec![0u64; width]];
            for (cell, (white, black)) in white.into_iter().zip(black).enumerate() {
                let sum =
                    &mut products[usize::from(cell / width >= columns.untied[1])][cell % width];
                let product = white.checked_mul(black).and_then(|product| sum.checked_add(product));
                *sum = product.ok_or(CountError::Overflow)?;
            }
            value += division.weigh(unit, columns, products);
        }
        Ok(value)
    }
}

/// For each odd column set and then each even one, the ways to place one colour's queens.
pub(super) fn matrix(
    grid: &Grid,
    rows: [u32; 2],
    columns: &Columns,
    colour: usize,
    meter: Meter,
) -> Result<Vec<u64>, CountError> {
    let [width, height] = columns.widths();
    let mut search = Search {
        grid,
        rows: ones(rows[0] | rows[1]).map(|row| (row, (rows[1] >> row & 1) as usize)).collect(),
        within: [0, 1].map(|parity| within(&columns.sets[colour][parity], grid.columns[parity])),
        width,
        cells: vec![0; width * height],
        placements: 0,
        meter,
    };
    search.place(0, [0; 2], 0, 0)?;
    search.meter.at(1.0)?;
    Ok(search.cells)
}

/// For each subset of `all`, one of `sets` that holds it, if any does.
fn within(sets: &[Set], all: Set) -> Vec<Option<u16>> {
    let mut within = vec![None; usize::from(all) + 1];
    sets.iter().zip(0..).for_each(|(&set, index)| within[usize::from(set)] = Some(index));
    for set in (0..=all).rev() {
        if let Some(index) = within[usize::from(set)] {
            ones(set).for_each(|column| within[usize::from(set ^ 1 << column)] = Some(index));
        }
    }
    within
}

struct Search<'a, 'm> {
    grid: &'a Grid,
    /// Each row to fill, and the parity of its queen's column.
    rows: Vec<(usize, usize)>,
    within: [Vec<Option<u16>>; 2],
    width: usize,
    cells: Vec<u64>,
    placements: u64,
    meter: Meter<'m>,
}

impl Search<'_, '_> {
    fn place(
        &mut self,
        depth: usize,
        used: [Set; 2],
        sums: u64,
        differences: u64,
    ) -> Result<(), CountError> {
        let [Some(x), Some(y)] =
            [0, 1].map(|parity| self.within[parity][usize::from(used[parity])])
        else {
            return Ok(());
        };
        self.placements += 1;
        if self.placements.is_multiple_of(PLACEMENTS_A_REPORT) {
            self.meter.at(0.0)?;
        }
        let Some(&(row, parity)) = self.rows.get(depth) else {
            self.cells[usize::from(y) * self.width + usize::from(x)] += 1;
            return Ok(());
        };
        for line in ones(self.grid.open(row, parity) & !used[parity]) {
            let column = self.grid.line(line, parity);
            let (sum, difference) = (1 << (row + column), 1 << (row + self.grid.size - column));
            if sums & sum == 0 && differences & difference == 0 {
                let mut used = used;
                used[parity] |= 1 << line;
                self.place(depth + 1, used, sums | sum, differences | difference)?;
            }
        }
        Ok(())
    }
}
