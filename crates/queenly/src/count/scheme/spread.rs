//! The spread bound, which proves a term empty with no join.
//!
//! For any square, (r + c)² + (r − c)² = 2r² + 2c². The q queens of one colour need q diagonals each
//! way, two apart, and the squares of such numbers add up to at least q(q² − 1)/3, wherever they are
//! measured from. So Σr² + Σc² ≥ q(q² − 1)/3. Rows are measured from their mean, where their sum is
//! least, and columns from the middle of the board. All of it is in whole numbers.

use super::columns::Columns;
use super::grid::Grid;
use super::sets::ones;
use super::symmetry::{Rows, Term, Unit};

/// For each colour, four times the most that Σc² can be on some column sets.
#[derive(Clone, Copy)]
pub struct SpreadBound([usize; 2]);

impl SpreadBound {
    pub fn new(grid: &Grid, columns: &Columns) -> SpreadBound {
        let widest = |colour: usize, parity: usize| {
            let squares = |index| (2 * grid.line(index, parity) + 1).abs_diff(grid.size).pow(2);
            let sums = columns.sets[colour][parity].iter().map(|&set| ones(set).map(squares).sum());
            sums.max().unwrap_or(0)
        };
        SpreadBound([0, 1].map(|colour| widest(colour, 0) + widest(colour, 1)))
    }

    /// The terms of a unit that may have a solution. A colour repeats that of the last one kept.
    pub fn terms(self, unit: &Unit) -> Vec<Term> {
        let (mut terms, mut repeats) = (Vec::with_capacity(unit.terms.len()), [false; 2]);
        for term in &unit.terms {
            repeats = [0, 1].map(|colour| repeats[colour] && term.repeats[colour]);
            if self.allows(term.rows) {
                terms.push(Term { rows: term.rows, repeats });
                repeats = [true; 2];
            }
        }
        terms
    }

    /// Whether a term on these rows may have a solution.
    pub fn allows(self, rows: Rows) -> bool {
        rows.into_iter().zip(self.0).all(|([even, odd], widest)| {
            let queens = (even | odd).count_ones() as usize;
            3 * (4 * scatter(even | odd) + queens * widest) + 4 * queens.pow(2) >= 4 * queens.pow(4)
        })
    }
}

/// The number of these rows, times Σr² about their mean.
pub fn scatter(rows: u32) -> usize {
    let (sum, squares) =
        ones(rows).fold((0, 0), |(sum, squares), row| (sum + row, squares + row * row));
    rows.count_ones() as usize * squares - sum * sum
}
