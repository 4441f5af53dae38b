//! Counting into a ledger: only the batches that it lacks, each recorded as it is finished.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::Result;
use queenly::count::ledger::{Record, Run, Shard};
use queenly::count::{Count, CountError, Counter};
use queenly::{Board, Control, Progress, Unwatched};

use super::{Checkpoint, Merged};
use crate::exit::Exit;
use crate::progress::{Monitor, ProgressArgs, duration, percent, say};
use crate::table::grouped;

/// What a power cut can lose, beyond the batches in flight.
const SYNC_EVERY: Duration = Duration::from_secs(2);

pub enum Outcome {
    Total(Count),
    ShardDone,
    Stopped(Exit),
}

pub struct Job<'a> {
    pub board: &'a Board,
    pub counter: &'a Counter<'a>,
    pub shard: Option<Shard>,
    pub path: &'a Path,
    pub progress: ProgressArgs,
    pub time_limit: Option<Duration>,
}

impl Job<'_> {
    pub fn run(self) -> Result<Outcome> {
        let (mut merged, shard) = (Merged::new(self.board)?, self.shard);
        // Counting no batches refuses bad options before any file is made, and names the means.
        let mut means = self.counter.run_batches(&merged.plan, &[], &Unwatched, &|_, _| ())?;
        let checkpoint = Checkpoint::open(self.path, &mut merged)?;
        merged.note_remarks();

        let batches = merged.batches(shard);
        if let Some(Shard { of, .. }) = shard
            && batches.is_empty()
            && !merged.tally.shard_counts().any(|known| known == of)
        {
            // No run will say so, and `merge` needs it to name the missing shards.
            checkpoint.append(&Record::Shards(of))?;
        }
        let (done, todo): (Vec<usize>, Vec<usize>) =
            batches.iter().partition(|&&batch| merged.tally.get(batch).is_some());
        let head_start = merged.cost(done.iter().copied()) / merged.cost(batches.clone()).max(1.0);
        let tell = |finished: usize| {
            format!("{} of {} batches", grouped(finished), grouped(batches.len()))
        };
        let (name, path) = (name(self.board, shard), self.path.display());
        if !done.is_empty() && !todo.is_empty() {
            say(format_args!(
                "Resuming {name} at {}: {path} holds {}.",
                percent(head_start),
                tell(done.len())
            ));
        }

        let monitor = self.progress.start(format!("Counting {name}"), self.time_limit);
        monitor.resume_at(head_start);
        let values = match todo.is_empty() {
            true => Vec::new(),
            false => self.record(&merged, &means, &todo, &checkpoint, &monitor, head_start)?,
        };
        if values.len() < todo.len() {
            let (exit, saved) = (monitor.stopped(), tell(done.len() + values.len()));
            say(format_args!("Stopped: {path} holds {saved}. The same command resumes it."));
            return Ok(Outcome::Stopped(exit));
        }
        let time = duration(monitor.elapsed().as_secs_f64());
        drop(monitor);
        if shard.is_some() {
            let batches = grouped(batches.len());
            say(format_args!(
                "{name} is done: {batches} batches, {time}. `queenly merge` adds up the shards."
            ));
            return Ok(Outcome::ShardDone);
        }
        let sum =
            merged.tally.sum().and_then(|sum| values.into_iter().try_fold(sum, u128::checked_add));
        means.count = merged.total_of(sum)?;
        Ok(Outcome::Total(means))
    }

    /// Counts these batches into the ledger, and gives the values of those that were finished.
    fn record(
        &self,
        merged: &Merged,
        &Count { kernel, threads, .. }: &Count,
        todo: &[usize],
        checkpoint: &Checkpoint,
        monitor: &Monitor,
        head_start: f64,
    ) -> Result<Vec<u128>> {
        let (version, kernel) = (env!("CARGO_PKG_VERSION").to_owned(), kernel.to_string());
        checkpoint.append(&Record::Run(Run { version, kernel, threads, shard: self.shard }))?;
        let (began, threads) = (monitor.elapsed(), threads.min(todo.len()));
        let failure = OnceLock::new();
        let fail_on = |result: Result<()>| result.unwrap_or_else(|error| drop(failure.set(error)));

        // The values so far, and the thread time that has been charged to them.
        let recorded = Mutex::new((Vec::new(), 0));
        let on_done = |batch: usize, value: u128| {
            let (values, charged) = &mut *recorded.lock().unwrap_or_else(PoisonError::into_inner);
            if failure.get().is_none() {
                let spent = ((monitor.elapsed() - began) * threads as u32).as_millis() as u64;
                fail_on(checkpoint.append(&Record::Batch {
                    batch,
                    value,
                    millis: spent - *charged,
                }));
                values.push(value);
                *charged = spent;
            }
        };
        let control = |progress: Progress| match (failure.get(), progress.fraction) {
            (Some(_), _) => ControlFlow::Break(()),
            (None, fraction) => {
                let fraction = head_start + (1.0 - head_start) * fraction.unwrap_or(0.0);
                monitor.report(Progress::at(fraction))
            }
        };

        let counted = std::thread::scope(|scope| {
            let (_counting, ended) = mpsc::channel::<()>();
            std::thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(SYNC_EVERY) == Err(RecvTimeoutError::Timeout) {
                    fail_on(checkpoint.sync());
                }
            })?;
            anyhow::Ok(self.counter.run_batches(&merged.plan, todo, &control, &on_done))
        })?;
        fail_on(checkpoint.sync());
        match (failure.into_inner(), counted) {
            (Some(error), _) => Err(error),
            (None, Ok(_) | Err(CountError::Stopped)) => {
                Ok(recorded.into_inner().unwrap_or_else(PoisonError::into_inner).0)
            }
            (None, Err(error)) => Err(error.into()),
        }
    }
}

fn name(board: &Board, shard: Option<Shard>) -> String {
    match shard {
        Some(shard) => format!("N = {} (shard {shard})", board.size()),
        None => format!("N = {}", board.size()),
    }
}
