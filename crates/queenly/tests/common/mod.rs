//! What the tests share: published figures, seeded boards, and a search too plain to be wrong.

#![allow(dead_code, reason = "each test program uses a part")]

use queenly::{Board, Queen, Random, Solution, Square};

fn published(n: usize, column: usize) -> u128 {
    let row = include_str!("../data/counts.tsv").lines().nth(n).unwrap();
    row.split('\t').nth(column).unwrap().parse().unwrap()
}

pub fn published_total(n: usize) -> u128 {
    published(n, 1)
}

pub fn published_unique(n: usize) -> u128 {
    published(n, 2)
}

/// A board of up to `largest` rows, with a few queens (seldom attacking) and blocked squares.
pub fn random_board(seed: u64, largest: usize) -> Board {
    let mut random = Random::new(seed);
    let n = 1 + random.below(largest).max(random.below(largest));
    let mut board = Board::new(n).unwrap();
    for _ in 0..random.below(n / 3 + 2) {
        let square = Square::new(random.below(n), random.below(n));
        if board.is_safe(square) || (random.below(8) == 0 && !board.has_queen(square)) {
            board.place(Queen::at(square)).unwrap();
        }
    }
    for _ in 0..random.below(3) * random.below(n + 1) {
        let square = Square::new(random.below(n), random.below(n));
        if !board.has_queen(square) {
            board.block(square).unwrap();
        }
    }
    board
}

/// Every solution of a board, in order.
pub fn exhaustive(board: &Board) -> Vec<Solution> {
    fn extend(board: &Board, queens: &mut Vec<Queen>, found: &mut Vec<Solution>) {
        if queens.len() == board.size() {
            found.push(Solution::new(queens.iter().map(|queen| queen.column()).collect()).unwrap());
            return;
        }
        for column in 0..board.size() {
            let square = Square::new(queens.len(), column);
            let attacked =
                board.queens().chain(queens.iter().copied()).any(|queen| queen.attacks(square));
            if !board.is_blocked(square) && !attacked {
                queens.push(Queen::at(square));
                extend(board, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(board, &mut Vec::new(), &mut found);
    found
}
