//! The lines that follow a ledger's header.

use std::fmt;
use std::str::FromStr;

/// Share `index` of `of`, numbered from 1 as people write it: `3/64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Shard {
    pub index: usize,
    pub of: usize,
}

impl Shard {
    /// The most shards into which a count can be split.
    pub const MOST: usize = 1_000_000;

    /// Reads a number of shards.
    ///
    /// # Errors
    /// Says what would do.
    pub fn parse_number(text: &str) -> Result<usize, String> {
        let number = text.trim().parse().ok().filter(|of| (1..=Shard::MOST).contains(of));
        number.ok_or_else(|| format!("the number of shards must be from 1 to {}", Shard::MOST))
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let (index, of) = text.split_once('/').ok_or("write a shard as I/K, such as 3/64")?;
        let of = Shard::parse_number(of)?;
        match index.trim().parse() {
            Ok(index) if (1..=of).contains(&index) => Ok(Shard { index, of }),
            _ => Err(format!("shards are numbered from 1/{of} to {of}/{of}")),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}

/// A process that wrote to a ledger.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Run {
    pub version: String,
    pub kernel: String,
    pub threads: usize,
    pub shard: Option<Shard>,
}

/// One line after the header.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Record {
    /// The batches that follow were counted by this process.
    Run(Run),
    /// A finished batch. `millis` is the time since the run's last record, times its threads.
    Batch { batch: usize, value: u128, millis: u64 },
    /// The count is meant to be done in this many shards.
    Shards(usize),
}

impl Record {
    pub(super) fn parse(text: &str) -> Option<Record> {
        Some(match text.split(' ').collect::<Vec<&str>>()[..] {
            ["batch", batch, value, millis] => Record::Batch {
                batch: batch.parse().ok()?,
                value: value.parse().ok()?,
                millis: millis.parse().ok()?,
            },
            ["run", version, "kernel", kernel, "threads", threads, "shard", shard] => {
                Record::Run(Run {
                    version: version.to_owned(),
                    kernel: kernel.to_owned(),
                    threads: threads.parse().ok()?,
                    shard: if shard == "-" { None } else { Some(shard.parse().ok()?) },
                })
            }
            ["shards", shards] => Record::Shards(Shard::parse_number(shards).ok()?),
            _ => return None,
        })
    }
}

/// The line without its checksum.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Record::Batch { batch, value, millis } => write!(f, "batch {batch} {value} {millis}"),
            Record::Run(Run { version, kernel, threads, shard }) => {
                let shard = shard.map_or("-".to_owned(), |shard| shard.to_string());
                write!(f, "run {version} kernel {kernel} threads {threads} shard {shard}")
            }
            Record::Shards(shards) => write!(f, "shards {shards}"),
        }
    }
}
