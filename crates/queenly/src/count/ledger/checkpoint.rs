//! Counting into a ledger: only the batches that it lacks, each recorded as it is finished.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use super::error::LedgerError;
use super::file::LedgerFile;
use super::format::{Record, Run};
use super::machine;
use super::merged::{Merged, Omission};
use super::shard::Shard;
use crate::count::{BatchValue, Count, CountError, Counter, Means};
use crate::{Control, Progress};

/// What a power cut can lose, beyond the batches in flight.
const SYNC_EVERY: Duration = Duration::from_secs(2);

/// A count, or a shard of one, with its ledger. While it lives, no other process can write that.
///
/// The [module](super) has an example.
pub struct Checkpoint<'a> {
    counter: Counter<'a>,
    means: Means,
    shard: Option<Shard>,
    build: String,
    file: LedgerFile,
    /// What the ledger held when it was opened, and the values that have been added since.
    merged: Merged,
    added: Vec<BatchValue>,
    /// Its batches, and those of them that the ledger lacks.
    batches: Vec<usize>,
    left: Vec<usize>,
    /// After a failure to write, the file may end in a torn line.
    has_failed: bool,
}

/// How far a checkpoint's own batches have come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// How many there are: those of its shard, or of the whole count.
    pub batches: usize,
    /// How many of them the ledger holds.
    pub done: usize,
    /// The share of their work that those are, from 0 to 1.
    pub fraction: f64,
}

/// How a checkpoint's run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The whole count is done.
    Total(Count),
    /// The shard is done. [`Merged`] adds up the shards.
    ShardDone,
    /// The control said stop. Every finished batch is in the ledger.
    Stopped,
}

impl<'a> Checkpoint<'a> {
    /// Opens or starts the ledger of the counter's board, for one shard or for all of it. The lattice
    /// join counts it, whatever the counter's method.
    ///
    /// # Errors
    /// If the counter's options cannot be honoured, another process is writing the file, or that is
    /// not a ledger of this count. The file is then as it was.
    pub fn open(
        path: impl AsRef<Path>,
        counter: &Counter<'a>,
        shard: Option<Shard>,
    ) -> Result<Checkpoint<'a>, LedgerError> {
        let mut merged = Merged::new(counter.board())?;
        let means = counter.means(&merged.plan)?;
        let file = merged.open(path.as_ref())?;
        let batches = merged.plan.batches_of(shard);
        // Where no run's line will name the split, which a merge needs to name the missing shards.
        if let Some(shard) = shard.filter(|shard| batches.is_empty() || !shard.is_single())
            && !merged.splits().contains(&shard.of())
        {
            file.append(&Record::Shards(shard.of()))?;
        }
        let left = batches.iter().copied().filter(|it| !merged.tally.done.contains_key(it));
        Ok(Checkpoint {
            counter: counter.clone(),
            means,
            shard,
            build: env!("CARGO_PKG_VERSION").to_owned(),
            file,
            left: left.collect(),
            batches,
            merged,
            added: Vec::new(),
            has_failed: false,
        })
    }

    /// Names the program in the ledger, as `0.2.0+COMMIT`. By default it is this library's version.
    /// Only its letters, digits and punctuation in ASCII are kept.
    #[must_use]
    pub fn build(self, name: &str) -> Checkpoint<'a> {
        let name = String::from_iter(name.chars().filter(char::is_ascii_graphic).take(200));
        Checkpoint { build: if name.is_empty() { self.build } else { name }, ..self }
    }

    /// What the file held that was left out, and so is counted again.
    pub fn omissions(&self) -> &[Omission] {
        self.merged.omissions()
    }

    /// Why the file has no lock, where its file system has none. Other writers are then not kept out.
    pub fn lock_failure(&self) -> Option<&io::Error> {
        self.file.lock_failure.as_ref()
    }

    /// How far it has come.
    pub fn standing(&self) -> Standing {
        let [left, all] =
            [&self.left, &self.batches].map(|it| self.merged.plan.cost_of(it.iter().copied()));
        let batches = self.batches.len();
        Standing { batches, done: batches - self.left.len(), fraction: 1.0 - left / all.max(1.0) }
    }

    /// Counts the batches that the ledger lacks. The control's progress includes the earlier ones.
    ///
    /// # Errors
    /// If the file cannot be written, the count fails, or the total is no whole number. After the
    /// first, open the file again to go on.
    pub fn run(&mut self, control: &dyn Control) -> Result<Outcome, LedgerError> {
        if self.has_failed {
            return Err(self.file.failure(io::Error::other("an earlier write failed")));
        }
        let counted = if self.left.is_empty() { Ok(()) } else { self.count(control) };
        self.has_failed = matches!(counted, Err(LedgerError::Write { .. }));
        counted?;
        if !self.left.is_empty() {
            return Ok(Outcome::Stopped);
        } else if self.shard.is_some() {
            return Ok(Outcome::ShardDone);
        }
        let total = BatchValue::total(self.merged.values().chain(self.added.iter().copied()));
        let count = self.means.count(total.ok_or(LedgerError::BrokenTotal)?);
        match self.counter.finish(count, control) {
            Err(CountError::Stopped) => Ok(Outcome::Stopped),
            other => Ok(Outcome::Total(other?)),
        }
    }

    /// Counts into the ledger until nothing is left or the control says stop.
    fn count(&mut self, control: &dyn Control) -> Result<(), LedgerError> {
        let (file, gpus) = (&self.file, self.counter.gpus());
        let kernel = if gpus.is_empty() { self.means.kernel.name() } else { Run::GPU };
        file.append(&Record::Run(Run {
            version: self.build.clone(),
            kernel: kernel.to_owned(),
            threads: self.means.threads,
            shard: self.shard.filter(|shard| shard.is_single()),
            devices: Some(machine::devices(gpus)),
        }))?;
        let failure = OnceLock::new();
        let fail_on = |result: Result<(), _>| result.unwrap_or_else(|it| drop(failure.set(it)));

        // The batches so far, and the thread time that has been charged to them.
        let recorded = Mutex::new((Vec::new(), 0));
        let (began, threads) = (Instant::now(), self.means.threads.min(self.left.len()));
        let on_done = |batch: usize, value: BatchValue| {
            let (done, charged) = &mut *recorded.lock().unwrap_or_else(PoisonError::into_inner);
            if failure.get().is_none() {
                let spent = (began.elapsed() * threads as u32).as_millis() as u64;
                let millis = spent - std::mem::replace(charged, spent);
                let appended = file.append(&Record::Batch { batch, value, millis });
                fail_on(appended.map(|()| done.push((batch, value))));
            }
        };
        let head_start = self.standing().fraction;
        let control = |progress: Progress| match (failure.get(), progress.fraction) {
            (Some(_), _) => ControlFlow::Break(()),
            (None, fraction) => control
                .report(Progress::at(head_start + (1.0 - head_start) * fraction.unwrap_or(0.0))),
        };

        let counted = thread::scope(|scope| {
            let (_counting, ended) = mpsc::channel::<()>();
            let syncing = thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(SYNC_EVERY) == Err(RecvTimeoutError::Timeout) {
                    fail_on(file.sync());
                }
            });
            syncing.map_err(|cause| file.failure(cause))?;
            Ok(self.counter.run_batches(&self.merged.plan, &self.left, &control, &on_done)?)
        });
        fail_on(file.sync());

        let (mut done, _) = recorded.into_inner().unwrap_or_else(PoisonError::into_inner);
        done.sort_unstable_by_key(|&(batch, _)| batch);
        self.left.retain(|batch| done.binary_search_by_key(batch, |it| it.0).is_err());
        self.added.extend(done.into_iter().map(|(_, value)| value));
        match (failure.into_inner(), counted) {
            (None, Ok(_) | Err(LedgerError::Count(CountError::Stopped))) => Ok(()),
            (Some(error), _) | (None, Err(error)) => Err(error),
        }
    }
}

impl fmt::Debug for Checkpoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Checkpoint");
        fields.field("counter", &self.counter).field("shard", &self.shard).finish_non_exhaustive()
    }
}
