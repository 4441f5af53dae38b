//! Lists that all threads share.
//!
//! A thread comes here only for a side that it has not prepared yet, never from the probe loop. The
//! lock covers a look-up; lists are made and read outside it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::bits::{Set, subsets};
use super::cost::expected_placements;
use super::generate::generate;
use super::list::List;
use super::memory::Budget;
use super::quarter::Shape;
use crate::count::CountError;

/// A shape's placements on every set of columns.
struct Whole {
    sets: Vec<Set>,
    list: List,
}

/// `None` where the list turned out too long to keep.
type Slot = Arc<OnceLock<Option<Whole>>>;

#[derive(Default)]
struct Shelf {
    slots: HashMap<Shape, Slot>,
    bytes: usize,
}

pub(super) struct Library {
    budget: Budget,
    shelf: Mutex<Shelf>,
}

impl Library {
    pub(super) fn new(budget: Budget) -> Library {
        Library { budget, shelf: Mutex::default() }
    }

    /// A shape's placements on `sets`, as [`generate`] gives them.
    pub(super) fn list(
        &self,
        shape: &Shape,
        sets: &[Set],
        overflow: &mut dyn FnMut(&List) -> Result<(), CountError>,
    ) -> Result<List, CountError> {
        // A shelf that holds only a few lists would lose each before its next use.
        let longest = self.budget.part.min(self.budget.library / 4 / 128);
        if expected_placements(shape) <= longest as f64 {
            let slot = self.shelf().slots.entry(*shape).or_default().clone();
            if let Some(whole) = slot.get_or_init(|| self.make(shape)) {
                // A set that is not there has a column with no open square: the last group is empty.
                let find = |set: &Set| whole.sets.binary_search(set).unwrap_or(whole.sets.len());
                return Ok(whole.list.select(sets.iter().map(find)));
            }
        }
        generate(shape, sets, self.budget.part, overflow)
    }

    fn make(&self, shape: &Shape) -> Option<Whole> {
        let sets = subsets(shape.columns(), shape.queens());
        let too_long = &mut |_: &List| Err(CountError::Stopped);
        let mut list = generate(shape, &sets, self.budget.part, too_long).ok()?;
        list.end_group();
        let (mut shelf, bytes) = (self.shelf(), list.bytes() + 2 * sets.capacity() + 256);
        if shelf.bytes + bytes > self.budget.library {
            *shelf = Shelf::default();
        }
        shelf.bytes += bytes;
        Some(Whole { sets, list })
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
