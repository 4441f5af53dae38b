//! A solution of the empty board, written down with no search.
//!
//! Counting from 1, the even columns and then the odd ones make two staircases of knight's moves.
//! They share a diagonal only when N mod 6 is 2 or 3, and then a few columns change their places.

use super::meter::{Halt, Meter};

/// The column of each row's queen. Sizes 2 and 3 have no solution.
pub(super) fn columns(size: usize, meter: &mut Meter) -> Result<Option<Vec<usize>>, Halt> {
    if matches!(size, 2 | 3) {
        return Ok(None);
    }
    let half = size / 2;
    let mut columns =
        meter.list(size, |row| if row < half { 2 * row + 1 } else { 2 * (row - half) })?;
    let (evens, odds) = columns.split_at_mut(half);
    match size % 6 {
        // 2, 4, 6, … and 3, 1, 7, 9, …, 5
        2 => {
            odds.swap(0, 1);
            odds[2..].rotate_left(1);
        }
        // 4, 6, …, 2 and 5, 7, …, 1, 3
        3 => {
            evens.rotate_left(1);
            odds.rotate_left(2);
        }
        _ => {}
    }
    Ok(Some(columns))
}
