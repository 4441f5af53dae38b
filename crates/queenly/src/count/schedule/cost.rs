//! A model of how long each batch takes, for progress, for the order of work and for shards.
//!
//! Shards are cut by it, so every platform must get the same figures: it uses only arithmetic that
//! IEEE 754 fixes to the last bit. To change it is to change which batches a shard holds.

use crate::count::cpu::Quarter;
use crate::count::cpu::forecast::{Side, expected_group, join};
use crate::count::scheme::{Division, Grid, Level, Rows, Set, Symmetry, rotations};

/// White's group size on a set of rows, and black's on the other rows of that parity.
fn group_sizes(grid: &Grid, set: Set, parity: usize) -> [f64; 2] {
    let rows = [(set, parity), (grid.rows[parity] ^ set, 1 - parity)];
    rows.map(|(set, columns)| {
        expected_group(&Quarter::new(grid, grid.on_board(set, parity), columns).shape)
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
pub fn of_batches(division: &Division) -> Vec<u64> {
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
pub fn of_term(grid: &Grid, rows: Rows, widths: [usize; 2]) -> f64 {
    let side = |rows: u32, parity: usize| Side {
        groups: widths[parity],
        size: expected_group(&Quarter::new(grid, rows, parity).shape),
    };
    rows.iter()
        .map(|&[streamed, laid]| join(side(streamed, 0), side(laid, 1), streamed.count_ones()))
        .sum::<f64>()
        / 1000.0
}
