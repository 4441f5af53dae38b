//! `cluster --wait`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use queenly::count::ledger::Merged;
use queenly::{Control, Progress};

use super::round::{self, Round};
use crate::exit::Exit;
use crate::output::note;
use crate::progress::{Monitor, ProgressArgs};
use crate::slurm::{Jobs, Queued};

/// How long a finished count's answer waits for the merge job, which may be long in the queue.
const MERGE_WAIT: Duration = Duration::from_secs(15);

/// Reads the ledgers again and again until none of the count's jobs is left, and submits the shards
/// that `waiting` holds as the queue makes room for them.
pub fn wait(
    jobs: &Jobs,
    merged: &mut Merged,
    mut waiting: Vec<usize>,
    progress: ProgressArgs,
) -> Result<ControlFlow<Exit>> {
    let monitor = progress.start(format!("Counting N = {}", merged.board().size()), None);
    monitor.resume_at(merged.fraction());
    let (mut was_failing, mut was_held, mut completed) = (false, true, None);
    loop {
        let began = Instant::now();
        let queued = jobs.queued();
        merged.reread(&[&jobs.dir])?;
        match &queued {
            _ if merged.is_complete() && completed.get_or_insert(began).elapsed() > MERGE_WAIT => {
                return Ok(ControlFlow::Continue(()));
            }
            Ok(queued) => {
                let is_held = queued.iter().any(|job| job.is_held);
                if !std::mem::replace(&mut was_held, is_held) {
                    monitor.aside(|| round::note_held(queued));
                }
                if !waiting.is_empty() {
                    top_up(jobs, merged, queued, &mut waiting, &monitor);
                } else if queued.is_empty() {
                    return Ok(ControlFlow::Continue(()));
                }
            }
            // A controller that is being restarted is no reason to stop waiting.
            Err(error) if !was_failing => {
                monitor.aside(|| note(format_args!("{error:#}; still waiting")))
            }
            Err(_) => {}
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

fn top_up(
    jobs: &Jobs,
    merged: &mut Merged,
    queued: &[Queued],
    waiting: &mut Vec<usize>,
    monitor: &Monitor,
) {
    let under_way = jobs.under_way(queued);
    let mut missing = merged.missing_shards(jobs.layout.shards).into_iter();
    // `scancel` must stop a count, and tasks that fail must not be followed by hundreds more.
    if let Some(lost) =
        missing.find(|it| !under_way.contains(it) && waiting.binary_search(it).is_err())
    {
        waiting.clear();
        monitor.aside(|| {
            note(format_args!("shard {lost} ended unfinished, so no more are submitted"))
        });
    } else if jobs.layout.at_once.is_none() || under_way.is_empty() {
        match Round::submit(jobs, merged, None, |shard| waiting.binary_search(shard).is_ok()) {
            Ok(round) => {
                if round.submission.ids().next().is_some() {
                    monitor.aside(|| round.tell_of_jobs(jobs));
                }
                let is_at_limit = round.submission.is_at_limit();
                *waiting = round.submission.rest;
                if let Some(refusal) = round.submission.refusal.filter(|_| !is_at_limit) {
                    waiting.clear();
                    monitor.aside(|| note(format_args!("{refusal:#}; no more are submitted")));
                }
            }
            Err(error) => monitor.aside(|| note(format_args!("{error:#}; still waiting"))),
        }
    }
}
