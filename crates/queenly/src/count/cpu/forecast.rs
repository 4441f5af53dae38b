//! A model of how long lists are, and of how long a join takes.
//!
//! Shards are cut by it, so every platform must get the same figures: it uses only arithmetic that
//! IEEE 754 fixes to the last bit.

use super::kernel::{LANE_BITS, LANES};
use super::matrix::STRIP;
use super::quarter::Shape;
use crate::count::scheme::{Set, ones};

/// About how many placements a shape has on all its columns, as if each pair of its queens kept the
/// peace independently of the others.
pub fn expected_placements(shape: &Shape) -> f64 {
    let all = shape.columns();
    let (columns, span) = (f64::from(all.count_ones()), f64::from(Set::BITS - all.leading_zeros()));
    let mut placements = 1.0;
    for (queen, (row, open)) in shape.rows().enumerate() {
        placements *=
            f64::from(open.count_ones()) * (1.0 - queen as f64 / columns.max(1.0)).max(0.0);
        for (above, _) in shape.rows().take(queen) {
            let diagonal_pairs = 2.0 * (span - (row - above) as f64).max(0.0);
            placements *= (1.0 - diagonal_pairs / (span * (span - 1.0)).max(1.0)).max(0.0);
        }
    }
    placements
}

/// About how many placements a shape has on one set of columns.
pub fn expected_group(shape: &Shape) -> f64 {
    let columns = ones(shape.columns()).zip(1..).map(|(_, count)| f64::from(count));
    let taken = columns.clone().count().saturating_sub(shape.queens());
    let sets =
        columns.skip(taken).zip(1..).fold(1.0, |sets, (top, below)| sets * top / f64::from(below));
    expected_placements(shape) / sets
}

/// One side of a join.
#[derive(Clone, Copy)]
pub struct Side {
    pub groups: usize,
    /// The mean size of a group.
    pub size: f64,
}

/// The cycles of one join whose streamed side has this many queens. The constants are fitted to the
/// AVX-512 kernel.
pub fn join(streamed: Side, laid: Side, queens: u32) -> f64 {
    const JOIN: f64 = 5000.0;
    const CELL: f64 = 0.3;
    const TABLES: f64 = 350.0;
    const FLUSH: f64 = 19.0;
    const PROBE: f64 = 1.3;
    const LOAD: f64 = 0.4;
    /// Past this size of group, clusters leave a share of the probes that falls as its ¾ power.
    const CLUSTERED: f64 = 34.0;
    /// What it takes to prepare a placement, and the length of list from which none is reused.
    const PREPARE: f64 = 60.0;
    const UNKEPT: f64 = 1e6;

    let (width, height) = (streamed.groups.next_multiple_of(STRIP) as f64, laid.groups as f64);
    let layers = height * (laid.size / LANE_BITS as f64 + 0.45) / LANES as f64 + 0.5;
    let root = (CLUSTERED / laid.size.max(CLUSTERED)).sqrt();
    let probes = streamed.groups as f64 * (streamed.size * root * root.sqrt() + 2.0);
    let probe = PROBE + LOAD * f64::from(queens.div_ceil(2));
    let placements = streamed.groups as f64 * streamed.size + height * laid.size;
    let prepare = PREPARE * placements * (0.05 + placements / UNKEPT).min(1.0);
    JOIN + CELL * width * height + prepare + layers * (TABLES + FLUSH * width + probe * probes)
}
