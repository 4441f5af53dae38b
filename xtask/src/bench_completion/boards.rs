//! The benchmark's rows, and their seeded boards.

use queenly::Random;
use serde_json::json;

pub struct Row {
    pub size: usize,
    pub given: Given,
    /// How many times as fast as the faster peer we mean to be. Rows without one are ours alone.
    pub target: Option<f64>,
}

#[derive(Clone, Copy)]
pub enum Given {
    /// So many random queens that do not attack each other.
    Queens(usize),
    /// All but so many random squares are blocked.
    Free(usize),
}

/// Where the peers take part, about half of the boards have a solution: the hardest density.
pub const ROWS: [Row; 9] = [
    Row { size: 30, given: Given::Queens(17), target: Some(10.0) },
    Row { size: 60, given: Given::Queens(42), target: Some(10.0) },
    Row { size: 100, given: Given::Queens(77), target: Some(10.0) },
    Row { size: 30, given: Given::Free(205), target: Some(5.0) },
    Row { size: 40, given: Given::Free(280), target: Some(5.0) },
    Row { size: 50, given: Given::Free(355), target: Some(5.0) },
    Row { size: 60, given: Given::Free(420), target: Some(2.0) },
    Row { size: 1000, given: Given::Queens(900), target: None },
    Row { size: 100_000, given: Given::Queens(90_000), target: None },
];

impl Row {
    pub fn name(&self) -> String {
        match self.given {
            Given::Queens(_) => format!("queens-{}", self.size),
            Given::Free(_) => format!("blocked-{}", self.size),
        }
    }

    /// A board as one line of JSON.
    pub fn board(&self, seed: u64) -> String {
        let (size, random) = (self.size, &mut Random::new(seed));
        let (queens, blocked) = match self.given {
            Given::Queens(count) => (queens(size, count, random), Vec::new()),
            Given::Free(count) => {
                let mut squares: Vec<_> = (0..size * size).map(|i| [i / size, i % size]).collect();
                random.shuffle(&mut squares);
                (Vec::new(), squares.split_off(count))
            }
        };
        json!({ "n": size, "queens": queens, "blocked": blocked }).to_string()
    }
}

/// Each queen goes on a square drawn evenly from those that are still safe.
fn queens(size: usize, count: usize, random: &mut Random) -> Vec<[usize; 2]> {
    /// So many misses in a row mean that no safe square is left.
    const PATIENCE: usize = 100_000;
    'afresh: loop {
        let mut rows: Vec<usize> = (0..size).collect();
        let mut columns = rows.clone();
        let mut held = vec![false; 4 * size];
        let mut queens = Vec::new();
        let diagonals = |row: usize, column: usize| [row + column, 3 * size + row - column];
        while queens.len() < count {
            let mut draws = (0..PATIENCE).map(|_| [(); 2].map(|()| random.below(rows.len())));
            let is_safe =
                |&[i, j]: &[usize; 2]| diagonals(rows[i], columns[j]).iter().all(|&d| !held[d]);
            let Some([i, j]) = draws.find(is_safe) else { continue 'afresh };
            let (row, column) = (rows.swap_remove(i), columns.swap_remove(j));
            diagonals(row, column).into_iter().for_each(|diagonal| held[diagonal] = true);
            queens.push([row, column]);
        }
        return queens;
    }
}
