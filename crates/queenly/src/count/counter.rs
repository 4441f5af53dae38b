//! A count and its options.

use super::backend::Backend;
use super::choice::{Kernel, Method};
use super::cpu::{Cpu, Engine};
use super::error::CountError;
use super::limits::{MAX_SIZE, MAX_THREADS};
use super::schedule::{Estimate, Plan, Sampling};
use super::value::BatchValue;
use super::{bitboard, symmetric, threads};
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
    backend: Option<&'a dyn Backend>,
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

/// What a lattice join runs on. For our own front ends: no part of the API.
#[derive(Clone, Copy, Debug)]
pub struct Means {
    /// The CPU's kernel. For another back end it is [`Kernel::Portable`].
    pub kernel: Kernel,
    /// The threads, each with one of the back end's workers.
    pub threads: usize,
    /// The most bytes that the count takes, on a CPU.
    pub memory: Option<u64>,
}

impl Means {
    /// A count that these means have reached.
    pub(super) fn count(self, count: u128) -> Count {
        Count { count, method: Method::Lattice, kernel: self.kernel, threads: self.threads }
    }
}

impl<'a> Counter<'a> {
    /// A count of this board, by the fastest means on all cores.
    pub fn new(board: &'a Board) -> Counter<'a> {
        let (method, kernel) = Default::default();
        Counter { board, method, kernel, threads: None, memory: None, unique: false, backend: None }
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
        let (_, threads) = self.resources()?;
        let count = match self.plan()? {
            Some(plan) => self.with_backend(&plan, |backend, means| {
                let sum =
                    plan.run(backend, &Vec::from_iter(0..plan.batches()), control, &|_, _| ())?;
                let total = BatchValue::total([BatchValue::from_twelfths(sum)]);
                Ok(means.count(total.ok_or(CountError::Inconsistent)?))
            })?,
            None => {
                let count =
                    bitboard::count(self.board, threads, control).ok_or(CountError::Stopped)?;
                Count { count, method: Method::Bitboard, kernel: Kernel::Portable, threads }
            }
        };
        self.finish(count, control)
    }

    /// The answer, from the count of all solutions.
    pub(super) fn finish(&self, all: Count, control: &dyn Control) -> Result<Count, CountError> {
        if !self.unique {
            return Ok(all);
        }
        // The two small searches come after the count's own progress has reached its end.
        let at_the_end = |_: Progress| control.report(Progress::at(1.0));
        let (size, threads) = (self.board.size(), self.cpu_threads()?);
        let turns =
            symmetric::turn_counts(size, threads, &at_the_end).ok_or(CountError::Stopped)?;
        let count = symmetric::classes(size, all.count, turns).ok_or(CountError::Inconsistent)?;
        Ok(Count { count, ..all })
    }

    pub(super) fn board(&self) -> &'a Board {
        self.board
    }

    /// The threads for work on the CPU, whatever the back end.
    pub(super) fn cpu_threads(&self) -> Result<usize, CountError> {
        Ok(self.resources()?.1)
    }

    /// How long the lattice join would take, from a sample of its work that lasts about `seconds`.
    /// `now` gives the time, in seconds: WebAssembly has no clock of its own.
    ///
    /// ```
    /// # use queenly::{Board, Unwatched, count::Counter};
    /// let began = std::time::Instant::now();
    /// let now = || began.elapsed().as_secs_f64();
    /// let estimate = Counter::new(&Board::new(14)?).estimate_time(0.1, &now, &Unwatched)?;
    /// assert!(estimate.margin > 0.0 && estimate.samples > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Counter::run_with`].
    pub fn estimate_time(
        &self,
        seconds: f64,
        now: &(dyn Fn() -> f64 + Sync),
        control: &dyn Control,
    ) -> Result<Estimate, CountError> {
        let plan = Plan::new(self.board)?;
        let all = Vec::from_iter(0..plan.batches());
        self.estimate(&plan, &all, Sampling { seed: 0, seconds, now, control })
    }

    /// Refuses what [`Counter::run`] would refuse, and counts nothing. No part of the API.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), CountError> {
        self.resources()?;
        self.plan()?.map_or(Ok(()), |plan| self.means(&plan).map(drop))
    }

    /// Counts by the lattice join on this back end, and not on the CPU. No part of the API.
    #[doc(hidden)]
    pub fn backend(self, backend: &'a dyn Backend) -> Counter<'a> {
        Counter { backend: Some(backend), ..self }
    }

    /// The names of the GPUs that it counts on: none, on a CPU. No part of the API.
    #[doc(hidden)]
    pub fn gpus(&self) -> &'a [String] {
        self.backend.map_or(&[], Backend::gpus)
    }

    /// What the lattice join would count this board's plan with. No part of the API.
    #[doc(hidden)]
    pub fn means(&self, plan: &Plan) -> Result<Means, CountError> {
        self.with_backend(plan, |_, means| Ok(means))
    }

    /// Counts some batches of this board's plan by the lattice join, and tells `on_done`, from any
    /// thread, of each with its value. Gives the sum of the values. No part of the API.
    #[doc(hidden)]
    pub fn run_batches(
        &self,
        plan: &Plan,
        batches: &[usize],
        control: &dyn Control,
        on_done: &(dyn Fn(usize, BatchValue) + Sync),
    ) -> Result<BatchValue, CountError> {
        let on_done = |batch, value| on_done(batch, BatchValue::from_twelfths(value));
        let sum =
            self.with_backend(plan, |backend, _| plan.run(backend, batches, control, &on_done));
        sum.map(BatchValue::from_twelfths)
    }

    /// How long the lattice join would take over some batches of this board's plan. No part of the API.
    #[doc(hidden)]
    pub fn estimate(
        &self,
        plan: &Plan,
        batches: &[usize],
        sampling: Sampling,
    ) -> Result<Estimate, CountError> {
        self.with_backend(plan, |backend, means| {
            // Threads beyond the cores would only take turns on them.
            let most = if self.backend.is_some() { usize::MAX } else { threads::available() };
            plan.estimate(backend, means.threads.min(most), batches, sampling)
        })
    }

    fn with_backend<T>(
        &self,
        plan: &Plan,
        work: impl FnOnce(&dyn Backend, Means) -> Result<T, CountError>,
    ) -> Result<T, CountError> {
        let (engine, threads) = self.resources()?;
        if let Some(backend) = self.backend {
            let means =
                Means { kernel: Kernel::Portable, threads: backend.workers(), memory: None };
            return work(backend, means);
        }
        let cpu = Cpu::new(&plan.division, engine, threads, self.memory)?;
        let memory = Some(cpu.budget.total);
        work(&cpu, Means { kernel: cpu.engine.kernel(), threads: cpu.workers(), memory })
    }

    /// The plan, if it is the lattice join that runs.
    fn plan(&self) -> Result<Option<Plan>, CountError> {
        if self.backend.is_some() { Method::Lattice } else { self.method }.plan_for(self.board)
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
        let kernel = self.kernel;
        Ok((kernel.engine().ok_or(CountError::KernelUnavailable { kernel })?, threads))
    }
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
