//! The lines that follow a ledger's header.

use std::fmt;

use crate::count::BatchValue;
use crate::count::ledger::shard::Shard;

/// Starts the line after a run's, which names its devices. To version 0.1 it is a remark.
pub(super) const DEVICES: &str = "# devices ";

/// A process that wrote to a ledger.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Run {
    pub version: String,
    pub kernel: String,
    pub threads: usize,
    /// Only ever a single share: version 0.1 reads no other.
    pub shard: Option<Shard>,
    pub devices: Option<String>,
}

impl Run {
    /// The kernel of a run on GPUs.
    pub const GPU: &str = "gpu";
}

/// What a line after the header says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Record {
    /// The batches that follow were counted by this process.
    Run(Run),
    /// A finished batch. `millis` is the time since the run's last record, times its threads.
    Batch { batch: usize, value: BatchValue, millis: u64 },
    /// The count is meant to be done in this many shards.
    Shards(usize),
}

impl Record {
    pub(super) fn parse(text: &str) -> Option<Record> {
        Some(match text.split(' ').collect::<Vec<&str>>()[..] {
            ["batch", batch, value, millis] => Record::Batch {
                batch: batch.parse().ok()?,
                value: BatchValue::from_twelfths(value.parse().ok()?),
                millis: millis.parse().ok()?,
            },
            ["run", version, "kernel", kernel, "threads", threads, "shard", shard] => {
                Record::Run(Run {
                    version: version.to_owned(),
                    kernel: kernel.to_owned(),
                    threads: threads.parse().ok()?,
                    shard: if shard == "-" { None } else { Some(shard.parse().ok()?) },
                    devices: None,
                })
            }
            ["shards", shards] => Record::Shards(Shard::parse_number(shards).ok()?),
            _ => return None,
        })
    }
}

/// Its line, or for a run with devices its two lines, without checksums.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Record::Batch { batch, value, millis } => write!(f, "batch {batch} {value} {millis}"),
            Record::Run(Run { version, kernel, threads, shard, devices }) => {
                let shard = shard.map_or("-".to_owned(), |shard| shard.to_string());
                write!(f, "run {version} kernel {kernel} threads {threads} shard {shard}")?;
                devices.iter().try_for_each(|devices| write!(f, "\n{DEVICES}{devices}"))
            }
            Record::Shards(shards) => write!(f, "shards {shards}"),
        }
    }
}
