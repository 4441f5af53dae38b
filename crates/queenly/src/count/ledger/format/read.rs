//! Reading a ledger. Invariant: nothing is taken from a line whose checksum is not good.

use std::io::{self, BufRead};

use super::header::{Header, MAGIC, VERSION, parse_board, parse_plan};
use super::lines::{Encoding, Line, Lines, Seal, split_checksum};
use super::record::{DEVICES, Record, Run};
use crate::count::BatchValue;

/// Why nothing can be taken from a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a ledger: its first line is not \"{MAGIC} {VERSION}\"")]
    NotALedger,
    #[error(
        "this ledger has format {version}, and only a newer queenly reads past format {VERSION}"
    )]
    Newer { version: u64 },
    #[error("line {line} is damaged, and without its header no part of a ledger can be trusted")]
    DamagedHeader { line: usize },
    #[error("line {line} starts the ledger of another board: keep the two in separate files")]
    Mixed { line: usize },
    #[error("this ledger ends within its header, so it holds no work")]
    Unstarted,
}

/// A finished batch, as one line of a ledger has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Entry {
    pub batch: usize,
    pub value: BatchValue,
    pub millis: u64,
    pub line: usize,
    /// Which of [`Ledger::runs`] counted it.
    pub run: Option<usize>,
}

impl Entry {
    /// What its line says.
    pub fn record(&self) -> Record {
        Record::Batch { batch: self.batch, value: self.value, millis: self.millis }
    }
}

/// What one file holds.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Ledger {
    pub header: Header,
    pub entries: Vec<Entry>,
    pub runs: Vec<Run>,
    /// The last number of shards that it names.
    pub shards: Option<usize>,
    /// The numbers of the whole lines that cannot be trusted.
    pub damaged: Vec<usize>,
    /// The number of a last line that was cut short.
    pub torn: Option<usize>,
    /// The bytes that come before any torn line: where to append.
    pub length: u64,
    /// Whether those bytes end with a line end.
    pub is_closed: bool,
    pub encoding: Encoding,
}

impl Ledger {
    /// Reads a ledger to its end.
    ///
    /// # Errors
    /// If it has no sound header, or also that of another board. Damage after the header is listed, and is no error.
    pub fn read(reader: impl BufRead) -> Result<Ledger, ReadError> {
        let mut lines = Lines::new(reader)?;
        let (header, seal, last) = read_header(&mut lines)?;
        let own_header = header.text();
        let mut ledger = Ledger {
            header,
            entries: Vec::new(),
            runs: Vec::new(),
            shards: None,
            damaged: Vec::new(),
            torn: None,
            length: last.end,
            is_closed: last.is_closed,
            encoding: lines.encoding,
        };
        let mut run = None;
        while let Some(line) = lines.next(false)? {
            let is_sound = match seal.open(&line.text) {
                Some(text) if ledger.take(text, line.number, &mut run) => true,
                // Ledgers of one count may be joined end to end.
                _ if own_header.lines().any(|own| own == line.text) => {
                    run = None;
                    true
                }
                sealed => is_remark(&line) && (sealed.is_some() || !was_a_record(&line.text)),
            };
            if !is_sound && Seal::default().open(&line.text).and_then(parse_board).is_some() {
                return Err(ReadError::Mixed { line: line.number });
            }
            if !line.is_closed && (!is_sound || line.text.is_empty()) {
                ledger.torn = (!is_sound).then_some(line.number);
                break;
            }
            ledger.damaged.extend((!is_sound).then_some(line.number));
            (ledger.length, ledger.is_closed) = (line.end, line.is_closed);
        }
        Ok(ledger)
    }

    /// Takes in a line's text, and says whether it is a record that fits the header. `run` is the
    /// one that is counting.
    fn take(&mut self, text: &str, line: usize, run: &mut Option<usize>) -> bool {
        if let Some(devices) = text.strip_prefix(DEVICES) {
            // If that run has had a batch or its devices, these are of one whose own line is lost.
            let last = self.entries.last().and_then(|entry| entry.run);
            *run = run.filter(|&run| last != Some(run) && self.runs[run].devices.is_none());
            run.iter().for_each(|&run| self.runs[run].devices = Some(devices.to_owned()));
            return true;
        }
        match Record::parse(text) {
            Some(Record::Batch { batch, value, millis }) if batch < self.header.batches => {
                self.entries.push(Entry { batch, value, millis, line, run: *run });
            }
            Some(Record::Run(new)) => {
                self.shards = new.shard.map(|shard| shard.of()).or(self.shards);
                *run = Some(self.runs.len());
                self.runs.push(new);
            }
            Some(Record::Shards(shards)) => self.shards = Some(shards),
            _ => return false,
        }
        true
    }
}

fn is_remark(line: &Line) -> bool {
    line.text.is_empty() || line.text.starts_with('#')
}

/// Whether a remark is rather a record whose start has been damaged, or has run into a remark. People
/// may end theirs in eight hexadecimal digits too, such as a commit's, but not after a record's words.
fn was_a_record(remark: &str) -> bool {
    let Some((text, _)) = split_checksum(remark) else {
        return remark.contains(|mark: char| mark.is_ascii_control());
    };
    let last = text.rsplit(' ').next().unwrap_or_default();
    !text.starts_with("# ")
        || text.starts_with(DEVICES)
        || last.chars().all(|mark| mark.is_ascii_digit() || "/-".contains(mark))
}

/// The header, the seal of the lines that follow it, and its last line.
fn read_header(lines: &mut Lines<impl BufRead>) -> Result<(Header, Seal, Line), ReadError> {
    let mut next = || loop {
        match lines.next(true)? {
            Some(line) if is_remark(&line) => {}
            line => return io::Result::Ok(line),
        }
    };
    let unreadable = |line: &Line| match line.is_closed {
        true => ReadError::DamagedHeader { line: line.number },
        false => ReadError::Unstarted,
    };

    let first = next()?.ok_or(ReadError::Unstarted)?;
    match first.text.split_once(' ').map(|(magic, version)| (magic, version.parse())) {
        Some((MAGIC, Ok(VERSION))) => {}
        Some((MAGIC, Ok(version))) if version > VERSION => {
            return Err(ReadError::Newer { version });
        }
        _ if !first.is_closed && MAGIC.starts_with(&first.text) => {
            return Err(ReadError::Unstarted);
        }
        _ => return Err(ReadError::NotALedger),
    }

    let (line, seal) = (next()?.ok_or(ReadError::Unstarted)?, Seal::default());
    let text = seal.open(&line.text).ok_or_else(|| unreadable(&line))?;
    let (board, seal) = (parse_board(text).ok_or_else(|| unreadable(&line))?, seal.after(text));

    let line = next()?.ok_or(ReadError::Unstarted)?;
    let text = seal.open(&line.text).ok_or_else(|| unreadable(&line))?;
    let header = parse_plan(text, board).ok_or_else(|| unreadable(&line))?;
    Ok((header, seal.after(text), line))
}
