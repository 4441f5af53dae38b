//! A queen, and the attack of one on another.

use std::fmt;

use super::{Line, Square};

/// A queen on a square.
///
/// ```
/// # use queenly::{Queen, Square};
/// let queen = Queen::new(0, 1);
/// assert!(queen.attacks(Queen::new(2, 3)));
/// assert!(!queen.attacks(Square::new(1, 3)));
/// assert_eq!(queen.to_string(), "queen at [0, 1]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Queen(Square);

impl Queen {
    /// A queen at this 0-based row and column.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Queen {
        Queen(Square::new(row, column))
    }

    /// A queen on this square.
    #[inline]
    pub const fn at(square: Square) -> Queen {
        Queen(square)
    }

    /// Where she stands.
    #[inline]
    pub const fn square(self) -> Square {
        self.0
    }

    /// Her row, 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.0.row
    }

    /// Her column, 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.0.column
    }

    /// Whether she shares a line with another queen or square, whatever stands between.
    /// She does not attack her own square.
    #[inline]
    pub fn attacks(self, target: impl Into<Square>) -> bool {
        let target = target.into();
        let (rows, columns) =
            (self.row().abs_diff(target.row), self.column().abs_diff(target.column));
        (rows == 0 || columns == 0 || rows == columns) && target != self.0
    }
}

impl From<Queen> for Square {
    #[inline]
    fn from(queen: Queen) -> Square {
        queen.0
    }
}

impl fmt::Display for Queen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "queen at {}", self.0)
    }
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Attack {
    /// The queen that comes first, by row and then by column.
    pub first: Queen,
    /// The other queen.
    pub second: Queen,
    /// The line that they share.
    pub line: Line,
}

impl Attack {
    /// The attack between two queens, if there is one.
    pub fn between(one: Queen, other: Queen) -> Option<Attack> {
        let line = one.square().line_to(other.square())?;
        Some(Attack { first: one.min(other), second: one.max(other), line })
    }

    /// An attack among queens on different squares of a board, found in linear time.
    pub(crate) fn first_among(
        size: usize,
        queens: impl Iterator<Item = Queen> + Clone,
    ) -> Option<Attack> {
        let mut held = Line::ALL.map(|_| vec![0u64; (2 * size).div_ceil(64)]);
        let second = queens.clone().find(|queen| {
            let mut shares_a_line = false;
            for (line, held) in Line::ALL.into_iter().zip(&mut held) {
                let index = line.through(queen.square(), size);
                let (word, bit) = (&mut held[index / 64], 1 << (index % 64));
                shares_a_line |= *word & bit != 0;
                *word |= bit;
            }
            shares_a_line
        })?;
        queens.into_iter().find_map(|first| Attack::between(first, second))
    }
}
