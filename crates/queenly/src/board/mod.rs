//! The board and what stands on it.
//!
//! A board is sparse: it holds its queens and blocked squares, never N² cells. Invariant: its size
//! is within the limit, every square that it holds is on it, and no square is held twice.

mod error;
mod queen;
mod solution;
mod square;
mod symmetry;

use std::collections::BTreeSet;
use std::fmt;

pub use error::BoardError;
pub use queen::{Attack, Queen};
pub use solution::Solution;
pub use square::{Line, Square};
pub use symmetry::Symmetry;

/// A square of a board in half the room, ordered as squares are: the row in the high half.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Cell(u64);

impl Cell {
    fn of(square: Square) -> Cell {
        Cell((square.row as u64) << 32 | square.column as u64)
    }

    #[inline]
    fn square(self) -> Square {
        Square::new((self.0 >> 32) as usize, self.0 as u32 as usize)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.square())
    }
}

/// An N×N board, with any given queens and blocked squares.
///
/// Its queens may attack each other. A blocked square can hold no queen, but stops no attack.
///
/// ```
/// # use queenly::{Board, Queen, Square};
/// let mut board = Board::new(3)?;
/// board.place(Queen::new(0, 1))?;
/// board.block(Square::new(2, 0))?;
/// assert_eq!(board.to_string(), ". Q .\n. . .\nx . .");
/// assert!(board.is_safe(Square::new(2, 2)));
/// # Ok::<(), queenly::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    queens: BTreeSet<Cell>,
    blocked: BTreeSet<Cell>,
}

impl Board {
    /// The largest size: a solution of it takes about a gigabyte.
    pub const MAX_SIZE: usize = 100_000_000;

    /// An empty board.
    ///
    /// # Errors
    /// If `size` is 0 or past [`Board::MAX_SIZE`].
    pub fn new(size: usize) -> Result<Board, BoardError> {
        if !(1..=Board::MAX_SIZE).contains(&size) {
            return Err(BoardError::Size { size });
        }
        Ok(Board { size, queens: BTreeSet::new(), blocked: BTreeSet::new() })
    }

    /// A board that holds these queens. For many queens it is faster than placing each.
    ///
    /// # Errors
    /// As [`Board::new`] and [`Board::place`].
    pub fn with_queens(
        size: usize,
        queens: impl IntoIterator<Item = Queen>,
    ) -> Result<Board, BoardError> {
        let mut board = Board::new(size)?;
        let cells = queens.into_iter().map(|queen| board.cell(queen.square()));
        let mut cells = cells.collect::<Result<Vec<Cell>, BoardError>>()?;
        cells.sort_unstable();
        if let Some(twice) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(BoardError::Occupied { square: twice[0].square(), size });
        }
        board.queens = BTreeSet::from_iter(cells);
        Ok(board)
    }

    /// N: the number of rows, and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Puts a queen down, whether or not another attacks her.
    ///
    /// # Errors
    /// If her square is off the board, blocked, or holds a queen.
    pub fn place(&mut self, queen: Queen) -> Result<(), BoardError> {
        let (square, size) = (queen.square(), self.size);
        let cell = self.cell(square)?;
        if self.blocked.contains(&cell) {
            return Err(BoardError::Blocked { square, size });
        }
        match self.queens.insert(cell) {
            true => Ok(()),
            false => Err(BoardError::Occupied { square, size }),
        }
    }

    /// Takes the queen off a square, if one is there.
    pub fn remove(&mut self, square: impl Into<Square>) -> Option<Queen> {
        let cell = self.cell(square.into()).ok()?;
        self.queens.remove(&cell).then_some(Queen::at(cell.square()))
    }

    /// Forbids a square to queens. Blocking it twice does no harm.
    ///
    /// # Errors
    /// If the square is off the board or holds a queen.
    pub fn block(&mut self, square: Square) -> Result<(), BoardError> {
        let cell = self.cell(square)?;
        if self.queens.contains(&cell) {
            return Err(BoardError::Blocked { square, size: self.size });
        }
        self.blocked.insert(cell);
        Ok(())
    }

    /// Frees a square, and says whether it was blocked.
    pub fn unblock(&mut self, square: Square) -> bool {
        self.cell(square).is_ok_and(|cell| self.blocked.remove(&cell))
    }

    /// The queens, by row and then by column.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Queen> + Clone + '_ {
        self.queens.iter().map(|cell| Queen::at(cell.square()))
    }

    /// The blocked squares, by row and then by column.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        self.blocked.iter().map(|cell| cell.square())
    }

    /// Whether a queen stands on this square.
    pub fn has_queen(&self, square: Square) -> bool {
        self.cell(square).is_ok_and(|cell| self.queens.contains(&cell))
    }

    /// Whether this square is blocked.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.cell(square).is_ok_and(|cell| self.blocked.contains(&cell))
    }

    /// Whether a further queen could go here: the square is on the board, free and not attacked.
    pub fn is_safe(&self, square: Square) -> bool {
        self.cell(square).is_ok_and(|cell| !self.blocked.contains(&cell))
            && self.queens().all(|queen| queen.square() != square && !queen.attacks(square))
    }

    /// Whether the board has neither queens nor blocked squares.
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    /// Whether the board holds N queens and none attacks another.
    pub fn is_solved(&self) -> bool {
        self.queens.len() == self.size && self.first_attack().is_none()
    }

    /// The first pair of queens that attack each other, reading from the top. It takes linear time.
    pub fn first_attack(&self) -> Option<Attack> {
        Attack::first_among(self.size, self.queens())
    }

    fn cell(&self, square: Square) -> Result<Cell, BoardError> {
        match square.row < self.size && square.column < self.size {
            true => Ok(Cell::of(square)),
            false => Err(BoardError::OffBoard { square, size: self.size }),
        }
    }
}

impl From<&Solution> for Board {
    fn from(solution: &Solution) -> Board {
        let queens = solution.queens().map(|queen| Cell::of(queen.square())).collect();
        Board { size: solution.size(), queens, blocked: BTreeSet::new() }
    }
}

/// The board as a grid: `Q` for a queen, `x` for a blocked square and `.` for an empty one.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size {
            for column in 0..self.size {
                f.write_str(match (row, column) {
                    (0, 0) => "",
                    (_, 0) => "\n",
                    _ => " ",
                })?;
                f.write_str(match Square::new(row, column) {
                    square if self.has_queen(square) => "Q",
                    square if self.is_blocked(square) => "x",
                    _ => ".",
                })?;
            }
        }
        Ok(())
    }
}
