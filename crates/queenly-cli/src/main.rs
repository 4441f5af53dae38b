//! The `queenly` binary.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    queenly_cli::main(env::current_exe(), env::args_os().collect()).into()
}
