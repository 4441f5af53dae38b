use assert_cmd::cargo::cargo_bin_cmd;
use queenly::{Random, Solution, Square};
use serde_json::{Value, json};

/// The exit code, stdout and stderr of `queenly solve` with these arguments.
fn solve(arguments: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("queenly");
    let output =
        command.env("LC_ALL", "C").arg("solve").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn solution(arguments: &str) -> Solution {
    let (code, stdout, stderr) = solve(arguments);
    assert_eq!((code, stderr.as_str()), (0, ""));
    let columns = stdout.split_whitespace().map(|column| column.parse::<usize>().unwrap() - 1);
    Solution::new(columns.collect()).unwrap()
}

#[test]
fn prints_a_solution_in_any_format() {
    assert_eq!(solve("4").1, "2 4 1 3\n");
    assert_eq!(solve("4 --format fen").1, "1Q2/3Q/Q3/2Q1\n");
    let board: Value = serde_json::from_str(&solve("4 --blocked b4 --json").1).unwrap();
    assert_eq!(
        board,
        json!({"n": 4, "queens": [[0, 2], [1, 0], [2, 3], [3, 1]], "blocked": [[0, 1]]})
    );
    assert_eq!(solution("100000").size(), 100_000);
}

#[test]
fn keeps_the_given_queens() {
    let solution = solution("8 --queens b4,d5");
    assert_eq!((solution.columns()[4], solution.columns()[3]), (1, 3));
}

#[test]
fn a_seed_picks_the_solution() {
    assert_eq!(solution("50 --seed 1"), solution("50 --seed 1"));
    assert_ne!(solution("50 --seed 1"), solution("50 --seed 2"));
}

#[test]
fn none_exits_with_1_and_says_why_on_stderr() {
    for (arguments, why) in [
        ("3", "A 3×3 board is too small"),
        ("8 --queens a1,a5", "a5 and a1 attack each other along a file"),
        ("4 --queens b4,c2", "No square is left on rank 3"),
        ("4 --blocked c1,c2,c3,c4", "No square is left on file c"),
        ("6 --queens a1", "No solution has a queen on a1"),
        ("4 --blocked b4,c4", "The blocked squares allow no solution"),
        ("6 --queens a1 --lang zh", "无解。没有哪个解在 a1 放皇后。"),
    ] {
        let (code, stdout, stderr) = solve(arguments);
        assert_eq!((code, stdout.as_str()), (1, ""), "{arguments}");
        assert!(stderr.contains(why), "{arguments}: {stderr}");
    }
}

#[test]
fn none_in_json_gives_the_reason_as_data() {
    for (arguments, reason) in [
        ("2", json!({"kind": "size"})),
        (
            "4 --queens a1,b2",
            json!({"kind": "attack", "queens": [[2, 1], [3, 0]], "along": "anti-diagonal"}),
        ),
        ("4 --queens b4,c2", json!({"kind": "empty-row", "row": 1})),
        ("4 --blocked c1,c2,c3,c4", json!({"kind": "empty-column", "column": 2})),
        ("6 --queens a1", json!({"kind": "queens", "queens": [[5, 0]]})),
        ("4 --blocked b4,c4", json!({"kind": "blocked"})),
    ] {
        let (code, stdout, _) = solve(&format!("{arguments} --json"));
        let answer: Value = serde_json::from_str(&stdout).unwrap();
        assert_eq!((code, &answer["solvable"], &answer["reason"]), (1, &json!(false), &reason));
    }
}

#[test]
fn a_time_limit_is_giving_up_and_not_a_no() {
    let (size, random) = (120, &mut Random::new(0));
    let squares = (0..size * size).map(|index| Square::new(index / size, index % size));
    let blocked = squares.filter(|s| {
        random.below(size) >= 5 && s.column != s.row * 7 % size && s.column != s.row * 11 % size
    });
    let names: Vec<String> = blocked.map(|square| square.name(size)).collect();
    let lists: Vec<String> =
        names.chunks(1000).map(|names| format!("--blocked {}", names.join(","))).collect();
    let arguments = format!("{size} --timeout 0.05 {}", lists.join(" "));

    let (code, stdout, stderr) = solve(&arguments);
    assert_eq!((code, stdout.as_str()), (3, ""));
    assert!(stderr.starts_with("Gave up"), "{stderr}");
    let answer: Value = serde_json::from_str(&solve(&format!("{arguments} --json")).1).unwrap();
    assert_eq!((&answer["solvable"], &answer["reason"]["kind"]), (&Value::Null, &json!("timeout")));
}

#[test]
fn bad_arguments_exit_with_2() {
    for arguments in
        ["0", "4..6", "8 --queens z9", "8 --timeout 0", "8 --timeout soon", "8 --seed -1"]
    {
        let (code, stdout, stderr) = solve(arguments);
        assert_eq!((code, stdout.as_str()), (2, ""), "{arguments}");
        assert!(stderr.starts_with("error: "), "{stderr}");
    }
}

#[test]
fn none_stays_none_on_a_closed_pipe() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_queenly"));
    let status = command.args(["solve", "3", "--json"]).stdout(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_board_that_needs_more_memory_than_is_allowed_is_refused() {
    for arguments in ["100000000", "30000000 --seed 1", "40000000 --format squares"] {
        let script = format!("ulimit -v 600000; exec \"$0\" solve {arguments}");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_queenly")]).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains("MB of memory"), "{message}");
    }
}
