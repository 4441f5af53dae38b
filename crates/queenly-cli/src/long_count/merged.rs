//! The ledgers of one count, read from their files: the total, or what is still missing.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use queenly::Board;
use queenly::count::Plan;
use queenly::count::ledger::{Conflict, Header, Ledger, Origin, ReadError, Shard, Tally};
use serde_json::{Value, json};

use crate::output::note;
use crate::progress::{percent, rough_duration};
use crate::table::grouped;

/// A longer list of lines or shards is cut short.
const MOST_LISTED: usize = 20;

pub struct Merged {
    pub header: Header,
    pub plan: Plan,
    pub tally: Tally,
    /// How many whole lines could not be trusted.
    pub damaged_lines: usize,
    paths: Vec<PathBuf>,
    remarks: Vec<String>,
}

impl Merged {
    /// A count of this board with no batch done.
    pub fn new(board: &Board) -> Result<Merged> {
        let plan = Plan::new(board)?;
        let (scheme, batches) = (plan.scheme().to_owned(), plan.batches());
        let header = Header { board: board.clone(), scheme, batches };
        let (tally, paths, remarks) = Default::default();
        Ok(Merged { header, plan, tally, damaged_lines: 0, paths, remarks })
    }

    /// Reads these files, and the ledgers in these folders. The first says which count it is.
    pub fn read(paths: &[PathBuf]) -> Result<Merged> {
        let mut files = Vec::new();
        for path in paths {
            files.extend(if path.is_dir() { ledgers_in(path)? } else { vec![path.clone()] });
        }
        ensure!(!files.is_empty(), "no file there has a name that ends in .ledger");
        for (index, path) in files.iter().enumerate() {
            let Some(first) = read_file(path)? else { continue };
            let mut merged =
                Merged::new(&first.header.board).context(path.display().to_string())?;
            merged.add(path, first)?;
            merged.add_files(&files[..index])?;
            merged.add_files(&files[index + 1..])?;
            return Ok(merged);
        }
        Err(ReadError::Unstarted).context(files[0].display().to_string())
    }

    pub fn add_files(&mut self, paths: &[PathBuf]) -> Result<()> {
        for path in paths {
            match read_file(path)? {
                Some(ledger) => self.add(path, ledger)?,
                None => self.remarks.push(format!("{}: {}", path.display(), ReadError::Unstarted)),
            }
        }
        Ok(())
    }

    /// Takes in a ledger, unless it is of another count.
    pub fn add(&mut self, path: &Path, ledger: Ledger) -> Result<()> {
        let (name, theirs, ours) = (path.display(), &ledger.header, &self.header);
        ensure!(
            theirs.board == ours.board,
            "{name} is a ledger of {}, not of {}",
            theirs.describe(),
            ours.describe()
        );
        ensure!(
            theirs == ours,
            "{name} divides the work as {} ({} batches), and this queenly knows only {} ({})",
            theirs.scheme,
            theirs.batches,
            ours.scheme,
            ours.batches
        );
        let lines = listed(ledger.damaged.iter().map(usize::to_string).collect());
        match ledger.damaged.len() {
            0 => {}
            1 => self.remarks.push(format!("{name}: line {lines} is damaged, and is left out")),
            _ => self.remarks.push(format!("{name}: lines {lines} are damaged, and are left out")),
        }
        if let Some(line) = ledger.torn {
            self.remarks.push(format!("{name}: line {line} was cut short, and is left out"));
        }
        self.damaged_lines += ledger.damaged.len();
        self.paths.push(path.to_owned());
        self.tally.add(ledger);
        Ok(())
    }

    /// Drops every ledger that was added, so that they can be read again.
    pub fn forget(&mut self) {
        (self.tally, self.damaged_lines, self.paths, self.remarks) = Default::default();
    }

    /// Tells the user what was left out of the ledgers added since the last time.
    pub fn note_remarks(&mut self) {
        self.remarks.drain(..).for_each(note);
    }

    /// The file and line of an entry.
    pub fn place(&self, origin: &Origin) -> String {
        format!("{} line {}", self.paths[origin.ledger].display(), origin.entry.line)
    }

    pub fn describe_conflict(&self, Conflict { first, second }: &Conflict) -> String {
        let value = |origin: &Origin| format!("{} at {}", origin.entry.value, self.place(origin));
        format!(
            "batch {} has two values: {} and {}",
            first.entry.batch,
            value(first),
            value(second)
        )
    }

    pub fn refuse_conflicts(&self) -> Result<()> {
        match self.tally.conflicts().first() {
            Some(conflict) => {
                bail!("{}; `queenly audit` says which is right", self.describe_conflict(conflict))
            }
            None => Ok(()),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.tally.done().len() == self.header.batches
    }

    /// The number of solutions, once every batch is there.
    pub fn total(&self) -> Result<Option<u128>> {
        self.refuse_conflicts()?;
        self.is_complete().then(|| self.total_of(self.tally.sum())).transpose()
    }

    /// The number of solutions, from the sum of every batch's value.
    pub fn total_of(&self, sum: Option<u128>) -> Result<u128> {
        sum.and_then(|sum| self.plan.total(sum)).context(
            "the batches add up to no whole number of solutions, so a value is wrong: \
             `queenly audit --sample all` finds it",
        )
    }

    /// The batches of a shard, or of the whole count.
    pub fn batches(&self, shard: Option<Shard>) -> Vec<usize> {
        match shard {
            Some(Shard { index, of }) => self.plan.shard(index, of),
            None => (0..self.header.batches).collect(),
        }
    }

    pub fn cost(&self, batches: impl IntoIterator<Item = usize>) -> f64 {
        batches.into_iter().map(|batch| u128::from(self.plan.cost(batch))).sum::<u128>() as f64
    }

    /// The share of the work that is done.
    pub fn fraction(&self) -> f64 {
        let done = self.cost(self.tally.done().map(|origin| origin.entry.batch));
        if self.is_complete() { 1.0 } else { done / self.cost(0..self.header.batches).max(1.0) }
    }

    /// The shards, numbered from 1, that lack a batch.
    pub fn missing_shards(&self, of: usize) -> Vec<usize> {
        let owners = self.plan.owners(of).into_iter().enumerate();
        let missing = owners.filter(|&(batch, _)| self.tally.get(batch).is_none());
        Vec::from_iter(missing.map(|(_, shard)| shard as usize).collect::<BTreeSet<usize>>())
    }

    /// At the speed of the batches that are done.
    fn core_seconds_left(&self) -> Option<f64> {
        let (spent, fraction) = (self.tally.core_seconds(), self.fraction());
        (spent > 0.0 && fraction > 0.0).then(|| spent * (1.0 - fraction) / fraction)
    }

    /// How much of an unfinished count is done, which shards are missing, and the time left.
    pub fn status(&self) -> String {
        let mut lines = vec![format!(
            "{} is unfinished: {} of {} batches are done, {} of the work.",
            self.header.describe(),
            grouped(self.tally.done().len()),
            grouped(self.header.batches),
            percent(self.fraction())
        )];
        for of in self.tally.shard_counts() {
            let missing = listed(spans(&self.missing_shards(of)));
            lines.push(format!("Missing or unfinished shards of {of}: {missing}."));
        }
        if let Some(seconds) = self.core_seconds_left() {
            lines.push(format!("Time left: about {} on one core.", rough_duration(seconds)));
        }
        lines.join("\n")
    }

    /// The same for scripts, with a `count` only where one is given.
    pub fn to_json(&self, count: Option<u128>) -> Value {
        let mut object = json!({ "n": self.header.board.size() });
        if let Some(count) = count {
            object["count"] = json!(count.to_string());
        }
        let missing = |of| json!({ "of": of, "missing": self.missing_shards(of) });
        object["complete"] = json!(self.is_complete());
        object["batches"] = json!(self.header.batches);
        object["batches_done"] = json!(self.tally.done().len());
        object["fraction"] = json!(self.fraction());
        object["shards"] = self.tally.shard_counts().map(missing).collect();
        object["core_seconds"] = json!(self.tally.core_seconds());
        object["core_seconds_left"] = json!(self.core_seconds_left());
        object["damaged_lines"] = json!(self.damaged_lines);
        object
    }
}

/// `None`: the file ends within its header, as when its writer has only just begun.
fn read_file(path: &Path) -> Result<Option<Ledger>> {
    let read = || match path == Path::new("-") {
        true => Ledger::read(io::stdin().lock()),
        false => Ledger::read(BufReader::new(File::open(path)?)),
    };
    match read() {
        Err(ReadError::Unstarted) => Ok(None),
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
            bail!("{}: no such file", path.display())
        }
        other => other.map(Some).with_context(|| path.display().to_string()),
    }
}

/// The files of a folder whose names end in `.ledger`, in order.
pub fn ledgers_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    // macOS leaves a `._NAME` beside each file that it copies to another system.
    let is_ledger = |name: &str| name.ends_with(".ledger") && !name.starts_with('.');
    let ledgers = entries.iter().filter(|entry| is_ledger(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = ledgers.map(fs::DirEntry::path).collect();
    paths.sort();
    Ok(paths)
}

/// Rising numbers as runs: `1-3`, `7`.
pub(super) fn spans(numbers: &[usize]) -> Vec<String> {
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(span).collect()
}

fn listed(mut items: Vec<String>) -> String {
    if items.len() > MOST_LISTED {
        let more = items.drain(MOST_LISTED..).len();
        return format!("{} and {more} more", items.join(", "));
    }
    items.join(", ")
}
