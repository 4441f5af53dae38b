mod common;

use queenly::{Board, BoardError, Line, Queen, Random, Solution, Square, Symmetry};
use std::collections::BTreeSet;

#[test]
fn sizes_outside_the_limits_are_refused() {
    for size in [0, Board::MAX_SIZE + 1, usize::MAX] {
        assert_eq!(Board::new(size), Err(BoardError::Size { size }));
    }
    assert!(Solution::new(Vec::new()).is_err());
}

#[test]
fn names_round_trip_past_file_z() {
    for column in 0..800 {
        let square = Square::new(799 - column, column);
        assert_eq!(Square::from_name(&square.name(800), 800), Ok(square));
    }
    assert_eq!([25, 26, 701, 702].map(Square::file_name), ["z", "aa", "zz", "aaa"]);
    assert_eq!(Square::from_name("B4", 8), Ok(Square::new(4, 1)));
    for name in ["", "b", "4", "b0", "b9", "i1", "b+4", "é4", "b99999999999999999999999"] {
        assert!(Square::from_name(name, 8).is_err(), "{name}");
    }
}

#[test]
fn a_square_holds_one_thing() {
    let (square, size) = (Square::new(4, 1), 8);
    let mut board = Board::new(size).unwrap();
    board.place(Queen::at(square)).unwrap();
    assert_eq!(board.place(Queen::at(square)), Err(BoardError::Occupied { square, size }));
    assert_eq!(board.block(square), Err(BoardError::Blocked { square, size }));
    assert_eq!(board.remove(square), Some(Queen::at(square)));
    board.block(square).unwrap();
    assert_eq!(board.place(Queen::at(square)), Err(BoardError::Blocked { square, size }));
    assert!(board.unblock(square) && board.is_empty());
    assert!(board.place(Queen::new(0, 8)).is_err());
    assert!(Board::with_queens(size, [Queen::at(square); 2]).is_err());
}

#[test]
fn lines_are_told_apart() {
    let lines = [(3, 7), (0, 3), (1, 1), (5, 1), (4, 5), (3, 3)]
        .map(|to| Square::new(3, 3).line_to(to.into()));
    assert_eq!(lines[..4], Line::ALL.map(Some));
    assert_eq!(lines[4..], [None, None]);
}

#[test]
fn the_linear_check_agrees_with_trying_every_pair() {
    for seed in 0..2000 {
        let board = common::random_board(seed, 12);
        let any = board.queens().any(|one| board.queens().any(|other| one.attacks(other)));
        assert_eq!(board.first_attack().is_some(), any, "{board}");
    }
}

#[test]
fn the_92_solutions_fold_into_12() {
    let all = common::exhaustive(&Board::new(8).unwrap());
    let classes: BTreeSet<_> = all.iter().map(Solution::canonical).collect();
    assert_eq!((all.len(), classes.len()), (92, 12));
    assert!(classes.iter().eq(all.iter().filter(|solution| solution.is_canonical())));
    assert!(all.iter().flat_map(Solution::symmetries).all(|image| all.contains(&image)));
    assert_eq!(Solution::try_from(&all[0].to_board()).as_ref(), Ok(&all[0]));
    // Clockwise: the top left corner goes to the top right.
    assert_eq!(all[0].transformed(Symmetry::Rotate90).columns()[0], 7);
}

#[test]
fn a_seed_always_gives_the_same_choices() {
    let mut random = Random::new(1);
    assert_eq!([1000; 4].map(|bound| random.below(bound)), [251, 600, 489, 283]);
}
