//! `queenly cluster`.

use std::collections::BTreeSet;
use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use queenly::count::Counter;
use queenly::count::ledger::{Record, Shard};
use queenly::{Control, Progress, Unwatched};
use serde_json::json;

use super::count::shared::allow_lattice;
use super::count::tuning::parse_bytes;
use super::merge::report;
use crate::exit::Exit;
use crate::input::BoardArgs;
use crate::long_count::slurm::{self, Array, Cluster, Scripts};
use crate::long_count::{Checkpoint, Merged, ledgers_in};
use crate::output::{self, note};
use crate::progress::{ProgressArgs, say};

const DEFAULT_SHARDS: usize = 64;
/// Holds no batches: it ties the folder to a board and a number of shards, and is the submitter's lock.
const OWN_LEDGER: &str = "cluster.ledger";
/// How long a finished count's answer waits for the merge job, which may be long in the queue.
const MERGE_WAIT: Duration = Duration::from_secs(15);

const EXAMPLES: &str = "\
Examples:
  queenly cluster 24 --dir q24 --shards 200 --cpus-per-task 16 --time 4:00:00 --wait
  queenly cluster 24 --dir q24                  submit again whatever is unfinished
  queenly cluster 24 --dir q24 --dry-run        print the script, and submit nothing
  queenly cluster 24 --dir q24 -- --account=maths --qos=low";

/// Run a count as a Slurm job array
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// A folder that every node can reach, for the ledgers, the logs and total.txt
    #[arg(long)]
    dir: PathBuf,
    /// How many tasks to split the count into [default: as before in this folder, or 64]
    #[arg(long, value_name = "K", value_parser = Shard::parse_number)]
    shards: Option<usize>,
    /// Stay until the jobs end, show progress, and print the total
    #[arg(long)]
    wait: bool,
    /// Print the task's script, and on stderr the sbatch commands; submit and write nothing
    #[arg(long, conflicts_with_all = ["wait", "json"])]
    dry_run: bool,
    /// Print one JSON object: the state of the count, and the jobs submitted
    #[arg(long)]
    json: bool,
    /// The counter's memory cap in each task [default: three quarters of what Slurm grants]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory: Option<u64>,
    #[command(flatten)]
    progress: ProgressArgs,

    /// The partition to run in
    #[arg(long, short, help_heading = "Slurm")]
    partition: Option<String>,
    /// Each task's time limit, as sbatch reads it. A task that nears it is requeued
    #[arg(long, short, help_heading = "Slurm")]
    time: Option<String>,
    /// The CPUs of each task
    #[arg(long, short, visible_alias = "cpus", value_name = "C", help_heading = "Slurm")]
    cpus_per_task: Option<NonZeroUsize>,
    /// Run at most this many tasks of an array at once
    #[arg(long, value_name = "T", help_heading = "Slurm")]
    at_once: Option<NonZeroUsize>,
    /// The most tasks in one array [default: the site's limit]
    #[arg(long, value_name = "T", help_heading = "Slurm")]
    array_size: Option<NonZeroUsize>,
    /// Further options for sbatch, after --
    #[arg(last = true, value_name = "SBATCH_OPTION", help_heading = "Slurm")]
    options: Vec<String>,
}

pub fn run(args: Args) -> Result<Exit> {
    Cluster::check_options(&args.options)?;
    let board = args.board.board()?;
    allow_lattice("cluster", &board)?;
    let mut merged = Merged::new(&board)?;
    if let Some(memory) = args.memory {
        // Refused here, or every task would be, after its wait in the queue.
        let counter = Counter::new(&board).threads(1).memory(memory);
        counter.run_batches(&merged.plan, &[], &Unwatched, &|_, _| ())?;
    }
    let mut dir = std::path::absolute(&args.dir).context("--dir")?;
    if dir.exists() {
        dir = fs::canonicalize(&dir)?;
        merged.add_files(&ledgers_in(&dir)?)?;
    }
    if merged.total()?.is_some() && !args.dry_run {
        return report(&mut merged, args.json);
    }
    merged.note_remarks();
    let shards = args.shards.or(merged.tally.shard_counts().next()).unwrap_or(DEFAULT_SHARDS);
    if args.dry_run {
        return dry_run(&args, &merged, &dir, shards);
    }

    // Asked first, so that a machine with no Slurm is left with no folder.
    let largest = args.array_size.map_or_else(slurm::largest_array, |size| Ok(size.get()))?;
    args.cluster(&merged, &dir, shards).queued()?;
    fs::create_dir_all(dir.join(slurm::LOGS))
        .with_context(|| format!("cannot make {}", dir.display()))?;
    let dir = fs::canonicalize(dir)?;
    let cluster = args.cluster(&merged, &dir, shards);
    let jobs = submit(&args, &cluster, &mut merged, &dir, shards, largest)?;

    if args.wait {
        if let ControlFlow::Break(exit) = wait(&args, &cluster, &mut merged, &dir)? {
            say("The jobs go on. The same command waits for them again.");
            return Ok(exit);
        }
        let exit = report(&mut merged, args.json)?;
        if exit != Exit::Done {
            let logs = dir.join(slurm::LOGS);
            say(format_args!(
                "No job is left: see {}. The same command submits the rest.",
                logs.display()
            ));
        }
        return Ok(exit);
    }
    if args.json {
        let mut object = merged.to_json(None);
        object["jobs"] = json!(jobs);
        output::print(format_args!("{object}\n"))?;
    }
    say(format_args!("The total will be in {}.", dir.join("total.txt").display()));
    Ok(Exit::Done)
}

impl Args {
    fn cluster(&self, merged: &Merged, dir: &Path, shards: usize) -> Cluster {
        let named = [
            self.partition.as_ref().map(|name| format!("--partition={name}")),
            self.time.as_ref().map(|time| format!("--time={time}")),
            self.cpus_per_task.map(|cpus| format!("--cpus-per-task={cpus}")),
        ];
        let options = named.into_iter().flatten().chain(self.options.iter().cloned()).collect();
        Cluster::new(merged.header.board.size(), dir, shards, options)
    }

    fn scripts(&self, merged: &Merged, dir: &Path, shards: usize) -> Result<Scripts> {
        let mut count = vec![merged.header.board.size().to_string()];
        for (option, squares) in ["--queens", "--blocked"].iter().zip(merged.header.square_lists())
        {
            count.extend((!squares.is_empty()).then(|| format!("{option}={squares}")));
        }
        Scripts::new(dir, shards, &count, self.memory)
    }

    fn arrays(&self, cluster: &Cluster, shards: &[usize], largest: usize) -> Vec<Array> {
        cluster.arrays(shards, largest, self.at_once.map(NonZeroUsize::get))
    }
}

/// Asks Slurm nothing, so it works on any machine.
fn dry_run(args: &Args, merged: &Merged, dir: &Path, shards: usize) -> Result<Exit> {
    output::print(args.scripts(merged, dir, shards)?.task)?;
    let cluster = args.cluster(merged, dir, shards);
    let largest = args.array_size.map_or(slurm::USUAL_ARRAY_SIZE, NonZeroUsize::get);
    let arrays = args.arrays(&cluster, &merged.missing_shards(shards), largest);
    let ids: Vec<String> = (1..=arrays.len()).map(|number| format!("JOB{number}")).collect();
    let merge = (!ids.is_empty()).then(|| cluster.merge_arguments(&ids));
    for arguments in arrays.into_iter().map(|array| array.arguments).chain(merge) {
        say(format_args!("sbatch {}", shlex::try_join(arguments.iter().map(String::as_str))?));
    }
    Ok(Exit::Done)
}

/// Submits the shards that are neither done nor in the queue, and gives the new jobs' numbers.
fn submit(
    args: &Args,
    cluster: &Cluster,
    merged: &mut Merged,
    dir: &Path,
    shards: usize,
    largest: usize,
) -> Result<Vec<u64>> {
    merged.forget();
    let lock = Checkpoint::open(&dir.join(OWN_LEDGER), merged)?;
    if merged.tally.shard_counts().next() != Some(shards) {
        lock.append(&Record::Shards(shards))?;
    }
    // The queue is read before the ledgers, so a task that ends meanwhile is seen in one of them.
    let queued = cluster.queued()?;
    merged.forget();
    merged.add_files(&ledgers_in(dir)?)?;
    let under_way = cluster.under_way(&queued);
    let mut missing = merged.missing_shards(shards);
    missing.retain(|shard| !under_way.contains(shard));

    cluster.write_scripts(&args.scripts(merged, dir, shards)?)?;
    let mut jobs = Vec::new();
    for Array { shards: own, arguments } in args.arrays(cluster, &missing, largest) {
        let id = cluster.submit(&arguments)?;
        say(format_args!("Submitted {} of the {shards} shards as job {id}.", own.len()));
        jobs.push(id);
    }
    if !under_way.is_empty() {
        say(format_args!("Already in the queue: {} of the {shards} shards.", under_way.len()));
    }

    let (merges, tasks): (Vec<_>, Vec<_>) = queued.iter().partition(|job| cluster.is_merge(job));
    let after: BTreeSet<u64> = tasks.iter().map(|task| task.id).chain(jobs.clone()).collect();
    if !after.is_empty() && (merges.is_empty() || !jobs.is_empty()) {
        let after: Vec<String> = after.iter().map(u64::to_string).collect();
        let id = cluster.submit(&cluster.merge_arguments(&after))?;
        say(format_args!("Submitted the merge as job {id}."));
        jobs.push(id);
    }
    Ok(jobs)
}

/// Reads the ledgers again and again, until none of the count's jobs is left.
fn wait(
    args: &Args,
    cluster: &Cluster,
    merged: &mut Merged,
    dir: &Path,
) -> Result<ControlFlow<Exit>> {
    let monitor = args.progress.start(format!("Counting N = {}", merged.header.board.size()), None);
    monitor.resume_at(merged.fraction());
    let (mut was_failing, mut completed) = (false, None);
    loop {
        let began = Instant::now();
        let queued = cluster.queued();
        merged.forget();
        merged.add_files(&ledgers_in(dir)?)?;
        match &queued {
            Ok(queued) if queued.is_empty() => return Ok(ControlFlow::Continue(())),
            _ if merged.is_complete() && completed.get_or_insert(began).elapsed() > MERGE_WAIT => {
                return Ok(ControlFlow::Continue(()));
            }
            // A controller that is being restarted is no reason to stop waiting.
            Err(error) if !was_failing => {
                monitor.aside(|| note(format_args!("{error:#}; still waiting")))
            }
            _ => {}
        }
        was_failing = queued.is_err();
        // Seldom enough to spare a shared controller and file system.
        let pause = (monitor.elapsed() / 10).clamp(Duration::from_secs(1), Duration::from_secs(60));
        let (until, progress) =
            (Instant::now() + pause.max(10 * began.elapsed()), merged.fraction());
        while Instant::now() < until {
            if monitor.report(Progress::at(progress)).is_break() {
                return Ok(ControlFlow::Break(monitor.stopped()));
            }
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}
