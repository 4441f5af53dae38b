use crate::{run, run_with};

#[test]
fn bad_input_gets_one_line_that_names_it() {
    let cases: [(&[&str], &str); 23] = [
        (&["count", "0"], "from 1 to 100000000, not 0"),
        (&["count", "-3"], "not -3"),
        (&["count", "10^30"], "not 10^30"),
        (&["count", "1000000000000000000000000000000"], "from 1 to"),
        (&["count", "1,000"], "plain digits"),
        (&["count", "4-12"], "a range such as 4..12"),
        (&["solve", r#"{"n":6,"solvable":false}"#], "is not a size"),
        (&["check", "0 2 4 1 3", "--base", "1"], "--base"),
        (&["check", "-", "--all"], "--size"),
        (&["count", "8.5"], "whole number"),
        (&["count", "eight"], "\"eight\" is neither a size"),
        (&["count", "5..3"], "write 3..5"),
        (&["count", "8", "--queens", "z9"], "z9 is off the 8×8 board"),
        (&["count", "8", "--queens", "b4,B4"], "two queens are on b4"),
        (&["count", "8", "--size", "9"], "both 8 and 9"),
        (&["solve", "4..6"], "one board"),
        (&["solve", "my board.txt"], "no such file: my board.txt"),
        (&["solve", "boards/8"], "no such file"),
        (&["solve", "b4 d5"], "--size"),
        (&["solve", "20000", "--format", "grid"], "stops at N = 10000"),
        (&["check", "0"], "not 0"),
        (&["check", "19"], "read as columns"),
        (&["check", "-"], "standard input: no board"),
    ];
    for (arguments, cause) in cases {
        let ran = run(arguments);
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(
            ran.stderr.contains(cause) && ran.stderr.lines().count() == 1,
            "{arguments:?}: {}",
            ran.stderr
        );
    }
}

#[test]
fn a_board_is_a_size_a_text_or_a_stream() {
    let cases: [(&[&str], &str); 6] = [
        (&["８", "--queens", "B4，D5"], ""),
        (&["b4 d5", "--size", "8", "--queens", "b4"], ""),
        (&["8/8/8/3Q4/1Q6/8/8/8"], ""),
        (&[". . . 4 2", "--size", "8", "--base", "1"], ""),
        (&["-", "--queens", "d5"], r#"{"n":8,"queens":[[4,1]]}"#),
        (&["-", "--queens", "b4", "--queens", "d5"], "8\n"),
    ];
    for (arguments, stdin) in cases {
        assert_eq!(
            run_with(&[&["count"], arguments].concat(), stdin).stdout,
            "2\n",
            "{arguments:?}"
        );
    }
}

#[test]
fn an_open_base_is_noted_where_it_changes_the_answer() {
    let open = run(&["solve", "2 . . ."]);
    assert_eq!(open.stdout, "2 4 1 3\n");
    assert!(open.stderr.contains("--base"));
    let settled = run(&["solve", "2 . . .", "--base", "0"]);
    assert_eq!(settled.stdout, "3 1 4 2\n");
    assert!(!settled.stderr.contains("--base"));
    assert_eq!(run(&["check", "2 . . .", "--partial"]).stderr, "");
}

#[test]
fn what_is_no_board_is_refused_by_its_first_block() {
    assert!(run_with(&["count", "-"], "queenly-ledger 1\nn 8\n").stderr.contains("merge"));
    #[cfg(unix)]
    assert!(run(&["count", "/dev/zero"]).stderr.contains("a binary file"));
}
