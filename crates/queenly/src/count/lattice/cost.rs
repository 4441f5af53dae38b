//! A model of how long each batch takes, for progress, for the order of work and for shards.
//!
//! Shards are cut by it, so every platform must get the same figures: it uses only arithmetic that
//! IEEE 754 fixes to the last bit. To change it is to change which batches a shard holds.

use super::bits::{Set, ones};
use super::division::{Band, Division};
use super::grid::Grid;
use super::matrix::STRIP;
use super::quarter::Shape;
use super::symmetry::{Rows, Symmetry, rotations};
use crate::count::kernel::{LANE_BITS, LANES};

/// About how many placements a shape has on all its columns, as if each pair of its queens kept the
/// peace independently of the others.
pub(super) fn expected_placements(shape: &Shape) -> f64 {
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
pub(super) fn expected_group(shape: &Shape) -> f64 {
    let columns = ones(shape.columns()).zip(1..).map(|(_, count)| f64::from(count));
    let taken = columns.clone().count().saturating_sub(shape.queens());
    let sets =
        columns.skip(taken).zip(1..).fold(1.0, |sets, (top, below)| sets * top / f64::from(below));
    expected_placements(shape) / sets
}

/// The cycles of one join, from how many groups the streamed and the lane side have, and how large
/// they are. The constants are fitted to the AVX-512 kernel.
fn join([streamed_groups, laid_groups]: [usize; 2], streamed: f64, laid: f64) -> f64 {
    const TABLES: f64 = 450.0;
    const FLUSH: f64 = 16.0;
    const PROBE: f64 = 3.6;
    const CELL: f64 = 0.3;
    const JOIN: f64 = 5000.0;
    /// Past this size of group, clusters leave a share of the probes that falls as its ¾ power.
    const CLUSTERED: f64 = 22.0;
    /// What it takes to prepare a placement, and the length of list from which none is reused.
    const PREPARE: f64 = 60.0;
    const UNKEPT: f64 = 1e6;

    let (width, height) = (streamed_groups.next_multiple_of(STRIP) as f64, laid_groups as f64);
    let layers = height * (laid / LANE_BITS as f64 + 0.45) / LANES as f64 + 0.5;
    let root = (CLUSTERED / laid.max(CLUSTERED)).sqrt();
    let probes = streamed_groups as f64 * (streamed * root * root.sqrt() + 2.0);
    let placements = streamed_groups as f64 * streamed + height * laid;
    let prepare = PREPARE * placements * (0.05 + placements / UNKEPT).min(1.0);
    JOIN + CELL * width * height + prepare + layers * (TABLES + FLUSH * width + PROBE * probes)
}

/// For each batch, about how many thousand cycles it takes; at least 1.
pub(super) fn of_batches(division: &Division) -> Vec<u64> {
    let grid = &division.grid;
    // A set's group sizes: white's on its rows, and black's on the other rows of its parity.
    let groups = |set: Set, parity: usize| {
        let rows = [(set, parity), (grid.rows[parity] ^ set, 1 - parity)];
        rows.map(|(set, columns)| {
            expected_group(&grid.quarter(grid.on_board(set, parity), columns).shape)
        })
    };
    let mean = |sets: &[Set], parity: usize| {
        let sum = sets
            .iter()
            .map(|&set| groups(set, parity))
            .fold([0.0; 2], |a, b| [a[0] + b[0], a[1] + b[1]]);
        sum.map(|sum| sum / sets.len() as f64)
    };
    let over_terms = |sets: &[Set], parity: usize| match division.symmetry {
        Symmetry::Even { lines } => mean(&rotations(sets[0], lines).collect::<Vec<_>>(), parity),
        _ => mean(sets, parity),
    };
    let by_v: Vec<Vec<[f64; 2]>> = (division.levels.iter())
        .map(|level| level.vs.iter().map(|v| over_terms(&[v.1], 1)).collect())
        .collect();
    let of_band = |band: &Band| (division.widths(band), over_terms(&band.us, 0));
    let by_band: Vec<([usize; 2], [f64; 2])> = division.bands.iter().map(of_band).collect();

    let costs = division.batches.iter().map(|batch| {
        let (band, v) = (&division.bands[usize::from(batch.band)], usize::from(batch.v));
        let (widths, [white_u, black_u]) = by_band[usize::from(batch.band)];
        let [white_v, black_v] = by_v[band.level][v];
        let (u, v) = (band.us[0], division.levels[band.level].vs[v].1);
        let joins = match division.symmetry {
            // A colour is joined anew for each of its rows that comes round to the top.
            Symmetry::Even { lines } => {
                let (terms, white) = (
                    division.symmetry.terms(u, v) as f64,
                    f64::from(u.count_ones()) / f64::from(lines),
                );
                [terms * white, terms * (1.0 - white)]
            }
            _ => [band.us.len() as f64; 2],
        };
        let cycles =
            joins[0] * join(widths, white_u, white_v) + joins[1] * join(widths, black_v, black_u);
        1 + (cycles / 1000.0) as u64
    });
    costs.collect()
}

/// As [`of_batches`], for both joins of one term on this many even and odd column sets.
pub(super) fn of_term(grid: &Grid, rows: Rows, widths: [usize; 2]) -> f64 {
    let group = |rows: u32, parity: usize| expected_group(&grid.quarter(rows, parity).shape);
    rows.iter()
        .map(|&[streamed, laid]| join(widths, group(streamed, 0), group(laid, 1)))
        .sum::<f64>()
        / 1000.0
}
