//! `trace`, `compare` and `watch`, through the binary.

mod compare;
#[cfg(unix)]
mod terminal;
mod trace;
#[cfg(unix)]
mod watch;

use std::process::Command;

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

fn run_in(locale: &str, arguments: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queenly"));
    let output = command.args(arguments.split(' ')).env("LC_ALL", locale).output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &str) -> Ran {
    run_in("C", arguments)
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("watch 8", "queenly trace"),
        ("watch 257", "up to N = 256"),
        ("watch 8 --speed 0", "steps a second"),
        ("watch 8 --hold -1", "seconds"),
        ("trace 8 --method bitboard", "min-conflicts"),
        ("trace 8 --by rank", "row, file"),
        ("trace 8 --lang fr", "en, zh"),
        ("trace 8 --limit -1", "--limit"),
        ("trace 1001 --method grid", "up to N = 1000"),
        ("trace 8 --method hill-climb --dot", "no tree"),
        ("compare 990..1001", "up to N = 1000"),
        ("compare 8 --timeout 0", "above 0"),
    ] {
        let ran = run(arguments);
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{arguments}");
        assert!(ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }
}
