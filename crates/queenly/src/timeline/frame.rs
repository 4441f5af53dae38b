//! What a screen shows of one step.

use super::{Branch, Position, Sample, Timeline};
use crate::search::{By, Conflicts, Counters, Ending, Event, Method, Temperature};
use crate::{Attack, Queen, Solution, Square};

/// A square that was tried, and the earliest placed queen that attacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Refusal {
    pub square: Square,
    pub by: Queen,
}

/// Why a queen is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Retreat {
    /// Every square of the row (or file) of this square was attacked.
    Attacked(Square),
    /// The row (or file) of this square had squares for a queen, and each has had its turn.
    Spent(Square),
    /// The next row (or file) offered no square at all.
    Walled,
    /// The board was a solution.
    Solved,
    /// The board failed its check, or was seen to be a dead end.
    Refuted,
}

#[doc(hidden)]
impl Retreat {
    /// The reason for a removal that follows `event`, if this was the reason before it.
    #[inline]
    pub fn after(self, event: &Event) -> Retreat {
        match *event {
            Event::Reject { .. } if matches!(self, Retreat::Spent(_)) => self,
            Event::Reject { square, .. } => Retreat::Attacked(square),
            Event::Remove { square } => Retreat::Spent(square),
            Event::Place { .. } => Retreat::Walled,
            Event::Solution(_) => Retreat::Solved,
            _ => Retreat::Refuted,
        }
    }
}

/// One step of a search, and the board after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The board's N.
    pub size: usize,
    /// The method of the search.
    pub method: Method,
    /// The order of its walk.
    pub by: By,
    #[doc(hidden)]
    pub show_tries: bool,
    /// The number of the step. 0 is the start.
    pub step: u64,
    #[doc(hidden)]
    pub position: Position,
    /// The work done up to here.
    pub counters: Counters,
    /// The share of the tree that is done; `None` in a local search.
    pub fraction: Option<f64>,
    /// The given queens, and then the others in the order of their placement. A queen keeps her
    /// index when she moves.
    pub queens: Vec<Queen>,
    /// How many of `queens` were given.
    pub given: usize,
    /// The squares that may hold no queen.
    pub blocked: Vec<Square>,
    /// Whether a queen attacks each square, row after row.
    #[doc(hidden)]
    pub attacked: Vec<bool>,
    /// Every pair of queens that attack each other, whether or not a queen stands between.
    pub attacks: Vec<Attack>,
    /// The squares refused on the way to `action`, in order. If it is a `Reject`, it is the last.
    #[doc(hidden)]
    pub refused: Vec<Refusal>,
    /// What the step does: `Place`, `Reject`, `Remove`, or a local search's turn or restart.
    /// `None` at the start.
    pub action: Option<Event>,
    /// Why, if `action` is a `Remove`.
    #[doc(hidden)]
    pub retreat: Option<Retreat>,
    /// What the search then found: `Solution`, `Refuse`, `DeadEnd` or `Stuck`.
    pub verdict: Option<Event>,
    /// Set on the last step.
    pub ending: Option<Ending>,
    /// For each depth of the current line, the branches tried so far, in order. Every level but
    /// perhaps the deepest ends in its current branch. A local search has no tree.
    #[doc(hidden)]
    pub tree: Vec<Vec<Branch>>,
    /// In a local search, the attacking pairs of the full boards up to this one: of all of them, or
    /// of evenly spaced ones once the search is long.
    #[doc(hidden)]
    pub history: Vec<Sample>,
}

impl Frame {
    pub(super) fn new(timeline: &Timeline) -> Frame {
        let Timeline { board, cursor, .. } = timeline;
        let (size, given, method) = (board.size(), board.queens().len(), timeline.method());
        let taken_back = cursor.tree.last_left();
        let fraction = method.is_exhaustive().then(|| match cursor.is_at_end() {
            true => 1.0,
            false => cursor.search.fraction_at(&cursor.queens[given..], taken_back),
        });
        let attacks = attacking_pairs(&cursor.queens);
        let mut history = timeline.history.before(cursor.ticks);
        if !method.is_exhaustive() && cursor.queens.len() == size {
            history.push(Sample { step: cursor.ticks, conflicts: attacks.len() as u64 });
        }
        Frame {
            size,
            method,
            by: timeline.options.by,
            show_tries: timeline.show_tries,
            step: timeline.step(),
            position: cursor.position(),
            counters: cursor.counters,
            fraction,
            queens: cursor.queens.clone(),
            given,
            blocked: board.blocked().collect(),
            attacked: attacked_squares(size, &cursor.queens),
            attacks,
            history,
            refused: cursor.refused.clone(),
            action: cursor.action.clone(),
            retreat: matches!(cursor.action, Some(Event::Remove { .. })).then_some(cursor.retreat),
            verdict: cursor.verdict.clone(),
            ending: cursor.search.ending().filter(|_| cursor.is_at_end()),
            tree: cursor.tree.levels(&cursor.counters),
        }
    }

    /// Every square, row after row.
    #[doc(hidden)]
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        (0..size * size).map(move |at| Square::new(at / size, at % size))
    }

    /// Whether a queen attacks this square.
    pub fn is_attacked(&self, square: Square) -> bool {
        self.attacked[square.row * self.size + square.column]
    }

    /// The square that the step is about: the one tried, filled, emptied or moved to.
    #[doc(hidden)]
    pub fn focus(&self) -> Option<Square> {
        match *self.action.as_ref()? {
            Event::Place { square }
            | Event::Reject { square, .. }
            | Event::Remove { square }
            | Event::Stay { square, .. }
            | Event::Move { to: square, .. }
            | Event::Trial { to: square, .. } => Some(square),
            Event::Breed(ref birth) => birth.mutation.map(|[_, to]| to),
            _ => None,
        }
    }

    /// The square that a queen leaves in this step.
    #[doc(hidden)]
    pub fn vacated(&self) -> Option<Square> {
        match *self.action.as_ref()? {
            Event::Remove { square }
            | Event::Move { from: square, .. }
            | Event::Trial { from: square, accepted: true, .. } => Some(square),
            Event::Breed(ref birth) => birth.mutation.map(|[from, _]| from),
            _ => None,
        }
    }

    /// What each move would leave, once a search that weighs moves has a full board that is no
    /// solution.
    pub fn conflicts(&self) -> Option<Conflicts> {
        let weighs_moves = !self.method.is_exhaustive() && self.method != Method::Genetic;
        let is_due = weighs_moves && self.queens.len() == self.size;
        (is_due && !self.attacks.is_empty())
            .then(|| Conflicts::among(self.size, self.by, &self.queens, self.given, &self.blocked))
    }

    /// The temperature of this step, in simulated annealing.
    pub fn temperature(&self) -> Option<Temperature> {
        match self.action {
            Some(Event::Trial { temperature, .. }) => Some(temperature),
            _ => None,
        }
    }

    /// The solution that this step completes. Its number is `counters.solutions`.
    pub fn solution(&self) -> Option<&Solution> {
        match &self.verdict {
            Some(Event::Solution(solution)) => Some(solution),
            _ => None,
        }
    }
}

fn attacked_squares(size: usize, queens: &[Queen]) -> Vec<bool> {
    let mut attacked = vec![false; size * size];
    for queen in queens {
        for (row, squares) in attacked.chunks_mut(size).enumerate() {
            let (column, distance) = (queen.column(), row.abs_diff(queen.row()));
            if distance == 0 {
                squares[..column].fill(true);
                squares[column + 1..].fill(true);
                continue;
            }
            let columns = [column.wrapping_sub(distance), column, column + distance];
            columns.into_iter().filter(|&at| at < size).for_each(|at| squares[at] = true);
        }
    }
    attacked
}

pub(super) fn attacking_pairs(queens: &[Queen]) -> Vec<Attack> {
    let with_earlier = |(turn, &queen): (usize, &Queen)| {
        queens[..turn].iter().filter_map(move |&earlier| Attack::between(earlier, queen))
    };
    queens.iter().enumerate().flat_map(with_earlier).collect()
}
