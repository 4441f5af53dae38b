//! The `queenly` command.

mod commands;
mod exit;
mod file;
mod grading;
mod input;
mod language;
mod long_count;
mod margin;
mod output;
mod progress;
mod reading;
mod searching;
mod table;
mod terminal;
mod usage;
mod web;

use std::process::ExitCode;

fn main() -> ExitCode {
    exit::finish(commands::run())
}
