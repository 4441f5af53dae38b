//! Boards too large to count in full, against another build: the same batches, by turns.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Queenly;
use crate::sample::Sampler;

/// Time evenly spaced batches of every level on one thread, against another build of queenly
#[derive(clap::Args)]
pub struct Args {
    /// The other binary
    #[arg(long, value_name = "PATH")]
    against: PathBuf,
    #[arg(long, default_value_t = 24)]
    size: usize,
    /// About how many batches. Each level has its share of them, and at least one
    #[arg(long, default_value_t = 24)]
    batches: usize,
    #[arg(long, default_value = "auto")]
    kernel: String,
}

pub fn run(queenly: &Queenly, args: &Args) -> Result<()> {
    let (sampler, builds) = (Sampler::new(args.size)?, [&queenly.0, &args.against]);
    let options = format!("--threads 1 --kernel {}", args.kernel);
    // What a process takes to read the ledger and count nothing.
    let mut starts = [f64::INFINITY; 2];
    for build in [0, 1].repeat(3) {
        starts[build] =
            starts[build].min(sampler.count(builds[build], &options, &[])?.run.cpu_seconds);
    }

    let mut out = io::stdout().lock();
    writeln!(out, "N = {}: CPU seconds, with equal values", args.size)?;
    writeln!(out, "queens    batch                value      ours    theirs   ratio  peak MiB")?;
    let (mut sums, mut hours, mut turn) = ([0.0; 2], [0.0; 2], 0);
    for level in sampler.levels(args.batches).into_iter().rev() {
        for &batch in &level.batches {
            let (mut seconds, mut values, mut peaks) = ([0.0; 2], [0; 2], [0; 2]);
            turn ^= 1;
            for build in [turn, 1 - turn] {
                let counted = sampler.count(builds[build], &options, &[batch])?;
                seconds[build] = (counted.run.cpu_seconds - starts[build]).max(0.001);
                (values[build], peaks[build]) = (counted.values[0], counted.run.peak_bytes >> 20);
                sums[build] += seconds[build];
                hours[build] +=
                    seconds[build] * level.size as f64 / level.batches.len() as f64 / 3600.0;
            }
            ensure!(values[0] == values[1], "batch {batch} has the values {values:?}");
            let ([ours, theirs], queens, value, peak) =
                (seconds, level.queens, values[0], peaks[0]);
            writeln!(
                out,
                "{queens:6} {batch:8} {value:20} {ours:9.2} {theirs:9.2} {:7.2} {peak:9}",
                theirs / ours
            )?;
        }
    }
    for (name, [ours, theirs]) in
        [("all these batches", sums), ("core-hours, scaled by level", hours)]
    {
        writeln!(out, "{name:36} {ours:9.2} {theirs:9.2} {:7.2}", theirs / ours)?;
    }
    Ok(())
}
