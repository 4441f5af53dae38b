//! The squares that a board leaves open, by quarter.
//!
//! Even columns are streamed past odd ones, and the join is fastest with the larger groups on its
//! laid side. So on an empty odd board the names are swapped: "even" is the N / 2 lines 1, 3, 5… and "odd"
//! is the others, of which there is one more.

use super::sets::{Set, ones};
use crate::{Board, Square};

pub struct Grid {
    pub size: usize,
    /// The board's first line of those that we call even.
    first_even: usize,
    /// Whether the board is empty, and so has all its symmetries.
    pub is_empty: bool,
    /// The even and the odd rows with no given queen.
    pub rows: [Set; 2],
    /// The even and the odd columns with no given queen.
    pub columns: [Set; 2],
    /// For each row, its open even and odd columns.
    open: Vec<[Set; 2]>,
}

impl Grid {
    pub fn new(board: &Board) -> Grid {
        let size = board.size();
        let first_even = if board.is_empty() { size % 2 } else { 0 };
        let by_parity = |keep: &dyn Fn(usize) -> bool| {
            let mut sets = [0; 2];
            (0..size)
                .filter(|&line| keep(line))
                .for_each(|line| sets[(line + first_even) % 2] |= 1 << (line / 2));
            sets
        };
        let open_in = |row| by_parity(&|column| board.is_safe(Square::new(row, column)));
        Grid {
            size,
            first_even,
            is_empty: board.is_empty(),
            rows: by_parity(&|row| board.queens().all(|queen| queen.row() != row)),
            columns: by_parity(&|column| board.queens().all(|queen| queen.column() != column)),
            open: (0..size).map(open_in).collect(),
        }
    }

    /// The open columns of one parity in a row.
    pub fn open(&self, row: usize, parity: usize) -> Set {
        self.open[row][parity]
    }

    /// Where this even (0) or odd (1) line is on the board.
    pub fn line(&self, index: usize, parity: usize) -> usize {
        2 * index + (parity ^ self.first_even)
    }

    /// A set of even or odd lines, as a mask of the board's.
    pub fn on_board(&self, set: Set, parity: usize) -> u32 {
        ones(set).fold(0, |mask, index| mask | 1 << self.line(index, parity))
    }
}
