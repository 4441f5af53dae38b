//! What the local searches share: a queen in every row, from the user or at random, repaired move by
//! move.

use std::sync::Arc;

use super::lines::Lines;
use super::setup::{self, Setup};
use super::{Event, Individual, Options};
use crate::{Line, Queen, Random, Square};

/// A way to repair a full board on which some queens attack each other.
pub(super) trait Repair {
    /// Makes one move, or says that it is stuck and is then ready for a fresh start.
    fn repair(&mut self, position: &mut Position) -> Event;
}

/// Invariant: `queens` is the given queens and then one for each open row that is filled, and `lines` counts them.
#[derive(Clone, Debug)]
pub(super) struct Position {
    setup: Arc<Setup>,
    queens: Vec<Queen>,
    lines: Lines,
    /// From the bottom.
    empty_rows: Vec<usize>,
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

    pub fn size(&self) -> usize {
        self.setup.size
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
        self.put(turn, to);
        match from == to {
            true => Event::Stay { square: to, conflicts, tries },
            false => Event::Move { from, to, conflicts, tries },
        }
    }

    pub fn put(&mut self, turn: usize, to: Square) {
        self.lines.remove(self.square(turn));
        self.lines.add(to);
        self.queens[turn] = Queen::at(to);
    }

    /// A number in `0..bound`, at random.
    pub fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound)
    }

    /// True with this chance.
    pub fn happens(&mut self, chance: f64) -> bool {
        const SIDES: usize = 1 << 30;
        (self.below(SIDES) as f64) < chance * SIDES as f64
    }

    /// The turn of a queen that may move, at random.
    pub fn any_queen(&mut self) -> usize {
        self.movable().start + self.below(self.movable().len())
    }

    /// Another square of the same row, at random, if it has one that is not blocked.
    pub fn any_square_beside(&mut self, home: Square) -> Option<Square> {
        let others: Vec<Square> = self.setup.squares(home.row).filter(|&at| at != home).collect();
        (!others.is_empty()).then(|| self.pick(&others))
    }

    /// Moves a random queen at random, if she has anywhere to go, and says from where to where.
    pub fn move_any_queen(&mut self) -> Option<[Square; 2]> {
        let turn = self.any_queen();
        let from = self.square(turn);
        let to = self.any_square_beside(from)?;
        self.put(turn, to);
        Some([from, to])
    }

    /// Puts each queen that may move on a random square of her row.
    pub fn shuffle(&mut self) {
        for turn in self.movable() {
            let square = self.any_square_of(self.square(turn).row);
            self.put(turn, square);
        }
    }

    /// Puts each queen that may move on the one of `squares` that is in her row.
    pub fn set_up(&mut self, squares: &[Square]) {
        self.movable().for_each(|turn| self.put(turn, squares[self.square(turn).row]));
    }

    /// The full board that stands.
    pub fn individual(&self) -> Individual {
        let mut queens: Vec<Square> = self.queens.iter().map(|queen| queen.square()).collect();
        queens.sort_unstable();
        Individual { queens, conflicts: self.conflicts() }
    }

    fn any_square_of(&mut self, row: usize) -> Square {
        let squares: Vec<Square> = self.setup.squares(row).collect();
        self.pick(&squares)
    }

    /// Puts a queen on a random square of the topmost empty row, if there is one.
    fn scatter(&mut self) -> Option<Event> {
        let row = self.empty_rows.pop()?;
        let square = self.any_square_of(row);
        self.queens.push(Queen::at(square));
        self.lines.add(square);
        Some(Event::Place { square })
    }

    fn clear(&mut self) -> Event {
        let removed = self.movable().len();
        for queen in self.queens.drain(self.setup.given.len()..) {
            self.lines.remove(queen.square());
        }
        self.empty_rows = self.setup.open_rows.iter().rev().copied().collect();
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
        let queens = [&setup.given[..], &setup.start].concat();
        let lines = Lines::new(setup.size, &queens);
        let is_empty = |&row: &usize| lines.on(Line::Row, Square::new(row, 0)) == 0;
        let position = Position {
            empty_rows: (0..setup.size).rev().filter(is_empty).collect(),
            queens,
            lines,
            random: Random::new(options.seed),
            idle: 0,
            setup,
        };
        Local { position, method, restarts: options.restarts, state }
    }

    fn run(&mut self) -> Event {
        let position = &mut self.position;
        if let Some(placed) = position.scatter() {
            return placed;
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
