//! How a count is divided into batches.
//!
//! Checkpoints name batches by their number, so the division of a board is a stored format: any
//! change to what a batch holds needs a new [`SCHEME`], with this one kept beside it.
//!
//! A *level* fixes how many queens each quarter has. A *band* is the level's sets `u` of one class.
//! A *batch* is one band with one `v`. Batches are numbered by level, then band, then `v`.

use super::columns::Columns;
use super::grid::Grid;
use super::sets::{Set, subsets};
use super::symmetry::{Symmetry, UNCLASSED, Unit, mirror};
use crate::Board;

pub const SCHEME: &str = "lattice-1";

/// Where classes are only a way to halve the work, a level has about this many, since ties are
/// computed twice…
const CLASSES: usize = 32;
/// …but none larger than this, which keeps batches short.
const WIDEST_BAND: usize = 16;

/// Sets with their classes, in rising order of class.
type Classed = Vec<(u16, Set)>;

pub struct Level {
    /// White's even and odd column sets.
    pub columns: [Classed; 2],
    /// White's odd row sets.
    pub vs: Classed,
}

pub struct Band {
    pub level: usize,
    class: u16,
    pub us: Vec<Set>,
}

#[derive(Clone, Copy)]
pub struct Batch {
    pub band: u16,
    /// Which of the level's `vs`.
    pub v: u16,
}

pub struct Division {
    pub grid: Grid,
    pub symmetry: Symmetry,
    pub levels: Vec<Level>,
    pub bands: Vec<Band>,
    pub batches: Vec<Batch>,
}

impl Division {
    pub fn new(board: &Board) -> Division {
        let grid = Grid::new(board);
        let symmetry = Symmetry::of(&grid);
        let (levels, bands, batches) = Default::default();
        let mut division = Division { grid, symmetry, levels, bands, batches };
        if board.first_attack().is_some() {
            return division;
        }
        let even_rows = division.grid.rows[0].count_ones() as usize;
        let odd_columns = division.grid.columns[1].count_ones() as usize;
        // On an even board a mirror swaps the colours, so white need never have more queens.
        let most = if let Symmetry::Even { .. } = symmetry { even_rows / 2 } else { even_rows };
        for on_even in 0..=most {
            // Black has the other even rows, and needs as many odd columns for them.
            if let Some(on_odd) = odd_columns.checked_sub(even_rows - on_even) {
                division.add_level(on_even, on_odd);
            }
        }
        division
    }

    /// Adds the level on which white has this many queens on even and on odd rows.
    fn add_level(&mut self, on_even: usize, on_odd: usize) {
        let (grid, symmetry) = (&self.grid, self.symmetry);
        let mut leaders = subsets(grid.rows[0], on_even);
        leaders.retain(|&u| symmetry.leader(u) == u);
        let width = match symmetry {
            Symmetry::Even { .. } => 1,
            _ => (leaders.len() / CLASSES).clamp(1, WIDEST_BAND),
        };
        let class = |leader: Set| (1 + leaders.partition_point(|&u| u < leader) / width) as u16;
        let unclassed = |of: Set, size: usize| {
            subsets(of, size).into_iter().map(|set| (UNCLASSED, set)).collect()
        };
        let (xs, ys, vs): (Classed, Classed, Classed) = match symmetry {
            Symmetry::None => (
                unclassed(grid.columns[0], on_even),
                unclassed(grid.columns[1], on_odd),
                unclassed(grid.rows[1], on_odd),
            ),
            Symmetry::Odd { .. } => {
                let sets = subsets(grid.columns[0], on_even).into_iter();
                let mut xs: Classed = sets.map(|set| (class(symmetry.leader(set)), set)).collect();
                xs.sort_unstable();
                let mut ys: Classed = unclassed(grid.columns[1], on_odd);
                ys.retain(|&(_, y)| y >= self.mirrored(y));
                ys.sort_by_key(|&(_, y)| y == self.mirrored(y));
                (xs, ys, unclassed(grid.rows[1], on_odd))
            }
            Symmetry::Even { .. } => {
                let sets = subsets(grid.rows[0], on_even).into_iter();
                let mut sets: Classed =
                    sets.map(|set| (class(symmetry.leader(set)), set)).collect();
                sets.sort_unstable();
                (sets.clone(), sets.clone(), sets)
            }
        };
        if xs.is_empty() || ys.is_empty() {
            return;
        }
        for us in leaders.chunks(width) {
            let (band, class) = (self.bands.len() as u16, class(us[0]));
            let taken = vs.iter().take_while(|v| v.0 <= class).zip(0..);
            let taken = taken.filter(|(v, _)| symmetry.is_unit(us[0], v.1));
            self.batches.extend(taken.map(|(_, v)| Batch { band, v }));
            self.bands.push(Band { level: self.levels.len(), class, us: us.to_vec() });
        }
        self.levels.push(Level { columns: [xs, ys], vs });
    }

    /// The mirror image of a set of odd columns, on an odd board.
    fn mirrored(&self, y: Set) -> Set {
        mirror(y, self.grid.columns[1].count_ones())
    }

    pub fn band(&self, batch: usize) -> &Band {
        &self.bands[usize::from(self.batches[batch].band)]
    }

    /// How many even and odd column sets a band takes.
    pub fn widths(&self, band: &Band) -> [usize; 2] {
        self.levels[band.level]
            .columns
            .each_ref()
            .map(|sets| sets.partition_point(|set| set.0 <= band.class))
    }

    pub fn columns(&self, band: &Band) -> Columns {
        let widths = self.widths(band);
        let taken = |parity: usize| {
            let sets = &self.levels[band.level].columns[parity][..widths[parity]];
            let ties = |class: u16, set: Set| match self.symmetry {
                Symmetry::Odd { .. } if parity == 1 => set == self.mirrored(set),
                _ => class == band.class,
            };
            sets.iter().map(|&(class, set)| (set, ties(class, set))).collect()
        };
        Columns::new(&self.grid, [0, 1].map(taken))
    }

    pub fn units(&self, batch: usize) -> impl ExactSizeIterator<Item = Unit> {
        let band = self.band(batch);
        let (class, v) = self.levels[band.level].vs[usize::from(self.batches[batch].v)];
        band.us.iter().map(move |&u| self.symmetry.unit(&self.grid, u, v, class == band.class))
    }

    /// The weighted sum, in twelfths, of a term's products: for each even column set, those with the
    /// odd sets that do not tie and those with the ones that do.
    pub fn weigh(&self, unit: &Unit, columns: &Columns, products: [Vec<u64>; 2]) -> u128 {
        let mut sum = 0;
        for (y_ties, products) in products.iter().enumerate() {
            for (index, &products) in products.iter().enumerate() {
                let weight = unit.weights[usize::from(index >= columns.untied[0])][y_ties];
                sum += u128::from(weight) * u128::from(products);
            }
        }
        sum
    }
}
