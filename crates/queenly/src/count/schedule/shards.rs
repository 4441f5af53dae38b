//! Shares a count's batches among shards, evenly by cost.
//!
//! Every shard makes its own lists, so it should need few of them. A level is a rectangle of bands
//! by `v`s, and a list serves one row or one column of it: so shards get patches that are near square.
//! Each has several, spread over the levels and the bands, which evens out what the cost model gets
//! wrong: that differs from one kernel and CPU to the next.

use crate::count::cpu::Quarter;
use crate::count::scheme::{Division, Symmetry};

/// More patches give a better balance, and more lists to make.
const PATCHES_A_SHARD: u128 = 6;

/// For each batch, which of `shards` has it, from 1.
pub fn owners(division: &Division, costs: &[u64], shards: usize) -> Vec<u32> {
    let patches = PATCHES_A_SHARD * shards.max(1) as u128;
    let cost_of = |batches: &[usize]| batches.iter().map(|&batch| u128::from(costs[batch])).sum();
    let mut order: Vec<usize> = (0..costs.len()).collect();
    let all: u128 = cost_of(&order);

    for level in order.chunk_by_mut(|&a, &b| division.band(a).level == division.band(b).level) {
        let whole: u128 = cost_of(level);
        let slices = (whole * patches / all).isqrt().max(1);
        let places = places_of_vs(division, division.band(level[0]).level);
        let (mut before, mut keys) = (0, Vec::with_capacity(level.len()));
        for band in level.chunk_by(|&a, &b| division.batches[a].band == division.batches[b].band) {
            let cost: u128 = cost_of(band);
            let slice = ((2 * before + cost) * slices / (2 * whole)) as u32;
            keys.extend(band.iter().map(|&batch| {
                (slice, places[usize::from(division.batches[batch].v)], batch as u32)
            }));
            before += cost;
        }
        keys.sort_unstable();
        level.iter_mut().zip(keys).for_each(|(batch, key)| *batch = key.2 as usize);
    }

    let (mut owners, mut before) = (vec![0; costs.len()], 0);
    for batch in order {
        let cost = u128::from(costs[batch]);
        owners[batch] =
            ((2 * before + cost) * patches / (2 * all) % (patches / PATCHES_A_SHARD)) as u32 + 1;
        before += cost;
    }
    owners
}

/// For each `v` of a level, its place in an order that keeps those with the same lists together.
fn places_of_vs(division: &Division, level: usize) -> Vec<u32> {
    let (grid, vs) = (&division.grid, &division.levels[level].vs);
    let mut order: Vec<usize> = (0..vs.len()).collect();
    // On an even board they are in order of class, and a class shares its lists.
    if !matches!(division.symmetry, Symmetry::Even { .. }) {
        order.sort_by_cached_key(|&index| {
            Quarter::new(grid, grid.on_board(vs[index].1, 1), 1).shape
        });
    }
    let mut places = vec![0; vs.len()];
    order.into_iter().zip(0..).for_each(|(index, place)| places[index] = place);
    places
}
