//! What the board shows of one step. The terminal, the pictures and the page only draw it.
//!
//! Invariant: whatever a step's sentence claims can be seen in its marks.

use super::frame::{Frame, Retreat};
use super::tree::Outcome;
use crate::search::{Event, Method};
use crate::{Attack, Queen, Square};

/// Past so many refusals in a step their lines would hide the board, and only the last is drawn.
const MOST_REFUSAL_LINES: usize = 8;
const MOST_ATTACK_LINES: usize = 60;

/// What one square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mark {
    /// No queen attacks it.
    Safe,
    /// A queen attacks it.
    Attacked,
    /// It is attacked, but that is not worth showing: the board is full, or the search is local.
    Plain,
    Blocked,
    /// This step finds it attacked.
    Refused,
    /// A queen has stood here under the same earlier queens, and all that follows has been searched;
    /// or annealing has just turned down the move to it.
    Tried,
    /// A queen has just left it.
    Vacated,
    Queen,
    /// A queen that the search may not move.
    Given,
}

/// The board of one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marks {
    pub size: usize,
    /// Row after row.
    pub squares: Vec<Mark>,
    /// The lines of attack that explain the step, each from a queen (or the square that she has
    /// just left) to the square that she attacks.
    pub lines: Vec<[Square; 2]>,
    /// The square that the step is about. A solution has none.
    pub focus: Option<Square>,
    /// In a child of a genetic algorithm, the two ends of the cut between its parents' parts. They
    /// are corners: that of a square is its top left one, and a row or a column may be N.
    pub cut: Option<[Square; 2]>,
    pub is_solved: bool,
}

impl Marks {
    pub fn of(frame: &Frame) -> Marks {
        let is_solved = frame.solution().is_some();
        let is_safe = |at: Square| !frame.is_attacked(at) && !frame.queens.contains(&Queen::at(at));
        // A local search takes no notice of which squares are attacked.
        let is_local = !frame.method.is_exhaustive();
        let is_crowded =
            is_local || (frame.queens.len() >= frame.size && !frame.squares().any(is_safe));
        let ground = |square: Square| match frame.is_attacked(square) {
            true if is_crowded => Mark::Plain,
            true => Mark::Attacked,
            false => Mark::Safe,
        };
        let mut marks = Marks {
            size: frame.size,
            squares: frame.squares().map(ground).collect(),
            lines: Vec::new(),
            focus: frame.focus().filter(|_| !is_solved),
            cut: None,
            is_solved,
        };
        if !is_solved {
            marks.explain(frame);
        }
        frame.blocked.iter().for_each(|&square| marks.set(square, Mark::Blocked));
        for (turn, queen) in frame.queens.iter().enumerate() {
            marks.set(queen.square(), if turn < frame.given { Mark::Given } else { Mark::Queen });
        }
        marks
    }

    /// The same for a film, in which a fan of lines to refused squares would only flash by.
    pub fn in_motion(frame: &Frame) -> Marks {
        let mut marks = Marks::of(frame);
        if frame.refused.len() > 1 && !frame.show_tries {
            marks.lines.clear();
        }
        marks
    }

    pub fn at(&self, square: Square) -> Mark {
        self.squares[square.row * self.size + square.column]
    }

    /// Every square with its mark, row after row.
    pub fn all(&self) -> impl Iterator<Item = (Square, Mark)> + '_ {
        let square = |at: usize| Square::new(at / self.size, at % self.size);
        self.squares.iter().enumerate().map(move |(at, &mark)| (square(at), mark))
    }

    /// Whether a line of attack begins or ends on this square.
    pub fn is_on_a_line(&self, square: Square) -> bool {
        self.lines.as_flattened().contains(&square)
    }

    fn set(&mut self, square: Square, mark: Mark) {
        self.squares[square.row * self.size + square.column] = mark;
    }

    fn explain(&mut self, frame: &Frame) {
        for branch in frame.tree.iter().flatten() {
            if matches!(branch.outcome, Outcome::DeadEnd | Outcome::Solved) {
                self.set(branch.square, Mark::Tried);
            }
        }
        frame.refused.iter().for_each(|refusal| self.set(refusal.square, Mark::Refused));
        if let Some(Event::DeadEnd { index, .. }) = frame.verdict {
            frame.by.along(index, frame.size).for_each(|square| self.set(square, Mark::Refused));
        }
        if let Some(Event::Remove { square }) = frame.action {
            self.mark_spent_row(frame, Queen::at(square));
        }
        if let Some(Event::Trial { to, accepted: false, .. }) = frame.action {
            self.set(to, Mark::Tried);
        }
        if let Some(Event::Breed(birth)) = &frame.action {
            let mut corners = frame.by.along(birth.cut, frame.size + 1);
            self.cut = corners.next().zip(corners.last()).map(<[Square; 2]>::from);
        }
        if let Some(square) = frame.vacated() {
            self.set(square, Mark::Vacated);
        }
        self.lines = lines(frame);
    }

    /// Shows the row that ran out of squares as it was under the queen who is now taken back: each
    /// square on which the method would place a queen has had one.
    fn mark_spent_row(&mut self, frame: &Frame, taken_back: Queen) {
        let queens = || frame.queens.iter().copied().chain([taken_back]);
        let level = |square: Square| frame.by.level(square);
        let is_open = |&index: &usize| queens().all(|queen| level(queen.square()) != index);
        let index = match frame.retreat {
            Some(Retreat::Attacked(square) | Retreat::Spent(square)) => Some(level(square)),
            Some(Retreat::Walled) => (0..frame.size).find(is_open),
            _ => None,
        };
        for square in index.into_iter().flat_map(|at| frame.by.along(at, frame.size)) {
            let is_refused = queens().any(|queen| forbids(frame.method, queen, square));
            self.set(square, if is_refused { Mark::Refused } else { Mark::Tried });
        }
    }
}

/// Whether a method keeps off `square`, in a row that it has yet to fill, because of `queen`.
pub(crate) fn forbids(method: Method, queen: Queen, square: Square) -> bool {
    match method {
        Method::Brute => false,
        Method::Permute => queen.row() == square.row || queen.column() == square.column,
        _ => queen.attacks(square),
    }
}

fn lines(frame: &Frame) -> Vec<[Square; 2]> {
    let refused = &frame.refused;
    let drawn = match frame.show_tries {
        true => usize::from(matches!(frame.action, Some(Event::Reject { .. }))),
        false if refused.len() > MOST_REFUSAL_LINES => 1,
        false => refused.len(),
    };
    // Brute force does not see its attacks until it checks, and then only the first.
    let attacks: &[Attack] = match &frame.verdict {
        Some(Event::Refuse { attack }) => std::slice::from_ref(attack),
        _ if !frame.method.is_exhaustive() || frame.action.is_none() => &frame.attacks,
        _ => &[],
    };
    let refusals = refused[refused.len() - drawn..].iter().map(|it| [it.by.square(), it.square]);
    let attacks = attacks.iter().map(|attack| [attack.first.square(), attack.second.square()]);
    refusals.chain(attacks.take(MOST_ATTACK_LINES)).collect()
}
