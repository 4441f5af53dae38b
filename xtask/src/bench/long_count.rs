//! What checkpoints and shards cost, and whether a count survives being killed.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{Queenly, print_timings, run_counting};
use crate::measure;

/// Time a count with a new checkpoint against one with none
#[derive(clap::Args)]
pub struct CheckpointArgs {
    #[arg(long, default_value_t = 20)]
    size: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

/// Time each shard of a count against their mean, and all together against the whole count
#[derive(clap::Args)]
pub struct ShardsArgs {
    #[arg(long, default_value_t = 21)]
    size: usize,
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    shards: u16,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// On a shared host, with fewer rounds some shard is likely to be unlucky in most of them
    #[arg(long, default_value_t = 9)]
    rounds: usize,
}

/// Kill a count with SIGKILL at seeded random moments, and check the total that it ends with
#[derive(clap::Args)]
pub struct KillArgs {
    #[arg(long, default_value_t = 19)]
    pub size: usize,
    #[arg(long, default_value_t = 50)]
    pub kills: u32,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    #[arg(long, default_value = "auto")]
    pub device: String,
}

fn count_into(queenly: &Queenly, arguments: &str, ledger: &Path) -> Command {
    let mut command = queenly.command(arguments);
    command.arg("--checkpoint").arg(ledger);
    command
}

/// On the workspace's disk: the system's folder may be in memory, where a sync is free.
fn scratch() -> io::Result<tempfile::TempDir> {
    let target = measure::root().join("target");
    fs::create_dir_all(&target)?;
    tempfile::tempdir_in(target)
}

pub fn checkpoint(queenly: &Queenly, args: &CheckpointArgs) -> Result<()> {
    let count = format!("count {} --threads {}", args.size, args.threads);
    let timings = measure::interleave(2, args.rounds, |index| {
        let scratch = scratch()?;
        let mut command = match index {
            0 => queenly.command(&count),
            _ => count_into(queenly, &count, &scratch.path().join("new.ledger")),
        };
        run_counting(&mut command, args.size)
    })?;
    print_timings(&format!("N = {}", args.size), &[&count, "with --checkpoint"], &timings)
}

pub fn shards(queenly: &Queenly, args: &ShardsArgs) -> Result<()> {
    let count = format!("count {} --threads {}", args.size, args.threads);
    let (shards, scratch) = (usize::from(args.shards), scratch()?);
    let timings = measure::interleave(shards + 1, args.rounds, |index| {
        if index == 0 {
            return run_counting(&mut queenly.command(&count), args.size);
        }
        let ledger = scratch.path().join(format!("{index}.ledger"));
        fs::write(&ledger, "")?;
        let shard = format!("{count} --shard {index}/{shards}");
        measure::run(&mut count_into(queenly, &shard, &ledger))?.succeeded()
    })?;
    run_counting(queenly.command("merge").arg(scratch.path()), args.size)?;

    let mut out = io::stdout().lock();
    writeln!(out, "{count}, in {shards} shards whose merged total is right")?;
    let medians = Vec::from_iter(timings.iter().map(|timing| timing.median));
    let fastest = Vec::from_iter(timings.iter().map(|timing| timing.fastest));
    for (name, seconds) in [("median", medians), ("fastest", fastest)] {
        let (whole, parts) = (seconds[0], seconds[1..].iter().copied());
        let (sum, slowest) = (parts.clone().sum::<f64>(), parts.fold(0.0, f64::max));
        let mean = sum / shards as f64;
        let (uneven, overhead) = (slowest / mean, sum / whole);
        writeln!(out, "by the {name} of {} rounds:", args.rounds)?;
        writeln!(out, "slowest shard {slowest:9.3} s   mean  {mean:9.3} s   ratio {uneven:.3}")?;
        writeln!(out, "all together  {sum:9.3} s   whole {whole:9.3} s   ratio {overhead:.3}")?;
    }
    Ok(())
}

pub fn kill(queenly: &Queenly, args: &KillArgs) -> Result<()> {
    let (count, scratch) =
        (format!("count {} --device {}", args.size, args.device), tempfile::tempdir()?);
    let ledger = scratch.path().join("killed.ledger");
    let whole = run_counting(&mut queenly.command(&count), args.size)?.seconds;

    let (mut kills, mut fruitful, mut counts) = (0, 0, 1);
    for attempt in 0..100 * u64::from(args.kills) {
        if kills == args.kills {
            break;
        }
        let length = || fs::metadata(&ledger).map_or(0, |file| file.len());
        let before = length();
        let mut command = count_into(queenly, &count, &ledger);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let random = BuildHasherDefault::<DefaultHasher>::new().hash_one((args.seed, attempt));
        // The waits add up to about the time of the whole count.
        let wait = 2.0 * whole / f64::from(args.kills) * (random as f64 / u64::MAX as f64);
        std::thread::sleep(Duration::from_secs_f64(wait));
        child.kill()?;
        let status = child.wait()?;
        if status.success() {
            // It finished first: check it, and spend the other kills on a new count.
            run_counting(&mut count_into(queenly, &count, &ledger), args.size)?;
            fs::remove_file(&ledger)?;
            counts += 1;
            continue;
        }
        ensure!(status.code().is_none() || cfg!(windows), "a resumed count failed: {status}");
        kills += 1;
        // A run's own line is shorter than this, and with a batch it is longer.
        fruitful += u32::from(length() > before + 64);
    }
    ensure!(kills == args.kills, "N = {} ends too soon to be killed", args.size);
    run_counting(&mut count_into(queenly, &count, &ledger), args.size)?;
    let summary = format!("killed {kills} times, {fruitful} of them after saving new work");
    Ok(writeln!(io::stdout(), "{count}: {summary}; {counts} count(s), each with the right total")?)
}
