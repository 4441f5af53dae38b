//! Lists that all threads share.
//!
//! A thread comes here only for a side that it has not prepared yet, never from the probe loop. The
//! lock covers a look-up; lists are made and read outside it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::forecast::expected_placements;
use super::generate::generate;
use super::list::{List, Side};
use super::memory::Budget;
use super::quarter::Shape;
use crate::count::error::CountError;
use crate::count::scheme::{Set, subsets};

/// A shape's placements on every set of columns.
struct Whole {
    sets: Vec<Set>,
    list: List,
}

/// `None` where the list turned out too long to keep.
type Entry = Arc<OnceLock<Option<Whole>>>;

#[derive(Default)]
struct Contents {
    entries: HashMap<Shape, Entry>,
    bytes: usize,
}

pub struct ListCache {
    budget: Budget,
    contents: Mutex<Contents>,
}

impl ListCache {
    pub fn new(budget: Budget) -> ListCache {
        ListCache { budget, contents: Mutex::default() }
    }

    /// A side's placements, as [`generate`] gives them.
    pub fn list(
        &self,
        side: &Side,
        part: usize,
        overflow: &mut dyn FnMut(&List) -> Result<(), CountError>,
    ) -> Result<List, CountError> {
        let Side { shape, first, sets } = side;
        // A cache that holds only a few lists would lose each before its next use.
        let longest = self.budget.part.min(self.budget.list_cache / 4 / 128);
        if expected_placements(shape) <= longest as f64 {
            let entry = self.contents().entries.entry(*shape).or_default().clone();
            if let Some(whole) = entry.get_or_init(|| self.make(shape)) {
                // A set that is not there is left out, or has a column with no open square: the last group is empty.
                let find = |set: &Set| whole.sets.binary_search(set).unwrap_or(whole.sets.len());
                return Ok(List { first: *first, ..whole.list.select(sets.iter().map(find)) });
            }
        }
        generate(side, part, overflow)
    }

    fn make(&self, shape: &Shape) -> Option<Whole> {
        let sets = subsets(shape.columns(), shape.queens());
        let too_long = &mut |_: &List| Err(CountError::Stopped);
        let mut list = generate(
            &Side { shape: *shape, first: 0, sets: sets[..].into() },
            self.budget.part,
            too_long,
        )
        .ok()?;
        list.end_group();
        let (mut contents, bytes) = (self.contents(), list.bytes() + 2 * sets.capacity() + 256);
        if contents.bytes + bytes > self.budget.list_cache {
            *contents = Contents::default();
        }
        contents.bytes += bytes;
        Some(Whole { sets, list })
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
