//! What an assignment asks a program to print.

use std::fmt;
use std::str::FromStr;

/// What an assignment asks a program to print. Every board that it prints must be a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expect {
    /// One solution, or none where there is none.
    One,
    /// The number of solutions.
    Count,
    /// So many solutions, the first in lexicographic order. A total, if stated, must be right.
    First(usize),
    /// One solution of each class under rotation and reflection. A total, if stated, is that of
    /// the classes or of all solutions.
    Unique,
    /// Every solution, once each. A total, if stated, must be right.
    All,
}

/// A name that is no [`Expect`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose from one, count, first:K (K from 1), unique and all")]
#[non_exhaustive]
pub struct UnknownExpect;

impl FromStr for Expect {
    type Err = UnknownExpect;

    fn from_str(name: &str) -> Result<Expect, UnknownExpect> {
        let name = name.to_ascii_lowercase();
        let first = name.strip_prefix("first:").and_then(|count| count.parse().ok());
        let mut kinds = [Expect::One, Expect::Count, Expect::Unique, Expect::All].into_iter();
        let named = kinds.find(|kind| kind.to_string() == name);
        named.or(first.filter(|&count| count > 0).map(Expect::First)).ok_or(UnknownExpect)
    }
}

impl fmt::Display for Expect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expect::One => f.write_str("one"),
            Expect::Count => f.write_str("count"),
            Expect::First(count) => write!(f, "first:{count}"),
            Expect::Unique => f.write_str("unique"),
            Expect::All => f.write_str("all"),
        }
    }
}
