//! Simulated annealing: a random move is made if it is no worse, and else with a chance that falls
//! as the temperature does. After Kirkpatrick, Gelatt and Vecchi (1983).

use super::local::{Position, Repair};
use super::{Event, Temperature};

const HOT: f64 = 1.0;
/// Below this the search is stuck: hardly any worse move would be made.
const FROZEN: f64 = 0.1;
/// The temperature falls by a factor of e in this many turns for each square of the board.
const TURNS_A_SQUARE: f64 = 16.0;

#[derive(Clone, Debug)]
pub(super) struct Anneal {
    temperature: f64,
    cooling: f64,
}

impl Anneal {
    pub fn new(size: usize) -> Anneal {
        Anneal { temperature: HOT, cooling: 1.0 - 1.0 / (TURNS_A_SQUARE * (size * size) as f64) }
    }
}

impl Repair for Anneal {
    fn repair(&mut self, position: &mut Position) -> Event {
        let before = position.conflicts();
        if self.temperature < FROZEN {
            self.temperature = HOT;
            return Event::Stuck { conflicts: before, tries: 0 };
        }
        let temperature = Temperature::near(self.temperature);
        self.temperature *= self.cooling;

        let queen = position.any_queen();
        let from = position.square(queen);
        let Some(to) = position.any_square_beside(from) else {
            return Event::Stay { square: from, conflicts: before, tries: 1 };
        };
        position.put(queen, to);
        let change = position.conflicts() as i64 - before as i64;
        let accepted = change <= 0 || position.happens(temperature.chance(change));
        if !accepted {
            position.put(queen, from);
        }
        Event::Trial { from, to, change, temperature, accepted, conflicts: position.conflicts() }
    }
}
