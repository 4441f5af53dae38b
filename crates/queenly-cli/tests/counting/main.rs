//! `count`, `list` and the commands of long counts, through the binary.

mod audit;
#[cfg(unix)]
mod cluster;
mod count;
mod gpu;
mod ledger;
mod list;
mod usage;

use std::path::Path;
use std::process::{Command, Output};

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    /// What it printed, having succeeded.
    #[track_caller]
    fn answer(&self) -> &str {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out.trim_end()
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Ran {
        assert!(self.err.contains(words), "no {words:?} in {:?}", self.err);
        self
    }

    #[track_caller]
    fn is_refused(&self, words: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        self.says("error: ").says(words);
        let lines = self.err.lines().skip_while(|line| !line.starts_with("error: "));
        assert_eq!(lines.count(), 1, "{}", self.err);
    }
}

/// The command with these arguments, none of which holds a space.
fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queenly"));
    command.current_dir(folder).args(arguments.split_whitespace());
    command
}

fn run_in(folder: &Path, arguments: &str) -> Ran {
    command(folder, arguments).output().unwrap().into()
}

fn run(arguments: &str) -> Ran {
    run_in(Path::new("."), arguments)
}

#[cfg(unix)]
fn signal(child: &std::process::Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
