//! Masks for a board of any size: a bit for each column and diagonal, read a word at a time.

use std::sync::Arc;

use super::masks::Masks;
use crate::{Board, Square};

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Debug)]
struct Bits(Vec<u64>);

impl Bits {
    fn new(length: usize) -> Bits {
        // The spare word lets `from` read past the last bit.
        Bits(vec![0; length.div_ceil(WORD) + 1])
    }

    fn flip(&mut self, index: usize) {
        self.0[index / WORD] ^= 1 << (index % WORD);
    }

    /// The 64 bits that start at `index`.
    fn from(&self, index: usize) -> u64 {
        let (low, high) = (self.0[index / WORD], self.0[index / WORD + 1]);
        ((u128::from(high) << WORD | u128::from(low)) >> (index % WORD)) as u64
    }
}

/// The lines that queens hold. Along a row, each kind is numbered so as to rise with the column.
#[derive(Clone, Debug)]
pub(super) struct Wide {
    size: usize,
    rows: Arc<[usize]>,
    /// In order.
    blocked: Arc<[Square]>,
    columns: Bits,
    diagonals: Bits,
    anti_diagonals: Bits,
    /// For each depth, the first column that has not been tried.
    untried: Vec<usize>,
}

impl Wide {
    /// For a board whose queens do not attack each other.
    pub(super) fn new(board: &Board) -> Wide {
        let size = board.size();
        let mut given = board.queens().map(|queen| queen.row()).peekable();
        let rows: Arc<[usize]> = (0..size).filter(|row| given.next_if_eq(row).is_none()).collect();
        let mut wide = Wide {
            size,
            untried: vec![0; rows.len() + 1],
            rows,
            blocked: board.blocked().collect(),
            columns: Bits::new(size),
            diagonals: Bits::new(2 * size),
            anti_diagonals: Bits::new(2 * size),
        };
        for queen in board.queens() {
            wide.flip(queen.row(), queen.column());
        }
        wide
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The open rows, from the top.
    pub(super) fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// Whether a queen could go on this square of an open row.
    pub(super) fn is_safe(&self, row: usize, column: usize) -> bool {
        self.attacked(row, column) & 1 == 0 && !self.is_blocked(row, column)
    }

    /// Whether a row or a column that needs a queen has no square for her. A walk from the top could
    /// take years to find that out.
    pub(super) fn has_dead_line(&self) -> bool {
        let mut open_columns = (0..self.size).filter(|&column| self.columns.from(column) & 1 == 0);
        self.rows.iter().any(|&row| self.first_safe(row, 0).is_none())
            || open_columns.any(|column| !self.rows.iter().any(|&row| self.is_safe(row, column)))
    }

    fn is_blocked(&self, row: usize, column: usize) -> bool {
        self.blocked.binary_search(&Square::new(row, column)).is_ok()
    }

    /// Which of the 64 squares that start at this one are attacked.
    fn attacked(&self, row: usize, column: usize) -> u64 {
        self.columns.from(column)
            | self.diagonals.from(self.size - row + column)
            | self.anti_diagonals.from(row + column)
    }

    /// The first safe square of a row, at `column` or to its right.
    fn first_safe(&self, row: usize, mut column: usize) -> Option<usize> {
        while column < self.size {
            match self.attacked(row, column).trailing_ones() as usize {
                0 if self.is_blocked(row, column) => column += 1,
                0 => return Some(column),
                attacked => column += attacked,
            }
        }
        None
    }

    fn flip(&mut self, row: usize, column: usize) {
        self.columns.flip(column);
        self.diagonals.flip(self.size - row + column);
        self.anti_diagonals.flip(row + column);
    }
}

impl Masks for Wide {
    const TAIL: usize = 0;

    fn open_rows(&self) -> usize {
        self.rows.len()
    }

    fn take(&mut self, depth: usize) -> Option<usize> {
        let column = self.first_safe(self.rows[depth], self.untried[depth])?;
        self.untried[depth] = column + 1;
        Some(column)
    }

    fn place(&mut self, depth: usize, column: usize) {
        self.flip(self.rows[depth], column);
        self.untried[depth + 1] = 0;
    }

    fn lift(&mut self, depth: usize, column: usize) {
        self.flip(self.rows[depth], column);
    }

    fn restart(&mut self) {
        self.untried[0] = 0;
    }

    fn count_tail(&self, _: usize) -> u64 {
        1
    }
}
