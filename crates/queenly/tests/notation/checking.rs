//! Attacks, faults and whole listings.

use queenly::check::{self, Checker, Fault, Report};
use queenly::explain::{Language, check as explain};
use queenly::notation::Reader;
use queenly::{Attack, Board, Queen, Random, Square};

fn grade(mut checker: Checker, text: &str) -> Report {
    let document = Reader::new().read(text).unwrap();
    document.entries().for_each(|entry| checker.add(&entry));
    checker.finish(document.total())
}

#[test]
fn attacks_are_those_that_comparing_every_pair_finds() {
    let mut random = Random::new(3);
    for _ in 0..500 {
        let size = 1 + random.below(12);
        let mut board = Board::new(size).unwrap();
        for _ in 0..random.below(2 * size) {
            let _ = board.place(Queen::new(random.below(size), random.below(size)));
        }
        let queens: Vec<Queen> = board.queens().collect();
        let pairs =
            (0..queens.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let expected: Vec<Attack> =
            pairs.filter_map(|(one, other)| Attack::between(queens[one], queens[other])).collect();
        assert_eq!(check::attacks(&board).collect::<Vec<_>>(), expected);
        assert_eq!(check::count_attacks(&board), expected.len() as u64);
        assert_eq!(check::faults(&board).is_empty(), board.is_solved());
    }
}

#[test]
fn billions_of_pairs_are_counted_and_a_few_named() {
    let board = Board::with_queens(100_000, (0..100_000).map(|row| Queen::new(row, row))).unwrap();
    let [Fault::Attacks { first, count }] = &check::faults(&board)[..] else { panic!() };
    assert_eq!((first.len(), *count), (Report::KEPT, 4_999_950_000));
}

#[test]
fn attacks_are_named_as_the_user_wrote_them() {
    for (text, expected) in [
        ("2 4 1 2", "row 1 column 2 and row 4 column 2 attack each other along column 2"),
        ("[1, 3, 0, 1]", "row 0 column 1 and row 3 column 1 attack each other along column 1"),
        ("b4 d3 a2 b1", "b4 and b1 attack each other along file b"),
        ("(0,1) (0,3) (2,0) (3,2)", "(0, 1) and (0, 3) attack each other along row 0"),
        ("1Q1Q/4/Q3/2Q1", "b4 and d4 attack each other along rank 4"),
        ("Q.\n.Q", "row 1 column 1 and row 2 column 2 attack each other along a diagonal (\\)"),
    ] {
        let report = grade(Checker::new(), text);
        assert_eq!(explain::finding(&report.findings[0], Language::English)[0], expected);
    }
}

#[test]
fn a_listing_is_graded_for_wrong_repeated_and_missing_boards_and_its_total() {
    let text = "2 4 6 1 3 5\n3 6 2 5 4 1\n2 4 6 1 3 5\n2 4 1 3\n5 3 1 6 4 2\nTotal: 5";
    let report = grade(Checker::all_solutions_of(Board::new(6).unwrap()).unwrap(), text);
    assert_eq!((report.boards, report.wrong, report.repeats), (5, 2, 1));
    assert_eq!(report.findings[1].faults, [Fault::Repeats { number: 1, line: 1 }]);
    assert_eq!(report.findings[2].faults, [Fault::OtherSize { expected: 6 }]);
    let coverage = report.coverage.unwrap();
    let missing: Vec<String> = coverage.first_missing.iter().map(ToString::to_string).collect();
    assert_eq!(missing, ["3 6 2 5 1 4", "4 1 5 2 6 3"]);
    assert_eq!(coverage.wrong_total.map(|total| (total.count, total.line)), Some((5, 6)));
}

#[test]
fn solutions_are_held_to_their_puzzle() {
    let mut puzzle = Board::with_queens(4, [Queen::new(0, 1)]).unwrap();
    puzzle.block(Square::new(1, 0)).unwrap();
    assert!(grade(Checker::all_solutions_of(puzzle.clone()).unwrap(), "2 4 1 3").is_ok());
    assert_eq!(
        grade(Checker::solutions_of(puzzle), "3 1 4 2").findings[0].faults,
        [
            Fault::OnBlocked { square: Square::new(1, 0) },
            Fault::LacksGiven { square: Square::new(0, 1) }
        ]
    );
}

#[test]
fn a_listing_that_no_file_could_hold_is_not_demanded() {
    assert!(Checker::all_solutions_of(Board::new(19).unwrap()).is_err());
}
