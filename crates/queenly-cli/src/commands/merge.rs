//! `queenly merge`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use queenly::count::ledger::Merged;

use crate::exit::{self, Exit};
use crate::file::write_atomically;
use crate::long_count::merged::{self, describe_maker};
use crate::output;
use crate::progress::say;
use crate::table::grouped;

const EXAMPLES: &str = "\
Examples:
  queenly merge a.ledger b.ledger    the total, or what is missing (exit 1)
  queenly merge q24/                 every *.ledger in a folder
  queenly merge q24/ -o q24.ledger   and one ledger to publish";

/// Add up the ledgers of a count that was done in shards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Ledgers, folders of them or - for stdin, in any order. They may overlap
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Also write one ledger that holds each batch once, with the builds and devices that counted it
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object, which has a "count" only if every batch is there
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let merged = merged::read(&args.files)?;
    if let Some(path) = &args.output {
        write(&merged, path)?;
    }
    report(&merged, args.json)
}

fn write(merged: &Merged, path: &Path) -> Result<()> {
    ensure!(path != Path::new("-"), "-o takes a file, since the total goes to stdout");
    // Values that cannot be right are not handed on.
    merged.total()?;
    merged.may_replace(path)?;
    write_atomically(path, |out| Ok(merged.write(out)?))?;
    let [done, all] = [merged.batches_done(), merged.batches()].map(grouped);
    say(format_args!("Wrote {done} of {all} batches to {}.", path.display()));
    merged.makers().iter().for_each(|maker| say(format_args!("  {}", describe_maker(maker))));
    Ok(())
}

/// Prints the total, or says what is missing.
pub(super) fn report(merged: &Merged, json: bool) -> Result<Exit> {
    let total = merged.total()?;
    let printed = match total {
        _ if json => output::print(format_args!("{}\n", merged::to_json(merged, total))),
        Some(total) => output::print(format_args!("{total}\n")),
        None => {
            say(merged::status(merged));
            Ok(())
        }
    };
    exit::verdict(printed, if total.is_some() { Exit::Done } else { Exit::No })
}
