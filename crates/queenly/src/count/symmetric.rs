//! Solutions that a turn leaves unchanged.
//!
//! Such a solution is made of *orbits*: a queen with her images under the turn. The search places a
//! whole orbit at a time until the top half is full, so it is half as deep as a plain one.

use super::bitboard::tasks::Tasks;
use crate::{Control, Square, Symmetry, Unwatched};

/// The diagonals of one direction must fit a word.
const MAX_SIZE: usize = 32;

/// How many solutions of the empty board a half turn leaves unchanged, and how many a quarter turn
/// does. `None` if the control stopped the count.
pub fn turn_counts(n: usize, threads: usize, control: &dyn Control) -> Option<(u128, u128)> {
    assert!((1..=MAX_SIZE).contains(&n), "no symmetric count for N = {n}");
    if n == 1 {
        return Some((1, 1));
    }
    let half = Orbits::new(n, &[Symmetry::Rotate180]).count(threads, control)?;
    // A quarter as deep: milliseconds at the largest size.
    let turns = [Symmetry::Rotate90, Symmetry::Rotate180, Symmetry::Rotate270];
    Some((half, Orbits::new(n, &turns).count(1, &Unwatched)?))
}

/// The solutions up to symmetry, from their total and the [`turn_counts`].
///
/// By Burnside's lemma it is the mean, over the eight symmetries, of the solutions that each leaves
/// unchanged. No flip leaves any, past N = 1. `None` if the mean is not whole, which checks the
/// total modulo 8.
pub fn classes(n: usize, total: u128, (half, quarter): (u128, u128)) -> Option<u128> {
    let flips = if n == 1 { 4 } else { 0 };
    let rest = total % 8 + half + 2 * quarter + flips;
    rest.is_multiple_of(8).then_some(total / 8 + rest / 8)
}

/// The lines that some queens hold. Along a row, each kind is numbered so as to rise with the column.
#[derive(Clone, Copy, Default)]
struct Held {
    rows: u64,
    columns: u64,
    diagonals: u64,
    anti_diagonals: u64,
}

impl Held {
    fn by(Square { row, column }: Square, n: usize) -> Held {
        Held {
            rows: 1 << row,
            columns: 1 << column,
            diagonals: 1 << (n - 1 - row + column),
            anti_diagonals: 1 << (row + column),
        }
    }

    #[inline(always)]
    fn and(self, other: Held) -> Held {
        Held {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            diagonals: self.diagonals | other.diagonals,
            anti_diagonals: self.anti_diagonals | other.anti_diagonals,
        }
    }
}

struct Orbits {
    n: usize,
    /// For each square of the top half, the lines that its orbit holds.
    held: Vec<[Held; MAX_SIZE]>,
}

impl Orbits {
    fn new(n: usize, turns: &[Symmetry]) -> Orbits {
        let mut held = vec![[Held::default(); MAX_SIZE]; n / 2];
        for (row, held) in held.iter_mut().enumerate() {
            for (column, held) in held[..n].iter_mut().enumerate() {
                let square = Square::new(row, column);
                let images = turns.iter().map(|turn| Held::by(turn.apply(square, n), n));
                *held = images.fold(Held::by(square, n), Held::and);
            }
        }
        Orbits { n, held }
    }

    fn count(&self, threads: usize, control: &dyn Control) -> Option<u128> {
        let n = self.n;
        // A queen on a line through the centre attacks her own image, unless she is on the centre.
        let middle = if n % 2 == 1 { 1 << (n / 2) } else { 0 };
        let long = 1 << (n - 1);
        let centre = Held { rows: middle, columns: middle, diagonals: long, anti_diagonals: long };

        // The first queen stays in the left half, and stands for her mirror image too.
        let first = n / 2 - 1;
        let left = self.safe(centre, first) & ((1 << (n / 2)) - 1);
        let mut starts: Vec<Held> = self.place_each(centre, first, left).collect();
        // Ten more rows take a few milliseconds.
        for _ in 11..n / 2 {
            starts = starts.into_iter().flat_map(|held| self.children(held)).collect();
        }

        let tasks = Tasks::new(starts.len(), control);
        tasks.sum(if n < 16 { 1 } else { threads }, |index| {
            tasks.report(tasks.finished() as f64 / starts.len() as f64)?;
            Some(2 * u128::from(self.complete(starts[index])))
        })
    }

    /// The empty row of the top half that is nearest the middle, where a queen attacks the most.
    #[inline(always)]
    fn next_row(&self, held: Held) -> Option<usize> {
        let empty = !held.rows & ((1 << (self.n / 2)) - 1);
        empty.checked_ilog2().map(|row| row as usize)
    }

    #[inline(always)]
    fn safe(&self, held: Held, row: usize) -> u64 {
        let attacked =
            held.columns | held.diagonals >> (self.n - 1 - row) | held.anti_diagonals >> row;
        !attacked & ((1 << self.n) - 1)
    }

    #[inline(always)]
    fn place_each(&self, held: Held, row: usize, mut columns: u64) -> impl Iterator<Item = Held> {
        let orbits = &self.held[row];
        std::iter::from_fn(move || {
            let column = (columns != 0).then(|| columns.trailing_zeros() as usize)?;
            columns &= columns - 1;
            Some(held.and(orbits[column % MAX_SIZE]))
        })
    }

    /// Every way to add one orbit. A full board is its own only child.
    fn children(&self, held: Held) -> Vec<Held> {
        match self.next_row(held) {
            Some(row) => self.place_each(held, row, self.safe(held, row)).collect(),
            None => vec![held],
        }
    }

    fn complete(&self, held: Held) -> u64 {
        let Some(row) = self.next_row(held) else { return 1 };
        self.place_each(held, row, self.safe(held, row)).map(|held| self.complete(held)).sum()
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    #[test]
    fn turn_counts_are_the_published_ones() {
        for line in include_str!("../../tests/data/counts.tsv").lines().skip(1).take(24) {
            let cells: Vec<&str> = line.split('\t').collect();
            let expected = (cells[3].parse().unwrap(), cells[4].parse().unwrap());
            assert_eq!(turn_counts(cells[0].parse().unwrap(), 2, &Unwatched), Some(expected));
        }
    }

    #[test]
    fn a_control_stops_the_largest_count() {
        assert_eq!(turn_counts(29, 2, &|_| ControlFlow::Break(())), None);
    }
}
