//! How the memory of a count is shared out.
//!
//! A thread needs its two matrices whatever happens. All else only saves time: long lists are worked
//! through in parts, and what is kept for reuse can be made again. Under a cap these shrink together,
//! and if even that is not enough, fewer threads run.

use super::forecast::expected_placements;
use super::matrix::Matrix;
use super::quarter::Quarter;
use crate::count::error::CountError;
use crate::count::scheme::Division;

const MIB: u64 = 1 << 20;
/// The program itself.
const PROGRAM: u64 = 10 * MIB;
/// A batch's entry in the division, its cost, its place in the order of work and in the caller's list.
const BATCH: u64 = 48;
/// A thread's stack and tables.
const THREAD: u64 = 2 * MIB;
/// A column set's counts, bit sets and padding in a join, and its places in the folds.
const SET: u64 = 1536;
/// For each placement of a part: both sides' lists, and all that either join makes from them.
const PLACEMENT: u64 = 216;
/// For each placement of a side that is kept.
const KEPT_PLACEMENT: u64 = 16;
/// A thread comes back to about this many sides of the largest size.
const KEPT_SIDES: u64 = 40;
/// A level has about this many lists, of four bytes a placement.
const SHARED_LISTS: u64 = 256;
/// The sparse join lays this many parts at once: it needs less for each, and gains from more.
pub const SPARSE_PARTS: usize = 4;
const SHORTEST_PART: u64 = 1 << 13;
const LONGEST_PART: u64 = 3 << 19;
const LARGEST_SIDE_CACHE: u64 = 256 * MIB;
const LARGEST_LIST_CACHE: u64 = 192 * MIB;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub threads: usize,
    /// The most placements of one list that are held at a time.
    pub part: usize,
    /// The bytes of prepared sides that each thread keeps.
    pub side_cache: usize,
    /// The bytes of lists that all threads share.
    pub list_cache: usize,
    /// The most bytes that the count takes.
    pub total: u64,
}

impl Budget {
    pub fn new(
        division: &Division,
        threads: usize,
        cap: Option<u64>,
    ) -> Result<Budget, CountError> {
        let (mut matrices, mut sets, mut longest) = (0, 0, 0.0f64);
        // The last band of a level is its widest.
        for bands in division.bands.chunk_by(|a, b| a.level == b.level) {
            let [width, height] = division.widths(&bands[bands.len() - 1]);
            matrices = matrices.max(2 * Matrix::bytes(width, height) as u64);
            sets = sets.max((width + height) as u64);
        }
        for batch in (0..division.batches.len()).step_by(division.batches.len() / 256 + 1) {
            for unit in division.units(batch).take(1) {
                for (index, &rows) in unit.terms[0].rows.as_flattened().iter().enumerate() {
                    longest = longest.max(expected_placements(
                        &Quarter::new(&division.grid, rows, index % 2).shape,
                    ));
                }
            }
        }

        let shared = PROGRAM + BATCH * division.batches.len() as u64;
        let each = THREAD + matrices + SET * sets + PLACEMENT * SHORTEST_PART;
        let cap = cap.unwrap_or(u64::MAX);
        if cap < shared + each {
            return Err(CountError::TooLittleMemory { cap, needed: shared + each });
        }
        let threads =
            (threads.min(division.batches.len()).max(1) as u64).min((cap - shared) / each);

        let longer = ((2.0 * longest) as u64).clamp(SHORTEST_PART, LONGEST_PART) - SHORTEST_PART;
        let side_cache =
            (KEPT_SIDES * KEPT_PLACEMENT * longest as u64).clamp(MIB, LARGEST_SIDE_CACHE);
        let list_cache = (SHARED_LISTS * 4 * longest as u64).clamp(MIB, LARGEST_LIST_CACHE);
        let wanted = list_cache + threads * (side_cache + PLACEMENT * longer);
        let spare = wanted.min(cap - shared - threads * each);
        let granted =
            |amount: u64| (u128::from(amount) * u128::from(spare) / u128::from(wanted)) as u64;
        Ok(Budget {
            threads: threads as usize,
            part: (SHORTEST_PART + granted(longer)) as usize,
            side_cache: granted(side_cache) as usize,
            list_cache: granted(list_cache) as usize,
            total: shared + threads * each + spare,
        })
    }
}
