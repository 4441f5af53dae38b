//! Programs that go through the sizes: N = 2 and 3 have no board, and every other size has.

use queenly::notation::{Problem, Reader};

const ANSWERS: [&str; 5] = ["[0]", "", "", "[1, 3, 0, 2]", "[0, 2, 4, 1, 3]"];

/// Each frame has `#` for the size, and `@` for its answer.
const NAMED: [&str; 7] = [
    "N = #\n@",
    "n=#: @",
    "Board size: #\n@",
    "=== #x# ===\n@",
    "Solutions for # queens: @",
    "#皇后：\n@",
    "{'n': #, 'solution': @}",
];

fn text(frame: &str, answers: [&str; 5], none: &str) -> String {
    let answer = |it| if str::is_empty(it) { none } else { it };
    let line = |(size, it): (u8, _)| frame.replace('#', &size.to_string()).replace('@', answer(it));
    (1..).zip(answers).map(line).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn sizes(text: &str) -> Vec<usize> {
    let boards = super::listings::boards(Reader::new(), text);
    assert!(boards.iter().all(|board| board.is_solved()), "{text}");
    boards.iter().map(|board| board.size()).collect()
}

#[test]
fn two_and_three_need_no_board() {
    for frame in NAMED {
        for none in ["[]", "None"] {
            assert_eq!(sizes(&text(frame, ANSWERS, none)), [1, 4, 5], "{frame} {none}");
        }
    }
    for none in ["", "No solution", "False", "无解"] {
        assert_eq!(sizes(&text("N = #\n@", ANSWERS, none)), [1, 4, 5], "{none}");
    }
}

#[test]
fn a_size_that_is_denied_its_solution_is_refused() {
    for frame in NAMED {
        for none in ["[]", "None"] {
            let text = text(frame, ["[0]", "", "", "[1, 3, 0, 2]", ""], none);
            let error = Reader::new().read(&text).expect_err(&text);
            assert_eq!(error.problem, Problem::CutShort, "{text}");
            assert!(error.place.unwrap().line + 1 >= text.lines().count(), "{text}");
        }
    }
    // A search may fail before it succeeds.
    assert_eq!(sizes("N = 4\nNo solution found, restarting\n2 4 1 3"), [4]);
}

#[test]
fn sizes_may_have_a_number_for_a_name_or_none() {
    for frame in ["@", "# @", "#: @"] {
        for none in ["[]", "None"] {
            assert_eq!(sizes(&text(frame, ANSWERS, none)), [4, 5], "{frame} {none}");
        }
    }
    for none in ["[]", "None"] {
        let keys = text("#: @", ANSWERS, none).replace('\n', ", ");
        assert_eq!(sizes(&format!("{{{keys}}}")), [4, 5], "{keys}");
    }
    for text in ["[]\n[2, 0, 3, 1]", "1: [1, 3, 0, 2]\n2: []", "{'1': [1, 3, 0, 2], '2': []}"] {
        assert_eq!(Reader::new().read(text).unwrap_err().problem, Problem::CutShort, "{text}");
    }
}
