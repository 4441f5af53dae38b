//! Counts that outlast a process: checkpoints, shards, merging and audits.
//!
//! A count is a fixed set of numbered *batches*, and a *ledger* is a text file that records each
//! finished one. A [`Checkpoint`] counts into a ledger and resumes from it, [`Merged`] adds ledgers
//! up, and an [`Auditor`] checks them.
//!
//! ```
//! use queenly::count::Counter;
//! use queenly::count::ledger::{Auditor, Checkpoint, Merged, Outcome, Shard};
//! use queenly::{Board, Progress, Unwatched};
//! use std::ops::ControlFlow;
//!
//! # let scratch = tempfile::tempdir()?;
//! # let folder = scratch.path();
//! let board = Board::new(14)?;
//! let counter = Counter::new(&board).threads(1);
//! let ledgers = [folder.join("small.ledger"), folder.join("large.ledger")];
//!
//! // A small machine takes one share of four, and is stopped half way.
//! let share = Some(Shard::new(1..=1, 4)?);
//! let halfway = |progress: Progress| match progress.fraction < Some(0.5) {
//!     true => ControlFlow::Continue(()),
//!     false => ControlFlow::Break(()),
//! };
//! assert_eq!(Checkpoint::open(&ledgers[0], &counter, share)?.run(&halfway)?, Outcome::Stopped);
//!
//! // It resumes from its ledger.
//! let mut resumed = Checkpoint::open(&ledgers[0], &counter, share)?;
//! assert!(0 < resumed.standing().done && resumed.standing().done < resumed.standing().batches);
//! assert_eq!(resumed.run(&Unwatched)?, Outcome::ShardDone);
//! assert_eq!(Merged::read(&ledgers[..1])?.missing_shards(4), [2, 3, 4]);
//!
//! // A large machine takes the other three.
//! Checkpoint::open(&ledgers[1], &counter, Some("2-4/4".parse()?))?.run(&Unwatched)?;
//! let merged = Merged::read(&ledgers)?;
//! assert_eq!(merged.total()?, Some(365_596));
//!
//! // Anyone who has the ledgers can check them.
//! let audit = Auditor::new(&merged).sample(10).seed(7).run(&Unwatched)?;
//! assert!(audit.is_ok());
//! assert_eq!(audit.recounts.len(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//
// The format is a header that names a board and its division into batches, and then records, only
// ever appended, each with a checksum. docs/long-counts.md defines it, and every later version must
// go on reading it. `format` knows nothing of files, and `file` nothing of counting.

mod audit;
mod checkpoint;
mod error;
mod file;
mod format;
mod machine;
mod merged;
mod shard;
mod tally;

pub use audit::{Audit, Auditor, Published, Recount, Recounting, TurnCheck, Way, WrongValue};
pub use checkpoint::{Checkpoint, Outcome, Standing};
pub use error::{LedgerError, Place};
pub use format::ReadError;
pub use merged::{Maker, Merged, Omission};
pub use shard::{Shard, ShardError};
#[doc(hidden)]
pub use {
    file::{LedgerFile, sync},
    format::{Encoding, Entry, Header, Ledger, Record, Run},
};
