//! The same terms by plain backtracking, for audits and tests.
//!
//! It shares with the join only the definition of a unit: no lists, no tables and no kernel. Each
//! colour's queens are placed on the real board one row at a time, and every placement is counted.

use super::bits::{Set, ones};
use super::columns::Columns;
use super::division::Division;
use super::grid::Grid;
use super::symmetry::Unit;
use super::worker::Watch;
use crate::count::CountError;

/// The placements between two calls of the watcher.
const PLACEMENTS_A_REPORT: u64 = 1 << 20;

/// A unit's value on these columns, in twelfths.
pub(super) fn unit(
    division: &Division,
    unit: &Unit,
    columns: &Columns,
    watch: Watch,
) -> Result<u128, CountError> {
    let [width, _] = columns.len();
    let mut value = 0;
    for (index, term) in unit.terms.iter().enumerate() {
        let watch = &mut |_| watch(index as f64 / unit.terms.len() as f64);
        let white = colour(&division.grid, term.rows[0], columns, 0, watch)?;
        let black = colour(&division.grid, term.rows[1], columns, 1, watch)?;
        let mut products = [vec![0u64; width], vec![0u64; width]];
        for (cell, (white, black)) in white.into_iter().zip(black).enumerate() {
            let sum = &mut products[usize::from(cell / width >= columns.untied[1])][cell % width];
            let product = white.checked_mul(black).and_then(|product| sum.checked_add(product));
            *sum = product.ok_or(CountError::Overflow)?;
        }
        value += division.weigh(unit, columns, products);
    }
    Ok(value)
}

/// For each odd column set and then each even one, the ways to place one colour's queens.
fn colour(
    grid: &Grid,
    rows: [u32; 2],
    columns: &Columns,
    colour: usize,
    watch: Watch,
) -> Result<Vec<u64>, CountError> {
    let [width, height] = columns.len();
    let mut search = Search {
        grid,
        rows: ones(rows[0] | rows[1]).map(|row| (row, (rows[1] >> row & 1) as usize)).collect(),
        within: [0, 1].map(|parity| within(&columns.sets[colour][parity], grid.columns[parity])),
        width,
        cells: vec![0; width * height],
        placements: 0,
        watch,
    };
    search.place(0, [0; 2], 0, 0)?;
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

struct Search<'a> {
    grid: &'a Grid,
    /// Each row to fill, and the parity of its queen's column.
    rows: Vec<(usize, usize)>,
    within: [Vec<Option<u16>>; 2],
    width: usize,
    cells: Vec<u64>,
    placements: u64,
    watch: Watch<'a>,
}

impl Search<'_> {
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
            (self.watch)(0.0)?;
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
