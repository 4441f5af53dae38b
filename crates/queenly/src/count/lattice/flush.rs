//! Moves one pass's counts to the matrix.
//!
//! The probe loop leaves vectors for each streamed group, with a count for each lane. The matrix
//! wants a strip of sixteen groups for each lane, so the counts are transposed on their way.

use std::ops::Range;

use super::matrix::{STRIP, Strip, TOO_HIGH};
use super::probe::Sums;
use crate::count::kernel::{LANES, Vectors, Words};

/// `slots` are the groups that the pass had; `sets` has each lane's row of `strips`.
/// It gives `false` if a cell has grown too high.
#[inline(always)]
pub(super) fn flush<V: Vectors>(
    v: V,
    sums: &mut Sums,
    slots: Range<usize>,
    sets: &[u16; LANES],
    strips: &mut [Strip],
) -> bool {
    if slots.len() < STRIP {
        let last = sums.0[slots.end - 1];
        sums.0[..slots.start].fill([[0; 8]; 2]);
        sums.0[slots.end..].fill(last);
    }
    let mut written = v.load(&[0; 8]);
    for parity in 0..2 {
        let (first, second) = sums.0.split_at(STRIP / 2);
        let before = [v.load(&[0; 8]), v.load(&first[STRIP / 2 - 1][parity])];
        let (first, second) =
            (transposed(v, before[0], first, parity), transposed(v, before[1], second, parity));
        for j in 0..8 {
            for (s, counts) in v.widen(first[j], second[j]).into_iter().enumerate() {
                let Strip(cells) = &mut strips[usize::from(sets[2 * (8 * s + j) + parity])];
                let sum = v.add(v.load(cells), counts);
                (*cells, written) = (v.words(sum), v.or(written, sum));
            }
        }
    }
    v.words(written).iter().fold(0, |all, word| all | word) & TOO_HIGH == 0
}

/// From the running sums of eight groups, their counts: those with lane 8s + j of this parity are
/// the eight from place 8s of vector j.
#[inline(always)]
fn transposed<V: Vectors>(
    v: V,
    mut before: V::Vector,
    sums: &[[Words; 2]],
    parity: usize,
) -> [V::Vector; 8] {
    let mut rows = [before; 8];
    for (row, sum) in rows.iter_mut().zip(sums) {
        (*row, before) = (v.subtract(v.load(&sum[parity]), before), v.load(&sum[parity]));
    }
    // Three perfect shuffles transpose an 8×8 square.
    for _ in 0..3 {
        let old = rows;
        for i in 0..4 {
            [rows[2 * i], rows[2 * i + 1]] = v.interleave(old[i], old[i + 4]);
        }
    }
    rows
}
