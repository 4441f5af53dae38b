//! A full board on which no queen attacks another.

use std::fmt;

use super::{Attack, Board, BoardError, Queen, Symmetry};

/// N queens on an N×N board, none attacking another. Solutions are ordered by their columns.
///
/// ```
/// # use queenly::Solution;
/// let solution = Solution::new(vec![1, 3, 0, 2])?;
/// assert_eq!(solution.to_string(), "2 4 1 3");
/// assert_eq!(solution.matrix()[0], [0, 1, 0, 0]);
/// assert!(solution.is_canonical());
/// assert!(Solution::new(vec![0, 1]).is_err());
/// # Ok::<(), queenly::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Solution {
    columns: Vec<usize>,
}

impl Solution {
    /// The solution that has a queen in each of these 0-based columns, top row first.
    ///
    /// # Errors
    /// If there are no columns or too many, one is off the board, or two queens attack each other.
    pub fn new(columns: Vec<usize>) -> Result<Solution, BoardError> {
        let unchecked = Solution { columns };
        let board = Board::new(unchecked.size())?;
        unchecked.queens().try_for_each(|queen| board.cell(queen.square()).map(drop))?;
        match Attack::first_among(board.size(), unchecked.queens()) {
            Some(attack) => Err(BoardError::Attacked { attack }),
            None => Ok(unchecked),
        }
    }

    /// For a search that has itself made sure that no two queens attack each other.
    pub(crate) fn trusted(columns: Vec<usize>) -> Solution {
        debug_assert!(Solution::new(columns.clone()).is_ok());
        Solution { columns }
    }

    /// N: the number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.columns.len()
    }

    /// The 0-based column of each row's queen, top row first.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// The queens, top row first.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Queen> + Clone + '_ {
        self.columns.iter().enumerate().map(|(row, &column)| Queen::new(row, column))
    }

    /// The rows of the board, with 1 for a queen and 0 for an empty square. It takes N² bytes.
    pub fn matrix(&self) -> Vec<Vec<u8>> {
        let row =
            |&queen: &usize| (0..self.size()).map(|column| u8::from(column == queen)).collect();
        self.columns.iter().map(row).collect()
    }

    /// A board that holds these queens.
    pub fn to_board(&self) -> Board {
        Board::from(self)
    }

    /// This solution, turned or flipped.
    pub fn transformed(&self, symmetry: Symmetry) -> Solution {
        let mut columns = vec![0; self.size()];
        for queen in self.queens() {
            let square = symmetry.apply(queen.square(), self.size());
            columns[square.row] = square.column;
        }
        Solution { columns }
    }

    /// The eight images, in the order of [`Symmetry::ALL`]. Those of a symmetric solution repeat.
    pub fn symmetries(&self) -> [Solution; 8] {
        Symmetry::ALL.map(|symmetry| self.transformed(symmetry))
    }

    /// The least of the eight images: the same for all solutions that are turns or flips of each other.
    pub fn canonical(&self) -> Solution {
        self.symmetries().into_iter().fold(self.clone(), Solution::min)
    }

    /// Whether this is the least of its eight images.
    pub fn is_canonical(&self) -> bool {
        Symmetry::ALL[1..].iter().all(|&symmetry| *self <= self.transformed(symmetry))
    }
}

impl TryFrom<&Board> for Solution {
    type Error = BoardError;

    fn try_from(board: &Board) -> Result<Solution, BoardError> {
        if let Some(attack) = board.first_attack() {
            return Err(BoardError::Attacked { attack });
        }
        match (board.queens().len(), board.size()) {
            (queens, size) if queens < size => Err(BoardError::Incomplete { queens, size }),
            _ => Ok(Solution { columns: board.queens().map(Queen::column).collect() }),
        }
    }
}

/// The columns as people read them: 1-based, with spaces between.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, column) in self.columns.iter().enumerate() {
            write!(f, "{}{}", if row == 0 { "" } else { " " }, column + 1)?;
        }
        Ok(())
    }
}
