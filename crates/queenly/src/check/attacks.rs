//! The pairs of queens that attack each other.
//!
//! Two queens share at most one line, so the pairs of a board are the pairs on each of its lines.

use super::report::{Fault, Report};
use crate::{Attack, Board, Line, Queen};

/// Every pair of queens that attack each other, whether or not a queen stands between, in the
/// order of the later queen and then of the earlier.
///
/// It is lazy: a queen that is attacked by an earlier one costs a pass over those, so the first
/// few pairs take linear time.
///
/// ```
/// # use queenly::{Board, Line, check};
/// let board: Board = "1 2 4 3".parse()?;
/// let lines: Vec<Line> = check::attacks(&board).map(|attack| attack.line).collect();
/// assert_eq!(lines, [Line::Diagonal, Line::AntiDiagonal]);
/// # Ok::<(), queenly::notation::ReadError>(())
/// ```
pub fn attacks(board: &Board) -> impl Iterator<Item = Attack> + '_ {
    let size = board.size();
    let mut held = Line::ALL.map(|_| vec![0u64; (2 * size).div_ceil(64)]);
    let is_attacked = move |queen: &Queen| {
        Line::ALL.into_iter().zip(&mut held).fold(false, |is_attacked, (line, held)| {
            let index = line.through(queen.square(), size);
            let (word, bit) = (&mut held[index / 64], 1 << (index % 64));
            let was_held = *word & bit != 0;
            *word |= bit;
            is_attacked | was_held
        })
    };
    board.queens().filter(is_attacked).flat_map(|second| {
        let earlier = board.queens().take_while(move |&first| first < second);
        earlier.filter_map(move |first| Attack::between(first, second))
    })
}

/// How many pairs [`attacks`] gives. It takes linear time, however many there are.
pub fn count_attacks(board: &Board) -> u64 {
    let pairs_on = |line: Line| {
        let mut queens_on = vec![0u32; 2 * board.size()];
        let meet = |queen: Queen| {
            let earlier = &mut queens_on[line.through(queen.square(), board.size())];
            *earlier += 1;
            u64::from(*earlier - 1)
        };
        board.queens().map(meet).sum::<u64>()
    };
    Line::ALL.into_iter().map(pairs_on).sum()
}

/// Why a board is no solution: nothing, if it is one. It takes linear time.
///
/// ```
/// # use queenly::check::{self, Fault};
/// assert_eq!(check::faults(&"2 4 1 3".parse()?), []);
/// assert_eq!(check::faults(&"2 4 . 3".parse()?), [Fault::Incomplete { queens: 3, empty_row: 2 }]);
/// # Ok::<(), queenly::notation::ReadError>(())
/// ```
pub fn faults(board: &Board) -> Vec<Fault> {
    let mut faults = Vec::new();
    let first: Vec<_> = attacks(board).take(Report::KEPT).collect();
    if !first.is_empty() {
        faults.push(Fault::Attacks { first, count: count_attacks(board) });
    }
    let queens = board.queens().len();
    if queens < board.size() {
        let next_empty = |empty: usize, queen: Queen| empty + usize::from(queen.row() == empty);
        faults.push(Fault::Incomplete { queens, empty_row: board.queens().fold(0, next_empty) });
    }
    faults
}
