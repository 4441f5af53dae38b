//! What is left of a board once some queens stand on it, in memory linear in N.
//!
//! A row or column is *open* if it has no queen. A square is *free* if it is not blocked and none
//! of the queens attacks it.

use super::meter::{Halt, Meter};
use crate::{Board, Line, Queen, Square};

/// The column of a row that has no queen.
pub(super) const NO_QUEEN: u32 = u32::MAX;

const CLOSED: u32 = u32::MAX;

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

/// The blocked squares by row, which is many times as quick to ask as the board's one tree.
struct Blocked {
    /// Row `r` has `columns[starts[r]..starts[r + 1]]` blocked, in order.
    starts: Vec<usize>,
    columns: Vec<u32>,
}

impl Blocked {
    fn of(board: &Board) -> Option<Blocked> {
        if board.blocked().len() == 0 {
            return None;
        }
        let mut starts = Vec::with_capacity(board.size() + 1);
        let mut columns = Vec::with_capacity(board.blocked().len());
        for square in board.blocked() {
            starts.resize(square.row + 1, columns.len());
            columns.push(square.column as u32);
        }
        starts.resize(board.size() + 1, columns.len());
        Some(Blocked { starts, columns })
    }

    #[inline]
    fn contains(&self, square: Square) -> bool {
        let row = &self.columns[self.starts[square.row]..self.starts[square.row + 1]];
        row.binary_search(&(square.column as u32)).is_ok()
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
    /// `None` if no square is blocked.
    blocked: Option<Blocked>,
}

impl<'a> Open<'a> {
    /// `None` if two of `queens` attack each other.
    pub fn new(
        board: &'a Board,
        queens: impl Iterator<Item = Queen>,
        meter: &mut Meter,
    ) -> Result<Option<Open<'a>>, Halt> {
        let size = board.size();
        let mut placed = meter.list(size, |_| NO_QUEEN)?;
        let mut rows = meter.list(size, |row| row as u32)?;
        let mut columns = meter.copy(&rows)?;
        let mut diagonals = Diagonals::new(size);
        for queen in queens {
            let (row, column) = (&mut rows[queen.row()], &mut columns[queen.column()]);
            if *row == CLOSED || *column == CLOSED || !diagonals.are_clear(queen.square()) {
                return Ok(None);
            }
            (*row, *column) = (CLOSED, CLOSED);
            placed[queen.row()] = queen.column() as u32;
            diagonals.toggle(queen.square());
        }
        let (rows, columns) = (still_open(rows), still_open(columns));
        Ok(Some(Open { board, placed, rows, columns, diagonals, blocked: Blocked::of(board) }))
    }

    pub fn queens(&self) -> impl Iterator<Item = Queen> + '_ {
        let rows = self.placed.iter().enumerate().filter(|(_, column)| **column != NO_QUEEN);
        rows.map(|(row, &column)| Queen::new(row, column as usize))
    }

    /// Whether a solution of the empty board keeps these queens and avoids the blocked squares.
    pub fn allows(&self, columns: &[usize]) -> bool {
        self.queens().all(|queen| columns[queen.row()] == queen.column())
            && self.board.blocked().all(|square| columns[square.row] != square.column)
    }

    /// Whether a square of an open row and an open column is free.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.is_safe(square, &self.diagonals)
    }

    /// The same, where more queens have come and hold these diagonals.
    #[inline]
    pub fn is_safe(&self, square: Square, diagonals: &Diagonals) -> bool {
        diagonals.are_clear(square)
            && !self.blocked.as_ref().is_some_and(|blocked| blocked.contains(square))
    }

    /// Where at most 32 columns are open: bit `i` says whether the row's square in the `i`th is free.
    #[inline]
    pub fn free_bits(&self, row: usize) -> u32 {
        let squares = self.columns.iter().rev().map(|&column| Square::new(row, column as usize));
        let push = |bits: u32, bit: bool| bits << 1 | u32::from(bit);
        let clear = squares.clone().map(|square| self.diagonals.are_clear(square)).fold(0, push);
        let blocked =
            |blocked: &Blocked| squares.map(|square| blocked.contains(square)).fold(0, push);
        clear & !self.blocked.as_ref().map_or(0, blocked)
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

/// `retain`, without a branch on each line.
fn still_open(mut lines: Vec<u32>) -> Vec<u32> {
    let mut kept = 0;
    for index in 0..lines.len() {
        lines[kept] = lines[index];
        kept += usize::from(lines[index] != CLOSED);
    }
    lines.truncate(kept);
    lines
}
