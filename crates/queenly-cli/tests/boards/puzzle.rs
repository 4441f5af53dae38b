use serde_json::{Value, json};

use crate::{run, run_with};

const ONE: &str = "ABCC\nAACC\nADDC\nDDDD\n";
/// Its solutions include 1 3 5 2 4, and also some with two queens on a long diagonal.
const STRIPES: &str = "AAAAA/BBBBB/CCCCC/DDDDD/EEEEE";

#[test]
fn what_puzzle_writes_has_one_solution_when_it_is_read_back() {
    for kind in ["classic", "regions"] {
        let make = ["puzzle", "7", "--kind", kind, "--difficulty", "hard", "--seed", "5"];
        let (text, object) = (run(&make).stdout, run(&[&make[..], &["--json"]].concat()).stdout);
        let parsed: Value = serde_json::from_str(&object).unwrap();
        assert_eq!((&parsed["n"], &parsed["difficulty"]), (&json!(7), &json!("hard")));
        assert_eq!(parsed["regions"].as_array().map(Vec::len), (kind == "regions").then_some(7));
        let columns = parsed["solution"].as_array().unwrap().iter();
        let columns =
            Vec::from_iter(columns.map(|column| (column.as_u64().unwrap() + 1).to_string()));
        for input in [text, object].into_iter().take(if kind == "regions" { 2 } else { 1 }) {
            assert_eq!(run_with(&["count", "-"], &input).stdout, "1\n", "{input}");
            assert_eq!(run_with(&["solve", "-"], &input).stdout.trim(), columns.join(" "));
        }
    }
}

#[test]
fn a_set_starts_with_the_one_puzzle_of_its_seed_and_a_random_seed_is_shown() {
    let set = run(&["puzzle", "6", "--kind", "regions", "--count", "30"]);
    let seed = set.stderr.trim().rsplit(' ').next().unwrap();
    assert!(
        set.stdout.starts_with(&run(&["puzzle", "6", "--kind", "regions", "--seed", seed]).stdout)
    );
    assert_eq!(run_with(&["count", "-"], &set.stdout).stdout, "1\n".repeat(30));
}

#[test]
fn what_cannot_be_made_is_refused_and_prints_nothing() {
    for (arguments, reason) in [
        (&["puzzle", "13"][..], "N = 5 to 12"),
        (&["puzzle", "5", "--difficulty", "hard"], "Take N = 6 or more"),
        (&["puzzle", "5", "--difficulty", "easy", "--count", "10000"], "ask for fewer"),
    ] {
        let ran = run(arguments);
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.contains(reason), "{}", ran.stderr);
    }
}

#[test]
fn a_letter_grid_is_counted_listed_and_solved_by_its_own_rules() {
    assert_eq!(run(&["count", STRIPES]).stdout, "14\n");
    assert_eq!(run(&["count", STRIPES, "--queens", "a5", "--blocked", "c4"]).stdout, "1\n");
    assert_eq!(run(&["list", STRIPES, "--limit", "3"]).stdout, "1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5\n");
    assert_eq!(run_with(&["solve", "-", "-f", "squares"], ONE).stdout, "a2 b4 c1 d3\n");
    let none = run_with(&["solve", "-", "--blocked", "b4"], ONE);
    assert_eq!((none.code, none.stderr.trim()), (1, "This puzzle has no solution."));
    let all = run(&["list", STRIPES, "--json"]).stdout;
    assert_eq!(run_with(&["check", "-"], &all).code, 0);
}

#[test]
fn check_judges_an_answer_by_the_region_rules() {
    assert_eq!(run_with(&["check", "-", "--queens", "a2,b4,c1,d3"], ONE).code, 0);
    let wrong = run_with(&["check", "-", "--queens", "c4,a3,d2,b1"], ONE);
    assert_eq!(wrong.code, 1);
    assert!(wrong.stdout.contains("The queens on c4 and d2 are both in region C."));
    let bare = run_with(&["check", "-"], ONE);
    assert_eq!(bare.code, 1);
    assert!(bare.stdout.contains("exactly one solution, and it is easy"));
    assert_eq!(run_with(&["check", "-", "--partial", "--queens", "b4"], ONE).code, 0);
}

#[test]
fn a_faulty_grid_and_what_does_not_apply_are_refused_by_name() {
    let json = run(&["puzzle", "5", "--kind", "regions", "--json"]).stdout;
    for (arguments, input, reason) in [
        (&["count", "-"][..], "ABCC\nAAC\nADDC\nDDDD", "standard input: row 2 of the grid has 3"),
        (&["solve", "-"], "AACC\nAACC\nADDC\nDDDD", "too few regions"),
        (&["count", "-", "--unique"], ONE, "--unique does not apply to a region puzzle"),
        (&["trace", "-"], &json, "only count, list, solve, check and draw"),
    ] {
        let ran = run_with(arguments, input);
        assert_eq!(ran.code, 2);
        assert!(ran.stderr.contains(reason), "{}", ran.stderr);
    }
}

#[test]
fn a_grid_of_queens_and_crosses_stays_a_board() {
    assert_eq!(run_with(&["check", "-"], "XQXX\nXXXQ\nQXXX\nXXQX\n").code, 0);
}

#[test]
fn a_set_is_drawn_as_a_sheet_and_as_its_answer_key() {
    for kind in ["classic", "regions"] {
        let set = run(&["puzzle", "6", "--kind", kind, "--count", "7", "--seed", "1"]).stdout;
        let sheet = run_with(&["draw", "-", "-o", "-"], &set).stdout;
        assert!(sheet.contains("Puzzle 7") && sheet.contains("medium") && !sheet.contains("<use"));
        let key = run_with(&["draw", "-", "--answers", "-o", "-"], &set).stdout;
        assert!(key.contains("Answers"));
        assert_eq!(key.matches("<use").count(), 7 * 6);

        let folder = tempfile::tempdir().unwrap();
        let pdf = folder.path().join("sheet.pdf");
        assert_eq!(run_with(&["draw", "-", "-o", pdf.to_str().unwrap()], &set).code, 0);
        assert!(String::from_utf8_lossy(&std::fs::read(pdf).unwrap()).contains("/Count 2"));
    }
    let several = run(&["draw", STRIPES, "--answers", "-o", "-"]);
    assert!(several.code == 2 && several.stderr.contains("puzzle 1 has more than one solution"));
    assert_eq!(
        run(&["draw", STRIPES, "--solutions", "-o", "-"]).stdout.matches("<use").count(),
        14 * 5
    );
}
