//! `queenly audit`.

use std::path::PathBuf;

use queenly::count::CountError;
use queenly::count::ledger::{Auditor, Recounting};

use super::count::device::Devices;
use super::count::tuning::ResourceArgs;
use crate::exit::{self, Exit};
use crate::long_count::audit::Report;
use crate::long_count::merged;
use crate::output;
use crate::progress::{Monitor, ProgressArgs, say};

const EXAMPLES: &str = "\
Examples:
  queenly audit q21.ledger                       a random sample, and the checks of the total
  queenly audit q24/ --sample 300 --seed 7       a larger sample that anyone can repeat
  queenly audit q27/ --sample 5000 --device gpu  a large sample, on every NVIDIA GPU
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Policy {
    /// The plain path if it takes no more than a few minutes, or else another kernel
    Auto,
    /// The plain path, however long it takes
    Plain,
    /// The fast counter, with another kernel than each batch was counted with
    Kernel,
}

fn sample_size(text: &str) -> Result<usize, &'static str> {
    match text.eq_ignore_ascii_case("all") {
        true => Ok(usize::MAX),
        false => text.parse().map_err(|_| "give a number of batches, or all"),
    }
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let merged = &merged::read(&args.files)?;
    let board = merged.board();
    let devices = Devices::open(&args.resources.device, std::slice::from_ref(board))?;
    let counter = devices.drive(args.resources.counter(board), board);
    let recounting = match args.recount {
        // Whoever names a GPU wants to see it run.
        Policy::Auto if !counter.gpus().is_empty() => Recounting::Fast,
        Policy::Auto => Recounting::Auto,
        Policy::Plain => Recounting::Plain,
        Policy::Kernel => Recounting::Fast,
    };
    let auditor = Auditor::new(merged).counter(counter);
    let auditor = auditor.sample(args.sample).recounting(recounting);
    let auditor = args.seed.into_iter().fold(auditor, Auditor::seed);

    let monitor = args.progress.start("Recounting", None);
    let audit = match auditor.recount(&monitor) {
        Err(CountError::Stopped) => return Ok(stopped(monitor)),
        other => other?,
    };
    drop(monitor);
    let monitor = args.progress.start("Counting symmetric solutions", None);
    let audit = match auditor.check_turns(audit, &monitor) {
        Err(CountError::Stopped) => return Ok(stopped(monitor)),
        other => other?,
    };
    drop(monitor);

    let report = Report { merged, audit: &audit };
    let printed = match args.json {
        true => output::print(format_args!("{}\n", report.to_json())),
        false => output::print(&report),
    };
    exit::verdict(printed, if audit.is_ok() { Exit::Done } else { Exit::No })
}

fn stopped(monitor: Monitor) -> Exit {
    let exit = monitor.stopped();
    say("Stopped: the audit has no verdict.");
    exit
}
