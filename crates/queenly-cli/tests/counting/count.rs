use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use crate::{command, run, run_in};

#[test]
fn every_method_prints_the_digits_alone() {
    for method in "auto bitboard lattice brute permute backtrack grid forward mrv".split(' ') {
        assert_eq!(run(&format!("count 6 --method {method}")).out, "4\n");
        assert_eq!(run(&format!("count 6 --method {method} --unique")).answer(), "1");
        assert_eq!(run(&format!("count 7 -m {method} --queens a1 --blocked b3")).answer(), "3");
    }
}

#[test]
fn a_search_counts_by_file_too() {
    assert_eq!(run("count 7 -m mrv --by file --queens a1 --blocked b3").answer(), "3");
}

#[test]
fn a_range_prints_a_line_or_an_object_for_each_size() {
    assert_eq!(run("count 1..5").answer(), "1\t1\n2\t0\n3\t0\n4\t2\n5\t10");
    assert_eq!(run("count 8..9 --unique").answer(), "8\t12\n9\t46");
    assert_eq!(run("count 4..6 --json").answer().lines().count(), 3);
}

#[test]
fn json_has_the_count_as_a_string_and_how_it_was_made() {
    let json = run("count 12 --json --method lattice --kernel portable --threads 2").json();
    assert_eq!((&json["n"], &json["count"]), (&12.into(), &"14200".into()));
    assert_eq!((&json["method"], &json["kernel"]), (&"lattice".into(), &"portable".into()));
    assert!(json["threads"] == 2 && json["seconds"].is_f64());
}

#[test]
fn zero_is_an_answer_and_is_explained() {
    assert_eq!(run("count 3").says("N = 3 has no solution").answer(), "0");
    assert_eq!(run("count 8 --queens a1,c3").says("c3 and a1 attack each other").answer(), "0");
}

#[test]
fn bad_input_is_refused_before_any_work() {
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    for (arguments, words) in [
        ("0", "from 1 to"),
        ("-4", "from 1 to"),
        ("1000000000000000000000000000000", "from 1 to"),
        ("eight", "eight"),
        ("99", "30"),
        ("20..99", "30"),
        ("8 --queens z9", "off the 8×8 board"),
        ("8 --method magic", "magic"),
        ("8 --method hill-climb", "one solution or gives up"),
        ("8 --method brute --kernel avx2", "--kernel"),
        (&format!("8 --kernel {foreign}"), foreign),
        ("8 --threads 0", "--threads"),
        ("8 --unique --queens a1", "empty board"),
        ("8 --memory lots", "512M"),
        ("24 --memory 1K", "memory"),
        ("8 --shard 1/2", "--checkpoint"),
        ("8 --shard 0/2 --checkpoint x", "1/2 to 2/2"),
        ("8 --checkpoint -", "a ledger is a file"),
        ("8 --shard -1/2 --checkpoint x", "1/2 to 2/2"),
        ("31 --queens a1,b3 --checkpoint x", "--checkpoint takes boards up to N = 30"),
        ("31 --queens a1,b3 --estimate", "--estimate takes boards up to N = 30"),
        ("31 --queens a1,b3 --method lattice", "lattice takes boards up to N = 30"),
        ("8 --by file", "--method backtrack"),
        ("8..9 --checkpoint x", "one board"),
        ("8 --method bitboard --checkpoint x", "lattice"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        run_in(folder.path(), &format!("count {arguments}")).is_refused(words);
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["count 8", "list 8", "trace 4", "completions bash", "man", "--help", "-V"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(Path::new("."), arguments).stdout(full).output().unwrap();
        crate::Ran::from(output).is_refused("No space left");
    }
}

#[test]
fn a_time_limit_gives_no_count() {
    for method in ["auto", "bitboard", "brute"] {
        let ran = run(&format!("count 25 --method {method} --timeout 0.1"));
        assert_eq!((ran.says("time limit").code, ran.out.as_str()), (3, ""));
    }
}

#[test]
fn a_count_of_years_says_so() {
    for arguments in ["30 --threads 1", "27 --method bitboard", "20 --method brute"] {
        let mut command =
            command(Path::new("."), &format!("count {arguments} --progress --timeout 60"));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let says_so = lines.any(|line| line.ends_with("years left"));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(says_so, "{arguments}");
    }
}

#[test]
fn an_estimate_is_never_a_count() {
    let json = run("count 14 --estimate --json").json();
    assert!(json["estimated_seconds"].as_f64().unwrap() > 0.0);
    assert!(json.get("count").is_none());
    let ran = run("count 14 --estimate");
    assert!(ran.answer().contains("memory") && !ran.out.replace(',', "").contains("365596"));
}

#[test]
fn completions_and_manual_pages_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&format!("completions {shell}")).answer().contains("checkpoint"));
    }
    assert!(run("man").answer().contains("queenly\\-count(1)"));
    run("man tally").is_refused("not a command");
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "man --dir man1").answer();
    let page = std::fs::read_to_string(folder.path().join("man1/queenly-count.1")).unwrap();
    assert!(page.contains("checkpoint") && page.contains(".SH EXAMPLES"));
}
