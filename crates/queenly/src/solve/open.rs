//! What is left of a board once some queens stand on it, in memory linear in N.
//!
//! A row or column is *open* if it has no queen. A square is *free* if it is not blocked and none
//! of the queens attacks it.

use super::meter::{Halt, Meter};
use crate::{Board, Line, Queen, Square};

/// The column of a row that has no queen.
pub(super) const NO_QUEEN: u32 = u32::MAX;

/// Which diagonals hold a queen, a bit each, so that those of ten million queens stay in cache.
#[derive(Clone)]
pub(super) struct Diagonals {
    size: usize,
    bits: Vec<u64>,
}

impl Diagonals {
    fn new(size: usize) -> Diagonals {
        Diagonals { size, bits: vec![0; (4 * size).div_ceil(64)] }
    }

    #[inline]
    fn through(&self, square: Square) -> [usize; 2] {
        let index = |line: Line| line.through(square, self.size);
        [index(Line::Diagonal), 2 * self.size + index(Line::AntiDiagonal)]
    }

    #[inline]
    pub fn are_clear(&self, square: Square) -> bool {
        let [one, other] = self.through(square).map(|bit| self.bits[bit / 64] >> (bit % 64));
        (one | other) & 1 == 0
    }

    /// Records that a queen has come to this square, or has left it.
    #[inline]
    pub fn toggle(&mut self, square: Square) {
        for bit in self.through(square) {
            self.bits[bit / 64] ^= 1 << (bit % 64);
        }
    }
}

/// An open row or column, which must get a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenLine {
    Row(usize),
    Column(usize),
}

/// A board's blocked squares with a set of queens, which need not be the board's own.
pub(super) struct Open<'a> {
    pub board: &'a Board,
    /// The column of each row's queen, or [`NO_QUEEN`].
    pub placed: Vec<u32>,
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    pub diagonals: Diagonals,
}

impl<'a> Open<'a> {
    /// No two of `queens` may attack each other.
    pub fn new(board: &'a Board, queens: impl Iterator<Item = Queen>) -> Open<'a> {
        let size = board.size();
        let mut placed = vec![NO_QUEEN; size];
        let mut held = vec![false; size];
        let mut diagonals = Diagonals::new(size);
        for queen in queens {
            placed[queen.row()] = queen.column() as u32;
            held[queen.column()] = true;
            diagonals.toggle(queen.square());
        }
        let rows = (0..size as u32).filter(|&row| placed[row as usize] == NO_QUEEN).collect();
        let columns = (0..size as u32).filter(|&column| !held[column as usize]).collect();
        Open { board, placed, rows, columns, diagonals }
    }

    pub fn queens(&self) -> impl Iterator<Item = Queen> + '_ {
        let rows = self.placed.iter().enumerate().filter(|(_, column)| **column != NO_QUEEN);
        rows.map(|(row, &column)| Queen::new(row, column as usize))
    }

    /// Whether a square of an open row and an open column is free.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.diagonals.are_clear(square) && !self.board.is_blocked(square)
    }

    /// The open rows, and then the open columns.
    pub fn lines(&self) -> impl Iterator<Item = OpenLine> + '_ {
        let rows = self.rows.iter().map(|&row| OpenLine::Row(row as usize));
        rows.chain(self.columns.iter().map(|&column| OpenLine::Column(column as usize)))
    }

    /// Puts the first `limit` free squares of a line in `found`.
    pub fn free_squares(
        &self,
        line: OpenLine,
        limit: usize,
        found: &mut Vec<Square>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        found.clear();
        let crossing = match line {
            OpenLine::Row(_) => &self.columns,
            OpenLine::Column(_) => &self.rows,
        };
        for &other in crossing {
            meter.spend(1)?;
            let square = match line {
                OpenLine::Row(row) => Square::new(row, other as usize),
                OpenLine::Column(column) => Square::new(other as usize, column),
            };
            if self.is_free(square) {
                found.push(square);
                if found.len() == limit {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The first line with the fewest free squares and their number, if it is below `limit`.
    pub fn tightest(
        &self,
        mut limit: usize,
        meter: &mut Meter,
    ) -> Result<Option<(OpenLine, usize)>, Halt> {
        let (mut tightest, mut found) = (None, Vec::new());
        for line in self.lines() {
            self.free_squares(line, limit, &mut found, meter)?;
            if found.len() < limit {
                limit = found.len();
                tightest = Some((line, limit));
            }
            if limit == 0 {
                break;
            }
        }
        Ok(tightest)
    }
}
