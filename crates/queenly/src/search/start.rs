//! The user's own first board for a local search.

use super::{By, SearchError};
use crate::{Board, Queen};

/// The queens of `start` that a search of `board` may move: all but those that are given.
pub(super) fn movable(board: &Board, start: &Board, by: By) -> Result<Vec<Queen>, SearchError> {
    let size = board.size();
    if start.size() != size {
        return Err(SearchError::StartSize { start: start.size(), size });
    }
    let movable: Vec<Queen> = start.queens().filter(|it| !board.has_queen(it.square())).collect();
    if let Some(queen) = movable.iter().find(|queen| board.is_blocked(queen.square())) {
        return Err(SearchError::StartBlocked { square: queen.square(), size });
    }
    one_a_line(&Vec::from_iter(board.queens().chain(movable.iter().copied())), by, size)?;
    Ok(movable)
}

/// A local search keeps each queen in her own row (or file), so no two may share one.
pub(super) fn one_a_line(queens: &[Queen], by: By, size: usize) -> Result<(), SearchError> {
    let mut owners = vec![None; size];
    for square in queens.iter().map(|queen| queen.square()) {
        if let Some(first) = owners[by.level(square)].replace(square) {
            return Err(SearchError::SharedLine { first, second: square, by, size });
        }
    }
    Ok(())
}
