use serde_json::{Value, json};

use crate::{run, run_with};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/boards");

#[test]
fn each_sample_gets_the_verdict_that_its_table_lists() {
    let table = std::fs::read_to_string(format!("{SAMPLES}/README.md")).unwrap();
    let rows: Vec<&str> = table.lines().filter(|line| line.starts_with('|')).skip(2).collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let fields: Vec<&str> = row.split('|').map(str::trim).collect();
        let file = format!("{SAMPLES}/{}", fields[1]);
        let arguments: Vec<&str> =
            ["check", &file].into_iter().chain(fields[2].split_whitespace()).collect();
        let ran = run(&arguments);
        assert_eq!(ran.code.to_string(), fields[3], "{row}\n{}{}", ran.stdout, ran.stderr);
        assert_eq!(ran.stderr.is_empty(), ran.code < 2, "{row}\n{}", ran.stderr);
    }
}

#[test]
fn faults_are_named() {
    for (file, flags, words) in [
        ("attack.txt", &[][..], "c8 and g4 attack each other along a diagonal"),
        ("attack.txt", &["--lang", "zh"], "c8 与 g4"),
        ("attack.txt", &["--coords", "0"], "row 0 column 2 and row 4 column 6 attack"),
        ("partial.txt", &["--coords", "chess"], "rank 6 has none"),
        ("partial.txt", &[], "only 2 of 6 queens are placed: row 1 has none"),
        ("duplicate.txt", &["--all"], "line 11 (board 11) repeats line 5"),
        ("luogu.txt", &["--all"], "missing: 5 3 1 6 4 2"),
        ("chess.fen", &["--blocked", "e8"], "a queen is on e8, which is blocked"),
    ] {
        let ran = run(&[&["check", &format!("{SAMPLES}/{file}")], flags].concat());
        assert!(ran.code == 1 && ran.stdout.contains(words), "{file}: {}", ran.stdout);
    }
}

#[test]
fn digits_are_columns_unless_queens_are_given() {
    assert_eq!(run(&["check", "15863724"]).stdout, "ok: a solution for N = 8\n");
    assert_eq!(run(&["check", "04752613"]).code, 0);
    assert_eq!(run(&["check", "1"]).code, 0);
    assert_eq!(run(&["check", "4", "--queens", "a2,b4,c1,d3"]).code, 0);
    assert!(run(&["check", "8", "--queens", "a1,b2"]).stdout.starts_with("b2 and a1 attack"));
}

#[test]
fn every_listing_of_ours_is_complete() {
    for format in ["columns", "squares", "grid", "matrix", "fen", "json", "leetcode"] {
        for puzzle in [&["1"][..], &["3"], &["6"], &["7", "--queens", "b4", "--blocked", "a1"]] {
            let listing = run(&[&["list", "--format", format], puzzle].concat()).stdout;
            let ran = run_with(&[&["check", "-", "--all", "--size"], puzzle].concat(), &listing);
            assert_eq!(ran.code, 0, "{format} {puzzle:?}: {}{}", ran.stdout, ran.stderr);
        }
    }
}

#[test]
fn a_wrong_total_fails_only_a_whole_listing() {
    let listing = "2 4 1 3\n3 1 4 2\nFound 3 solutions\n";
    assert_eq!(run_with(&["check", "-"], listing).code, 0);
    let ran = run_with(&["check", "-", "--all"], listing);
    assert!(
        ran.code == 1 && ran.stdout.starts_with("line 3 states a total of 3, but the total is 2")
    );
    assert_eq!(run_with(&["check", "-", "--all"], "N = 3\nTotal: 0").code, 0);
}

#[test]
fn json_holds_the_faults_with_zero_based_squares() {
    let ran = run_with(&["check", "-", "--all", "--json"], "2 4 1 3\n3 1 4 3\n");
    let attacks = json!([
        {"queens": [[0, 2], [3, 2]], "along": "column"},
        {"queens": [[1, 0], [3, 2]], "along": "diagonal"},
        {"queens": [[2, 3], [3, 2]], "along": "anti-diagonal"},
    ]);
    let expected = json!({
        "ok": false, "n": 4, "boards": "2", "wrong": "1", "repeats": "0",
        "findings": [{"board": 2, "line": 2, "n": 4, "faults": [{"fault": "attacks", "count": "3", "first": attacks}]}],
        "all": {"solutions": "2", "missing": "1", "first_missing": [[2, 0, 3, 1]], "wrong_total": null},
        "expect": "all", "boards_wanted": null, "verdict": "wrong: N = 4 has 2 solutions; 1 found, 1 missing, 1 invalid",
        "read": {"notations": ["columns"], "total": null, "passed_over": "0", "other_lines": []},
    });
    assert_eq!((ran.code, serde_json::from_str::<Value>(&ran.stdout).unwrap()), (1, expected));
}

#[test]
fn outputs_that_are_easy_to_misread_get_their_verdicts() {
    let folder = format!("{SAMPLES}/../reading");
    let table = std::fs::read_to_string(format!("{folder}/cases.tsv")).unwrap();
    assert_eq!(table.lines().count(), 45);
    for row in table.lines().skip(1) {
        let [file, arguments, exits, stdout, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let file = format!("{folder}/{file}");
        let ran = run(&arguments.split(' ').chain([file.as_str()]).collect::<Vec<_>>());
        assert!(exits.contains(&ran.code.to_string()), "{row}\n{}{}", ran.stdout, ran.stderr);
        assert!(stdout.is_empty() || ran.stdout.trim() == stdout, "{row}\n{}", ran.stdout);
    }
}

#[test]
fn the_verdict_says_what_was_read_and_explain_shows_each_line() {
    let listing =
        "My homework\nN = 4\n\nSolution 1:\n1 3 0 2\nSolution 2:\n2 0 3 1\n---\nTotal: 2\n";
    let expected = "\
1  remark   My homework
2  size     N = 4
3  blank
4  title    Solution 1:
5  board 1  1 3 0 2
6  title    Solution 2:
7  board 2  2 0 3 1
8  rule     ---
9  total    Total: 2
ok: all 2 solutions for N = 4, once each (read 2 boards as columns from 0; checked the total 2 on line 9; passed over 3 lines)
";
    assert_eq!(run_with(&["check", "-", "--all", "--explain"], listing).stdout, expected);
    assert!(run_with(&["check", "-"], listing).stdout.contains("did not check the total 2"));
    let ran = run_with(&["check", "-", "--all", "--explain", "--json"], listing);
    let object: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(object["lines"][6], json!({"line": 7, "role": "board", "board": 2}));
    assert_eq!(
        object["read"]["total"],
        json!({"count": "2", "line": 9, "checked": true, "expected": "2"})
    );
    assert_eq!(object["read"]["passed_over"], "3");
}

#[test]
fn traditional_chinese_is_quoted_as_it_was_written() {
    let ran = run_with(&["check", "-", "--explain"], "第1種解: 2 4 1 3\n總共有2種解");
    assert!(ran.stdout.starts_with("1  board 1  第1種解: 2 4 1 3\n2  total    總共有2種解\n"));
    for (text, word) in [
        ("第1種解: 2 4 1 3\n第2種解: 3 1 4 數", "\"數\""),
        ("障碍\n障礙: (0, 1) (2, 2)\n2 4 1 3", "障礙"),
        ("障礙: (0, 1) (2, 2)\n2 4 1 3", "障礙"),
        (r#"{"n": 4, "queens": [[0, 1]], "障礙": [[1, 1]]}"#, "障礙"),
    ] {
        let stderr = run_with(&["check", "-"], text).stderr;
        assert!(stderr.contains(word), "{stderr}");
    }
    let grid = "口後口口\n口口口後\n後口口口\n口口後口";
    assert!(run_with(&["check", "-", "--queen-mark", "後"], grid).stdout.starts_with("ok"));
}

#[test]
fn errors_and_notes_follow_the_language_and_name_the_flag() {
    let stderr = |flags: &[&str], text| run_with(&[&["check", "-"], flags].concat(), text).stderr;
    assert!(
        stderr(&["--lang", "zh"], ".Q..\n...Q\nQ..\n..Q.")
            .contains("第 3 行第 1 个字符：这一行有 3 格，应为 4 格")
    );
    let two_marks = ". * # .\n# . . *\n* . . #\n. # * .";
    assert!(stderr(&[], two_marks).contains("--queen-mark"));
    let ran = run_with(&["check", "-", "--queen-mark", "*", "--blocked-mark", "#"], two_marks);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    assert!(stderr(&[], "* * .\n. . .\n. . .").contains("--blocked-mark '*'"));
    assert!(!stderr(&[], ".Q..\n...Q\nQ...").contains("--"));
}

#[test]
fn a_text_of_counts_is_told_the_flag_that_checks_them() {
    let advises = |text| run_with(&["check", "-"], text).stderr.contains("--expect count");
    for text in ["8 queens: 92 solutions", "1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n7 40\n8 92"] {
        assert!(advises(text), "{text}");
        assert_eq!(run_with(&["check", "-", "--expect", "count"], text).code, 0, "{text}");
    }
    for text in ["Hello", "2411", "2 4 1 1\nTotal: 1", "15863724\n1683742"] {
        assert!(!advises(text), "{text}");
    }
}

#[test]
fn boards_side_by_side_are_named_as_the_cause() {
    let rows = ["|_|Q|_|_|", "|_|_|_|Q|", "|Q|_|_|_|", "|_|_|Q|_|"];
    let text = rows.map(|row| format!("{row}  {row}\n")).concat();
    assert!(run_with(&["check", "-"], &text).stderr.contains("side by side"));
}
