use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use queenly::Solution;

use crate::{Ran, command, run};

#[test]
fn solutions_go_to_stdout_and_the_total_to_stderr() {
    let ran = run("list 8");
    assert_eq!(ran.says("92 solutions in").answer().lines().count(), 92);
    assert!(ran.out.starts_with("1 5 8 6 3 7 2 4\n"));
    assert_eq!(run("list 1").answer(), "1");
    assert_eq!(run("list 2").says("no solution").answer(), "");
    assert_eq!(run("list 3 -f leetcode").answer(), "[]");
}

#[test]
fn every_method_lists_the_same_solutions() {
    let sorted = |ran: Ran| ran.answer().lines().map(String::from).collect::<BTreeSet<_>>();
    for options in ["7", "7 --unique", "7 --queens a1 --blocked b3"] {
        let expected = run(&format!("list {options}"));
        for method in ["bitboard", "brute", "permute", "backtrack", "grid", "forward"] {
            assert_eq!(run(&format!("list {options} -m {method}")).answer(), expected.answer());
        }
        let expected = sorted(expected);
        assert_eq!(sorted(run(&format!("list {options} -m mrv"))), expected);
        assert_eq!(sorted(run(&format!("list {options} --by file"))), expected);
    }
}

#[test]
fn unique_lists_one_of_each_class() {
    for (n, classes) in [(1, 1), (4, 1), (5, 2), (8, 12), (9, 46)] {
        assert_eq!(run(&format!("list {n} --unique")).answer().lines().count(), classes);
    }
}

#[test]
fn a_limit_ends_a_listing_of_days() {
    assert_eq!(run("list 20 --limit 3").answer().lines().count(), 3);
    assert_eq!(run("list 20 --limit 0").answer(), "");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = command(Path::new("."), "list 18");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

#[test]
fn a_board_wider_than_a_word_is_listed_and_counted() {
    let full = Solution::new((1..70).step_by(2).chain((0..70).step_by(2)).collect()).unwrap();
    let given = full.queens().filter(|queen| queen.row() % 7 != 0);
    let given = given.map(|queen| queen.square().name(70)).collect::<Vec<_>>().join(",");
    let listed = run(&format!("list 70 --queens {given}"));
    assert!(listed.answer().lines().any(|line| line == full.to_string()));
    let counted = run(&format!("count 70 --queens {given}"));
    assert_eq!(counted.answer(), listed.out.lines().count().to_string());
}

#[test]
fn what_cannot_be_listed_is_refused_or_given_up() {
    run("list 100000000").is_refused("at most 128 rows");
    run("list 8 --method min-conflicts").is_refused("one solution or gives up");
    run("list 8 --method bitboard --by file").is_refused("backtrack");
    assert_eq!(run("list 100 --timeout 0.1").says("time limit").code, 3);
}
