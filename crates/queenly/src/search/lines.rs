//! How many queens stand on each row, column and diagonal.

use crate::{Line, Queen, Square};

/// Invariant: `conflicts` is the number of pairs of queens that share a line.
#[derive(Clone, Debug)]
pub(super) struct Lines {
    size: usize,
    queens: [Vec<u32>; 4],
    pub conflicts: u64,
}

impl Lines {
    pub fn new(size: usize, queens: &[Queen]) -> Lines {
        let mut lines = Lines { size, queens: Line::ALL.map(|_| vec![0; 2 * size]), conflicts: 0 };
        queens.iter().for_each(|queen| lines.add(queen.square()));
        lines
    }

    /// The number of queens on one line through `square`.
    #[inline]
    pub fn on(&self, line: Line, square: Square) -> u32 {
        self.queens[line as usize][line.through(square, self.size)]
    }

    /// The number of queens that attack an empty square, whether or not a queen stands between.
    #[inline]
    pub fn attackers(&self, square: Square) -> u64 {
        Line::ALL.into_iter().map(|line| u64::from(self.on(line, square))).sum()
    }

    /// Whether the queen on `square` shares a line with another.
    pub fn is_attacked(&self, square: Square) -> bool {
        Line::ALL.into_iter().any(|line| self.on(line, square) > 1)
    }

    pub fn add(&mut self, square: Square) {
        self.conflicts += self.attackers(square);
        for line in Line::ALL {
            self.queens[line as usize][line.through(square, self.size)] += 1;
        }
    }

    pub fn remove(&mut self, square: Square) {
        for line in Line::ALL {
            self.queens[line as usize][line.through(square, self.size)] -= 1;
        }
        self.conflicts -= self.attackers(square);
    }
}
