//! How the program ends: its exit codes, and the one line that reports an error.

use std::io::{self, Write};
use std::process::ExitCode;

/// How a command ended, where it was not by bad input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub enum Exit {
    Done = 0,
    /// The answer is no: no solution, a fault found, batches missing.
    No = 1,
    /// A time limit was reached, or a local search is stuck.
    GaveUp = 3,
    Interrupted = 130,
    Terminated = 143,
}

const BAD_INPUT: u8 = 2;

/// Reports a command's error, if any, and gives the exit code.
pub fn finish(result: anyhow::Result<Exit>) -> ExitCode {
    match result {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // Nothing more can be done if stderr is gone too.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
