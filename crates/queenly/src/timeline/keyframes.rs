//! Copies of the cursor, from which any moment that was seen is a short replay away.

use std::collections::VecDeque;

use super::cursor::Cursor;
use super::goal::Target;

/// The memory that the keyframes may take, and the limits on their number.
const BYTES: usize = 16 << 20;
const FEWEST: usize = 8;
const MOST: usize = 1024;

/// Ticks between keyframes at first, and between recent ones always. Powers of two.
const FIRST_GAP: u64 = 1 << 8;
const RECENT_GAP: u64 = 1 << 14;

/// Invariant: `spread[i]` stands at tick `i * gap`, for every such tick that was seen.
#[derive(Clone, Debug)]
pub(super) struct Keyframes {
    spread: Vec<Cursor>,
    gap: u64,
    capacity: usize,
    /// The last few passed, closer together: stepping back stays quick once `gap` is huge.
    recent: VecDeque<Cursor>,
}

impl Keyframes {
    pub fn new(start: Cursor, bytes_each: usize) -> Keyframes {
        let capacity = (BYTES / bytes_each).clamp(FEWEST, MOST);
        Keyframes { spread: vec![start], gap: FIRST_GAP, capacity, recent: VecDeque::new() }
    }

    /// To be called after every tick.
    #[inline]
    pub fn offer(&mut self, cursor: &Cursor) {
        if cursor.ticks.is_multiple_of(FIRST_GAP) {
            self.keep(cursor);
        }
    }

    fn keep(&mut self, cursor: &Cursor) {
        if cursor.ticks == self.spread.len() as u64 * self.gap {
            self.spread.push(cursor.clone());
            if self.spread.len() > self.capacity {
                self.gap *= 2;
                self.spread.retain(|kept| kept.ticks.is_multiple_of(self.gap));
            }
        } else if self.gap > RECENT_GAP
            && cursor.ticks.is_multiple_of(RECENT_GAP)
            && self.recent.iter().all(|kept| kept.ticks != cursor.ticks)
        {
            if self.recent.len() == self.capacity / FEWEST {
                self.recent.pop_front();
            }
            self.recent.push_back(cursor.clone());
        }
    }

    /// The latest keyframe that is short of `target`, or else the start.
    pub fn last_before(&self, target: Target) -> &Cursor {
        let is_short = |cursor: &Cursor| !target.is_reached(cursor);
        let spread = &self.spread[self.spread.partition_point(is_short).saturating_sub(1)];
        let recent = self.recent.iter().filter(|cursor| is_short(cursor));
        recent.fold(spread, |best, cursor| if cursor.ticks > best.ticks { cursor } else { best })
    }
}
