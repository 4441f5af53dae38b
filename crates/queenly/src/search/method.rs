//! The methods, by name.

use std::fmt;
use std::str::FromStr;

use super::SearchError;

/// A way to search.
///
/// ```
/// # use queenly::search::Method;
/// let method: Method = "min-conflicts".parse()?;
/// assert!(!method.is_exhaustive());
/// # Ok::<(), queenly::search::SearchError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Every column in every row: N^N boards, each checked only when it is full.
    Brute,
    /// The same over unused columns only: N! boards.
    Permute,
    /// Tries every column of the next row against the queens so far, and places only on safe squares.
    #[default]
    Backtrack,
    /// The same search on an N×N matrix, scanning the column and the diagonals.
    Grid,
    /// Forward checking: tries only safe squares, and turns back as soon as any open row has none.
    Forward,
    /// Forward checking that takes next the row with the fewest safe squares, the topmost of equals.
    Mrv,
    /// From a random start, moves a random attacked queen to the least attacked square of her row.
    MinConflicts,
    /// From a random start, makes the one move that leaves the fewest attacking pairs.
    HillClimb,
    /// Simulated annealing: makes a random move if it is no worse, and else by an ever smaller chance.
    Anneal,
    /// A genetic algorithm: breeds generations of full boards, by crossover and mutation.
    Genetic,
}

impl Method {
    /// Every method: the exhaustive ones, from the blindest on, and then the local ones.
    pub const ALL: &[Method] = &[
        Method::Brute,
        Method::Permute,
        Method::Backtrack,
        Method::Grid,
        Method::Forward,
        Method::Mrv,
        Method::MinConflicts,
        Method::HillClimb,
        Method::Anneal,
        Method::Genetic,
    ];

    /// The name by which the command line knows it.
    pub const fn name(self) -> &'static str {
        match self {
            Method::Brute => "brute",
            Method::Permute => "permute",
            Method::Backtrack => "backtrack",
            Method::Grid => "grid",
            Method::Forward => "forward",
            Method::Mrv => "mrv",
            Method::MinConflicts => "min-conflicts",
            Method::HillClimb => "hill-climb",
            Method::Anneal => "anneal",
            Method::Genetic => "genetic",
        }
    }

    /// Whether it finds every solution. A local search finds one, or gives up.
    pub const fn is_exhaustive(self) -> bool {
        !matches!(self, Method::MinConflicts | Method::HillClimb | Method::Anneal | Method::Genetic)
    }

    /// The largest N that it takes: 1,000 where its memory or its work grows as N², else 100,000.
    pub const fn max_size(self) -> usize {
        match self {
            Method::Grid | Method::Forward | Method::Mrv | Method::HillClimb => 1_000,
            Method::Anneal | Method::Genetic => 1_000,
            Method::Brute | Method::Permute | Method::Backtrack | Method::MinConflicts => 100_000,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = SearchError;

    fn from_str(name: &str) -> Result<Method, SearchError> {
        let known =
            Method::ALL.iter().copied().find(|method| method.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| SearchError::UnknownMethod { name: name.to_owned() })
    }
}
