//! The hot loop: one pass of the stream against one layer.
//!
//! A probe is the AND of a placement's table entries, and a count of the bits in each lane. The sum
//! runs on from group to group and is stored after every quad, so no branch waits for a group to end.
//! A group's count is its last sum less that of the group before. Sums may wrap, and carry from lane
//! to lane; the difference undoes both, since each true count fits its lane.

use crate::count::cpu::kernel::{QUAD, Vectors, Words, in_register};
use crate::count::cpu::matrix::STRIP;
use crate::count::cpu::table::{Table, fits};

/// For each group of a strip, the running sums of the even lanes and of the odd ones.
#[repr(align(64))]
pub struct Sums(pub [[Words; 2]; STRIP]);

/// Probes quads, given as their placements' low and high halves and their offsets in the strip.
/// There is a table for each pair of queens.
#[inline(always)]
pub fn probe<V: Vectors>(
    v: V,
    tables: &[Table],
    halves: [&[[u32; QUAD]]; 2],
    offsets: &[u8],
    sums: &mut Sums,
) {
    match tables.len() {
        1 => probe_with::<V, 1>(v, tables, halves, offsets, sums),
        2 => probe_with::<V, 2>(v, tables, halves, offsets, sums),
        3 => probe_with::<V, 3>(v, tables, halves, offsets, sums),
        4 => probe_with::<V, 4>(v, tables, halves, offsets, sums),
        5 => probe_with::<V, 5>(v, tables, halves, offsets, sums),
        6 => probe_with::<V, 6>(v, tables, halves, offsets, sums),
        7 => probe_with::<V, 7>(v, tables, halves, offsets, sums),
        _ => probe_with::<V, 8>(v, tables, halves, offsets, sums),
    }
}

#[inline(always)]
fn probe_with<V: Vectors, const PAIRS: usize>(
    v: V,
    tables: &[Table],
    [low, high]: [&[[u32; QUAD]]; 2],
    offsets: &[u8],
    sums: &mut Sums,
) {
    let tables = tables.first_chunk().expect("there is a table for each pair");
    let [mut even, mut odd] = [v.load(&[0; 8]); 2];
    for ((low, high), &offset) in low.iter().zip(if PAIRS > 4 { high } else { low }).zip(offsets) {
        let tally = tally::<V, PAIRS>(v, tables, [low, high]);
        (even, odd) = (v.add(even, tally[0]), v.add(odd, tally[1]));
        sums.0[usize::from(offset) % STRIP] = [v.words(even), v.words(odd)];
    }
}

/// Probes one quad, given as its placements' low and high halves.
#[inline(always)]
fn tally<V: Vectors, const PAIRS: usize>(
    v: V,
    tables: &[Table; PAIRS],
    [low, high]: [&[u32; QUAD]; 2],
) -> [V::Vector; 2] {
    // Loads are what the loop waits for, so two placements come in one.
    let two = |half: &[u32; QUAD], at: usize| {
        in_register(u64::from(half[at]) | u64::from(half[at + 1]) << 32)
    };
    let (first, second) = ([two(low, 0), two(high, 0)], [two(low, 2), two(high, 2)]);
    v.tally([
        fits::<V, PAIRS>(v, tables, first, 0),
        fits::<V, PAIRS>(v, tables, first, 32),
        fits::<V, PAIRS>(v, tables, second, 0),
        fits::<V, PAIRS>(v, tables, second, 32),
    ])
}
