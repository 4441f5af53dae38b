//! How the program ends: its exit codes, and the one line that reports an error.

use std::io;

use crate::progress::say;

/// How a command ended, where it was not by bad input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub fn finish(result: anyhow::Result<Exit>) -> u8 {
    match result {
        Ok(exit) => exit as u8,
        Err(error) if is_closed_pipe(&error) => Exit::Done as u8,
        Err(error) => {
            say(format_args!("error: {}", one_line(&format!("{error:#}"))));
            BAD_INPUT
        }
    }
}

/// Ends a command whose exit code is part of its answer. A reader that left before the answer was
/// `printed` must not turn a no into a yes.
pub fn verdict(printed: anyhow::Result<()>, exit: Exit) -> anyhow::Result<Exit> {
    match printed {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(exit),
    }
}

/// A message may quote a file's name or its text, line ends and terminal escapes included.
pub fn one_line(message: &str) -> String {
    let shown = |mark: char| match mark.is_control() {
        true => mark.escape_debug().to_string(),
        false => mark.to_string(),
    };
    message.chars().map(shown).collect()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
