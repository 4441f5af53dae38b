//! A genetic algorithm: each generation of boards is bred from the fitter boards of the last, by one
//! cut and a chance mutation. After Holland (1975), with parents chosen by tournament.

use std::mem;

use super::local::{Position, Repair};
use super::{Birth, Event, Individual};

/// The boards in a generation.
pub(crate) const POPULATION: usize = 50;
/// A parent is the fittest of so many boards, drawn at random.
const TOURNAMENT: usize = 3;
/// The chance that one queen of a child moves at random.
const MUTATION: f64 = 0.8;
/// The search is stuck after this many generations for each row.
const GENERATIONS_A_ROW: u64 = 25;

#[derive(Clone, Debug, Default)]
pub(super) struct Genetic {
    parents: Vec<Individual>,
    children: Vec<Individual>,
    /// The generation of `parents`. The random boards are generation 0.
    generation: u64,
}

impl Genetic {
    /// Joins random boards to the one that stands, and sets up the fittest of them all.
    fn populate(&mut self, position: &mut Position) -> Event {
        let mut fittest = position.individual();
        self.parents = vec![fittest.clone()];
        while self.parents.len() < POPULATION {
            position.shuffle();
            self.parents.push(position.individual());
            if position.conflicts() < fittest.conflicts {
                fittest = position.individual();
            }
        }
        position.set_up(&fittest.queens);
        let tries = ((POPULATION - 1) * position.movable().len()) as u64;
        Event::Populate { boards: POPULATION, fittest, tries }
    }

    fn select(&self, position: &mut Position) -> Individual {
        let entrants = (0..TOURNAMENT).map(|_| &self.parents[position.below(POPULATION)]);
        entrants.min_by_key(|entrant| entrant.conflicts).expect("there are entrants").clone()
    }
}

impl Repair for Genetic {
    fn repair(&mut self, position: &mut Position) -> Event {
        if self.parents.is_empty() {
            return self.populate(position);
        }
        if self.children.len() == POPULATION {
            self.parents = mem::take(&mut self.children);
            self.generation += 1;
        }
        let size = position.size();
        if self.generation == GENERATIONS_A_ROW * size as u64 {
            *self = Genetic::default();
            return Event::Stuck { conflicts: position.conflicts(), tries: 0 };
        }

        let parents = [self.select(position), self.select(position)];
        let cut = 1 + position.below(size - 1);
        position.set_up(&[&parents[0].queens[..cut], &parents[1].queens[cut..]].concat());
        let mutation = position.happens(MUTATION).then(|| position.move_any_queen()).flatten();
        let child = position.individual();
        self.children.push(child.clone());

        let (generation, tries) = (self.generation + 1, position.movable().len() as u64);
        Event::Breed(Box::new(Birth { generation, parents, cut, mutation, child, tries }))
    }
}
