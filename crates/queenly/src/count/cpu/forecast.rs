//! How long a shape's lists will be. Shards depend on it, so it keeps to exact IEEE 754 arithmetic.

use super::quarter::Shape;
use crate::count::scheme::{Set, ones};

/// About how many placements a shape has on all its columns, as if each pair of its queens kept the
/// peace independently of the others.
pub fn expected_placements(shape: &Shape) -> f64 {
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
pub fn expected_group(shape: &Shape) -> f64 {
    let columns = ones(shape.columns()).zip(1..).map(|(_, count)| f64::from(count));
    let taken = columns.clone().count().saturating_sub(shape.queens());
    let sets =
        columns.skip(taken).zip(1..).fold(1.0, |sets, (top, below)| sets * top / f64::from(below));
    expected_placements(shape) / sets
}
