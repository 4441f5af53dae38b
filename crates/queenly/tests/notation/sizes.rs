//! Programs that go through the sizes: N = 2 and 3 have no board, and every other size has.

use queenly::Board;
use queenly::check::{Checker, Expect, Report};
use queenly::notation::{Document, Problem, Reader, read};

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
    // A title's size may be overridden, and a map's keys may be rows.
    assert!(Reader::new().size(4).read("8 queens\n2 4 1 3\nfalse.").is_ok());
    assert_eq!(read(r#"{"0": 1, "1": 0, "2": null, "3": null}"#).unwrap().size(), 4);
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

#[test]
fn a_call_names_the_size_of_an_empty_list() {
    assert_eq!(sizes(">>> solve(4)\n[1, 3, 0, 2]\n>>> solve(3)\n[]"), [4]);
    assert_eq!(sizes("N=1: 1\nN=2: -\nN=4: 2 4 1 3\nN=5: 1 3 5 2 4"), [4, 5]);
    assert_eq!(sizes("Trial 1: stuck\nTrial 2: [1, 3, 0, 2]"), [4]);
    let error = Reader::new().read(">>> solve(4)\n[1, 3, 0, 2]\n>>> solve(5)\n[]").unwrap_err();
    assert_eq!(error.place.unwrap().line, 4);
    let error = read("3 queens: []\n4 queens: []\n5 queens: [0, 2, 4, 1, 3]").unwrap_err();
    assert_eq!(error.place.unwrap().line, 2);
}

#[test]
fn a_size_binds_the_pairs_among_the_words_after_it() {
    assert_eq!(read("n=5: {0: 1, 1: 3, 2: 0, 3: 2}").unwrap().size(), 5);
    assert_eq!(read("Solution 1 queens: x1=2 x2=4 x3=1 x4=3").unwrap().size(), 4);
}

fn grade(text: &str, size: usize, expect: Expect) -> Report {
    let reader = if expect == Expect::Count { Reader::new().expect_count() } else { Reader::new() };
    report(&reader.read(text).expect(text), size, expect)
}

fn report(document: &Document, size: usize, expect: Expect) -> Report {
    let mut checker = Checker::expecting(Board::new(size).unwrap(), expect).unwrap();
    document.entries().for_each(|entry| checker.add(&entry));
    checker.finish_with(document)
}

#[test]
fn each_total_is_checked_against_its_own_size() {
    for (header, frame) in [
        ("", "# @"),
        ("Saved: 2024-01-02\n", "#,@,0.25"),
        ("", "Q(#) = @"),
        ("n,count\n,\n", "#.0,@.0"),
        ("\"n\";\"count\";\"time\"\n", r##""#";"@";"0,25""##),
        ("", "N = #\n@"),
        ("", "n=#: @"),
        ("", "# queens has @ solutions"),
        ("", "There are @ solutions for N = #"),
        ("", "Board size: #\nSolutions: @"),
        ("", r#"{"n": #, "count": @}"#),
        ("| N | Solutions | Nodes |\n", "| # | @ | 17 |"),
        ("solutions,n\n", "@,#"),
        ("method,n,solutions\n,-,-\n", "brute,#,@"),
        ("n,nodes,solutions\n", "#,17,@"),
        ("N Queens Solutions\n", "# @"),
        ("N   Time   Solutions\n", "#   3 ms   @"),
        ("Method       N  Number of solutions\n", "Brute force  #  @"),
        ("   n  solutions\n", "0  #  @"),
        ("n\tmethod\tsolutions\n", "#\tbrute\t@\n#\tbacktrack\t@"),
    ] {
        let table = |counts: [&str; 5]| header.to_owned() + &text(frame, counts, "");
        let right = table(["1", "0", "0", "2", "10"]);
        for (size, count) in [(4, 2), (5, 10)] {
            let report = grade(&right, size, Expect::Count);
            assert!(report.is_ok(), "{right}");
            assert_eq!(report.total.unwrap().stated.count, count, "{right}");
        }
        assert!(!grade(&right, 6, Expect::Count).is_ok(), "{right}");
        let total = grade(&table(["1", "0", "0", "10", "10"]), 5, Expect::Count).total.unwrap();
        assert_eq!((total.stated.count, total.expected), (10, Some(2)), "{frame}");
    }
    assert_eq!(grade("N,solutions\n4,2 4 1 3\n5,1 3 5 2 4", 5, Expect::Count).boards, 2);
    assert!(grade("n=1: -1", 1, Expect::Count).total.is_none());
}

#[test]
fn a_table_of_counts_has_its_numbers_on_every_line() {
    let usual = ["5 oops", "5 10.5", "5 -10", "5"].map(|it| format!("N Solutions\n4 2\n{it}\n6 4"));
    let named = ["5,", "x,10", "5,-10"].map(|it| format!("method,n,count\na,4,2\nb,{it}\nc,6,4"));
    let shifted = ["Method N Count\nMRV 4 2\nBrute force 5 11".to_owned()];
    for text in usual.iter().chain(&named).chain(&shifted) {
        let error = Reader::new().expect_count().read(text).expect_err(text);
        assert_eq!((error.problem, error.place.unwrap().line), (Problem::NoCount, 3), "{text}");
    }
}

#[test]
fn a_header_names_the_counts() {
    for count in ["2680", "2.680", "2 680", "\"2,680\"", "2680.0"] {
        let total = grade(&format!("n;solutions\n11;{count}"), 11, Expect::Count).total.unwrap();
        assert_eq!(total.stated.count, 2680, "{count}");
    }
    for text in ["n,count\n4,2\n5,10\nTotal,12", "method,n,count\na,4,2\nb,5,10\nTotal,9,12"] {
        assert_eq!(grade(text, 5, Expect::Count).total.unwrap().stated.count, 10, "{text}");
    }
    let table = |unique| format!("N: Total Unique ms\n4: 2 1 0\n5: 10 {unique} 0\n6: 4 1 0");
    assert!(grade(&table(2), 6, Expect::Count).is_ok());
    let total = grade(&table(3), 6, Expect::Count).total.unwrap();
    assert_eq!((total.stated.count, total.is_right), (3, false));
    for boards in [
        "N,solutions\n4,2 4 1 3\n4,3 1 4 2",
        "n,total,cols\n4,2,2 4 1 3\n4,2,3 1 4 2",
        "n,total,row,col\n4,2,1,2\n4,2,2,4\n4,2,3,1\n4,2,4,3\n4,2,1,3\n4,2,2,1\n4,2,3,4\n4,2,4,2",
        "All solutions of N queens\n2 4 1 3\n3 1 4 2",
    ] {
        assert_eq!(grade(boards, 4, Expect::Count).boards, 2, "{boards}");
    }
}

#[test]
fn a_total_of_none_is_for_two_or_three_until_a_board_comes() {
    let both = "2 4 1 3\n3 1 4 2";
    assert!(grade(&format!("N = 3: 0 solutions\nN = 4\n{both}"), 4, Expect::All).is_ok());
    let report = grade(&format!("No solution for N = 3\n{both}\nTotal: 0"), 4, Expect::All);
    assert_eq!(report.coverage.unwrap().wrong_total.unwrap().count, 0);
    assert_eq!(grade("N=1: 2 solutions: [0]", 1, Expect::All).total.unwrap().stated.count, 2);
}

#[test]
fn a_size_or_a_total_on_a_boards_own_line_binds() {
    for board in [
        "[(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]",
        "{0: 0, 1: 2, 2: 4, 3: 1, 4: 3}",
        "row 0 col 0, row 1 col 2, row 2 col 4, row 3 col 1, row 4 col 3",
        "Q4/2Q2/4Q/1Q3/3Q1",
    ] {
        for frame in ["size #: @", "#x# board: @", "Board size # -> @", "#皇后的解：@", "@ (N=#)"]
        {
            let solves = |size| {
                let text = frame.replace('#', size).replace('@', board);
                read(&text).is_ok_and(|board| board.is_solved())
            };
            assert_eq!([solves("5"), solves("6")], [true, false], "{frame} {board}");
        }
        let document = Reader::new().read(&format!("11 solutions, first: {board}")).unwrap();
        assert_eq!(document.total().unwrap().count, 11, "{board}");
    }
    let text = "Size: 5, Board: [(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)]";
    assert_eq!(sizes(text), [5]);
}

#[test]
fn a_count_may_stand_in_a_frame() {
    let total = |size, text: &str| {
        let document = Reader::new().size(size).expect_count().read(text).ok()?;
        document.total().map(|total| total.count)
    };
    for frame in ["Some(@)", "@.0", "@L", "@;", "@ 个", "(#, @)", "@ for n=#", "a(#) = @"] {
        for (size, count) in [(1, 1), (1, 0), (6, 4), (8, 92), (8, 93)] {
            let text = frame.replace('#', &size.to_string()).replace('@', &count.to_string());
            assert_eq!(total(size, &text), Some(count), "{text}");
        }
    }
    for text in [
        "Error(4)",
        "-4",
        "4.5",
        "(5, 4)",
        "(4, 6)",
        "Enter N > 4:",
        "Using 4 threads",
        "Go\n0 for n=6",
    ] {
        assert_eq!(total(6, text), None, "{text}");
    }
}

#[test]
fn counts_of_several_sizes_may_each_show_a_board() {
    let is_ok = |reader: Reader, text: &str| {
        reader.expect_count().read(text).is_ok_and(|it| report(&it, 4, Expect::Count).is_ok())
    };
    for text in [
        "N = 1\nSolutions = 1\n[0]\nN = 4\nSolutions = 2\n[1, 3, 0, 2]\nN = 5\nSolutions = 10\n[0, 2, 4, 1, 3]",
        "3 queens: 0 solutions\n[1, 3, 0, 2]\n4 queens: 2 solutions\n[0, 2, 4, 1, 3]\n5 queens: 10 solutions",
    ] {
        assert!(is_ok(Reader::new(), text), "{text}");
        assert!(!is_ok(Reader::new().expected_size(4), text), "{text}");
        assert!(!is_ok(Reader::new(), &text.replace("10", "11")), "{text}");
        assert!(!is_ok(Reader::new(), &text.replace("4, 1, 3]", "4, 3, 1]")), "{text}");
    }
}
