//! `queenly man`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::Cli;
use crate::exit::Exit;
use crate::{file, output};

const EXAMPLES: &str = "\
Examples:
  queenly man count | man -l -                  read one page
  queenly man --dir ~/.local/share/man/man1     install them all";

/// Print a manual page, or write them all to a folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The command whose page to print [default: the page of queenly itself]
    command: Option<String>,
    /// Write queenly.1, and a page for each command, into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    dir: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    if let Some(dir) = args.dir {
        fs::create_dir_all(&dir).with_context(|| format!("cannot make {}", dir.display()))?;
        for command in root.get_subcommands().chain([&root]) {
            let path = dir.join(Man::new(command.clone()).get_filename());
            file::write_atomically(&path, |out| Ok(out.write_all(&page(command)?)?))?;
        }
        return Ok(Exit::Done);
    }
    let command = match &args.command {
        None => &root,
        Some(name) => root.find_subcommand(name).with_context(|| {
            let names: Vec<&str> = root.get_subcommands().map(Command::get_name).collect();
            format!("{name:?} is not a command: choose one of {}", names.join(", "))
        })?,
    };
    output::print(String::from_utf8(page(command)?)?)?;
    Ok(Exit::Done)
}

/// The page, with the help's examples in a section that keeps their columns.
fn page(command: &Command) -> anyhow::Result<Vec<u8>> {
    let mut page = Vec::new();
    Man::new(command.clone().after_help(None::<&str>))
        .source(concat!("queenly ", env!("CARGO_PKG_VERSION")))
        .render(&mut page)?;
    if let Some(examples) = command.get_after_help().map(ToString::to_string) {
        let mut roff = Roff::new();
        roff.control("SH", ["EXAMPLES"]).control("nf", []);
        for line in examples.lines().filter(|&line| line != "Examples:") {
            roff.text([roman(line.strip_prefix("  ").unwrap_or(line))]);
        }
        roff.control("fi", []).to_writer(&mut page)?;
    }
    Ok(page)
}
