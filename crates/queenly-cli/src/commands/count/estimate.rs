//! `count --estimate`: the time and the memory that a count would take, and never the count.

use anyhow::Result;
use queenly::Board;
use queenly::count::{CountError, Estimate};
use serde_json::json;

use super::Args;
use super::answer::threads;
use super::tuning::bytes;
use crate::exit::Exit;
use crate::output;
use crate::progress::{duration, rough_duration};

const SAMPLE_SECONDS: f64 = 4.0;

pub fn run(args: &Args, boards: &[Board]) -> Result<Exit> {
    for board in boards {
        let (n, seed) = (board.size(), args.seed.unwrap_or(0));
        let seconds = args.sample_seconds.map_or(SAMPLE_SECONDS, |time| time.as_secs_f64());
        let monitor = args.progress.start(format!("Sampling N = {n}"), None);
        let now = || monitor.elapsed().as_secs_f64();
        let mut estimate = match args.counter(board).estimate(seed, seconds, &now, &monitor) {
            Err(CountError::Stopped) => return Ok(monitor.stopped()),
            other => other?,
        };
        drop(monitor);
        // A board with no batches sums to −0.
        (estimate.seconds, estimate.margin) = (estimate.seconds.abs(), estimate.margin.abs());
        match args.json {
            true => output::print(format_args!("{}\n", to_json(n, seed, &estimate)))?,
            false => output::print(format_args!("{}\n", to_text(n, &estimate)))?,
        }
    }
    Ok(Exit::Done)
}

fn to_json(n: usize, seed: u64, estimate: &Estimate) -> serde_json::Value {
    json!({
        "n": n,
        "estimated_seconds": estimate.seconds,
        "margin_seconds": estimate.margin,
        "core_hours": estimate.seconds * estimate.threads as f64 / 3600.0,
        "memory_bytes": estimate.memory,
        "method": "lattice",
        "kernel": estimate.kernel.name(),
        "threads": estimate.threads,
        "samples": estimate.samples,
        "seed": seed,
    })
}

fn to_text(n: usize, estimate: &Estimate) -> String {
    let time = if estimate.seconds < 1.0 { duration } else { rough_duration }(estimate.seconds);
    let margin = 100.0 * estimate.margin / estimate.seconds.max(f64::MIN_POSITIVE);
    format!(
        "N = {n}: about {time} ± {margin:.0}% on {} with {}, in at most {} of memory",
        threads(estimate.threads),
        estimate.kernel,
        bytes(estimate.memory)
    )
}
