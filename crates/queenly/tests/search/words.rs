use queenly::explain::Language::{self, Chinese, English};
use queenly::explain::search::{grouped, lit_line, pseudocode, sentence, summary};
use queenly::explain::{Coords, Wording};
use queenly::search::{By, Method, Options};
use queenly::timeline::{Goal, Timeline};
use queenly::{Board, Queen};

use crate::common::random_board;

fn said(board: &Board, method: Method, goal: Goal, language: Language) -> String {
    let mut timeline = Timeline::new(board, method, Options::default()).unwrap();
    timeline.go(goal);
    sentence(&timeline.frame(), language)
}

#[test]
fn steps_say_what_happened_and_why() {
    let four = Board::new(4).unwrap();
    for (method, goal, expected) in [
        (Method::Backtrack, Goal::Start, "Start from an empty 4×4 board."),
        (Method::Backtrack, Goal::Step(2), "a3 and b3 are attacked, so place a queen on c3."),
        (Method::Backtrack, Goal::Step(3), "No safe square is left on rank 2: take back c3."),
        (Method::Backtrack, Goal::Try(3), "b3 is attacked by the queen on a4, along a diagonal."),
        (
            Method::Brute,
            Goal::Step(4),
            "Place a queen on a1. The board is full, but a4 attacks a3.",
        ),
        (
            Method::Forward,
            Goal::Step(2),
            "Place a queen on c3. A dead end: rank 2 has no safe square.",
        ),
        (Method::Forward, Goal::Solution(2), "Place a queen on b1. That is solution 2."),
    ] {
        assert_eq!(said(&four, method, goal, English), expected);
    }
    let chinese = said(&four, Method::Backtrack, Goal::Step(3), Chinese);
    assert_eq!(chinese, "第 2 横排已没有安全的格子：撤回 c3。");
}

#[test]
fn squares_and_rows_go_by_the_chosen_coordinates() {
    let mut timeline =
        Timeline::new(&Board::new(4).unwrap(), Method::Backtrack, Options::default()).unwrap();
    for (step, coords, language, expected) in [
        (1, Coords::Zero, English, "Place a queen on row 0, column 0."),
        (3, Coords::Zero, English, "No safe square is left on row 2: take back (1,2)."),
        (3, Coords::One, Chinese, "第 3 行已没有安全的格子：撤回 (2,3)。"),
        (2, Coords::One, Chinese, "(2,1) 和 (2,2) 受到攻击，于是在第 2 行第 3 列放一个皇后。"),
        (2, Coords::Chess, Chinese, "a3 和 b3 受到攻击，于是在 c3 放一个皇后。"),
    ] {
        timeline.go(Goal::Step(step));
        assert_eq!(sentence(&timeline.frame(), Wording { language, coords }), expected);
    }
}

#[test]
fn summaries_follow_the_direction_of_the_search() {
    assert_eq!(summary(Method::Mrv, By::File, Chinese), "先放安全格最少的一列");
    let numbered = Wording { language: English, coords: Coords::Zero };
    assert_eq!(summary(Method::Mrv, By::File, numbered), "Fills the tightest column next");
    for &method in Method::ALL {
        assert!(!summary(method, By::File, English).contains("row"));
    }
}

#[test]
fn only_an_exhaustive_search_says_that_there_is_no_solution() {
    for &method in Method::ALL {
        let last = said(&Board::new(3).unwrap(), method, Goal::End, English);
        assert_eq!(last.contains("no solution"), method.is_exhaustive(), "{last}");
        assert_eq!(last.contains("Stuck"), !method.is_exhaustive(), "{last}");
    }
}

#[test]
fn given_queens_that_attack_each_other_are_named() {
    let board = Board::with_queens(4, [Queen::new(0, 0), Queen::new(3, 3)]).unwrap();
    for &method in Method::ALL {
        assert!(
            said(&board, method, Goal::End, English).contains("on a4 and d1 attack each other")
        );
    }
}

#[test]
fn every_step_has_a_sentence_and_a_line_of_pseudocode() {
    for (seed, method) in
        (0..30).flat_map(|seed| Method::ALL.iter().map(move |&method| (seed, method)))
    {
        let by = By::ALL[seed as usize % 2];
        let options = Options::default().by(by).seed(seed).restarts(1);
        let mut timeline = Timeline::new(&random_board(seed, 4), method, options).unwrap();
        timeline.set_show_tries(seed % 3 == 0);
        let lines = pseudocode(method, by, English);
        assert!(lines.iter().all(|line| line.len() <= 40));
        while !timeline.is_at_end() && timeline.step() < 1_500 {
            timeline.go(Goal::Forward(1));
            let frame = timeline.frame();
            assert!(sentence(&frame, English).ends_with('.'));
            assert!(sentence(&frame, Chinese).ends_with('。'));
            assert!(lit_line(&frame).is_some_and(|line| line < lines.len()), "{frame:?}");
        }
    }
}

#[test]
fn thousands_are_grouped() {
    assert_eq!([0, 999, 1_000, 19_173_960].map(grouped), ["0", "999", "1,000", "19,173,960"]);
}
