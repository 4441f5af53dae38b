use serde_json::Value;

use crate::run;

fn rows(arguments: &str) -> Vec<Value> {
    let ran = run(&format!("compare {arguments} --json"));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    serde_json::from_str(&ran.stdout).unwrap()
}

fn figures(row: &Value) -> String {
    let fields = ["method", "solutions", "tries", "placements"];
    fields.map(|field| row[field].as_str().unwrap()).join(" ")
}

#[test]
fn eight_gives_the_reference_figures() {
    let rows = rows("8 --timeout 600");
    assert!(rows.iter().all(|row| row["n"] == 8 && row["complete"] == true));
    assert!(rows.iter().all(|row| row["seconds"].as_f64() > Some(0.0)));
    let expected = [
        "brute 92 19173960 19173960",
        "permute 92 109600 109600",
        "backtrack 92 15720 2056",
        "grid 92 15720 2056",
        "forward 92 1724 1724",
        "mrv 92 1360 1360",
    ];
    assert_eq!(rows.iter().map(figures).collect::<Vec<_>>(), expected);
}

#[test]
fn first_stops_at_one_solution_and_takes_in_the_local_searches() {
    let rows = rows("8 --first --restarts 99 --timeout 600");
    assert_eq!(rows.len(), 10);
    assert!(rows.iter().all(|row| row["solutions"] == "1" && row["complete"] == true));
    assert_eq!(figures(&rows[0]), "brute 1 1485548 1485548");
    assert_eq!(figures(&rows[2]), "backtrack 1 876 113");
}

#[test]
fn runs_give_how_many_seeds_are_solved_and_the_mean_work() {
    let tries = |row: &Value| row["tries"].as_str().unwrap().parse::<u64>().unwrap();
    let one = |seed| rows(&format!("8 -m hill-climb --seed {seed}")).remove(0);
    let singly: Vec<Value> = (5..15).map(one).collect();
    let solved = singly.iter().filter(|row| row["solutions"] == "1").count();
    let together = &rows("8 -m hill-climb,mrv --seed 5 --runs 10");
    assert!(together[0]["runs"] == 10 && together[0]["solved"] == solved && solved > 0);
    assert_eq!(together[0]["share"], solved as f64 / 10.0);
    assert_eq!(tries(&together[0]), (singly.iter().map(tries).sum::<u64>() + 5) / 10);
    assert!(together[1]["runs"] == 1 && together[1]["solutions"] == "92");
    assert_eq!(rows("8 --runs 2").len(), 4);
}

#[test]
fn a_start_is_where_each_local_search_begins() {
    let rows = rows("4 --start 2,4,1,3");
    assert!(
        rows.len() == 4 && rows.iter().all(|row| row["tries"] == "0" && row["solutions"] == "1")
    );
    let first = run("trace 8 -m hill-climb --start 5,6,7,4,5,6,7,6 --limit 1 --lang en").stdout;
    assert!(first.ends_with("12 attacking pairs left.\n"), "{first}");
    for (arguments, cause) in [
        ("trace 4 --start 2,4,1,3", "--method hill-climb"),
        ("trace 4 -m anneal --start a1,b1", "a1 and b1 share a row"),
        ("compare 3 --start 2,4,1,3", "in --start"),
    ] {
        let ran = run(arguments);
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }
}

#[test]
fn unfinished_search_is_marked_and_kept() {
    let cut = &rows("20 --methods brute --timeout 0.05")[0];
    assert!(cut["complete"] == false && cut["outcome"] == "cut-short" && cut["tries"] != "0");
    let stuck = &rows("3 --methods hill-climb")[0];
    assert!(stuck["complete"] == false && stuck["outcome"] == "stuck");
}

#[test]
fn range_as_csv_or_in_a_pipe() {
    for (flag, separator) in [(" --csv", ","), ("", "\t")] {
        let text = run(&format!("compare 3..4 --methods backtrack{flag}")).stdout;
        let start = |line: &str| line.split(separator).take(5).collect::<Vec<_>>().join(" ");
        let lines: Vec<String> = text.lines().map(start).collect();
        let header = "n method solutions tries placements";
        assert_eq!(lines, [header, "3 backtrack 0 18 5", "4 backtrack 2 60 16"]);
    }
}

#[cfg(unix)]
#[test]
fn terminal_shows_bars_and_what_was_cut_short() {
    let mut terminal =
        crate::terminal::Terminal::run("compare 20 --first -m brute,mrv --timeout 1");
    terminal.wait_for("--timeout allows more");
    let screen = terminal.text();
    let row = |method: &str| screen.lines().find(|line| line.starts_with(method)).unwrap();
    assert!(row("brute").contains("≥ 0") && row("brute").contains("cut short"), "{screen}");
    let [long, short] = ["brute", "mrv"].map(|method| row(method).matches('█').count());
    assert!(long > short && short > 0, "{screen}");
    assert_eq!(terminal.finish(), 0);
}
