//! `cargo xtask gpu`: the checks and the benchmark that need a real card.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::long_count::{KillArgs, kill};
use super::{Queenly, run_counting};
use crate::measure;
use crate::sample::Sampler;

/// Batches of the largest boards, with the values that CPUs have given them.
const PINNED: &str = include_str!("../../../crates/queenly/tests/data/large-batches.tsv");

const EXAMPLES: &str = "\
Examples:
  cargo xtask gpu                                     everything, with a binary built here
  ./xtask gpu --binary ./queenly                      the same where there is no Rust: copy both
  cargo xtask gpu --only samples --sampled 28         one part
  cargo xtask gpu --only pinned --device cpu          the same batches on the CPU, which takes hours";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Whole counts against the published ones, with their times
    Totals,
    /// Batches of large boards against the CPU's values
    Pinned,
    /// Small counts under NVIDIA's compute-sanitizer, which must be on PATH
    Sanitizer,
    /// A count that is killed and resumed
    Kill,
    /// The hours of large boards, from evenly spaced batches of every level
    Samples,
}

/// Check and time the GPU back end on a real card
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A binary that was built elsewhere [default: build one]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    #[arg(long, default_value = "gpu:0")]
    device: String,
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "totals,pinned,sanitizer,kill,samples"
    )]
    only: Vec<Part>,
    /// The sizes to count in full
    #[arg(long, value_delimiter = ',', default_value = "20,21,22,23,24")]
    totals: Vec<usize>,
    /// The sizes whose pinned batches to count
    #[arg(long, value_delimiter = ',', default_value = "26,27,28,29,30")]
    pinned: Vec<usize>,
    /// The size to kill
    #[arg(long, default_value_t = 23)]
    killed: usize,
    /// The sizes to sample
    #[arg(long, value_delimiter = ',', default_value = "27,28,30")]
    sampled: Vec<usize>,
    /// About how many batches of each
    #[arg(long, default_value_t = 24)]
    batches: usize,
}

pub fn run(args: Args) -> Result<()> {
    let queenly = &Queenly(args.binary.clone().map_or_else(measure::release_binary, Ok)?);
    let device = &format!("--device {}", args.device);
    let named = measure::run(&mut queenly.command(&format!("count 8 --json {device}")))?;
    let named: serde_json::Value = serde_json::from_str(&named.succeeded()?.stdout()?)?;
    writeln!(io::stdout(), "On {}, {}", named["device"], named["gpus"])?;
    args.only.iter().try_for_each(|part| match part {
        Part::Totals => args.totals.iter().try_for_each(|&n| total(queenly, device, n)),
        Part::Pinned => args.pinned.iter().try_for_each(|&n| pinned(queenly, device, n)),
        Part::Sanitizer => sanitize(queenly, device),
        Part::Kill => kill(
            queenly,
            &KillArgs { size: args.killed, kills: 5, seed: 0, device: args.device.clone() },
        ),
        Part::Samples => {
            args.sampled.iter().try_for_each(|&n| sample(queenly, device, n, args.batches))
        }
    })
}

fn total(queenly: &Queenly, device: &str, n: usize) -> Result<()> {
    let seconds = run_counting(&mut queenly.command(&format!("count {n} {device}")), n)?.seconds;
    Ok(writeln!(io::stdout(), "Q({n}) is right, in {seconds:.2} s with the start")?)
}

fn pinned(queenly: &Queenly, device: &str, n: usize) -> Result<()> {
    let (mut batches, mut expected) = (Vec::new(), Vec::<u128>::new());
    for row in PINNED.lines().filter_map(|row| row.strip_prefix(&format!("{n}\t"))) {
        let (batch, value) = row.split_once('\t').context("a pinned batch has no value")?;
        batches.push(batch.parse()?);
        expected.push(value.parse()?);
    }
    ensure!(!batches.is_empty(), "no batch of N = {n} is pinned");
    let values = Sampler::new(n)?.count(&queenly.0, device, &batches)?.values;
    ensure!(values == expected, "N = {n}: batches {batches:?} gave {values:?}, not {expected:?}");
    Ok(writeln!(io::stdout(), "N = {n}: batches {batches:?} have their pinned values")?)
}

fn sanitize(queenly: &Queenly, device: &str) -> Result<()> {
    for (tool, n) in [
        ("memcheck", 17),
        ("memcheck", 18),
        ("initcheck", 14),
        ("synccheck", 14),
        ("racecheck", 12),
    ] {
        let count = queenly.command(&format!("count {n} {device}"));
        let mut command =
            measure::command("compute-sanitizer", ["--error-exitcode", "1", "--tool", tool]);
        let run = measure::run(command.arg(count.get_program()).args(count.get_args()))?;
        ensure!(run.status.success(), "{command:?}: {}{}", run.stdout()?, run.stderr);
        writeln!(io::stdout(), "compute-sanitizer's {tool} finds nothing at N = {n}")?;
    }
    Ok(())
}

fn sample(queenly: &Queenly, device: &str, n: usize, batches: usize) -> Result<()> {
    let (sampler, mut out, mut all) = (Sampler::new(n)?, io::stdout().lock(), 0.0);
    writeln!(out, "N = {n}, by samples\nqueens  batches  sampled   seconds      hours")?;
    for level in sampler.levels(batches) {
        let (queens, size, taken) = (level.queens, level.size, level.batches.len());
        let seconds = sampler.count(&queenly.0, device, &level.batches)?.seconds;
        let hours = seconds * size as f64 / taken as f64 / 3600.0;
        writeln!(out, "{queens:6} {size:8} {taken:8} {seconds:9.3} {hours:10.3}")?;
        all += hours;
    }
    Ok(writeln!(out, "all {all:41.3}")?)
}
