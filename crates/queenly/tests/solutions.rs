//! `Board::solutions`, against a plain search and the published counts.

mod common;

use queenly::{Board, Queen, Solution, Square};

#[test]
fn empty_boards_list_each_solution_once_and_in_order() {
    for n in 1..=11 {
        let all: Vec<Solution> = Board::new(n).unwrap().solutions().collect();
        assert_eq!(all.len() as u128, common::published_total(n));
        assert!(all.windows(2).all(|pair| pair[0] < pair[1]));
    }
}

#[test]
fn given_queens_and_blocked_squares_are_honoured() {
    for seed in 0..300 {
        let board = common::random_board(seed, 8);
        assert_eq!(board.solutions().collect::<Vec<_>>(), common::exhaustive(&board), "{board}");
    }
}

#[test]
fn boards_about_a_word_wide_and_wider_are_listed() {
    for n in [61, 64, 65, 70, 127, 131] {
        // The even columns and then the odd ones solve a board unless N mod 6 is 2 or 3.
        let full = Solution::new((1..n).step_by(2).chain((0..n).step_by(2)).collect()).unwrap();
        let given = full.queens().filter(|queen| queen.row() % (n / 8) != 0);
        let board = Board::with_queens(n, given).unwrap();
        let all: Vec<Solution> = board.solutions().collect();
        assert!(all.contains(&full));
        assert_eq!(all, common::exhaustive(&board));
    }
}

#[test]
fn the_first_solution_comes_without_the_rest() {
    let first = Board::new(20).unwrap().solutions().next().unwrap();
    assert_eq!(first.to_string(), "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11");
}

#[test]
fn a_blocked_row_or_column_ends_a_large_search_at_once() {
    for line in [|i| Square::new(99, i), |i| Square::new(i, 99)] {
        let mut board = Board::new(100).unwrap();
        (0..100).for_each(|i| board.block(line(i)).unwrap());
        assert_eq!(board.solutions().next(), None);
    }
}

#[test]
fn a_full_board_is_its_own_only_solution() {
    let queens = [1, 3, 0, 2].into_iter().enumerate().map(|(row, column)| Queen::new(row, column));
    let mut solutions = Board::with_queens(4, queens).unwrap().solutions();
    assert_eq!(solutions.next().unwrap().columns(), [1, 3, 0, 2]);
    assert_eq!([solutions.next(), solutions.next(), solutions.next()], [None, None, None]);
}
