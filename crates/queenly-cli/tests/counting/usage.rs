use std::path::Path;

use crate::{Ran, command, run, run_in};

#[test]
fn a_mistake_in_the_arguments_gets_one_line_that_says_what_would_do() {
    for (arguments, words) in [
        ("cout 8", "\"cout\" is not a command: did you mean count?"),
        ("8", "choose from count, list,"),
        ("help tally", "choose from count, list,"),
        ("count", "this needs <BOARD>: see `queenly count --help`"),
        ("count 8 --shard 1/2", "this needs --checkpoint <FILE>"),
        ("count 8 --uniq", "count has no option --uniq: did you mean --unique?"),
        ("count 8 --method", "--method needs a value: choose from auto,"),
        ("count 8 --method magic", "--method cannot be \"magic\": choose from auto, lattice,"),
        ("count 8 --method latice", "did you mean lattice?"),
        ("count 8 --estimate --seed -1", "--seed cannot be \"-1\": give a whole number"),
        ("count 8 --json=yes", "--json"),
        ("count 8 -t 1 -t 2", "--threads is given twice"),
        ("list 8 --limit 99999999999999999999", "too large"),
        ("list 8 --json -f fen", "--json cannot be used with --format"),
        ("check 2 4 1 3", "put a board in quotes"),
        ("check -Q--", "after --"),
        ("check 1 --base 2", "from 0 to 1"),
        ("cluster 8 --dir q --dry-run --cpus 0", "above 0"),
        ("man count list", "unexpected \"list\": see `queenly man --help`"),
    ] {
        run(arguments).is_refused(words);
    }
}

#[test]
fn an_error_shows_the_control_characters_that_it_quotes() {
    let output = command(Path::new("."), "merge").arg("a\nb\x1b[2J").output().unwrap();
    Ran::from(output).is_refused("a\\nb\\u{1b}[2J: no such file");
}

#[test]
fn help_and_the_version_are_answers() {
    assert!(run("--help").answer().contains("Examples:"));
    assert!(run("help count").answer().contains("--checkpoint"));
    assert_eq!(run("--version").answer(), concat!("queenly ", env!("CARGO_PKG_VERSION")));
    assert_eq!(run("").says("Usage: queenly").code, 2);
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "count 12 --shard 1/2 --checkpoint half").answer();
    for (arguments, code) in [
        ("--help", 0),
        ("count 8", 0),
        ("list 16", 0),
        ("trace 30", 0),
        ("trace 3 --method hill-climb", 3),
        ("merge half --json", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(command(folder.path(), arguments).stdout(writer).output().unwrap());
        assert_eq!((ran.code, ran.err.as_str()), (code, ""), "{arguments}");
    }
}
