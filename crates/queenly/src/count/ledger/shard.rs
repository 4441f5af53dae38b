//! A machine's part of a count.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::count::Plan;

/// One of a count's equal shares, or several neighbouring ones, numbered from 1 as people write
/// them: `3/64`, `3-10/64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    first: usize,
    last: usize,
    of: usize,
}

/// Why there is no such shard.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ShardError {
    #[error("write a shard as I/K, such as 3/64, or several as I-J/K")]
    Form,
    #[error("the number of shards must be from 1 to {}", Shard::MOST)]
    Number,
    #[error("shards are numbered from 1/{of} to {of}/{of}")]
    Index { of: usize },
    #[error("write the lower number first: {last}-{first}")]
    Backwards { first: usize, last: usize },
}

impl Shard {
    /// The most shares into which a count can be split.
    pub const MOST: usize = 1_000_000;

    /// These shares of a count that is split into `of`.
    ///
    /// # Errors
    /// If they are not among 1 to `of`, or that is past [`Shard::MOST`].
    pub fn new(shares: RangeInclusive<usize>, of: usize) -> Result<Shard, ShardError> {
        let (first, last) = shares.into_inner();
        if !(1..=Shard::MOST).contains(&of) {
            Err(ShardError::Number)
        } else if [first, last].iter().any(|share| !(1..=of).contains(share)) {
            Err(ShardError::Index { of })
        } else if first > last {
            Err(ShardError::Backwards { first, last })
        } else {
            Ok(Shard { first, last, of })
        }
    }

    /// The numbers of its shares.
    pub fn shares(self) -> RangeInclusive<usize> {
        self.first..=self.last
    }

    /// How many shares the whole count has.
    pub fn of(self) -> usize {
        self.of
    }

    pub(super) fn is_single(self) -> bool {
        self.first == self.last
    }

    /// Reads a number of shards.
    #[doc(hidden)]
    pub fn parse_number(text: &str) -> Result<usize, ShardError> {
        let of = text.trim().parse().map_err(|_| ShardError::Number)?;
        Shard::new(1..=1, of).map(Shard::of)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Shard, ShardError> {
        let (shares, of) = text.split_once('/').ok_or(ShardError::Form)?;
        let of = Shard::parse_number(of)?;
        let (first, last) = shares.split_once('-').unwrap_or((shares, shares));
        let number = |text: &str| text.trim().parse().map_err(|_| ShardError::Index { of });
        Shard::new(number(first)?..=number(last)?, of)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_single() {
            true => write!(f, "{}/{}", self.first, self.of),
            false => write!(f, "{}-{}/{}", self.first, self.last, self.of),
        }
    }
}

impl Plan {
    /// The batches of a shard, or of the whole count, in rising order.
    pub fn batches_of(&self, shard: Option<Shard>) -> Vec<usize> {
        let Some(shard) = shard else { return Vec::from_iter(0..self.batches()) };
        let owners = self.owners(shard.of);
        Vec::from_iter(
            (0..self.batches()).filter(|&it| shard.shares().contains(&(owners[it] as usize))),
        )
    }
}
