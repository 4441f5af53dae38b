//! Moves one pass's counts to the matrix.
//!
//! The probe loop leaves vectors for each streamed group, with a count for each lane. The matrix
//! wants a strip of sixteen groups for each lane, so the counts are transposed on their way.

use std::ops::Range;

use super::probe::Sums;
use crate::count::cpu::kernel::{LANES, Vectors, Words};
use crate::count::cpu::matrix::{STRIP, Strip, TOO_HIGH};

/// `offsets` are the groups that the pass had; `sets` has each lane's row of `strips`.
/// It gives `false` if a cell has grown too high.
#[inline(always)]
pub fn flush<V: Vectors>(
    v: V,
    sums: &mut Sums,
    offsets: Range<usize>,
    sets: &[u16; LANES],
    strips: &mut [Strip],
) -> bool {
    if offsets.len() < STRIP {
        let last = sums.0[offsets.end - 1];
        sums.0[..offsets.start].fill([[0; 8]; 2]);
        sums.0[offsets.end..].fill(last);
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
                let sum = v.add(v.load_cells(cells), counts);
                (*cells, written) = (v.cells(sum), v.or(written, sum));
            }
        }
    }
    v.cells(written).iter().fold(0, |all, cell| all | cell) & TOO_HIGH == 0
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::choice::Kernel;
    use crate::count::cpu::kernel::Job;
    use crate::count::cpu::matrix::Matrix;

    #[test]
    fn a_cell_that_grows_too_high_is_reported() {
        struct Fill;
        impl Job for Fill {
            type Output = usize;

            fn run<V: Vectors>(self, v: V) -> usize {
                let mut matrix = Matrix::default();
                matrix.reset(STRIP, LANES);
                let sets = std::array::from_fn(|lane| lane as u16);
                let mut sums = Sums([[[0x8000; 8]; 2]; STRIP]);
                let fits = |_: &usize| flush(v, &mut sums, 0..STRIP, &sets, matrix.strips_mut(0));
                (0..1000).take_while(fits).count()
            }
        }
        for engine in Kernel::ALL.iter().filter_map(|kernel| kernel.engine()) {
            assert_eq!(engine.run(Fill), (1 << 24) / 0x8000 - 1);
        }
    }
}
