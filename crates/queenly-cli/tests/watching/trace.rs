use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{run, run_in};

#[test]
fn by_file_goes_as_a_chess_player_would() {
    let ran = run("trace 8 --by file --first");
    let lines: Vec<&str> = ran.stdout.lines().map(str::trim).collect();
    let back = lines.iter().position(|line| line.contains("take back")).unwrap();
    let placed = lines[..back].iter().filter_map(|line| line.strip_prefix("Place a queen on "));
    assert_eq!(placed.collect::<Vec<_>>(), ["a1.", "b3.", "c5.", "d2.", "e4."]);
    assert_eq!(lines[back - 8], "f1 is attacked by the queen on a1, along rank 1.");
    assert_eq!(lines[back], "No safe square is left on file f: take back e4.");
    assert_eq!(lines[back + 1], "e5 is attacked by the queen on a1, along a diagonal.");
    assert_eq!(lines.last(), Some(&"Solution 1: a1 b5 c8 d6 e3 f7 g2 h4."));
    assert_eq!(ran.stderr, "Solutions: 1. Tries: 876. Placements: 113.\n");
}

#[test]
fn json_events_keep_the_contract() {
    let ran = run("trace 4 --json");
    let lines: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!(lines[0], r#"{"event":"place","square":[0,0]}"#);
    assert_eq!(lines[1], r#"{"event":"reject","square":[1,0],"by":[0,0]}"#);
    assert_eq!(lines[8], r#"{"event":"remove","square":[1,2]}"#);
    assert!(lines.contains(&r#"{"event":"solution","number":1,"columns":[1,3,0,2]}"#));
    let count = |kind: &str| ran.stdout.matches(kind).count();
    assert_eq!(["place", "reject", "remove", "solution"].map(count), [16, 44, 16, 2]);
}

#[test]
fn limit_counts_events_and_claims_no_ending() {
    let cut = run("trace 2 --limit 7");
    assert_eq!((cut.code, cut.stdout.lines().count()), (0, 7));
    assert!(!cut.stderr.contains("no solution"));
    assert!(run("trace 2 --limit 8").stderr.contains("there is no solution"));
}

#[test]
fn language_is_the_flag_or_else_the_locale() {
    let (english, chinese) = ("Place a queen on a4.\n", "在 a4 放一个皇后。\n");
    assert_eq!(run_in("zh_CN.UTF-8", "trace 4 --limit 1").stdout, chinese);
    assert_eq!(run_in("zh_CN.UTF-8", "trace 4 --limit 1 --lang en").stdout, english);
    assert_eq!(run_in("fr_FR.UTF-8", "trace 4 --limit 1").stdout, english);
    assert_eq!(run("trace 4 --limit 1 --lang zh").stdout, chinese);
}

#[test]
fn stuck_search_gives_up_and_claims_nothing() {
    for method in ["min-conflicts", "hill-climb"] {
        let ran = run(&format!("trace 3 --method {method}"));
        assert_eq!(ran.code, 3);
        assert!(ran.stdout.lines().last().unwrap().starts_with("Stuck"));
        assert!(ran.stderr.contains("gives up") && !ran.stderr.contains("no solution"));
        assert_eq!(run(&format!("trace 8 --method {method} --restarts 99")).code, 0);
    }
}

#[test]
fn option_that_the_method_ignores_is_noted() {
    assert!(run("trace 4 --seed 5").stderr.contains("backtrack makes no random choices"));
    assert!(!run("trace 4 --seed 5 --method hill-climb").stderr.contains("note"));
}

#[test]
fn dot_has_a_node_for_each_placement_or_try() {
    let tree = run("trace 4 --dot").stdout;
    let count = |text: &str| tree.matches(text).count();
    assert_eq!(["->", "solution", "dashed"].map(count), [16, 2, 4]);
    assert_eq!(run("trace 4 --dot --show-tries").stdout.matches("->").count(), 60);
    assert!(run("trace 8 --dot --limit 5").stdout.ends_with(";\n}\n"));
}

#[test]
fn closed_pipe_ends_an_endless_trace_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queenly"));
    command.args(["trace", "30", "--json"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
