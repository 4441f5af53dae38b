//! `queenly merge`.

use std::path::PathBuf;

use crate::exit::{self, Exit};
use crate::long_count::Merged;
use crate::output;
use crate::progress::say;

const EXAMPLES: &str = "\
Examples:
  queenly merge a.ledger b.ledger    the total, or what is missing (exit 1)
  queenly merge q24/                 every *.ledger in a folder";

/// Add up the ledgers of a count that was done in shards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Ledgers, folders of them or - for stdin, in any order. They may overlap
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object, which has a "count" only if every batch is there
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    report(&mut Merged::read(&args.files)?, args.json)
}

/// Prints the total, or says what is missing.
pub(super) fn report(merged: &mut Merged, json: bool) -> anyhow::Result<Exit> {
    merged.note_remarks();
    let total = merged.total()?;
    let printed = match total {
        _ if json => output::print(format_args!("{}\n", merged.to_json(total))),
        Some(total) => output::print(format_args!("{total}\n")),
        None => {
            say(merged.status());
            Ok(())
        }
    };
    exit::verdict(printed, if total.is_some() { Exit::Done } else { Exit::No })
}
