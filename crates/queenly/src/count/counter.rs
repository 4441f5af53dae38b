//! A count and its options.

use super::kernel::Engine;
use super::lattice::{Clock, Crew, Estimate, Plan};
use super::{CountError, Kernel, MAX_SIZE, MAX_THREADS, Method, bitboard, symmetric, threads};
use crate::{Board, Control, Progress, Unwatched};

/// Counts a board's solutions. [`Board::count`] is this with no options.
///
/// ```
/// # use queenly::{Board, count::Counter};
/// let board = Board::new(8)?;
/// assert_eq!(Counter::new(&board).unique(true).threads(1).run()?.count, 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a counter does nothing until it is run"]
pub struct Counter<'a> {
    board: &'a Board,
    method: Method,
    kernel: Kernel,
    threads: Option<usize>,
    memory: Option<u64>,
    unique: bool,
}

/// The answer, and how it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions.
    pub count: u128,
    /// The method that ran: never [`Method::Auto`].
    pub method: Method,
    /// The kernel that ran: never [`Kernel::Auto`]. For the bitboard it is [`Kernel::Portable`].
    pub kernel: Kernel,
    /// The threads that the count could use.
    pub threads: usize,
}

impl<'a> Counter<'a> {
    /// A count of this board, by the fastest means on all cores.
    pub fn new(board: &'a Board) -> Counter<'a> {
        let (method, kernel) = Default::default();
        Counter { board, method, kernel, threads: None, memory: None, unique: false }
    }

    /// Counts by this method.
    pub fn method(self, method: Method) -> Counter<'a> {
        Counter { method, ..self }
    }

    /// Runs the lattice join on this kernel.
    pub fn kernel(self, kernel: Kernel) -> Counter<'a> {
        Counter { kernel, ..self }
    }

    /// Uses at most this many threads. Without the `threads` feature there is only ever one.
    pub fn threads(self, threads: usize) -> Counter<'a> {
        Counter { threads: Some(threads), ..self }
    }

    /// Keeps the lattice join within this many bytes, at some cost in speed, and on fewer threads if
    /// it must. The bitboard needs next to none.
    pub fn memory(self, bytes: u64) -> Counter<'a> {
        Counter { memory: Some(bytes), ..self }
    }

    /// Counts solutions that are turns or flips of each other as one. The board must be empty.
    pub fn unique(self, unique: bool) -> Counter<'a> {
        Counter { unique, ..self }
    }

    /// Counts to the end.
    ///
    /// # Errors
    /// At once, if the board is too large or an option cannot be honoured.
    pub fn run(&self) -> Result<Count, CountError> {
        self.run_with(&Unwatched)
    }

    /// Counts under a control, which hears of progress and can say stop.
    ///
    /// # Errors
    /// As [`Counter::run`], and [`CountError::Stopped`].
    pub fn run_with(&self, control: &dyn Control) -> Result<Count, CountError> {
        let (engine, threads) = self.resources()?;
        let mut count = match self.method.for_board(self.board) {
            Method::Lattice => {
                let plan = Plan::new(self.board)?;
                let crew = Crew::new(&plan, engine, threads, self.memory)?;
                let sum = crew.run(&Vec::from_iter(0..plan.batches()), control, &|_, _| ())?;
                let count = plan.total(sum).ok_or(CountError::Inconsistent)?;
                Count {
                    count,
                    method: Method::Lattice,
                    kernel: crew.kernel(),
                    threads: crew.threads(),
                }
            }
            method => {
                let count =
                    bitboard::count(self.board, threads, control).ok_or(CountError::Stopped)?;
                Count { count, method, kernel: Kernel::Portable, threads }
            }
        };
        if self.unique {
            // The two small searches come after the count's own progress has reached its end.
            let at_the_end = |_: Progress| control.report(Progress::at(1.0));
            count.count = unique_from_total(self.board.size(), count.count, threads, &at_the_end)?;
        }
        Ok(count)
    }

    /// Refuses what [`Counter::run`] would refuse, and counts nothing. No part of the API.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), CountError> {
        let (engine, threads) = self.resources()?;
        if self.method.for_board(self.board) == Method::Lattice {
            Crew::new(&Plan::new(self.board)?, engine, threads, self.memory)?;
        }
        Ok(())
    }

    /// Counts some batches of this board's plan by the lattice join, and tells `on_done`, from any
    /// thread, of each with its value. The `count` is the sum of the values. No part of the API.
    #[doc(hidden)]
    pub fn run_batches(
        &self,
        plan: &Plan,
        batches: &[usize],
        control: &dyn Control,
        on_done: &(dyn Fn(usize, u128) + Sync),
    ) -> Result<Count, CountError> {
        let (engine, threads) = self.resources()?;
        let crew = Crew::new(plan, engine, threads, self.memory)?;
        let count = crew.run(batches, control, on_done)?;
        Ok(Count { count, method: Method::Lattice, kernel: crew.kernel(), threads: crew.threads() })
    }

    /// Times a seeded sample of the lattice join for about `seconds`, by the clock `now`. No part of
    /// the API.
    #[doc(hidden)]
    pub fn estimate(
        &self,
        seed: u64,
        seconds: f64,
        now: Clock,
        control: &dyn Control,
    ) -> Result<Estimate, CountError> {
        let (engine, threads) = self.resources()?;
        Crew::new(&Plan::new(self.board)?, engine, threads, self.memory)?
            .estimate(seed, seconds, now, control)
    }

    /// The kernel and the threads to use, once the request is known to be sound.
    fn resources(&self) -> Result<(Engine, usize), CountError> {
        let size = self.board.size();
        if size.saturating_sub(self.board.queens().len()) > MAX_SIZE
            && self.board.first_attack().is_none()
        {
            return Err(CountError::TooLarge { size });
        }
        if self.unique && !self.board.is_empty() {
            return Err(CountError::UniqueNeedsEmptyBoard);
        }
        let threads = match self.threads {
            Some(threads) if !(1..=MAX_THREADS).contains(&threads) => {
                return Err(CountError::Threads { threads });
            }
            Some(threads) if cfg!(feature = "threads") => threads,
            _ => threads::available(),
        };
        Ok((self.kernel.engine()?, threads))
    }
}

/// The solutions of an empty board up to symmetry, from their total. No part of the API.
///
/// # Errors
/// [`CountError::Inconsistent`], if no count can have this total.
#[doc(hidden)]
pub fn unique_from_total(
    size: usize,
    total: u128,
    threads: usize,
    control: &dyn Control,
) -> Result<u128, CountError> {
    let turns = symmetric::turn_counts(size, threads, control).ok_or(CountError::Stopped)?;
    symmetric::classes(size, total, turns).ok_or(CountError::Inconsistent)
}

impl Board {
    /// How many solutions keep this board's queens and avoid its blocked squares.
    ///
    /// It uses every core. [`Counter`] has the options, and a way to watch and stop it.
    ///
    /// ```
    /// assert_eq!(queenly::Board::new(14)?.count()?, 365_596);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If more than [`count::MAX_SIZE`](MAX_SIZE) rows are to be filled.
    pub fn count(&self) -> Result<u128, CountError> {
        Ok(Counter::new(self).run()?.count)
    }
}
