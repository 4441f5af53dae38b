//! Why a search could not be set up.

use super::{By, Method};
use crate::Square;

/// Why a search could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum SearchError {
    #[error("{method} takes boards up to N = {}, not {size}", method.max_size())]
    TooLarge { method: Method, size: usize },
    #[error("{name:?} is not a method: choose one of {}", Vec::from_iter(Method::ALL.iter().map(|method| method.name())).join(", "))]
    UnknownMethod { name: String },
    #[error("a search goes by \"row\" or by \"file\", not by {name:?}")]
    UnknownOrder { name: String },
    #[error("{method} starts from the given queens alone: only a local search takes a start")]
    NotLocal { method: Method },
    #[error("the start is a {start}×{start} board, and the search is of {size}×{size}")]
    StartSize { start: usize, size: usize },
    #[error("the start has a queen on {}, which is blocked", square.name(*size))]
    StartBlocked { square: Square, size: usize },
    #[error("{} and {} share a {by}, and a local search by {by} keeps one queen in each", first.name(*size), second.name(*size))]
    SharedLine { first: Square, second: Square, by: By, size: usize },
}
