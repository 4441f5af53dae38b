//! `cargo xtask bench`: whole processes, side by side, with every answer checked.

mod batches;
mod cores;
mod count;
mod estimate;
pub mod gpu;
mod list;
mod long_count;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::measure::{self, Run, Timing};

const EXAMPLES: &str = "\
Examples:
  cargo xtask bench --sizes 16..18
  cargo xtask bench --sizes 19 --threads 1,2 --kernels avx512,avx2 --no-bitboard
  cargo xtask bench --sizes 18,19 --no-bitboard --peer 'other=/opt/other/count {n}'
  cargo xtask bench batches --size 26 --against ../old/target/release/queenly
  cargo xtask bench list
  cargo xtask bench shards --size 21

QUEENLY=PATH times that binary, and builds none.";

/// Time the counter against its own bitboard method and against peers
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    mode: Option<Mode>,
    #[command(flatten)]
    count: count::Args,
}

#[derive(clap::Subcommand)]
enum Mode {
    Batches(batches::Args),
    List(list::Args),
    Estimate(estimate::Args),
    Checkpoint(long_count::CheckpointArgs),
    Shards(long_count::ShardsArgs),
    Kill(long_count::KillArgs),
    Cores(cores::Args),
}

pub fn run(args: Args) -> Result<()> {
    let queenly = Queenly(measure::release_binary()?);
    match args.mode {
        None => count::run(&queenly, &args.count),
        Some(Mode::Batches(args)) => batches::run(&queenly, &args),
        Some(Mode::List(args)) => list::run(&queenly, &args),
        Some(Mode::Estimate(args)) => estimate::run(&queenly, &args),
        Some(Mode::Checkpoint(args)) => long_count::checkpoint(&queenly, &args),
        Some(Mode::Shards(args)) => long_count::shards(&queenly, &args),
        Some(Mode::Cores(args)) => cores::run(&queenly, &args),
        Some(Mode::Kill(args)) => long_count::kill(&queenly, &args),
    }
}

/// The binary that is timed.
struct Queenly(PathBuf);

impl Queenly {
    /// The command with these arguments, none of which holds a space.
    fn command(&self, arguments: &str) -> Command {
        measure::command(&self.0, arguments.split_whitespace())
    }
}

fn published_total(n: usize) -> Result<&'static str> {
    published(n, 0)
}

/// Column 0 is the total, and column 1 the total up to symmetry.
fn published(n: usize, column: usize) -> Result<&'static str> {
    let rows = include_str!("../../../crates/queenly/tests/data/counts.tsv").lines();
    let mut totals =
        rows.filter_map(|row| row.strip_prefix(&format!("{n}\t"))?.split('\t').nth(column));
    totals
        .find(|total| !total.is_empty())
        .with_context(|| format!("no published count to check N = {n} against"))
}

/// Runs a command that must print the published total as its only line.
fn run_counting(command: &mut Command, n: usize) -> Result<Run> {
    let total = published(n, usize::from(command.get_args().any(|word| word == "--unique")))?;
    let run = measure::run(command)?.succeeded().with_context(|| format!("{command:?}"))?;
    let printed = run.stdout()?;
    ensure!(printed.trim_end() == total, "{command:?} printed {printed:?}, not {total}");
    Ok(run)
}

/// Prints a table in which each ratio is to the first row.
fn print_timings(title: &str, names: &[impl AsRef<str>], timings: &[Timing]) -> Result<()> {
    let width = names.iter().map(|name| name.as_ref().len()).fold(title.len(), usize::max);
    let mut out = io::stdout().lock();
    writeln!(out, "{title:width$}   median s  fastest s  slowest s    ratio  peak MiB")?;
    for (name, timing) in names.iter().zip(timings) {
        let Timing { median, fastest, slowest, .. } = timing;
        let (name, ratio, peak) = (name.as_ref(), median / timings[0].median, timing.peak_mib());
        writeln!(
            out,
            "{name:width$} {median:10.4} {fastest:10.4} {slowest:10.4} {ratio:8.3} {peak:9.1}"
        )?;
    }
    Ok(writeln!(out)?)
}
