//! The sides that one thread has prepared, kept while they fit. The least recently used go first.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::rc::Rc;

use super::list::Side;

struct Entry {
    side: Rc<dyn Any>,
    bytes: usize,
    last_used: u64,
}

/// Each join prepares a side in its own way, so the same key may have a side of each type.
pub struct SideCache {
    entries: HashMap<(TypeId, Side), Entry>,
    clock: u64,
    bytes: usize,
    capacity: usize,
}

impl SideCache {
    pub fn new(capacity: usize) -> SideCache {
        SideCache { entries: HashMap::new(), clock: 0, bytes: 0, capacity }
    }

    pub fn get<T: Any>(&mut self, key: &Side) -> Option<Rc<T>> {
        let entry = self.entries.get_mut(&(TypeId::of::<T>(), key.clone()))?;
        self.clock += 1;
        entry.last_used = self.clock;
        entry.side.clone().downcast().ok()
    }

    pub fn insert<T: Any>(&mut self, key: Side, side: &Rc<T>, bytes: usize) {
        let Some(room) = self.capacity.checked_sub(bytes) else { return };
        if self.bytes > room {
            // An eighth more than is needed, so that the next few sides need no sort.
            self.shrink_to(room - room / 8);
        }
        self.clock += 1;
        self.bytes += bytes;
        self.entries.insert(
            (TypeId::of::<T>(), key),
            Entry { side: side.clone(), bytes, last_used: self.clock },
        );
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
