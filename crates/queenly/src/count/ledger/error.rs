//! Why ledgers cannot be used.

use std::path::PathBuf;
use std::{fmt, io};

use super::format::ReadError;
use crate::count::{BatchValue, CountError};

/// A line of a ledger.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The ledger's file.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} line {}", self.path.display(), self.line)
    }
}

/// Why ledgers cannot be read, written or added up. No work that they hold is lost.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum LedgerError {
    #[error(transparent)]
    Count(#[from] CountError),
    #[error("no file there has a name that ends in .ledger")]
    NoLedgers,
    #[error("{}: no such file", path.display())]
    NotFound { path: PathBuf },
    #[error("{}: {cause}", path.display())]
    Read { path: PathBuf, cause: ReadError },
    #[error("cannot use {}: {cause}", path.display())]
    Open { path: PathBuf, cause: io::Error },
    #[error("cannot use {}: it is not a plain file", path.display())]
    NotAFile { path: PathBuf },
    #[error("cannot use {}: another process is writing it", path.display())]
    Busy { path: PathBuf },
    #[error("{} is not a ledger of this count, and was left as it is", path.display())]
    Foreign { path: PathBuf },
    #[error(
        "cannot write {} (what it holds is kept, and the same command resumes it): {cause}",
        path.display()
    )]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is a ledger of {found}, not of {expected}", path.display())]
    OtherBoard { path: PathBuf, found: String, expected: String },
    #[error("{} divides the work as {found}, and this queenly knows only {known}", path.display())]
    OtherScheme { path: PathBuf, found: String, known: String },
    #[error(
        "batch {batch} has two values: {} at {} and {} at {}; `queenly audit` says which is right",
        values[0].0, values[0].1, values[1].0, values[1].1
    )]
    Conflict { batch: usize, values: Box<[(BatchValue, Place); 2]> },
    #[error(
        "the batches add up to no whole number of solutions, so a value is wrong: \
         `queenly audit --sample all` finds it"
    )]
    BrokenTotal,
    #[error(
        "{} holds work that would be lost: merge it too, or write to another file",
        path.display()
    )]
    WouldLoseWork { path: PathBuf },
}
