mod common;

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use common::{exhaustive, random_board};
use queenly::explain::{self, Language};
use queenly::solve::{Hint, Reason, SolveError, Solver, hint};
use queenly::{Board, Line, Progress, Queen, Random, Solution, Square, Unwatched};

fn with_named(size: usize, names: &str) -> Board {
    let queens = names.split(' ').map(|name| Queen::at(Square::from_name(name, size).unwrap()));
    Board::with_queens(size, queens).unwrap()
}

fn with_blocked(size: usize, squares: impl IntoIterator<Item = (usize, usize)>) -> Board {
    let mut board = Board::new(size).unwrap();
    squares.into_iter().for_each(|square| board.block(square.into()).unwrap());
    board
}

fn blocked_where(size: usize, mut is_blocked: impl FnMut(usize, usize) -> bool) -> Board {
    let squares = (0..size * size).map(|index| (index / size, index % size));
    with_blocked(size, squares.filter(|&(row, column)| is_blocked(row, column)))
}

/// The same blocked squares, with other queens.
fn keeping(board: &Board, queens: impl IntoIterator<Item = Queen>) -> Board {
    let mut kept = Board::with_queens(board.size(), queens).unwrap();
    board.blocked().for_each(|square| kept.block(square).unwrap());
    kept
}

fn random_solution(size: usize, seed: u64) -> Solution {
    Solver::new(&Board::new(size).unwrap()).seed(seed).run().unwrap()
}

fn assert_completes(board: &Board) {
    let solved = keeping(board, board.solve().unwrap().queens());
    assert!(solved.is_solved() && board.queens().all(|queen| solved.has_queen(queen.square())));
}

fn reason(board: &Board) -> Reason {
    match board.solve() {
        Err(SolveError::NoSolution(reason)) => reason,
        other => panic!("expected no solution, got {other:?}"),
    }
}

fn assert_holds(reason: &Reason, board: &Board) {
    let n = board.size();
    let is_closed = |square: Square| !board.is_safe(square) && !board.has_queen(square);
    match reason {
        Reason::Size => assert!(n == 2 || n == 3),
        Reason::Attack(attack) => assert_eq!(board.first_attack(), Some(*attack)),
        Reason::EmptyRow { row } => assert!((0..n).all(|c| is_closed(Square::new(*row, c)))),
        Reason::EmptyColumn { column } => {
            assert!((0..n).all(|r| is_closed(Square::new(r, *column))))
        }
        Reason::Blocked => assert!(exhaustive(&keeping(board, [])).is_empty()),
        Reason::Queens(queens) => {
            assert!(queens.iter().all(|queen| board.has_queen(queen.square())));
            assert!(exhaustive(&keeping(board, queens.clone())).is_empty());
            for spared in queens {
                let rest = queens.iter().copied().filter(|queen| queen != spared);
                assert!(!exhaustive(&keeping(board, rest)).is_empty(), "{spared} is not needed");
            }
        }
        other => panic!("untested reason {other:?}"),
    }
}

#[test]
fn every_empty_board_to_2000_is_solved_but_2_and_3() {
    for n in 1..=2000 {
        let board = Board::new(n).unwrap();
        for solver in [Solver::new(&board), Solver::new(&board).seed(n as u64)] {
            match solver.run() {
                Ok(solution) => assert!(solution.size() == n && solution.to_board().is_solved()),
                Err(error) => {
                    assert!(matches!((n, error), (2 | 3, SolveError::NoSolution(Reason::Size))))
                }
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_solution() {
    assert_eq!(random_solution(8, 1).to_string(), "5 1 8 6 3 7 2 4");
    assert_eq!(random_solution(100_000, 1).columns()[..4], [9506, 60013, 90047, 7317]);
}

#[test]
fn seeds_reach_every_solution() {
    for (size, total) in [(4, 2), (6, 4), (8, 92)] {
        let found: HashSet<Solution> = (0..2000).map(|seed| random_solution(size, seed)).collect();
        assert_eq!(found.len(), total);
    }
}

#[test]
fn b4_and_d5_have_two_completions() {
    let board = with_named(8, "b4 d5");
    let solve = |seed| Solver::new(&board).seed(seed).run().unwrap();
    let found: HashSet<Solution> = (0..50).map(solve).collect();
    assert_eq!(found.len(), 2);
    assert_eq!(found, exhaustive(&board).into_iter().collect());
}

#[test]
fn small_boards_agree_with_exhaustive_search() {
    for seed in 0..600 {
        let board = random_board(seed, 10);
        let all = exhaustive(&board);
        assert_eq!(board.count().unwrap(), all.len() as u128, "{board}");
        assert!(board.solutions().eq(all.iter().cloned()), "{board}");
        for solver in [Solver::new(&board), Solver::new(&board).seed(seed)] {
            match solver.run() {
                Ok(solution) => assert!(all.contains(&solution), "{board}"),
                Err(SolveError::NoSolution(reason)) => {
                    assert!(all.is_empty(), "{board}");
                    assert_holds(&reason, &board);
                }
                Err(error) => panic!("{error}\n{board}"),
            }
        }
    }
}

#[test]
fn blame_names_only_the_queens_at_fault() {
    let board = with_named(6, "a1 c2");
    assert!(matches!(reason(&board), Reason::Queens(queens) if queens.len() == 1));
    let all = SolveError::NoSolution(Reason::Queens(board.queens().collect()));
    assert_eq!(Solver::new(&board).blame(false).run(), Err(all));
}

#[test]
fn any_part_of_a_solution_is_completed() {
    for (size, open) in
        [(100, 40), (1000, 60), (1000, 100), (100_000, 5), (100_000, 300), (100_000, 10_000)]
    {
        let mut queens: Vec<Queen> = random_solution(size, 3).queens().collect();
        Random::new(4).shuffle(&mut queens);
        assert_completes(&Board::with_queens(size, queens.split_off(open)).unwrap());
    }
    let constructed = Board::new(10_000).unwrap().solve().unwrap();
    assert_completes(&Board::with_queens(10_000, constructed.queens().take(5000)).unwrap());
}

#[test]
fn a_solution_hidden_among_blocked_squares_is_found() {
    for seed in 0..10 {
        let (hidden, random) = (random_solution(40, seed), &mut Random::new(seed));
        assert_completes(&blocked_where(40, |r, c| {
            hidden.columns()[r] != c && random.below(8) != 0
        }));
    }
}

const HUGE: usize = 100_000;

#[test]
fn a_blocked_line_of_a_huge_board_is_named() {
    assert_eq!(reason(&with_blocked(HUGE, (0..HUGE).map(|c| (7, c)))), Reason::EmptyRow { row: 7 });
    let column = with_blocked(HUGE, (0..HUGE).map(|r| (r, 9)));
    assert_eq!(reason(&column), Reason::EmptyColumn { column: 9 });
}

#[test]
fn tight_lines_of_a_huge_board_are_filled_or_refuted() {
    let all_but = |spared| (0..HUGE).filter(move |&index| index != spared);
    let row = |row, free| all_but(free).map(move |column| (row, column));
    let column = |column, free| all_but(free).map(move |row| (row, column));
    assert_completes(&with_blocked(HUGE, row(3, 70).chain(column(9, 500))));
    assert_eq!(reason(&with_blocked(HUGE, row(3, 70).chain(column(73, 6)))), Reason::Blocked);
}

#[test]
fn a_shortage_of_lines_is_proved_without_trying_every_order() {
    assert_eq!(reason(&blocked_where(40, |r, c| r <= 20 && c < 20)), Reason::Blocked);
    assert_eq!(reason(&blocked_where(40, |r, c| (r + c) % 2 == 1)), Reason::Blocked);
    let rows = || (0..20).flat_map(|r| (19..5000).map(move |c| (r * 100, c)));
    assert_eq!(reason(&with_blocked(5000, rows())), Reason::Blocked);
    assert_eq!(reason(&with_blocked(5000, rows().map(|(r, c)| (c, r)))), Reason::Blocked);
}

#[test]
fn a_stop_ends_the_work_at_once_and_is_no_verdict() {
    let random = &mut Random::new(0);
    let hard = blocked_where(150, |r, c| random.below(150) >= 6 && (r * 7) % 150 != c && r != c);
    for board in [hard, with_named(200_000, "a1"), Board::new(10_000_000).unwrap()] {
        let reports = AtomicUsize::new(0);
        let control = |_: Progress| match reports.fetch_add(1, Relaxed) {
            ..5 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
        assert_eq!(Solver::new(&board).run_with(&control), Err(SolveError::Stopped));
        assert_eq!(reports.load(Relaxed), 6);
        assert_eq!(hint(&board, &control), Err(SolveError::Stopped));
    }
}

#[test]
fn hints_are_true_and_lead_to_a_solution() {
    for seed in 0..300 {
        let mut board = random_board(seed, 9);
        let n = board.size();
        loop {
            match hint(&board, &Unwatched).unwrap() {
                Hint::Forced { square, line } => {
                    let along = |i| match line {
                        Line::Row => Square::new(square.row, i),
                        _ => Square::new(i, square.column),
                    };
                    assert!((0..n).map(along).filter(|&other| board.is_safe(other)).eq([square]));
                    board.place(Queen::at(square)).unwrap();
                }
                Hint::Safe { square } => {
                    board.place(Queen::at(square)).unwrap();
                    assert!(!exhaustive(&board).is_empty());
                }
                Hint::TakeBack { queen, reason, enough } => {
                    assert_holds(&reason, &board);
                    assert!(board.remove(queen).is_some());
                    assert_eq!(enough, !exhaustive(&board).is_empty());
                }
                Hint::Solved => break assert!(board.is_solved()),
                Hint::Impossible(reason) => {
                    assert_holds(&reason, &board);
                    break assert!(exhaustive(&keeping(&board, [])).is_empty());
                }
                other => panic!("untested hint {other:?}"),
            }
        }
    }
}

#[test]
fn no_take_back_is_hinted_where_none_can_help() {
    let small = with_named(3, "a1 b2");
    assert_eq!(hint(&small, &Unwatched), Ok(Hint::Impossible(Reason::Size)));
    let mut barred = with_named(4, "a1 b2");
    [(0, 1), (0, 2)].into_iter().for_each(|square| barred.block(square.into()).unwrap());
    assert_eq!(hint(&barred, &Unwatched), Ok(Hint::Impossible(Reason::Blocked)));
}

#[test]
fn hints_read_as_sentences_in_both_languages() {
    let say = |size, names| {
        let hint = hint(&with_named(size, names), &Unwatched).unwrap();
        [Language::English, Language::Chinese]
            .map(|language| explain::solve::hint(&hint, size, language))
    };
    assert_eq!(
        say(4, "b4"),
        [
            "Put a queen on d3: it is the only square left on rank 3.",
            "把皇后放在 d3：第 3 横排只剩这一格可放。"
        ]
    );
    assert_eq!(
        say(4, "a1"),
        [
            "No solution has a queen on a1. Take back a1, and the rest can be completed.",
            "没有哪个解在 a1 放皇后。撤回 a1 的皇后，就又有解了。"
        ]
    );
    assert_eq!(
        say(8, "a1 h8")[0],
        "The queens on h8 and a1 attack each other along a diagonal. Take back a1, and the rest can be completed."
    );
}
