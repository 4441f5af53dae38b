//! One moment of a search, and the move to the next.
//!
//! A **tick** is a step with "show tries" on: one action, and the verdict on it if there is one.

use super::tree::{Branch, Tree};
use super::{Position, Refusal, Retreat};
use crate::search::{By, Counters, Event, Method, POPULATION, Search};
use crate::{Queen, Solution, Square};

/// Invariant: `search` is one event further on than everything else here, and `ahead` is that
/// event. It is never a verdict.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub search: Search,
    ahead: Option<Event>,
    pub ticks: u64,
    /// The steps completed, with "show tries" off.
    steps: u64,
    pub counters: Counters,
    /// The given queens, and then the others in the order of their placement.
    pub queens: Vec<Queen>,
    by: By,
    pub tree: Tree,
    pub refused: Vec<Refusal>,
    pub action: Option<Event>,
    pub verdict: Option<Event>,
    /// The reason for the latest removal.
    pub retreat: Retreat,
    /// The reason that a removal would have now.
    next_retreat: Retreat,
}

impl Cursor {
    /// `queens` are those that stand before the first event.
    pub fn new(queens: Vec<Queen>, search: Search, by: By) -> Cursor {
        let mut cursor = Cursor {
            search,
            ahead: None,
            ticks: 0,
            steps: 0,
            counters: Counters::default(),
            queens,
            by,
            tree: Tree::default(),
            refused: Vec::new(),
            action: None,
            verdict: None,
            retreat: Retreat::Refuted,
            next_retreat: Retreat::Refuted,
        };
        cursor.look_ahead();
        cursor
    }

    /// A bound on the memory of a cursor, its search included, on a board of this size.
    pub fn most_bytes(size: usize, method: Method) -> usize {
        let boards = if method == Method::Genetic { 2 * POPULATION + 6 } else { 0 };
        let a_row = 256 + boards * size_of::<Square>();
        size_of::<Cursor>() + size * a_row + size * size * (size_of::<Branch>() + 2)
    }

    #[inline]
    pub fn step(&self, show_tries: bool) -> u64 {
        if show_tries { self.ticks } else { self.steps }
    }

    #[inline]
    pub fn position(&self) -> Position {
        Position::of(self.counters)
    }

    /// A measure of the time that it takes to get here. Every tick adds to it.
    #[inline]
    pub fn work(&self) -> u64 {
        self.counters.tries + self.counters.removals
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.ahead.is_none()
    }

    /// Whether squares were refused, and the step that they lead to is still to come.
    #[inline]
    pub fn is_amid_step(&self) -> bool {
        matches!(self.action, Some(Event::Reject { .. })) && !self.is_at_end()
    }

    #[inline]
    pub fn solution(&self) -> Option<&Solution> {
        match &self.verdict {
            Some(Event::Solution(solution)) => Some(solution),
            _ => None,
        }
    }

    #[inline]
    pub fn tick(&mut self) {
        let Some(action) = self.ahead.take() else { return };
        if !matches!(self.action, Some(Event::Reject { .. })) {
            self.refused.clear();
        }
        self.apply(&action);
        self.counters.record(&action);
        self.next_retreat = self.next_retreat.after(&action);
        self.action = Some(action);
        self.verdict = None;
        self.look_ahead();
        self.ticks += 1;
        self.steps += u64::from(!self.is_amid_step());
    }

    #[inline]
    fn apply(&mut self, action: &Event) {
        match *action {
            Event::Place { square } => {
                self.queens.push(Queen::at(square));
                if self.search.method().is_exhaustive() {
                    self.tree.enter(square, &self.counters);
                }
            }
            Event::Reject { square, by } => {
                self.refused.push(Refusal { square, by });
                self.tree.reject(square, by, &self.counters);
            }
            Event::Remove { .. } => {
                self.queens.pop();
                self.tree.leave(&self.counters);
                self.retreat = self.next_retreat;
            }
            Event::Move { from, to, .. } | Event::Trial { from, to, accepted: true, .. } => {
                let moved = self.queens.iter_mut().filter(|queen| queen.square() == from);
                moved.for_each(|queen| *queen = Queen::at(to));
            }
            Event::Restart { removed } => self.queens.truncate(self.queens.len() - removed),
            Event::Populate { ref fittest, .. } => self.set_up(&fittest.queens),
            Event::Breed(ref birth) => self.set_up(&birth.child.queens),
            Event::Stay { .. } | Event::Trial { .. } => {}
            Event::Solution(_)
            | Event::Refuse { .. }
            | Event::DeadEnd { .. }
            | Event::Stuck { .. } => {}
        }
    }

    /// Moves each queen to the one of `squares` that is in her row (or file).
    fn set_up(&mut self, squares: &[Square]) {
        for queen in &mut self.queens {
            *queen = Queen::at(squares[self.by.level(queen.square())]);
        }
    }

    /// Reads up to the next action. A verdict on the way belongs to this tick.
    #[inline]
    fn look_ahead(&mut self) {
        loop {
            self.ahead = self.search.next();
            match &self.ahead {
                Some(
                    verdict @ (Event::Solution(_)
                    | Event::Refuse { .. }
                    | Event::DeadEnd { .. }
                    | Event::Stuck { .. }),
                ) => {
                    self.counters.record(verdict);
                    self.next_retreat = self.next_retreat.after(verdict);
                }
                _ => return,
            }
            self.verdict = self.ahead.take();
        }
    }
}
