//! Any moment of a search.
//!
//! A [`Timeline`] stands on one step, and gives the [`Frame`] that a screen shows there. It goes to
//! any [`Goal`], back or forth, by replaying events from the nearest keyframe, so its memory stays
//! bounded however long the run.
//!
//! A **step** is a placement, a removal or a move, with the refused squares before it and the
//! verdict after it (a solution, a failed check, a dead end). With "show tries", each refused square
//! is a step of its own.
//!
//! ```
//! use queenly::Board;
//! use queenly::search::{Method, Options};
//! use queenly::timeline::{Goal, Timeline};
//!
//! let mut timeline = Timeline::new(&Board::new(8)?, Method::Backtrack, Options::default())?;
//! timeline.go(Goal::NextSolution);
//! assert_eq!(timeline.step(), 218);
//!
//! // A long way is gone in slices, between which a caller can draw, or aim elsewhere.
//! timeline.aim(Goal::End);
//! while !timeline.run(1_000) {}
//! assert_eq!(timeline.frame().counters.solutions, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cursor;
mod frame;
mod goal;
#[doc(hidden)]
mod history;
mod keyframes;
#[doc(hidden)]
mod marks;
#[doc(hidden)]
mod nodes;
#[doc(hidden)]
mod position;
#[doc(hidden)]
mod tree;

pub use frame::Frame;
#[doc(hidden)]
pub use frame::{Refusal, Retreat};
pub use goal::Goal;
#[doc(hidden)]
pub use history::Sample;
#[doc(hidden)]
pub use marks::{Mark, Marks};
#[doc(hidden)]
pub use nodes::Node;
#[doc(hidden)]
pub use position::Position;
#[doc(hidden)]
pub use tree::{Branch, Outcome};

use crate::search::{Counters, Event, Method, Options, Search, SearchError};
use crate::{Board, Solution};
use cursor::Cursor;
use goal::Target;
use history::History;
use keyframes::Keyframes;

/// The board is too large to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a search can be shown on boards up to N = {}, not {size}", Timeline::MAX_SIZE)]
#[non_exhaustive]
pub struct TooLarge {
    /// Its N.
    pub size: usize,
}

/// Why a search from the user's own start cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The board is too large to show.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The search refuses the start.
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// A solution in the gallery.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Found {
    /// From 1. [`Goal::Solution`] goes there.
    pub number: u64,
    pub solution: Solution,
    pub position: Position,
}

/// A search that can be walked back and forth.
#[derive(Clone, Debug)]
pub struct Timeline {
    board: Board,
    start: Option<Board>,
    options: Options,
    /// Before its first event.
    search: Search,
    show_tries: bool,
    cursor: Cursor,
    keyframes: Keyframes,
    /// Where [`Timeline::run`] is heading.
    target: Option<Target>,
    gallery: Vec<Found>,
    history: History,
    /// The furthest step seen: without "show tries", and with.
    furthest: [u64; 2],
    end_seen: bool,
}

impl Timeline {
    /// The largest N: a keyframe holds up to N² branches.
    pub const MAX_SIZE: usize = 256;

    /// How many solutions the gallery keeps. [`Goal::Solution`] reaches later ones too.
    #[doc(hidden)]
    pub const GALLERY: usize = 1_000;

    /// The timeline of a search, standing on step 0.
    pub fn new(board: &Board, method: Method, options: Options) -> Result<Timeline, TooLarge> {
        let size = board.size();
        let search = (size <= Timeline::MAX_SIZE)
            .then(|| Search::with_options(board, method, options).ok())
            .flatten()
            .ok_or(TooLarge { size })?;
        Ok(Timeline::of(board, None, search, options))
    }

    /// The timeline of a local search that begins with the queens of `start`, as in
    /// [`Search::from_start`].
    pub fn from_start(
        board: &Board,
        start: &Board,
        method: Method,
        options: Options,
    ) -> Result<Timeline, StartError> {
        if board.size() > Timeline::MAX_SIZE {
            return Err(TooLarge { size: board.size() }.into());
        }
        let search = Search::from_start(board, start, method, options)?;
        Ok(Timeline::of(board, Some(start), search, options))
    }

    fn of(board: &Board, start: Option<&Board>, search: Search, options: Options) -> Timeline {
        let own = start.iter().flat_map(|start| start.queens());
        let queens = board.queens().chain(own.filter(|queen| !board.has_queen(queen.square())));
        let cursor = Cursor::new(queens.collect(), search.clone(), options.by);
        let bytes = Cursor::most_bytes(board.size(), search.method());
        let mut timeline = Timeline {
            board: board.clone(),
            start: start.cloned(),
            options,
            search,
            show_tries: false,
            keyframes: Keyframes::new(cursor.clone(), bytes),
            target: None,
            gallery: Vec::new(),
            history: History::default(),
            furthest: [0; 2],
            end_seen: cursor.is_at_end(),
            cursor,
        };
        timeline.collect_solution();
        timeline.collect_sample();
        timeline
    }

    /// The board that the search started from.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The user's own start of a local search.
    #[doc(hidden)]
    pub fn start(&self) -> Option<&Board> {
        self.start.as_ref()
    }

    /// The method of the search.
    pub fn method(&self) -> Method {
        self.cursor.search.method()
    }

    #[doc(hidden)]
    pub fn options(&self) -> Options {
        self.options
    }

    #[doc(hidden)]
    pub fn shows_tries(&self) -> bool {
        self.show_tries
    }

    /// Makes each refused square a step of its own, or not. The moment stays; its number changes.
    pub fn set_show_tries(&mut self, show_tries: bool) {
        self.show_tries = show_tries;
    }

    /// The number of the current step. 0 is the start.
    pub fn step(&self) -> u64 {
        self.cursor.step(self.show_tries)
    }

    /// The furthest step seen so far: the length of a scrubber.
    #[doc(hidden)]
    pub fn furthest(&self) -> u64 {
        self.furthest[usize::from(self.show_tries)]
    }

    /// The last step of the search, once it has been seen.
    #[doc(hidden)]
    pub fn last_step(&self) -> Option<u64> {
        self.end_seen.then(|| self.furthest())
    }

    /// Whether it stands on the last step of the search.
    pub fn is_at_end(&self) -> bool {
        self.cursor.is_at_end()
    }

    /// The solution that the current step completes, if it does.
    pub fn solution(&self) -> Option<&Solution> {
        self.cursor.solution()
    }

    /// The work done up to the current step.
    pub fn counters(&self) -> Counters {
        self.cursor.counters
    }

    /// The current moment, as a link stores it.
    #[doc(hidden)]
    pub fn position(&self) -> Position {
        self.cursor.position()
    }

    /// The solutions found up to the current step: the first [`Timeline::GALLERY`] of them.
    #[doc(hidden)]
    pub fn solutions(&self) -> &[Found] {
        let found = self.cursor.counters.solutions.min(self.gallery.len() as u64);
        &self.gallery[..found as usize]
    }

    /// What a screen shows of the current step.
    pub fn frame(&self) -> Frame {
        Frame::new(self)
    }

    /// Every node of an exhaustive search's tree up to the current step, in the order of the tries.
    /// There is one for each placement, and with "show tries" for each refused square too.
    #[doc(hidden)]
    pub fn whole_tree(&self) -> Vec<Node> {
        match self.method().is_exhaustive() {
            true => nodes::grow(self.search.clone(), self.position(), self.show_tries),
            false => Vec::new(),
        }
    }

    /// Goes all the way to `goal`, or to the end of the search if that comes first.
    pub fn go(&mut self, goal: Goal) {
        self.aim(goal);
        self.run(u64::MAX);
    }

    /// Sets out for `goal`, in place of any earlier one. It takes no time: [`Timeline::run`] does the
    /// work. Until that arrives, the timeline stands on some earlier step.
    pub fn aim(&mut self, goal: Goal) {
        self.target = goal.target(&self.cursor, self.show_tries);
        let Some(target) = self.target else { return };
        let keyframe = self.keyframes.last_before(target);
        if target.is_reached(&self.cursor) || keyframe.ticks > self.cursor.ticks {
            self.cursor = keyframe.clone();
        }
    }

    /// Works towards the goal, and says whether it has arrived (or has none).
    ///
    /// It stops on a whole step once it has done about `budget` work, where a try or a removal is
    /// one unit. A machine does some tens of millions a second on a small board.
    pub fn run(&mut self, budget: u64) -> bool {
        let Some(target) = self.target else { return true };
        let limit = self.cursor.work().saturating_add(budget);
        let is_local = !self.method().is_exhaustive();
        let arrived = loop {
            if target.is_reached(&self.cursor) || self.cursor.is_at_end() {
                break true;
            }
            if self.cursor.work() > limit && !self.cursor.is_amid_step() {
                break false;
            }
            self.cursor.tick();
            self.keyframes.offer(&self.cursor);
            self.collect_solution();
            if is_local {
                self.collect_sample();
            }
        };
        for (furthest, show_tries) in self.furthest.iter_mut().zip([false, true]) {
            *furthest = self.cursor.step(show_tries).max(*furthest);
        }
        self.end_seen |= self.cursor.is_at_end();
        self.target = self.target.filter(|_| !arrived);
        arrived
    }

    /// Whether a goal is set that [`Timeline::run`] has not reached.
    pub fn is_under_way(&self) -> bool {
        self.target.is_some()
    }

    /// Forgets the goal, and stays on the current step.
    pub fn cancel(&mut self) {
        self.target = None;
    }

    fn collect_sample(&mut self) {
        let Cursor { queens, action, ticks, .. } = &self.cursor;
        if queens.len() == self.board.size() && !self.method().is_exhaustive() {
            let told = action.as_ref().and_then(Event::conflicts);
            let counted = || frame::attacking_pairs(queens).len() as u64;
            self.history.offer(*ticks, || told.unwrap_or_else(counted));
        }
    }

    #[inline]
    fn collect_solution(&mut self) {
        if let Some(solution) = self.cursor.solution()
            && self.gallery.len() < Timeline::GALLERY
            && self.cursor.counters.solutions > self.gallery.len() as u64
        {
            let (number, position) = (self.cursor.counters.solutions, self.cursor.position());
            self.gallery.push(Found { number, solution: solution.clone(), position });
        }
    }
}
