//! `queenly completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::exit::Exit;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  queenly completions bash > ~/.local/share/bash-completion/completions/queenly
  queenly completions zsh > ~/.zfunc/_queenly
  queenly completions fish > ~/.config/fish/completions/queenly.fish";

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    // Into memory first: the generator panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "queenly", &mut script);
    output::print(String::from_utf8(script)?)?;
    Ok(Exit::Done)
}
