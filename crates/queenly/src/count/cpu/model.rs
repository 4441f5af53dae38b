//! The choice of a join and a fold for a matrix, by a model of the cycles that each would take.
//!
//! The constants are fitted, by least squares of the logarithm, to timed joins of N = 20 to 28 with the
//! AVX-512 kernel. One join's time is typically within a third of the model's. Shards are cut by it, so
//! every platform must get the same figures: it uses only arithmetic that IEEE 754 fixes to the last bit.

use super::kernel::{LANE_BITS, LANES};
use super::matrix::STRIP;
use super::planes::LAYER;
use crate::count::scheme::{Grid, scatter};

/// The two ways to fill a block of a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    Dense,
    Sparse,
}

/// Which blocks of a matrix are joined: see `fold.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folding {
    Whole,
    InTwo,
    InFour,
}

/// A way to fill a matrix, and about how long it takes.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub join: Join,
    pub folding: Folding,
    pub cycles: f64,
}

/// What the time of a matrix depends on. Each pair is for the streamed side and then the laid one.
#[derive(Clone, Copy)]
pub struct Case {
    /// The board's size.
    pub size: usize,
    pub queens: [u32; 2],
    /// The numbers of column sets.
    pub widths: [usize; 2],
    /// The expected placements on one column set.
    pub groups: [f64; 2],
    /// The number of the colour's rows, times the sum of their squares about their mean.
    pub scatter: f64,
    pub can_fold: bool,
}

/// Below this many cycles, nothing beats one dense join.
const SHORT: f64 = 200_000.0;
const CELL: f64 = 0.3;
const COPY: f64 = 4.0;

impl Case {
    /// A colour on these rows, with no fold.
    pub fn new(grid: &Grid, rows: [u32; 2], widths: [usize; 2], groups: [f64; 2]) -> Case {
        let (queens, scatter) = (rows.map(u32::count_ones), scatter(rows[0] | rows[1]) as f64);
        Case { size: grid.size, queens, widths, groups, scatter, can_fold: false }
    }

    /// The way that should be fastest.
    pub fn choose(mut self) -> Choice {
        // A tight colour has fewer placements than pairs of queens alone would say.
        let fewer = exp2(0.3 - 0.9 * self.tightness());
        self.groups = self.groups.map(|group| group * fewer);
        let whole = self.forecast(Join::Dense, Folding::Whole);
        if whole.cycles < SHORT {
            return whole;
        }
        let others: &[(Join, Folding)] = match self.can_fold {
            true => &[
                (Join::Dense, Folding::InTwo),
                (Join::Dense, Folding::InFour),
                (Join::Sparse, Folding::Whole),
                (Join::Sparse, Folding::InTwo),
            ],
            false => &[(Join::Sparse, Folding::Whole)],
        };
        let others = others.iter().map(|&(join, folding)| self.forecast(join, folding));
        others.fold(whole, |best, other| if other.cycles < best.cycles { other } else { best })
    }

    fn all_queens(&self) -> f64 {
        f64::from(self.queens[0] + self.queens[1])
    }

    /// The share of the board's lines that the colour has.
    fn density(&self) -> f64 {
        self.all_queens() / self.size as f64
    }

    /// What the spread bound demands, as a share of what these rows and typical columns give. The
    /// nearer it is to 1, the fewer pairs fit, and the more placements hold the central diagonals.
    fn tightness(&self) -> f64 {
        let (queens, size) = (self.all_queens().max(1.0), self.size as f64);
        let given = self.scatter / queens + queens * size * size / 12.0;
        queens * (queens * queens - 1.0) / 3.0 / given
    }

    fn forecast(&self, join: Join, folding: Folding) -> Choice {
        // The share of the column sets that have, and that lack, any one column.
        let (with, without) = (self.density(), 1.0 - self.density());
        let (both, one_of_images) = (with * with / 2.0, with * (1.0 - with / 2.0));
        let blocks: &[[f64; 2]] = match folding {
            Folding::Whole => &[[1.0, 1.0]],
            Folding::InTwo => &[[with, 1.0], [without, one_of_images]],
            Folding::InFour => &[
                [one_of_images, with],
                [both, 1.0],
                [without * with, both + without],
                [without * without, one_of_images],
            ],
        };
        let [width, height] = self.widths.map(|width| width as f64);
        let mut cycles = (CELL + COPY) * width * height;
        for &[across, down] in blocks {
            let sets = [across * width, down * height];
            cycles += if join == Join::Dense { self.dense(sets) } else { self.sparse(sets) };
            cycles -= COPY * sets[0] * sets[1];
        }
        Choice { join, folding, cycles }
    }

    /// The cycles of a dense join on so many streamed and laid sets.
    fn dense(&self, [width, height]: [f64; 2]) -> f64 {
        const JOIN: f64 = 5000.0;
        const TABLES: f64 = 350.0;
        const FLUSH: f64 = 25.0;
        /// Flushes slow down as a matrix grows past this many cells, and leaves the cache.
        const CACHED_CELLS: f64 = 2e5;
        const PROBE: f64 = 2.1;
        const LOAD: f64 = 0.3;
        /// Each doubling of a laid group halves the probes this often, times the density.
        const CLUSTERING: f64 = 0.733;
        /// What it takes to prepare a placement, and the length of list from which none is reused.
        const PREPARE: f64 = 70.0;
        const UNKEPT: f64 = 1e6;

        let [streamed, laid] = self.groups;
        let lanes = laid / LANE_BITS as f64;
        let layers = height * (lanes + 0.45) / LANES as f64 + 0.5;
        let survival = exp2(-CLUSTERING * self.density() * log2(lanes.max(1.0)));
        let probes = width * (streamed * survival + 2.0);
        let probe = PROBE + LOAD * f64::from(self.queens[0].div_ceil(2));
        let cells = (self.widths[0] * self.widths[1]) as f64;
        let flush = FLUSH * (1.0 + 0.25 * log2(1.0 + cells / CACHED_CELLS));
        let placements = width * streamed + height * laid;
        let prepare = PREPARE * placements * (0.05 + placements / UNKEPT).min(1.0);
        JOIN + prepare + layers * (TABLES + flush * (width + STRIP as f64 / 2.0) + probe * probes)
    }

    /// The cycles of a sparse join on so many streamed and laid sets.
    fn sparse(&self, [width, height]: [f64; 2]) -> f64 {
        const JOIN: f64 = 15_000.0;
        const BYTE_CELL: f64 = 4.1;
        const PREPARE: f64 = 14.7;
        /// A placement takes longer to list, by the square of its queens past seven.
        const LONG_PLACEMENT: f64 = 5.7;
        /// A probe, with its share of filters and tables.
        const PROBE: f64 = 4.9;
        const PAIR: f64 = 4.0;
        /// Each doubling of the layers halves the probes this often, times the tightness.
        const CLUSTERING: f64 = 0.624;
        /// The placements of a laid part, with no cap on memory.
        const PART: f64 = 6.3e6;

        let (streamed, laid) = (width * self.groups[0], height * self.groups[1]);
        let (layers, parts, tightness) =
            (laid / LAYER as f64 + 0.5, (laid / PART).max(1.0), self.tightness());
        let survival = exp2(-0.18 - CLUSTERING * tightness * log2((layers / parts).max(1.0)));
        let meetings = f64::from(self.queens[0] * self.queens[1]) / self.size as f64;
        let squared = tightness * tightness;
        let fit = exp2(-0.9 - meetings * (3.19 + 3.77 * tightness + 2.05 * squared * squared));
        let [stream, lay] = self
            .queens
            .map(|queens| PREPARE + LONG_PLACEMENT * f64::from(queens.saturating_sub(7).pow(2)));
        JOIN + BYTE_CELL * width * self.widths[1] as f64
            + lay * laid
            + streamed * (stream * parts + PROBE * layers * survival + PAIR * laid * fit)
    }
}

/// A float's bits, read as a number with its point after the exponent, are its logarithm to within
/// 0.09. That is close enough here, and the same everywhere, as the library's logarithm is not.
const POINT: f64 = (1u64 << 52) as f64;
const BIAS: f64 = 1023.0;

fn log2(number: f64) -> f64 {
    number.to_bits() as i64 as f64 / POINT - BIAS
}

fn exp2(power: f64) -> f64 {
    f64::from_bits(((power.max(-1000.0) + BIAS) * POINT) as i64 as u64)
}
