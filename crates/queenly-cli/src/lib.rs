//! The `queenly` command, as a function: its binary calls it, and so does the Python package.
//! For the problem itself, use the crate `queenly`.

mod commands;
mod exit;
mod file;
mod grading;
mod input;
mod invocation;
mod language;
mod long_count;
mod margin;
mod output;
mod progress;
mod reading;
mod searching;
mod slurm;
mod table;
mod terminal;
mod usage;
mod web;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

/// Runs the command, once in a process, and gives its exit code. `arguments` begin with its name,
/// and `program` is the file that would run it again.
#[doc(hidden)]
pub fn main(program: io::Result<PathBuf>, arguments: Vec<OsString>) -> u8 {
    invocation::set(invocation::Invocation { program, arguments });
    exit::finish(commands::run())
}
