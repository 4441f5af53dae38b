//! Which kernel joins a colour on a card, and with how much shared memory.

use crate::driver::Limits;
use crate::layout::{
    DENSE_SHARED, DENSE_THREADS, MOST_EDGES, MOST_MIDDLE_QUEENS, MOST_QUEENS, SPARSE_SHARED,
    SPARSE_THREADS, TABLE_ROWS,
};
use crate::options::Method;

/// A cell of q and r queens is at most q! × r!, which for two eights is under 2³².
const MOST_DENSE_QUEENS: usize = 8;

/// What the joins of one colour of a wave have in common.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub size: usize,
    /// On the streamed side, and on the laid one.
    pub queens: [usize; 2],
    /// The columns that a streamed queen can have.
    pub columns: usize,
    /// The cells in a row of the matrix.
    pub width: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Launch {
    pub method: Method,
    tables: u32,
    copies: u32,
    pub threads: u32,
    pub shared: u32,
}

impl Launch {
    pub fn kernel(&self) -> String {
        let join = if self.method == Method::Dense { "dense" } else { "sparse" };
        format!("{join}_{}_{}", self.tables, self.copies)
    }
}

impl Case {
    /// The join to begin a level with: the dense one for up to about half the queens.
    pub fn likely_method(&self) -> Method {
        let most = if self.size < 29 { self.size / 2 } else { 15 };
        if self.queens[0] + self.queens[1] <= most { Method::Dense } else { Method::Sparse }
    }

    /// This join with as many copies of a table's row as the card has room for, if it can be used.
    pub fn launch(&self, method: Method, limits: Limits) -> Option<Launch> {
        let [streamed, laid] = self.queens;
        let (queens, threads, copies): (_, _, &[u32]) = match method {
            Method::Sparse if self.queens.iter().all(|each| (1..=MOST_QUEENS).contains(each)) => {
                (streamed, SPARSE_THREADS, &[4, 2, 1])
            }
            Method::Dense if (3..=MOST_MIDDLE_QUEENS + 2).contains(&streamed) => {
                let free = self.columns - streamed + 2;
                if free * (free - 1) / 2 > MOST_EDGES || !(1..=MOST_DENSE_QUEENS).contains(&laid) {
                    return None;
                }
                (streamed - 2, DENSE_THREADS, &[2, 1])
            }
            _ => return None,
        };
        let tables = queens.div_ceil(2) as u32;
        let shared = |copies: u32| match method {
            Method::Sparse => tables * TABLE_ROWS * 32 * copies + SPARSE_SHARED,
            Method::Dense => {
                (tables + 1) * TABLE_ROWS * 64 * copies + DENSE_SHARED + 8 * self.width as u32
            }
        };
        let copies = *copies.iter().find(|&&copies| shared(copies) <= limits.shared_bytes)?;
        Some(Launch { method, tables, copies, threads, shared: shared(copies) })
    }
}

#[cfg(test)]
mod tests {
    use queenly::Board;
    use queenly::count::scheme::{Division, SpreadBound};

    use super::*;
    use crate::error::SIZES;

    /// Every level that the spread bound leaves, by the first batch of its widest band.
    #[test]
    fn every_board_has_kernels_on_every_card() {
        let ptx = include_str!("../kernels/all.ptx");
        for size in SIZES {
            let division = Division::new(&Board::new(size).unwrap());
            let grid = &division.grid;
            for bands in division.bands.chunk_by(|a, b| a.level == b.level) {
                let columns = division.columns(bands.last().unwrap());
                // The rows that are furthest apart are the last that the bound refuses.
                let outermost = |queens: usize| {
                    (0..queens)
                        .map(|i| 1 << if i % 2 == 0 { i / 2 } else { size - 1 - i / 2 })
                        .sum()
                };
                let queens = columns
                    .sets
                    .each_ref()
                    .map(|sets| sets.each_ref().map(|sets| sets[0].count_ones() as usize));
                let rows = queens.map(|[even, odd]| [outermost(even + odd), 0]);
                if !SpreadBound::new(grid, &columns).allows(rows) {
                    continue;
                }
                for (queens, kib) in queens.into_iter().flat_map(|q| [99, 163, 227].map(|k| (q, k)))
                {
                    let (width, columns) = (columns.widths()[0], size / 2);
                    let case = Case { size, queens, columns, width };
                    let limits = Limits { shared_bytes: kib << 10, ..Limits::default() };
                    let sparse = case.launch(Method::Sparse, limits);
                    assert!(sparse.is_some(), "{case:?} in {kib} KB");
                    for launch in sparse.into_iter().chain(case.launch(Method::Dense, limits)) {
                        assert!(
                            ptx.contains(&format!(".entry {}(", launch.kernel())),
                            "{launch:?}"
                        );
                    }
                }
            }
        }
    }
}
