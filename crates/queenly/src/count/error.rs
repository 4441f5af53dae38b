//! Why a count was refused, or did not end.

use super::choice::{Kernel, Method};
use super::limits::{MAX_SIZE, MAX_THREADS};

/// Why a count was refused, or did not end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum CountError {
    /// The [`Control`](crate::Control) said stop.
    #[error("the count was stopped")]
    Stopped,
    #[error(
        "cannot count a {size}×{size} board: the largest N is {MAX_SIZE}, which already takes a core \
         decades. A larger board is counted only by backtracking, with all but {MAX_SIZE} queens given"
    )]
    TooLarge { size: usize },
    #[error(
        "solutions are unique up to symmetry only on an empty board: this one has given queens or blocked squares"
    )]
    UniqueNeedsEmptyBoard,
    #[error("this CPU lacks the {kernel} kernel; it has {}", names(Kernel::ALL[1..].iter().filter(|kernel| kernel.is_available())))]
    KernelUnavailable { kernel: Kernel },
    #[error("no kernel is called {name:?}: choose from {}", names(Kernel::ALL.iter()))]
    UnknownKernel { name: String },
    #[error("no counting method is called {name:?}: choose from {}", names(Method::ALL.iter()))]
    UnknownMethod { name: String },
    #[error("the number of threads must be from 1 to {MAX_THREADS}, not {threads}")]
    Threads { threads: usize },
    #[error("this count needs at least {} MiB of memory, and is capped at {}", needed.div_ceil(1 << 20), amount(*cap))]
    TooLittleMemory { cap: u64, needed: u64 },
    /// A count passed the room that is kept for it. It is reported, never wrapped.
    #[error("a partial count overflowed, so no total can be given")]
    Overflow,
    /// The parts do not add up to a whole number, as they must.
    #[error("the total failed its divisibility check, which points to faulty hardware or a bug")]
    Inconsistent,
    /// A GPU failed, or cannot take the board. The batches that it had finished stand.
    #[error("{message}")]
    Device { message: String },
}

fn names(all: impl Iterator<Item = impl ToString>) -> String {
    all.map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

fn amount(bytes: u64) -> String {
    if bytes < 1 << 20 { "under 1 MiB".to_owned() } else { format!("{} MiB", bytes >> 20) }
}
