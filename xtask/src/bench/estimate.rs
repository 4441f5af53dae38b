//! `count --estimate`, against the count that it forecasts.

use std::io::{self, Write};

use anyhow::{Context, Result};

use super::{Queenly, run_counting};
use crate::measure;

/// Print each estimate beside the real time of the count
#[derive(clap::Args)]
pub struct Args {
    /// Sizes, with commas between
    #[arg(long, value_delimiter = ',', default_value = "20,21")]
    sizes: Vec<usize>,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Each round has another seed
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

pub fn run(queenly: &Queenly, args: &Args) -> Result<()> {
    writeln!(
        io::stdout(),
        " N  seed  estimate s   margin s     real s    ratio  stated MiB  peak MiB"
    )?;
    for &n in &args.sizes {
        let count = format!("count {n} --threads {}", args.threads);
        for seed in 0..args.rounds {
            let mut estimate = queenly.command(&format!("{count} --estimate --json --seed {seed}"));
            let printed = measure::run(&mut estimate)?.succeeded()?.stdout()?;
            let json: serde_json::Value = serde_json::from_str(&printed)?;
            let field =
                |name: &str| json[name].as_f64().with_context(|| format!("no {name} in {json}"));
            let (seconds, margin) = (field("estimated_seconds")?, field("margin_seconds")?);
            let real = run_counting(&mut queenly.command(&count), n)?;
            let [stated, peak] = [field("memory_bytes")?, real.peak_bytes as f64]
                .map(|bytes| bytes / f64::from(1 << 20));
            let (real, ratio) = (real.seconds, seconds / real.seconds);
            writeln!(
                io::stdout(),
                "{n:2} {seed:5} {seconds:11.3} {margin:10.3} {real:10.3} {ratio:8.3} {stated:11.1} {peak:9.1}"
            )?;
        }
    }
    Ok(())
}
