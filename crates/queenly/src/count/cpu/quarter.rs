//! Some rows of one quarter of the board: their shape, and where it lies.
//!
//! A quarter is the squares of one row parity and one column parity. With its lines numbered 0, 1,
//! 2… it is a small queens board of its own, so its placements do not depend on where it lies, or on
//! which way up. That is why lists are made for a [`Shape`], and shared by all quarters that have it.

use crate::count::scheme::{Grid, Set, ones};

/// The most lines that a quarter has.
pub const MAX_LINES: usize = 15;

/// The diagonals that queens hold in a shape's own coordinates: `\` in the low half, `/` in the high.
pub type Signature = u64;
/// A bit of a signature that no queen sets. It stands for every diagonal that misses the shape.
pub const NO_DIAGONAL: usize = 63;
/// The bits of the two diagonals through a shape's row 0 and column 0.
pub const CORNER: [usize; 2] = [MAX_LINES - 1, 32];

/// The rows that are to hold a queen each. The first is row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    rows: Set,
    /// For each queen, the columns that are open to her.
    open: [Set; MAX_LINES],
}

impl Shape {
    pub fn queens(&self) -> usize {
        self.rows.count_ones() as usize
    }

    /// Each queen's row and open columns.
    pub fn rows(&self) -> impl Iterator<Item = (usize, Set)> + Clone + '_ {
        ones(self.rows).zip(self.open.iter().copied())
    }

    /// The columns that are open in any row.
    pub fn columns(&self) -> Set {
        self.open.iter().fold(0, |all, open| all | open)
    }

    /// For each queen, the signature of column 0. That of column c is this, shifted left by c.
    pub fn edges(&self) -> Vec<Signature> {
        ones(self.rows).map(|row| 1 << (CORNER[0] - row) | 1 << (CORNER[1] + row)).collect()
    }
}

/// A shape, laid on the board.
#[derive(Clone, Copy, Debug)]
pub struct Quarter {
    pub shape: Shape,
    /// The board's row and column under the shape's row 0 and column 0.
    origin: [isize; 2],
    /// 1, or −1 if the shape lies upside down.
    direction: isize,
}

impl Quarter {
    /// The quarter on these rows of the board, all of one parity, and the columns of this parity.
    pub fn new(grid: &Grid, rows: u32, parity: usize) -> Quarter {
        let (first_column, open) = (grid.line(0, parity), |row| grid.open(row, parity));
        let lay = |origin: usize, direction: isize| {
            let mut shape = Shape { rows: 0, open: [0; MAX_LINES] };
            let last = (rows.count_ones() as usize).saturating_sub(1);
            for (queen, row) in ones(rows).enumerate() {
                shape.rows |= 1 << (row.abs_diff(origin) / 2);
                shape.open[if direction > 0 { queen } else { last - queen }] = open(row);
            }
            Quarter { shape, origin: [origin as isize, first_column as isize], direction }
        };
        let upright = lay(ones(rows).next().unwrap_or(0), 1);
        let upside_down = lay(ones(rows).last().unwrap_or(0), -1);
        if upright.shape <= upside_down.shape { upright } else { upside_down }
    }

    /// The two diagonals through column 0 of one of this quarter's rows, counted from those through
    /// `other`'s row 0 and column 0. Both quarters are of one colour.
    pub fn edge_in(&self, other: &Quarter, row: usize) -> [isize; 2] {
        let on_board = self.origin[0] + self.direction * 2 * row as isize;
        let (row, column) =
            (other.direction * (on_board - other.origin[0]), self.origin[1] - other.origin[1]);
        [(column - row) / 2, (column + row) / 2]
    }

    /// The same diagonals, as `other` numbers them.
    pub fn translate(&self, signature: Signature, other: &Quarter) -> Signature {
        let turned = usize::from(self.direction != other.direction);
        ones(signature).fold(0, |translated, bit| {
            let kind = bit / 32;
            let column = bit as isize - CORNER[kind] as isize;
            translated | 1 << diagonals_from(self.edge_in(other, 0), column)[kind ^ turned]
        })
    }
}

/// The bits of a signature for the two diagonals that lie this many columns to the right of an edge.
#[inline(always)]
pub fn diagonals_from(edge: [isize; 2], column: isize) -> [usize; 2] {
    let bit = |kind: usize| {
        let bit = CORNER[kind].wrapping_add_signed(edge[kind] + column);
        if bit.wrapping_sub(32 * kind) < 2 * MAX_LINES - 1 { bit } else { NO_DIAGONAL }
    };
    [bit(0), bit(1)]
}
