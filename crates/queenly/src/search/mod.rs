//! The searches that people study, as iterators of events.
//!
//! These are for understanding: each reports every step that it takes. For an answer in a hurry,
//! see [`count`](crate::count) and [`solve`](crate::solve).
//!
//! ```
//! use queenly::Board;
//! use queenly::search::{Event, Method, Search};
//!
//! let mut search = Search::new(&Board::new(8)?, Method::Backtrack)?;
//! let first = search.find_map(Event::into_solution).expect("eight queens fit");
//! assert_eq!(first.to_string(), "1 5 8 6 3 7 2 4");
//! assert_eq!((search.counters().tries, search.counters().placements), (876, 113));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod backtrack;
mod birth;
mod brute;
mod conflicts;
mod error;
mod event;
mod forward;
mod fraction;
mod genetic;
mod grid;
mod hill_climb;
mod lines;
mod local;
mod method;
mod min_conflicts;
mod mrv;
mod options;
mod permute;
#[cfg(feature = "serde")]
mod record;
mod setup;
mod stack;
mod start;
mod temperature;

use std::iter::FusedIterator;
use std::sync::Arc;

pub use birth::{Birth, Individual};
pub use conflicts::Conflicts;
pub use error::SearchError;
pub use event::{Counters, Ending, Event};
pub(crate) use genetic::POPULATION;
pub use method::Method;
pub use options::{By, Options};
#[cfg(feature = "serde")]
pub use record::Record;
pub use temperature::Temperature;

use crate::{Board, Queen, Solution, Square};
use local::Local;
use setup::Setup;
use stack::Stack;

/// A search in progress: an iterator of its [`Event`]s.
///
/// It keeps the board's queens, which make no events, and skips its blocked squares uncounted. The
/// same board, method and options give the same events on every platform. A clone goes on from the
/// same point.
#[derive(Clone, Debug)]
pub struct Search {
    method: Method,
    setup: Arc<Setup>,
    engine: Engine,
    counters: Counters,
    /// The queen last taken back, unless one was placed since.
    taken_back: Option<Square>,
}

#[derive(Clone, Debug)]
enum Engine {
    Brute(brute::Brute),
    Permute(permute::Permute),
    Backtrack(backtrack::Backtrack),
    Grid(grid::Grid),
    Forward(forward::Forward),
    Mrv(mrv::Mrv),
    MinConflicts(Local<min_conflicts::MinConflicts>),
    HillClimb(Local<hill_climb::HillClimb>),
    Anneal(Local<anneal::Anneal>),
    Genetic(Box<Local<genetic::Genetic>>),
    Ended,
}

impl Search {
    /// A search of this board by rows, with the default [`Options`].
    ///
    /// # Errors
    /// If the board is larger than [`Method::max_size`].
    pub fn new(board: &Board, method: Method) -> Result<Search, SearchError> {
        Search::with_options(board, method, Options::default())
    }

    /// A search of this board.
    ///
    /// ```
    /// use queenly::Board;
    /// use queenly::search::{Method, Options, Search};
    ///
    /// let options = Options::default().seed(7).sideways(100).restarts(10);
    /// let search = Search::with_options(&Board::new(8)?, Method::HillClimb, options)?;
    /// assert_eq!(search.solutions().count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board is larger than [`Method::max_size`].
    pub fn with_options(
        board: &Board,
        method: Method,
        options: Options,
    ) -> Result<Search, SearchError> {
        Search::begin(board, &[], method, options)
    }

    /// A local search of `board` that begins with the queens of `start`, which it may move. They
    /// make no events. Rows that both boards leave empty get a queen at random, and a restart is
    /// random throughout.
    ///
    /// ```
    /// use queenly::search::{Event, Method, Options, Search};
    /// use queenly::{Board, Queen};
    ///
    /// let start = Board::with_queens(4, (0..4).map(|at| Queen::new(at, at)))?;
    /// let options = Options::default();
    /// let mut search = Search::from_start(&Board::new(4)?, &start, Method::HillClimb, options)?;
    /// assert!(matches!(search.next(), Some(Event::Move { conflicts: 4, .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the method is exhaustive; if the boards differ in size, or are too large; if a queen of
    /// `start` is on a blocked square; or if two queens share a row (by file: a file).
    pub fn from_start(
        board: &Board,
        start: &Board,
        method: Method,
        options: Options,
    ) -> Result<Search, SearchError> {
        match board.size() {
            _ if method.is_exhaustive() => Err(SearchError::NotLocal { method }),
            size if size > method.max_size() => Err(SearchError::TooLarge { method, size }),
            _ => Search::begin(board, &start::movable(board, start, options.by)?, method, options),
        }
    }

    fn begin(
        board: &Board,
        start: &[Queen],
        method: Method,
        options: Options,
    ) -> Result<Search, SearchError> {
        if board.size() > method.max_size() {
            return Err(SearchError::TooLarge { method, size: board.size() });
        }
        let setup = Arc::new(Setup::new(board, start, options.by));
        let stack = || Stack::new(setup.clone());
        let engine = match method {
            Method::MinConflicts => {
                let repair = min_conflicts::MinConflicts::new(board.size());
                Engine::MinConflicts(Local::new(setup.clone(), repair, options))
            }
            Method::HillClimb => {
                let repair = hill_climb::HillClimb::new(options.sideways);
                Engine::HillClimb(Local::new(setup.clone(), repair, options))
            }
            Method::Anneal => Engine::Anneal(Local::new(
                setup.clone(),
                anneal::Anneal::new(board.size()),
                options,
            )),
            Method::Genetic => {
                let repair = genetic::Genetic::default();
                Engine::Genetic(Box::new(Local::new(setup.clone(), repair, options)))
            }
            _ if setup.given_attack => Engine::Ended,
            Method::Brute => Engine::Brute(brute::Brute::new(stack())),
            Method::Permute => Engine::Permute(permute::Permute::new(stack())),
            Method::Backtrack => Engine::Backtrack(backtrack::Backtrack::new(stack())),
            Method::Grid => Engine::Grid(grid::Grid::new(stack())),
            Method::Forward => Engine::Forward(forward::Forward::new(stack())),
            Method::Mrv => Engine::Mrv(mrv::Mrv::new(stack())),
        };
        Ok(Search { method, setup, engine, counters: Counters::default(), taken_back: None })
    }

    /// The method that it follows.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The work done by the events so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The share of the search tree that is done, from 0 to 1; `None` for a local search.
    ///
    /// It takes the branches of a node to be of one size, so it is an estimate of the share of the
    /// work. It costs about as much as N events.
    pub fn fraction(&self) -> Option<f64> {
        let stack = match &self.engine {
            Engine::Brute(search) => &search.stack,
            Engine::Permute(search) => &search.stack,
            Engine::Backtrack(search) => &search.stack,
            Engine::Grid(search) => &search.stack,
            Engine::Forward(search) => &search.stack,
            Engine::Mrv(search) => &search.forward.stack,
            Engine::MinConflicts(_) | Engine::HillClimb(_) => return None,
            Engine::Anneal(_) | Engine::Genetic(_) => return None,
            Engine::Ended => return self.method.is_exhaustive().then_some(1.0),
        };
        let placed = stack.placed().iter().map(|queen| queen.square());
        let taken_back = self.taken_back.map(|square| self.setup.by.inward(square, stack.size()));
        Some(fraction::done(&self.setup, self.method, placed, taken_back))
    }

    /// [`Search::fraction`] at the moment of an exhaustive search that these arguments describe.
    pub(crate) fn fraction_at(&self, placed: &[Queen], taken_back: Option<Square>) -> f64 {
        let inward = |square: Square| self.setup.by.inward(square, self.setup.size);
        let placed = placed.iter().map(|queen| inward(queen.square()));
        fraction::done(&self.setup, self.method, placed, taken_back.map(inward))
    }

    /// How the search ended, once it has returned `None`.
    pub fn ending(&self) -> Option<Ending> {
        matches!(self.engine, Engine::Ended).then(|| match self.counters.solutions {
            _ if self.method.is_exhaustive() => Ending::Exhausted,
            0 => Ending::GaveUp,
            _ => Ending::Solved,
        })
    }

    /// The solutions that are still to come, as the search finds them.
    pub fn solutions(self) -> impl Iterator<Item = Solution> + Clone {
        self.filter_map(Event::into_solution)
    }

    /// Goes on to the next solution, but for no more than about a millisecond, so that the caller can
    /// look at a clock. [`Search::ending`] tells the end from a pause.
    pub fn next_solution_soon(&mut self) -> Option<Solution> {
        // The dearest event, a move of hill climbing, weighs N² squares.
        let events = (1 << 20) / self.setup.size / self.setup.size;
        self.by_ref().take(events.clamp(1, 1 << 14)).find_map(Event::into_solution)
    }

    #[cold]
    fn end(&mut self) {
        self.engine = Engine::Ended;
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let event = match &mut self.engine {
            Engine::Brute(search) => search.next(),
            Engine::Permute(search) => search.next(),
            Engine::Backtrack(search) => search.next(),
            Engine::Grid(search) => search.next(),
            Engine::Forward(search) => search.next(),
            Engine::Mrv(search) => search.next(),
            Engine::MinConflicts(search) => search.next(),
            Engine::HillClimb(search) => search.next(),
            Engine::Anneal(search) => search.next(),
            Engine::Genetic(search) => search.next(),
            Engine::Ended => None,
        };
        let Some(mut event) = event else {
            self.end();
            return None;
        };
        if self.setup.by == By::File {
            event = event.by_file(self.setup.size);
        }
        self.counters.record(&event);
        match event {
            Event::Place { .. } => self.taken_back = None,
            Event::Remove { square } => self.taken_back = Some(square),
            _ => {}
        }
        Some(event)
    }
}

impl FusedIterator for Search {}
