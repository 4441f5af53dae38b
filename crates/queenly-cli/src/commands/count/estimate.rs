//! `count --estimate`: the time and the memory that a count would take, and never the count.

use anyhow::Result;
use queenly::Board;
use queenly::count::{CountError, Estimate, Means, Plan, Sampling};
use serde_json::json;

use super::Args;
use super::answer::threads;
use super::checkpoint::name;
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
        let (counter, plan) = (args.counter(board), Plan::new(board)?);
        let (means, batches) = (counter.means(&plan)?, plan.batches_of(args.shard));
        let sampling = Sampling { seed, seconds, now: &now, control: &monitor };
        let estimate = match counter.estimate(&plan, &batches, sampling) {
            Err(CountError::Stopped) => return Ok(monitor.stopped()),
            other => other?,
        };
        drop(monitor);
        if args.json {
            let mut object = to_json(n, seed, &estimate, means);
            object["shard"] = json!(args.shard.map(|shard| shard.to_string()));
            output::print(format_args!("{object}\n"))?;
        } else {
            let name = name(board, args.shard);
            output::print(format_args!("{name}: {}\n", to_text(&estimate, means)))?;
        }
    }
    Ok(Exit::Done)
}

fn to_json(n: usize, seed: u64, estimate: &Estimate, means: Means) -> serde_json::Value {
    json!({
        "n": n,
        "estimated_seconds": estimate.seconds,
        "margin_seconds": estimate.margin,
        "core_hours": estimate.seconds * estimate.workers as f64 / 3600.0,
        "memory_bytes": means.memory,
        "method": "lattice",
        "kernel": means.kernel.name(),
        "threads": means.threads,
        "cores": estimate.workers,
        "samples": estimate.samples,
        "seed": seed,
    })
}

fn to_text(estimate: &Estimate, means: Means) -> String {
    let time = if estimate.seconds < 1.0 { duration } else { rough_duration }(estimate.seconds);
    let margin = 100.0 * estimate.margin / estimate.seconds.max(f64::MIN_POSITIVE);
    let workers = match estimate.workers {
        cores if cores == means.threads => threads(cores),
        1 => format!("{} sharing 1 core", threads(means.threads)),
        cores => format!("{} sharing {cores} cores", threads(means.threads)),
    };
    format!(
        "about {time} ± {margin:.0}% on {} with {}, in at most {} of memory",
        workers,
        means.kernel,
        bytes(means.memory.unwrap_or(0))
    )
}
