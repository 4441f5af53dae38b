//! The ledgers of one count, read from their files: the total, or what is still missing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use super::error::{LedgerError, Place};
use super::file::{LedgerFile, ledgers_in, open_alone};
use super::format::{Header, Ledger, ReadError, Record, Run};
use super::shard::Shard;
use super::tally::{Origin, Tally};
use crate::Board;
use crate::count::{BatchValue, CountError, Plan};

/// What any number of ledgers of one count hold between them. They may overlap, come from different
/// splits into shards, and still be growing: each batch counts once.
pub struct Merged {
    pub(super) header: Header,
    pub(super) plan: Plan,
    pub(super) tally: Tally,
    paths: Vec<PathBuf>,
    omissions: Vec<Omission>,
}

/// Something that a ledger's file holds, and that was left out. Its batches are simply not done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a file, and its lines from 1")]
pub enum Omission {
    /// Whole lines that cannot be trusted.
    Damaged { path: PathBuf, lines: Vec<usize> },
    /// A last line that was cut short.
    Torn { path: PathBuf, line: usize },
    /// A file that ends within its header, as when its writer has only just begun.
    Unstarted { path: PathBuf },
}

/// A build on a kind of machine, and its part in a count. It is what the ledgers say, and no proof.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Maker {
    /// The program's version, with its commit after a `+` where that was known.
    pub build: Option<String>,
    /// The name of a [`Kernel`](crate::count::Kernel), or `gpu`.
    pub kernel: Option<String>,
    /// The CPU or the GPUs. Version 0.1 did not record them.
    pub devices: Option<String>,
    /// How many batches it counted.
    pub batches: usize,
    /// Their time, summed over the cores or the GPUs.
    pub seconds: f64,
}

impl Maker {
    /// Whether it counted on GPUs.
    pub fn is_gpu(&self) -> bool {
        self.kernel.as_deref() == Some(Run::GPU)
    }
}

impl Merged {
    /// A count of this board with no batch done.
    ///
    /// # Errors
    /// If N is past [`MAX_SIZE`](crate::count::MAX_SIZE).
    pub fn new(board: &Board) -> Result<Merged, CountError> {
        let plan = Plan::new(board)?;
        let (scheme, batches) = (plan.scheme().to_owned(), plan.batches());
        let header = Header { board: board.clone(), scheme, batches };
        let (tally, paths, omissions) = Default::default();
        Ok(Merged { header, plan, tally, paths, omissions })
    }

    /// Reads these files, and every `*.ledger` in these folders. The first says which count it is.
    ///
    /// # Errors
    /// If one is no ledger, or is of another count. Damaged lines are only [`Merged::omissions`].
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Merged, LedgerError> {
        Merged::read_with(paths, open)
    }

    /// As [`Merged::read`], with one's own way to open a file.
    #[doc(hidden)]
    pub fn read_with<R: BufRead>(
        paths: &[impl AsRef<Path>],
        open: impl Fn(&Path) -> io::Result<R>,
    ) -> Result<Merged, LedgerError> {
        let (mut merged, mut unstarted) = (None, Vec::new());
        for path in files(paths)? {
            let Some(ledger) = read_file(&path, &open)? else {
                unstarted.push(path);
                continue;
            };
            let merged = match &mut merged {
                Some(merged) => merged,
                None => merged.insert(Merged::new(&ledger.header.board)?),
            };
            merged.take(&path, ledger)?;
        }
        let mut unstarted = unstarted.into_iter();
        let Some(mut merged) = merged else {
            let error = |path| LedgerError::Read { path, cause: ReadError::Unstarted };
            return Err(unstarted.next().map_or(LedgerError::NoLedgers, error));
        };
        merged.omissions.extend(unstarted.map(|path| Omission::Unstarted { path }));
        Ok(merged)
    }

    /// Drops what it holds, and reads these files and folders, if any, as ledgers of the same count.
    /// This is the cheap way to follow a count that is running.
    ///
    /// # Errors
    /// As [`Merged::read`].
    pub fn reread(&mut self, paths: &[impl AsRef<Path>]) -> Result<(), LedgerError> {
        (self.tally, self.paths, self.omissions) = Default::default();
        for path in files(paths)? {
            match read_file(&path, open)? {
                Some(ledger) => self.take(&path, ledger)?,
                None => self.omissions.push(Omission::Unstarted { path }),
            }
        }
        Ok(())
    }

    fn take(&mut self, path: &Path, mut ledger: Ledger) -> Result<(), LedgerError> {
        let (path, theirs, ours) = (path.to_owned(), &ledger.header, &self.header);
        if theirs.board != ours.board {
            let (found, expected) = (theirs.describe(), ours.describe());
            return Err(LedgerError::OtherBoard { path, found, expected });
        } else if theirs != ours {
            let scheme = |it: &Header| format!("{} ({} batches)", it.scheme, it.batches);
            return Err(LedgerError::OtherScheme {
                path,
                found: scheme(theirs),
                known: scheme(ours),
            });
        }
        let lines = std::mem::take(&mut ledger.damaged);
        if !lines.is_empty() {
            self.omissions.push(Omission::Damaged { path: path.clone(), lines });
        }
        self.omissions.extend(ledger.torn.map(|line| Omission::Torn { path: path.clone(), line }));
        self.paths.push(path);
        self.tally.add(ledger);
        Ok(())
    }

    /// Opens or starts a ledger of this count for writing, and takes in what it holds.
    pub(super) fn open(&mut self, path: &Path) -> Result<LedgerFile, LedgerError> {
        LedgerFile::open(path, &self.header.clone(), |ledger| {
            self.take(path, ledger)?;
            self.refuse_conflicts()
        })
    }

    /// Makes a ledger say that the count is split into `of` shards, and keeps others from writing it
    /// while the result lives. It is then the only ledger that was read.
    #[doc(hidden)]
    pub fn declare_shards(&mut self, path: &Path, of: usize) -> Result<LedgerFile, LedgerError> {
        self.reread(&[] as &[&Path])?;
        let file = self.open(path)?;
        if self.tally.shards != [of] {
            file.append(&Record::Shards(of))?;
        }
        Ok(file)
    }

    /// The board that is counted.
    pub fn board(&self) -> &Board {
        &self.header.board
    }

    #[doc(hidden)]
    pub fn header(&self) -> &Header {
        &self.header
    }

    #[doc(hidden)]
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How many batches the count has.
    pub fn batches(&self) -> usize {
        self.header.batches
    }

    /// How many of them the ledgers hold.
    pub fn batches_done(&self) -> usize {
        self.tally.done.len()
    }

    /// Whether they hold every batch.
    pub fn is_complete(&self) -> bool {
        self.batches_done() == self.batches()
    }

    /// The number of solutions, once every batch is there.
    ///
    /// # Errors
    /// If a batch has two values, or the values add up to no whole number.
    pub fn total(&self) -> Result<Option<u128>, LedgerError> {
        self.refuse_conflicts()?;
        let total = || BatchValue::total(self.values()).ok_or(LedgerError::BrokenTotal);
        self.is_complete().then(total).transpose()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = BatchValue> {
        self.tally.done.values().map(|origin| origin.entry.value)
    }

    fn refuse_conflicts(&self) -> Result<(), LedgerError> {
        let Some(rival) = self.tally.rivals.first() else { return Ok(()) };
        let batch = rival.entry.batch;
        let values = [&self.tally.done[&batch], rival].map(|it| (it.entry.value, self.place(it)));
        Err(LedgerError::Conflict { batch, values: Box::new(values) })
    }

    pub(super) fn place(&self, origin: &Origin) -> Place {
        Place { path: self.paths[origin.ledger].clone(), line: origin.entry.line }
    }

    /// What the files hold that was left out.
    pub fn omissions(&self) -> &[Omission] {
        &self.omissions
    }

    /// How many whole lines could not be trusted.
    pub fn damaged_lines(&self) -> usize {
        let lines = self.omissions.iter().map(|omission| match omission {
            Omission::Damaged { lines, .. } => lines.len(),
            _ => 0,
        });
        lines.sum()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        let [done, all] = [
            self.plan.cost_of(self.tally.done.keys().copied()),
            self.plan.cost_of(0..self.batches()),
        ];
        if self.is_complete() { 1.0 } else { done / all }
    }

    /// The numbers of shards into which the ledgers say that the count is split, each once.
    pub fn splits(&self) -> &[usize] {
        &self.tally.shards
    }

    /// The shards, numbered from 1, that lack a batch if the count is split into `of`.
    pub fn missing_shards(&self, of: usize) -> Vec<usize> {
        let owners = self.plan.owners(of.min(Shard::MOST)).into_iter().enumerate();
        let missing = owners.filter(|(batch, _)| !self.tally.done.contains_key(batch));
        Vec::from_iter(missing.map(|(_, shard)| shard as usize).collect::<BTreeSet<usize>>())
    }

    /// The time that the finished batches took, summed over the cores or the GPUs.
    pub fn core_seconds(&self) -> f64 {
        self.tally.done.values().map(|it| u128::from(it.entry.millis)).sum::<u128>() as f64 / 1000.0
    }

    /// The same for the other batches, at the speed of those, once there is a speed.
    pub fn core_seconds_left(&self) -> Option<f64> {
        let (spent, fraction) = (self.core_seconds(), self.fraction());
        (spent > 0.0 && fraction > 0.0).then(|| spent * (1.0 - fraction) / fraction)
    }

    /// Which builds and devices counted the batches, with the one that counted most first.
    pub fn makers(&self) -> Vec<Maker> {
        let mut parts: BTreeMap<_, (usize, f64)> = BTreeMap::new();
        for origin in self.tally.done.values() {
            let run = self.tally.run_of(origin).map(|it| (&it.version, &it.kernel, &it.devices));
            let (batches, millis) = parts.entry(run).or_default();
            (*batches, *millis) = (*batches + 1, *millis + origin.entry.millis as f64);
        }
        let mut makers = Vec::from_iter(parts.into_iter().map(|(run, (batches, millis))| Maker {
            build: run.map(|run| run.0.clone()),
            kernel: run.map(|run| run.1.clone()),
            devices: run.and_then(|run| run.2.clone()),
            batches,
            seconds: millis / 1000.0,
        }));
        makers.sort_by_key(|maker| std::cmp::Reverse(maker.batches));
        makers
    }

    /// Writes one ledger that holds each batch once, under the run that counted it.
    ///
    /// # Errors
    /// Those of `out`. If a batch has two values, [`io::ErrorKind::InvalidData`] and nothing is written.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.refuse_conflicts().map_err(|it| io::Error::new(io::ErrorKind::InvalidData, it))?;
        let scribe = self.header.scribe();
        let mut origins = Vec::from_iter(self.tally.done.values());
        // Batches of no known run go first, where no run's line claims them.
        let run = |origin: &Origin| origin.entry.run.map(|run| (origin.ledger, run));
        origins.sort_by_key(|origin| run(origin));

        out.write_all(self.header.text().as_bytes())?;
        for origins in origins.chunk_by(|a, b| run(a) == run(b)) {
            let run = self.tally.run_of(origins[0]).cloned().map(Record::Run);
            let mut records = run.into_iter().chain(origins.iter().map(|it| it.entry.record()));
            records.try_for_each(|record| out.write_all(scribe(&record).as_bytes()))?;
        }
        let split = self.splits().first().filter(|_| !self.is_complete());
        split.map_or(Ok(()), |&of| out.write_all(scribe(&Record::Shards(of)).as_bytes()))
    }

    /// Refuses a file whose replacement by [`Merged::write`] would lose work.
    #[doc(hidden)]
    pub fn may_replace(&self, path: &Path) -> Result<(), LedgerError> {
        if !path.is_file() {
            return Ok(());
        }
        let (file, _) = open_alone(path)?;
        let is_held = |ledger: &Ledger| {
            let value = |batch| self.tally.done.get(&batch).map(|origin| origin.entry.value);
            ledger.header == self.header
                && ledger.entries.iter().all(|entry| value(entry.batch) == Some(entry.value))
        };
        match Ledger::read(BufReader::new(file)) {
            Err(ReadError::NotALedger | ReadError::Unstarted) => Ok(()),
            Ok(ledger) if is_held(&ledger) => Ok(()),
            _ => Err(LedgerError::WouldLoseWork { path: path.to_owned() }),
        }
    }
}

impl fmt::Debug for Merged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Merged");
        fields.field("header", &self.header).field("paths", &self.paths).finish_non_exhaustive()
    }
}

/// These files, and the ledgers in these folders.
fn files(paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>, LedgerError> {
    let mut files = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        files.extend(if path.is_dir() { ledgers_in(path)? } else { vec![path.to_owned()] });
    }
    Ok(files)
}

fn open(path: &Path) -> io::Result<BufReader<File>> {
    File::open(path).map(BufReader::new)
}

/// `None`: the file ends within its header.
fn read_file<R: BufRead>(
    path: &Path,
    open: impl Fn(&Path) -> io::Result<R>,
) -> Result<Option<Ledger>, LedgerError> {
    match open(path).map_err(ReadError::Io).and_then(Ledger::read) {
        Ok(ledger) => Ok(Some(ledger)),
        Err(ReadError::Unstarted) => Ok(None),
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
            Err(LedgerError::NotFound { path: path.to_owned() })
        }
        Err(cause) => Err(LedgerError::Read { path: path.to_owned(), cause }),
    }
}
