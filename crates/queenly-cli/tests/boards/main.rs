//! Boards on the command line, `check` and `draw`, through the binary.

mod check;
mod draw;
#[cfg(unix)]
mod drawn;
mod grade;
mod input;
mod puzzle;

use assert_cmd::Command;

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

fn run_with(arguments: &[&str], stdin: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queenly"));
    let output = command.args(arguments).env("LC_ALL", "C").write_stdin(stdin).output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &[&str]) -> Ran {
    run_with(arguments, "")
}
