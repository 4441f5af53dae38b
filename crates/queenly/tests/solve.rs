mod common;

use common::{exhaustive, random_board};
use queenly::solve::{Hint, SolveError, Solver, hint};
use queenly::{Board, Queen, Unwatched};

#[test]
fn every_empty_board_to_2000_is_solved_but_2_and_3() {
    for n in 1..=2000 {
        let solved = Board::new(n).unwrap().solve().map(|solution| solution.size());
        assert_eq!(solved.ok(), (n != 2 && n != 3).then_some(n));
    }
}

#[test]
fn small_boards_agree_with_exhaustive_search() {
    for seed in 0..600 {
        let board = random_board(seed, 9);
        let all = exhaustive(&board);
        for solver in [Solver::new(&board), Solver::new(&board).seed(seed)] {
            match solver.run() {
                Ok(solution) => assert!(all.contains(&solution), "{board}"),
                Err(error) => assert!(all.is_empty() && matches!(error, SolveError::NoSolution(_))),
            }
        }
    }
}

#[test]
fn following_hints_solves_any_board_that_can_be() {
    for seed in 0..300 {
        let mut board = random_board(seed, 9);
        loop {
            match hint(&board, &Unwatched).unwrap() {
                Hint::Forced { square, .. } | Hint::Safe { square } => {
                    board.place(Queen::at(square)).unwrap();
                }
                Hint::TakeBack { queen, .. } => assert!(board.remove(queen).is_some()),
                Hint::Solved => break assert!(board.is_solved()),
                _ => break assert!(exhaustive(&board).is_empty()),
            }
        }
    }
}
