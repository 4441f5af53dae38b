//! What the local searches share: a random start with a queen in every row, repaired move by move.

use std::sync::Arc;

use super::lines::Lines;
use super::setup::{self, Setup};
use super::{Event, Options};
use crate::{Queen, Random, Square};

/// A way to repair a full board on which some queens attack each other.
pub(super) trait Repair {
    /// Makes one move, or says that it is stuck.
    fn repair(&mut self, position: &mut Position) -> Event;
}

/// Invariant: `queens` is the given queens and then one for each open row, and `lines` counts them.
#[derive(Clone, Debug)]
pub(super) struct Position {
    setup: Arc<Setup>,
    queens: Vec<Queen>,
    lines: Lines,
    random: Random,
    /// How many repairs in a row have not lowered the conflicts.
    pub idle: u64,
}

/// A queen, by her turn, and a square for her.
pub(super) type Choice = (usize, Square);

/// The best of the squares that were weighed.
#[derive(Default)]
pub(super) struct Best {
    pub choices: Vec<Choice>,
    /// The conflicts that each of `choices` would leave.
    pub conflicts: u64,
    /// How many squares were weighed.
    pub tries: u64,
}

impl Position {
    pub fn conflicts(&self) -> u64 {
        self.lines.conflicts
    }

    /// The turns of the queens that may move.
    pub fn movable(&self) -> std::ops::Range<usize> {
        self.setup.given.len()..self.queens.len()
    }

    pub fn square(&self, turn: usize) -> Square {
        self.queens[turn].square()
    }

    pub fn is_attacked(&self, turn: usize) -> bool {
        self.lines.is_attacked(self.square(turn))
    }

    /// Weighs the `wanted` squares of one queen's row, and adds to `best` those that equal or beat it.
    pub fn weigh(&mut self, turn: usize, wanted: impl Fn(Square) -> bool, best: &mut Best) {
        let home = self.square(turn);
        self.lines.remove(home);
        for square in self.setup.squares(home.row).filter(|&square| wanted(square)) {
            let conflicts = self.lines.conflicts + self.lines.attackers(square);
            if best.choices.is_empty() || conflicts < best.conflicts {
                best.choices.clear();
                best.conflicts = conflicts;
            }
            if conflicts == best.conflicts {
                best.choices.push((turn, square));
            }
            best.tries += 1;
        }
        self.lines.add(home);
    }

    /// One of `items`, of which there is at least one, at random.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len())]
    }

    /// Makes one of the best moves, at random.
    pub fn take(&mut self, best: &Best) -> Event {
        let (turn, to) = self.pick(&best.choices);
        let (from, conflicts, tries) = (self.square(turn), best.conflicts, best.tries);
        self.idle = if conflicts < self.conflicts() { 0 } else { self.idle + 1 };
        self.lines.remove(from);
        self.lines.add(to);
        self.queens[turn] = Queen::at(to);
        match from == to {
            true => Event::Stay { square: to, conflicts, tries },
            false => Event::Move { from, to, conflicts, tries },
        }
    }

    /// Puts a queen on a random square of an empty row.
    fn scatter(&mut self, row: usize) -> Event {
        let squares: Vec<Square> = self.setup.squares(row).collect();
        let square = self.pick(&squares);
        self.queens.push(Queen::at(square));
        self.lines.add(square);
        Event::Place { square }
    }

    fn clear(&mut self) -> Event {
        let removed = self.movable().len();
        for queen in self.queens.drain(self.setup.given.len()..) {
            self.lines.remove(queen.square());
        }
        self.idle = 0;
        Event::Restart { removed }
    }
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// No start can be repaired: given queens attack each other, or a whole row is blocked.
    Hopeless,
    Running,
    Stuck,
    Over,
}

#[derive(Clone, Debug)]
pub(super) struct Local<R> {
    position: Position,
    method: R,
    restarts: u32,
    state: State,
}

impl<R: Repair> Local<R> {
    pub fn new(setup: Arc<Setup>, method: R, options: Options) -> Local<R> {
        let walled = setup.open_rows.iter().any(|&row| setup.squares(row).next().is_none());
        let state = if walled || setup.given_attack { State::Hopeless } else { State::Running };
        let position = Position {
            queens: setup.given.clone(),
            lines: Lines::new(setup.size, &setup.given),
            random: Random::new(options.seed),
            idle: 0,
            setup,
        };
        Local { position, method, restarts: options.restarts, state }
    }

    fn run(&mut self) -> Event {
        let position = &mut self.position;
        if let Some(&row) = position.setup.open_rows.get(position.movable().len()) {
            return position.scatter(row);
        }
        if position.conflicts() == 0 {
            self.state = State::Over;
            return setup::solution(&position.queens);
        }
        let event = self.method.repair(position);
        if let Event::Stuck { .. } = event {
            self.state = State::Stuck;
        }
        event
    }
}

impl<R: Repair> Iterator for Local<R> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        match self.state {
            State::Running => Some(self.run()),
            State::Stuck => {
                self.restarts = self.restarts.checked_sub(1)?;
                self.state = State::Running;
                Some(self.position.clear())
            }
            State::Hopeless => {
                self.state = State::Over;
                Some(Event::Stuck { conflicts: self.position.conflicts(), tries: 0 })
            }
            State::Over => None,
        }
    }
}
