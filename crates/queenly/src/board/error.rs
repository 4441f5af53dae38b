//! Why a board or a solution could not be made.

use super::{Attack, Board, Square};

/// Why a board or a solution could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum BoardError {
    #[error("a board's size must be from 1 to {}, not {size}", Board::MAX_SIZE)]
    Size { size: usize },
    #[error("{square} is off the {size}×{size} board, whose rows and columns are 0 to {}", size - 1)]
    OffBoard { square: Square, size: usize },
    #[error("{name} is off the {size}×{size} board, which runs from a1 to {}", Square::new(0, size.saturating_sub(1)).name(*size))]
    NameOffBoard { name: String, size: usize },
    #[error("{name:?} is not a square: write a file and a rank, such as b4")]
    NotASquare { name: String },
    #[error("two queens are on {}, which is {square}", square.name(*size))]
    Occupied { square: Square, size: usize },
    #[error("{}, which is {square}, cannot both hold a queen and be blocked", square.name(*size))]
    Blocked { square: Square, size: usize },
    #[error("not a solution: the {} attacks the {}", attack.first, attack.second)]
    Attacked { attack: Attack },
    #[error("not a solution: {queens} of {size} queens are placed")]
    Incomplete { queens: usize, size: usize },
}
