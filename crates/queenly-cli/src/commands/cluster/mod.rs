//! `queenly cluster`.

mod round;
mod watch;

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use queenly::count::Counter;
use queenly::count::ledger::{Merged, Shard};
use serde_json::json;

use super::count::shared::allow_lattice;
use super::count::tuning::parse_bytes;
use super::merge::report;
use crate::exit::Exit;
use crate::input::BoardArgs;
use crate::long_count::merged::{self, note_omissions};
use crate::output::{self, note};
use crate::progress::{ProgressArgs, say};
use crate::slurm::{self, Client, Jobs, Layout, Options, Scripts};
use round::Round;

const DEFAULT_SHARDS: usize = 64;

const EXAMPLES: &str = "\
Examples:
  queenly cluster 24 --dir q24 --shards 200 --cpus-per-task 16 --time 4:00:00 --wait
  queenly cluster 24 --dir q24                  submit again whatever is unfinished
  queenly cluster 24 --dir q24 --dry-run        print the script, and submit nothing
  queenly cluster 27 --dir q27 --partition gpu --gpus-per-task 4 --merge-partition cpu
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
    /// Stay until the jobs end, submit what the queue had no room for, and print the total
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
    /// The GPUs of each task, such as 4 or a100:4. The tasks then count on them
    #[arg(long, value_name = "[TYPE:]G", value_parser = parse_gpus, help_heading = "Slurm")]
    gpus_per_task: Option<String>,
    /// The partition of the merge, which asks for one CPU and no GPU [default: that of the tasks]
    #[arg(long, value_name = "PARTITION", help_heading = "Slurm")]
    merge_partition: Option<String>,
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

fn parse_gpus(text: &str) -> Result<String, &'static str> {
    let number = text.rsplit(':').next().unwrap_or_default().parse::<NonZeroUsize>();
    number.map(|_| text.to_owned()).map_err(|_| "give a number above 0, or a type and one: a100:4")
}

pub fn run(args: Args) -> Result<Exit> {
    let (options, client) = (args.sbatch_options()?, Client::from_environment()?);
    let board = args.board.board()?;
    allow_lattice("cluster", &board)?;
    let mut merged = Merged::new(&board)?;
    if args.gpus_per_task.is_some() {
        // The tasks would count on the CPU, and hold their GPUs idle.
        queenly_gpu::Gpus::check(&board).context("--gpus-per-task")?;
    }
    if let Some(memory) = args.memory {
        // Refused here, or every task would be, after its wait in the queue.
        Counter::new(&board).threads(1).memory(memory).means(merged.plan())?;
    }
    let mut dir = std::path::absolute(&args.dir).context("--dir")?;
    if dir.exists() {
        dir = fs::canonicalize(&dir)?;
        merged.reread(&[&dir])?;
    }
    note_omissions(merged.omissions());
    if merged.total()?.is_some() && !args.dry_run {
        return report(&merged, args.json);
    }
    let layout = Layout {
        shards: args.shards.or(merged.splits().first().copied()).unwrap_or(DEFAULT_SHARDS),
        array_size: args.array_size.map_or(slurm::USUAL_ARRAY_SIZE, NonZeroUsize::get),
        at_once: args.at_once.map(NonZeroUsize::get),
    };
    let jobs = |dir: &Path| {
        let mut jobs = Jobs::new(board.size(), dir, client.clone(), layout, options.clone());
        jobs.merge_partition.clone_from(&args.merge_partition);
        jobs
    };
    if args.dry_run {
        return dry_run(&args, &merged, &jobs(&dir));
    }

    // Asked first, so that a machine with no Slurm is left with no folder.
    jobs(&dir).queued()?;
    fs::create_dir_all(dir.join(slurm::LOGS))
        .with_context(|| format!("cannot make {}", dir.display()))?;
    let mut jobs = jobs(&fs::canonicalize(dir)?);
    if jobs.return_to_last_cluster()? {
        let name = jobs.client.cluster.as_deref().unwrap_or("this machine's own cluster");
        note(format_args!("this count still has jobs on {name}, and so stays there"));
    }
    if args.array_size.is_none() {
        jobs.layout.array_size = jobs.client.largest_array()?;
    }
    submit(&args, &jobs, &mut merged)
}

impl Args {
    fn sbatch_options(&self) -> Result<Options> {
        let named = [
            self.partition.as_ref().map(|name| format!("--partition={name}")),
            self.time.as_ref().map(|time| format!("--time={time}")),
            self.cpus_per_task.map(|cpus| format!("--cpus-per-task={cpus}")),
            self.gpus_per_task.as_ref().map(|gpus| format!("--gpus-per-task={gpus}")),
        ];
        Options::parse(named.into_iter().flatten().chain(self.options.iter().cloned()))
    }

    fn scripts(&self, merged: &Merged, jobs: &Jobs) -> Result<Scripts> {
        let mut count = vec![merged.board().size().to_string()];
        let squares = ["--queens", "--blocked"].into_iter().zip(merged.header().square_lists());
        count.extend(squares.filter(|it| !it.1.is_empty()).map(|it| format!("{}={}", it.0, it.1)));
        if self.gpus_per_task.is_some() {
            count.extend(["--device", "gpu"].map(String::from));
        }
        Scripts::new(&jobs.dir, jobs.layout.shards, &count, self.memory)
    }
}

/// Asks Slurm nothing, so it works on any machine.
fn dry_run(args: &Args, merged: &Merged, jobs: &Jobs) -> Result<Exit> {
    output::print(args.scripts(merged, jobs)?.task)?;
    let (mut missing, mut calls) = (merged.missing_shards(jobs.layout.shards), Vec::new());
    while let Some(array) = jobs.array(&missing) {
        missing.drain(..array.shards.len());
        calls.push(array.arguments);
    }
    let ids = (1..=calls.len()).map(|number| format!("JOB{number}"));
    calls.extend((!calls.is_empty()).then(|| jobs.merge_arguments(ids)));
    for arguments in calls {
        let arguments = Vec::from_iter(jobs.client.option().into_iter().chain(arguments));
        say(format_args!("sbatch {}", shlex::try_join(arguments.iter().map(String::as_str))?));
    }
    Ok(Exit::Done)
}

fn submit(args: &Args, jobs: &Jobs, merged: &mut Merged) -> Result<Exit> {
    let round = Round::submit(jobs, merged, Some(&args.scripts(merged, jobs)?), |_| true)?;
    round.tell_of_jobs(jobs);
    let (of, under_way) = (jobs.layout.shards, jobs.under_way(&round.queued).len());
    if under_way > 0 {
        say(format_args!("Already in the queue: {under_way} of the {of} shards."));
    }
    round::note_held(&round.queued);

    let (mut submission, total) = (round.submission, jobs.dir.join("total.txt"));
    let (is_at_limit, rest) = (submission.is_at_limit(), submission.rest.len());
    if let Some(refusal) = submission.refusal.take() {
        if !is_at_limit || (under_way == 0 && submission.arrays.is_empty()) {
            let when = if is_at_limit { "the queue has room for you" } else { "that is mended" };
            return Err(refusal.context(format!(
                "{rest} of the {of} shards were not submitted; run this again once {when}"
            )));
        }
        let how = match args.wait {
            true => "They are submitted as tasks end, so keep this running.",
            false => "Run this again as tasks end, or with --wait, which then submits them itself.",
        };
        say(format_args!(
            "The site's limit on submitted jobs (MaxSubmitJobs) leaves {rest} of the {of} shards for later.\n{how}"
        ));
    }
    if args.wait {
        return wait(args, jobs, merged, submission.rest);
    }
    if args.json {
        let mut object = merged::to_json(merged, None);
        object["jobs"] = submission.ids().collect();
        object["unsubmitted"] = json!(submission.rest);
        output::print(format_args!("{object}\n"))?;
    }
    if rest == 0 && submission.merge_refusal.is_none() {
        say(format_args!("The total will be in {}.", total.display()));
    }
    Ok(Exit::Done)
}

fn wait(args: &Args, jobs: &Jobs, merged: &mut Merged, waiting: Vec<usize>) -> Result<Exit> {
    if let ControlFlow::Break(exit) = watch::wait(jobs, merged, waiting, args.progress)? {
        say(
            "The jobs go on. The same command waits for them again, and submits any that are left.",
        );
        return Ok(exit);
    }
    note_omissions(merged.omissions());
    let exit = report(merged, args.json)?;
    if exit != Exit::Done {
        let logs = jobs.dir.join(slurm::LOGS);
        say(format_args!(
            "No job is left: see {}. The same command submits the rest.",
            logs.display()
        ));
    }
    Ok(exit)
}
