//! How busy many cores would be: a simulation, from batch times that were measured on one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use queenly::Board;
use queenly::count::Plan;
use queenly::count::ledger::Ledger;

use super::{Queenly, run_counting};

/// Count on one thread, then simulate more cores taking the same batches from the same queue
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 22)]
    size: usize,
    /// Numbers of cores, with commas between
    #[arg(long, value_delimiter = ',', default_value = "64,192")]
    cores: Vec<std::num::NonZeroUsize>,
    /// The ledger to take the times from. If it is finished, nothing is counted
    #[arg(long)]
    ledger: Option<PathBuf>,
}

pub fn run(queenly: &Queenly, args: &Args) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let path = args.ledger.clone().unwrap_or(scratch.path().join("times.ledger"));
    let mut count = queenly.command(&format!("count {} --threads 1 --checkpoint", args.size));
    let run = run_counting(count.arg(&path), args.size)?;
    let ledger = Ledger::read(BufReader::new(File::open(&path)?))?;
    ensure!(
        ledger.runs.iter().all(|run| run.threads == 1),
        "only one thread gives each batch's time"
    );

    let plan = Plan::new(&Board::new(args.size)?)?;
    let mut millis = vec![0; plan.batches()];
    ledger.entries.iter().for_each(|entry| millis[entry.batch] = entry.millis);
    let (all, longest) = (millis.iter().sum::<u64>(), millis.iter().max().context("no batches")?);

    let mut out = io::stdout().lock();
    let (n, batches, peak) = (args.size, plan.batches(), run.peak_bytes >> 20);
    writeln!(
        out,
        "N = {n}: the total is right; {batches} batches in {all} ms, the longest {longest} ms; peak {peak} MiB"
    )?;
    for cores in &args.cores {
        let runs = plan.runs(&Vec::from_iter(0..plan.batches()), cores.get(), 0);
        let time = |run: &Vec<usize>| run.iter().map(|&batch| millis[batch]).sum();
        let end = makespan(&Vec::from_iter(runs.iter().map(time)), cores.get());
        let busy = 100.0 * all as f64 / (end as f64 * cores.get() as f64);
        writeln!(out, "simulated on {cores:3} cores: {end} ms, {busy:.1}% busy")?;
    }
    Ok(())
}

/// When the last task ends, if each goes to the first core that is free.
fn makespan(tasks: &[u64], cores: usize) -> u64 {
    let mut free_at = BinaryHeap::from(vec![Reverse(0); cores]);
    for task in tasks {
        if let Some(mut first) = free_at.peek_mut() {
            first.0 += task;
        }
    }
    free_at.into_iter().map(|time| time.0).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_task_that_comes_last_leaves_cores_idle() {
        assert_eq!(super::makespan(&[4, 1, 1, 1, 1], 2), 4);
        assert_eq!(super::makespan(&[1, 1, 1, 1, 4], 2), 6);
    }
}
