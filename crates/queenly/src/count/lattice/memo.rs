//! The sides that one thread has prepared, kept while they fit. The least recently used go first.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use super::bits::Set;
use super::quarter::Shape;

/// A side is a shape's placements on some column sets.
pub(super) type Key = (Shape, Arc<[Set]>);

struct Entry<T> {
    side: Rc<T>,
    bytes: usize,
    last_used: u64,
}

pub(super) struct Memo<T> {
    entries: HashMap<Key, Entry<T>>,
    by_age: BTreeMap<u64, Key>,
    clock: u64,
    /// The bytes that are still free.
    room: usize,
    capacity: usize,
}

impl<T> Memo<T> {
    pub(super) fn new(capacity: usize) -> Memo<T> {
        Memo {
            entries: HashMap::new(),
            by_age: BTreeMap::new(),
            clock: 0,
            room: capacity,
            capacity,
        }
    }

    pub(super) fn get(&mut self, key: &Key) -> Option<Rc<T>> {
        let entry = self.entries.get_mut(key)?;
        self.clock += 1;
        self.by_age.remove(&entry.last_used);
        self.by_age.insert(self.clock, key.clone());
        entry.last_used = self.clock;
        Some(entry.side.clone())
    }

    pub(super) fn insert(&mut self, key: Key, side: &Rc<T>, bytes: usize) {
        if bytes > self.capacity {
            return;
        }
        while self.room < bytes
            && let Some((_, oldest)) = self.by_age.pop_first()
        {
            self.room += self.entries.remove(&oldest).map_or(0, |entry| entry.bytes);
        }
        self.clock += 1;
        self.room -= bytes;
        self.by_age.insert(self.clock, key.clone());
        self.entries.insert(key, Entry { side: side.clone(), bytes, last_used: self.clock });
    }
}
