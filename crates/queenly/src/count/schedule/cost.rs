//! A model of how long each batch takes, for progress, for the order of work and for shards.
//!
//! It is the CPU's model of a matrix, for a batch's mean sizes, times the matrices that the batch needs.
//! Shards are cut by it, so every platform must get the same figures: it uses only arithmetic that
//! IEEE 754 fixes to the last bit. To change it is to change which batches a shard holds.

use crate::count::cpu::{Case, Quarter, expected_group, folded_lines};
use crate::count::scheme::{
    Division, Grid, Level, Rows, Set, SpreadBound, Symmetry, Term, rotations,
};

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
    shares: [[f64; 2]; 2],
    /// Only where a colour is so heavy that the bound may skip terms.
    bound: Option<SpreadBound>,
}

fn band_models(division: &Division) -> Vec<BandModel> {
    let mut models = Vec::with_capacity(division.bands.len());
    let free_rows = division.grid.rows.iter().map(|rows| rows.count_ones() as usize).sum::<usize>();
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
        let level = &division.levels[bands[0].level];
        let white = (bands[0].us[0].count_ones() + level.vs[0].1.count_ones()) as usize;
        let heavier = white.max(free_rows - white);
        let is_lopsided = 3 * heavier > 2 * division.grid.size;
        models.extend(bands.iter().map(|band| {
            let widths = division.widths(band);
            let share = |parity: usize| {
                let taken = mean(&sizes[parity][..widths[parity]]);
                [0, 1].map(|colour| taken[colour] / all[parity][colour].max(f64::MIN_POSITIVE))
            };
            BandModel {
                widths,
                u_sizes: over_terms(division, &band.us, 0),
                shares: [0, 1].map(share),
                bound: is_lopsided
                    .then(|| SpreadBound::new(&division.grid, &division.columns(band))),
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

    let (grid, can_fold) = (&division.grid, folded_lines(division).is_some());
    let costs = division.batches.iter().enumerate().map(|(number, batch)| {
        let (band, model) = (division.band(number), &models[usize::from(batch.band)]);
        let (u, v) = (band.us[0], division.levels[band.level].vs[usize::from(batch.v)].1);
        let (u_sizes, v_sizes) = (model.u_sizes, v_sizes[band.level][usize::from(batch.v)]);
        let matrices = match (model.bound, division.symmetry) {
            (Some(bound), _) => {
                let mut matrices = [0.0; 2];
                for terms in division.units(number).map(|unit| bound.terms(&unit)) {
                    terms
                        .iter()
                        .flat_map(Term::new_colours)
                        .for_each(|colour| matrices[colour] += 1.0);
                }
                matrices
            }
            // A colour is joined anew for each of its rows that comes round to the top.
            (None, Symmetry::Even { lines }) => {
                let each = division.symmetry.terms(u, v) as f64 / f64::from(lines);
                [u.count_ones(), lines - u.count_ones()].map(|rows| each * f64::from(rows) + 0.5)
            }
            (None, _) => [band.us.len() as f64; 2],
        };
        let queens =
            [[u, v], [grid.rows[1] ^ v, grid.rows[0] ^ u]].map(|sets| sets.map(Set::count_ones));
        let groups = [[u_sizes[0], v_sizes[0]], [v_sizes[1], u_sizes[1]]];
        let cycles = |colour: usize| {
            let (queens, size) = (queens[colour], grid.size);
            let groups = [0, 1].map(|parity| groups[colour][parity] * model.shares[parity][colour]);
            let case = Case {
                size,
                queens,
                widths: model.widths,
                groups,
                scatter: mean_scatter(size, queens),
                can_fold,
            };
            matrices[colour] * case.choose().cycles
        };
        1 + ((cycles(0) + cycles(1)) / 1000.0) as u64
    });
    costs.collect()
}

/// The scatter of so many rows, drawn at random.
fn mean_scatter(size: usize, queens: [u32; 2]) -> f64 {
    let (size, queens) = (size as f64, f64::from(queens[0] + queens[1]));
    queens * (queens - 1.0) * size * (size + 1.0) / 12.0
}

/// As [`of_batches`], for both matrices of one term on this many even and odd column sets, unfolded.
pub fn of_term(grid: &Grid, rows: Rows, widths: [usize; 2]) -> f64 {
    let cycles = |rows: [u32; 2]| {
        let groups =
            [0, 1].map(|parity| expected_group(&Quarter::new(grid, rows[parity], parity).shape));
        Case::new(grid, rows, widths, groups).choose().cycles
    };
    rows.into_iter().map(cycles).sum::<f64>() / 1000.0
}
