//! A model of how long each batch takes, for progress, for the order of work and for shards.
//!
//! Shards are cut by it, so every platform must get the same figures: it uses only arithmetic that
//! IEEE 754 fixes to the last bit. To change it is to change which batches a shard holds.

use super::bits::{Set, ones};
use super::division::{Division, Level};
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

/// One side of a join.
#[derive(Clone, Copy)]
struct Side {
    groups: usize,
    /// The mean size of a group.
    size: f64,
}

/// The cycles of one join whose streamed side has this many queens. The constants are fitted to the
/// AVX-512 kernel.
fn join(streamed: Side, laid: Side, queens: u32) -> f64 {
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

/// White's group size on a set of rows, and black's on the other rows of that parity.
fn group_sizes(grid: &Grid, set: Set, parity: usize) -> [f64; 2] {
    let rows = [(set, parity), (grid.rows[parity] ^ set, 1 - parity)];
    rows.map(|(set, columns)| {
        expected_group(&grid.quarter(grid.on_board(set, parity), columns).shape)
    })
}

fn mean(sizes: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|colour| sizes.iter().map(|sizes| sizes[colour]).sum::<f64>() / sizes.len() as f64)
}

/// The mean group sizes over the terms of these sets' units.
fn over_terms(division: &Division, sets: &[Set], parity: usize) -> [f64; 2] {
    let sizes = |set: Set| group_sizes(&division.grid, set, parity);
    mean(&match division.symmetry {
        Symmetry::Even { lines } => Vec::from_iter(rotations(sets[0], lines).map(sizes)),
        _ => Vec::from_iter(sets.iter().copied().map(sizes)),
    })
}

/// What a band's batches have in common.
struct BandModel {
    widths: [usize; 2],
    u_sizes: [f64; 2],
    /// For the even and the odd column sets, for each colour: the size of the groups on the band's
    /// sets, as a share of that on all. Columns that lie close together hold fewer placements.
    spread: [[f64; 2]; 2],
}

fn band_models(division: &Division) -> Vec<BandModel> {
    let mut models = Vec::with_capacity(division.bands.len());
    for bands in division.bands.chunk_by(|a, b| a.level == b.level) {
        // On an empty board, columns are as rows. On any other, a band takes every column set.
        let sizes = |parity: usize| {
            let sets = division.levels[bands[0].level].columns[parity].iter();
            let sizes = |set| {
                if division.grid.is_empty {
                    group_sizes(&division.grid, set, parity)
                } else {
                    [1.0; 2]
                }
            };
            Vec::from_iter(sets.map(|&(_, set)| sizes(set)))
        };
        let sizes = [0, 1].map(sizes);
        let all = sizes.each_ref().map(|sizes| mean(sizes));
        models.extend(bands.iter().map(|band| {
            let widths = division.widths(band);
            let spread = |parity: usize| {
                let taken = mean(&sizes[parity][..widths[parity]]);
                [0, 1].map(|colour| taken[colour] / all[parity][colour].max(f64::MIN_POSITIVE))
            };
            BandModel {
                widths,
                u_sizes: over_terms(division, &band.us, 0),
                spread: [0, 1].map(spread),
            }
        }));
    }
    models
}

/// For each batch, about how many thousand cycles it takes; at least 1.
pub(super) fn of_batches(division: &Division) -> Vec<u64> {
    let models = band_models(division);
    let v_sizes =
        |level: &Level| Vec::from_iter(level.vs.iter().map(|v| over_terms(division, &[v.1], 1)));
    let v_sizes = Vec::from_iter(division.levels.iter().map(v_sizes));

    let costs = division.batches.iter().map(|batch| {
        let (band, model) =
            (&division.bands[usize::from(batch.band)], &models[usize::from(batch.band)]);
        let (u, v) = (band.us[0], division.levels[band.level].vs[usize::from(batch.v)].1);
        let ([white_u, black_u], [white_v, black_v]) =
            (model.u_sizes, v_sizes[band.level][usize::from(batch.v)]);
        let side = |parity: usize, colour: usize, size: f64| Side {
            groups: model.widths[parity],
            size: size * model.spread[parity][colour],
        };
        let white = join(side(0, 0, white_u), side(1, 0, white_v), u.count_ones());
        let black = join(
            side(0, 1, black_v),
            side(1, 1, black_u),
            (division.grid.rows[1] ^ v).count_ones(),
        );
        let joins = match division.symmetry {
            // A colour is joined anew for each of its rows that comes round to the top.
            Symmetry::Even { lines } => {
                let each = division.symmetry.terms(u, v) as f64 / f64::from(lines);
                [u.count_ones(), lines - u.count_ones()].map(|rows| each * f64::from(rows) + 0.5)
            }
            _ => [band.us.len() as f64; 2],
        };
        1 + ((joins[0] * white + joins[1] * black) / 1000.0) as u64
    });
    costs.collect()
}

/// As [`of_batches`], for both joins of one term on this many even and odd column sets.
pub(super) fn of_term(grid: &Grid, rows: Rows, widths: [usize; 2]) -> f64 {
    let side = |rows: u32, parity: usize| Side {
        groups: widths[parity],
        size: expected_group(&grid.quarter(rows, parity).shape),
    };
    rows.iter()
        .map(|&[streamed, laid]| join(side(streamed, 0), side(laid, 1), streamed.count_ones()))
        .sum::<f64>()
        / 1000.0
}
