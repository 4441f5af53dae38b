//! The sides that one thread has prepared, kept while they fit. The least recently used go first.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

use super::quarter::Shape;
use crate::count::scheme::Set;

/// A side is a shape's placements on some column sets.
#[derive(PartialEq, Eq)]
pub struct Key {
    pub shape: Shape,
    pub sets: Arc<[Set]>,
}

/// The number of sets tells nearly all keys of one shape apart, and is quicker to hash than they are.
impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, self.sets.len()).hash(state);
    }
}

struct Entry<T> {
    side: Rc<T>,
    bytes: usize,
    last_used: u64,
}

pub struct SideCache<T> {
    entries: HashMap<Key, Entry<T>>,
    clock: u64,
    bytes: usize,
    capacity: usize,
}

impl<T> SideCache<T> {
    pub fn new(capacity: usize) -> SideCache<T> {
        SideCache { entries: HashMap::new(), clock: 0, bytes: 0, capacity }
    }

    pub fn get(&mut self, key: &Key) -> Option<Rc<T>> {
        let entry = self.entries.get_mut(key)?;
        self.clock += 1;
        entry.last_used = self.clock;
        Some(entry.side.clone())
    }

    pub fn insert(&mut self, key: Key, side: &Rc<T>, bytes: usize) {
        let Some(room) = self.capacity.checked_sub(bytes) else { return };
        if self.bytes > room {
            // An eighth more than is needed, so that the next few sides need no sort.
            self.shrink_to(room - room / 8);
        }
        self.clock += 1;
        self.bytes += bytes;
        self.entries.insert(key, Entry { side: side.clone(), bytes, last_used: self.clock });
    }

    fn shrink_to(&mut self, bytes: usize) {
        let mut by_age: Vec<(u64, usize)> =
            self.entries.values().map(|entry| (entry.last_used, entry.bytes)).collect();
        by_age.sort_unstable();
        let mut newest_dropped = 0;
        for (last_used, size) in by_age {
            if self.bytes > bytes {
                (self.bytes, newest_dropped) = (self.bytes - size, last_used);
            }
        }
        self.entries.retain(|_, entry| entry.last_used > newest_dropped);
    }
}
