//! Assignments: `check --expect`, a class of files, and `grade`.

use serde_json::Value;

use crate::{run, run_with};

#[test]
fn each_kind_of_assignment_is_held_to_what_it_asks() {
    for (size, expect, text, code, words) in [
        ("4", "one", "3 1 4 2", 0, "ok: a solution"),
        ("4", "one", "No solution", 1, "0 boards for N = 4, where 1 should be"),
        ("4", "one", "2 4 1 3\n3 1 4 2", 1, "2 boards"),
        ("3", "one", "Solution does not exist", 0, "there is no solution"),
        ("3", "one", "1 3 2", 1, "attack"),
        ("3", "one", "Found 1 solution", 1, "a total of 1, but the total is 0"),
        ("8", "one", "2 4 1 3", 1, "it is 4×4, not 8×8"),
        ("8", "count", "Enter N: 92", 0, "checked the total 92 "),
        ("8", "count", "Q(8) = 92\nTime: 5", 0, "checked the total 92 "),
        ("8", "count", "8\t92", 0, "checked the total 92 "),
        ("8", "count", "Total: 91\nTotal: 92", 1, "a total of 91"),
        ("8", "count", "12 unique solutions", 1, "a total of 12, but the total is 92"),
        ("8", "count", "Time: 92", 1, "no total is stated"),
        ("12", "count", "14,200", 0, "checked the total 14,200 "),
        ("1", "count", "1", 0, "checked the total 1 "),
        ("2", "count", "无解", 0, "checked the total 0 "),
        ("6", "first:2", "2 4 6 1 3 5\n3 6 2 5 1 4\n4", 0, "checked the total 4 "),
        ("6", "first:2", "3 6 2 5 1 4\n2 4 6 1 3 5", 1, "the solution here is 2 4 6 1 3 5"),
        ("6", "first:2", "2 4 6 1 3 5", 1, "where 2 should be"),
        ("4", "first:3", "2 4 1 3\n3 1 4 2\n2", 0, "the first 2 solutions"),
        (
            "5",
            "unique",
            "5 3 1 4 2\n2 5 3 1 4\nTotal: 10, unique solutions: 2",
            0,
            "all 2 fundamental",
        ),
        ("5", "unique", "1 3 5 2 4\n5 3 1 4 2", 1, "is a turn or a flip of line 1"),
        ("5", "unique", "1 3 5 2 4\n2 5 3 1 4\nTotal: 3", 1, "a total of 3, but the total is 2"),
        ("4", "all", "2 4 1 3\n3 1 4 2\nFound 3 unique solutions", 1, "a total of 3"),
        ("1", "all", "Solution 1: 1\n1", 0, "checked the total 1 "),
    ] {
        let ran = run_with(&["check", "-", "--size", size, "--expect", expect], text);
        assert!(
            ran.code == code && ran.stdout.contains(words),
            "{text}\n{}{}",
            ran.stdout,
            ran.stderr
        );
    }
}

#[test]
fn output_of_another_size_is_a_wrong_answer_with_its_json() {
    for text in [".Q..\n...Q\nQ...\n..Q.", "2 4 6 1 3 5", "a2 b4 c1 d3", "1Q2/3Q/Q3/2Q1", "2413"] {
        let ran = run_with(&["check", "-", "--size", "5", "--json"], text);
        let object: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        assert_eq!(
            (ran.code, &object["findings"][0]["faults"][0]["fault"]),
            (1, &"other-size".into()),
            "{text}"
        );
    }
}

#[test]
fn a_class_gets_a_row_each_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("=1+1.txt", "2 4 1 3\n3 1 4 2\n"), ("007", "2 4 1 3\n"), ("李,雷.txt", "2 4 oops 3\n")];
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let check = |flag: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_queenly"));
        command
            .current_dir(folder.path())
            .env("LC_ALL", "C")
            .args(["check", "--size", "4", "--all", flag]);
        let output = command.args(files.map(|file| file.0)).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let book = check("--csv");
    let rows: Vec<_> = csv::Reader::from_reader(book.as_bytes()).into_records().flatten().collect();
    let results: Vec<_> = rows.iter().map(|row| (&row[0], &row[1], &row[6])).collect();
    assert_eq!(
        results,
        [("'=1+1.txt", "ok", "0"), ("'007", "wrong", "1"), ("李,雷.txt", "unreadable", "")]
    );
    let objects: Vec<Value> =
        check("--json").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&objects[0]["ok"], &objects[1]["file"]), (&true.into(), &"007".into()));
    assert!(check("--lang=en").lines().nth(1).unwrap().ends_with("missing: 3 1 4 2"));
}

#[test]
fn our_own_commands_pass_at_every_size() {
    for (expect, command) in [
        ("all", &["list", "{n}", "--format", "grid"][..]),
        ("all", &["list", "-"]),
        ("unique", &["list", "{n}", "--unique"]),
        ("first:3", &["list", "{n}", "--limit", "3"]),
        ("count", &["count", "{n}"]),
    ] {
        let grade =
            ["grade", "--sizes", "1..6,8", "--expect", expect, "--", env!("CARGO_BIN_EXE_queenly")];
        let ran = run(&[&grade, command].concat());
        assert!(ran.code == 0 && ran.stdout.ends_with("ok: 7 of 7 sizes pass\n"), "{}", ran.stdout);
    }
}

#[cfg(unix)]
#[test]
fn the_first_failing_size_is_given_with_its_reason() {
    for (script, size, result, reason) in [
        ("echo 2", 5, "wrong", "a total of 2, but the total is 10"),
        ("echo 2; echo oops >&2; exit 3", 4, "exit", "oops"),
        ("kill -SEGV $$", 4, "exit", "SIGSEGV"),
        ("yes", 4, "flood", "over 1 MB"),
        ("yes >&2", 4, "flood", "over 1 MB"),
        ("echo 2 4 oops 3", 4, "unreadable", "\"oops\""),
    ] {
        let flags =
            ["grade", "--sizes", "4..5", "--expect", "count", "--max-output", "1", "--json"];
        let ran = run(&[&flags[..], &["--", "sh", "-c", script]].concat());
        let object: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!((ran.code, &object["first_failure"]["n"]), (1, &size.into()), "{script}");
        assert_eq!(object["sizes"][size - 4]["result"], result);
        assert!(object["first_failure"]["reason"].as_str().unwrap().contains(reason), "{object}");
    }
    assert_eq!(run(&["grade", "--expect", "all", "--", "./no-such-program"]).code, 2);
    assert!(run(&["grade", "--help"]).stdout.contains("no sandbox"));
}

#[cfg(unix)]
#[test]
fn no_process_outlives_its_run() {
    use std::io::Read;
    for (end, timeout, words) in
        [("wait", "1", "timed out after 1 s"), ("echo 2", "60", "ok: 1 of 1")]
    {
        // The pipe is closed only when the background process has ended.
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let script = format!("exec 3>'{}'; (sleep 30; echo alive >&3) & {end}", pipe.display());
        let reader = std::thread::spawn(move || {
            let mut said = String::new();
            std::fs::File::open(pipe).unwrap().read_to_string(&mut said).unwrap();
            said
        });
        let ran = run(&[
            "grade",
            "--sizes",
            "4",
            "--expect",
            "count",
            "--timeout",
            timeout,
            "--",
            "sh",
            "-c",
            &script,
        ]);
        assert!(ran.stdout.contains(words), "{}", ran.stdout);
        assert_eq!(reader.join().unwrap(), "");
    }
}
