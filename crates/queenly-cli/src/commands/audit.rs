//! `queenly audit`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use queenly::Unwatched;
use queenly::count::CountError;
use queenly::count::ledger::turn_counts;

use super::count::tuning::ResourceArgs;
use crate::exit::{self, Exit};
use crate::long_count::Merged;
use crate::long_count::audit::{self, Audit, Policy, Recounter};
use crate::output;
use crate::progress::{Monitor, ProgressArgs, say};

const EXAMPLES: &str = "\
Examples:
  queenly audit q21.ledger                       a random sample, and the checks of the total
  queenly audit q24/ --sample 300 --seed 7       a larger sample that anyone can repeat
  queenly audit q17.ledger --sample all          every batch";

/// Check ledgers by recounting a random sample of their batches
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Ledgers of one count, folders of them, or - for stdin
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// How many batches to recount
    #[arg(long, value_name = "K|all", value_parser = sample_size, default_value = "30")]
    sample: usize,
    /// Draw the sample with this seed [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How to recount
    #[arg(long, value_name = "WAY", value_enum, default_value_t = Policy::Auto, ignore_case = true)]
    recount: Policy,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    resources: ResourceArgs,
    #[command(flatten)]
    progress: ProgressArgs,
}

fn sample_size(text: &str) -> Result<usize, &'static str> {
    match text.eq_ignore_ascii_case("all") {
        true => Ok(usize::MAX),
        false => text.parse().map_err(|_| "give a number of batches, or all"),
    }
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let mut merged = Merged::read(&args.files)?;
    merged.note_remarks();
    let (merged, board, threads) = (&merged, &merged.header.board, args.resources.threads());
    let counter = args.resources.counter(board);
    // Counting no batches refuses bad options, which the plain path would not look at.
    counter.run_batches(&merged.plan, &[], &Unwatched, &|_, _| ())?;
    // Short enough to type, and for any JSON reader.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let sample = audit::sample(merged, args.sample, seed);

    let mut batches = sample.clone();
    batches.extend(merged.tally.conflicts().iter().map(|conflict| conflict.first.entry.batch));
    let monitor = args.progress.start("Recounting", None);
    let recounter = Recounter { merged, counter, threads };
    let recounts = match recounter.recount(Vec::from_iter(batches), args.recount, &monitor) {
        Err(CountError::Stopped) => return Ok(stopped(monitor)),
        other => other?,
    };
    drop(monitor);

    let mut audit = Audit { merged, seed, sample, recounts, turn_counts: None };
    if merged.is_complete() && board.is_empty() && board.size() > 1 {
        let monitor = args.progress.start("Counting symmetric solutions", None);
        audit.turn_counts = turn_counts(board.size(), threads, &monitor);
        if audit.turn_counts.is_none() {
            return Ok(stopped(monitor));
        }
    }
    let printed = match args.json {
        true => output::print(format_args!("{}\n", audit.to_json())),
        false => output::print(&audit),
    };
    exit::verdict(printed, if audit.is_ok() { Exit::Done } else { Exit::No })
}

fn stopped(monitor: Monitor) -> Exit {
    let exit = monitor.stopped();
    say("Stopped: the audit has no verdict.");
    exit
}
