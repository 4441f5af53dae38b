//! Reading a ledger. Invariant: nothing is taken from a line whose checksum is not good.

use std::io::{self, BufRead};

use super::header::{Header, MAGIC, VERSION, parse_board, parse_plan};
use super::lines::{Encoding, Line, Lines, Seal};
use super::record::{Record, Run};

/// Why nothing can be taken from a file.
#[derive(Debug, thiserror::Error)]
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
    pub value: u128,
    pub millis: u64,
    pub line: usize,
    /// Which of [`Ledger::runs`] counted it.
    pub run: Option<usize>,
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
        while let Some(line) = lines.next(false)? {
            let record = seal.open(&line.text).and_then(Record::parse);
            let is_sound = record.is_some_and(|record| ledger.take(record, line.number))
                || is_remark(&line)
                // Ledgers of one count may be joined end to end.
                || own_header.lines().any(|own| own == line.text);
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

    /// Says whether the record fits the header.
    fn take(&mut self, record: Record, line: usize) -> bool {
        match record {
            Record::Batch { batch, .. } if batch >= self.header.batches => return false,
            Record::Batch { batch, value, millis } => {
                let run = self.runs.len().checked_sub(1);
                self.entries.push(Entry { batch, value, millis, line, run });
            }
            Record::Run(run) => {
                self.shards = run.shard.map(|shard| shard.of).or(self.shards);
                self.runs.push(run);
            }
            Record::Shards(shards) => self.shards = Some(shards),
        }
        true
    }
}

fn is_remark(line: &Line) -> bool {
    line.text.is_empty() || line.text.starts_with('#')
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
