//! A solution of the empty board, written down with no search.
//!
//! Counting from 1, the even columns and then the odd ones make two staircases of knight's moves.
//! They share a diagonal only when N mod 6 is 2 or 3, and then a few columns change their places.

/// The column of each row's queen. Sizes 2 and 3 have no solution.
pub(super) fn columns(size: usize) -> Option<Vec<usize>> {
    if matches!(size, 2 | 3) {
        return None;
    }
    let mut columns = Vec::with_capacity(size);
    columns.extend((1..size).step_by(2).chain((0..size).step_by(2)));
    let (evens, odds) = columns.split_at_mut(size / 2);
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
    Some(columns)
}
