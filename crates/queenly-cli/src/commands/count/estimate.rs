//! `count --estimate`: the time and the memory that a count would take, and never the count.

use anyhow::Result;
use queenly::Board;
use queenly::count::ledger::Run;
use queenly::count::{CountError, Estimate, Means, Plan, Sampling};
use serde_json::json;

use super::Args;
use super::answer::threads;
use super::checkpoint::name;
use super::device::{self, Devices};
use super::tuning::bytes;
use crate::exit::Exit;
use crate::output;
use crate::progress::{duration, rough_duration};

const SAMPLE_SECONDS: f64 = 4.0;

pub fn run(args: &Args, boards: &[Board], devices: &Devices) -> Result<Exit> {
    for board in boards {
        let (n, seed) = (board.size(), args.seed.unwrap_or(0));
        let seconds = args.sample_seconds.map_or(SAMPLE_SECONDS, |time| time.as_secs_f64());
        let monitor = args.progress.start(format!("Sampling N = {n}"), None);
        let now = || monitor.elapsed().as_secs_f64();
        let (counter, plan) = (devices.drive(args.counter(board), board), Plan::new(board)?);
        let (means, batches) = (counter.means(&plan)?, plan.batches_of(args.shard));
        let sampling = Sampling { seed, seconds, now: &now, control: &monitor };
        let estimate = match counter.estimate(&plan, &batches, sampling) {
            Err(CountError::Stopped) => return Ok(monitor.stopped()),
            other => other?,
        };
        drop(monitor);
        if args.json {
            let mut object = to_json(n, seed, &estimate, means, counter.gpus());
            object["shard"] = json!(args.shard.map(|shard| shard.to_string()));
            output::print(format_args!("{object}\n"))?;
        } else {
            let name = name(board, args.shard);
            output::print(format_args!("{name}: {}\n", to_text(&estimate, means, counter.gpus())))?;
        }
    }
    Ok(Exit::Done)
}

/// Of all its cores or GPUs together.
fn hours(estimate: &Estimate) -> f64 {
    estimate.seconds * estimate.workers as f64 / 3600.0
}

fn to_json(
    n: usize,
    seed: u64,
    estimate: &Estimate,
    means: Means,
    gpus: &[String],
) -> serde_json::Value {
    let is_cpu = gpus.is_empty();
    json!({
        "n": n,
        "estimated_seconds": estimate.seconds,
        "margin_seconds": estimate.margin,
        "core_hours": is_cpu.then_some(hours(estimate)),
        "gpu_hours": (!is_cpu).then_some(hours(estimate)),
        "memory_bytes": means.memory,
        "method": "lattice",
        "kernel": if is_cpu { means.kernel.name() } else { Run::GPU },
        "threads": means.threads,
        "cores": is_cpu.then_some(estimate.workers),
        "device": device::kind(gpus),
        "gpus": gpus,
        "samples": estimate.samples,
        "seed": seed,
    })
}

fn to_text(estimate: &Estimate, means: Means, gpus: &[String]) -> String {
    let time = if estimate.seconds < 1.0 { duration } else { rough_duration }(estimate.seconds);
    let margin = 100.0 * estimate.margin / estimate.seconds.max(f64::MIN_POSITIVE);
    if !gpus.is_empty() {
        let (names, hours) = (device::names(gpus), hours(estimate));
        let places = if hours < 10.0 { 2 } else { 0 };
        return format!("about {time} ± {margin:.0}% on {names}: {hours:.places$} GPU-hours");
    }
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
