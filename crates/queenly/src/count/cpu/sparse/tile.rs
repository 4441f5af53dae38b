//! The streamed side of a sparse join, a tile at a time.
//!
//! A *tile* is the placements of a few column sets: so few that their cells stay in the cache. It is
//! never sorted. Each cluster filters what its parent kept, by its one new diagonal.

use std::ops::Range;

use super::cluster::chunk_at;
use super::key::{KEY_BITS, KeyedQueen};
use crate::count::cpu::kernel::{CHUNK, Job, Vectors};
use crate::count::cpu::list::{List, QUEENS_A_HALF};

/// Room after the last placement, so that whole chunks and blocks can be read and written.
pub const SLACK: usize = 128;
/// The low bits of a tag, which hold a placement's column set. Its key has the rest.
const SET_BITS: usize = 32 - KEY_BITS;
/// The most column sets in a tile.
pub const WIDEST_TILE: usize = 1 << SET_BITS;

/// Some of a tile's placements. The vectors are longer, by at least [`SLACK`].
#[derive(Default)]
pub struct Kept {
    pub len: usize,
    /// A key that none of them shares a diagonal with.
    pub lacks: u32,
    pub tags: Vec<u32>,
    pub halves: [Vec<u32>; 2],
}

impl Kept {
    /// Takes these groups of a list. The first is this column set of the tile.
    #[inline(always)]
    pub fn fill(&mut self, list: &List, groups: Range<usize>, first: usize, queens: &[KeyedQueen]) {
        let range = list.group(groups.start).start..list.group(groups.end - 1).end;
        self.tags.clear();
        for (&end, set) in list.ends[groups].iter().zip(first as u32..) {
            self.tags.resize(end as usize - range.start, set);
        }
        for (to, from) in self.halves.iter_mut().zip(&list.halves) {
            to.clear();
            to.extend_from_slice(from.get(range.clone()).unwrap_or(&[]));
        }
        for (block, tags) in self.tags.chunks_mut(1024).enumerate() {
            // A queen at a time, which compilers turn into vector code.
            for (index, queen) in queens.iter().enumerate() {
                let (half, shift) = (index / QUEENS_A_HALF, 4 * (index % QUEENS_A_HALF));
                for (tag, half) in tags.iter_mut().zip(&self.halves[half][1024 * block..]) {
                    *tag |= queen.key(half >> shift & 15) << SET_BITS;
                }
            }
        }
        self.make_room(range.len(), queens.len() > QUEENS_A_HALF);
        self.end(range.len(), 0);
    }

    #[inline(always)]
    fn filter<V: Vectors, const WIDE: bool>(&mut self, v: V, from: &Kept, bit: usize) {
        self.make_room(from.len, WIDE);
        let (chunks, room) = (from.len.div_ceil(CHUNK), from.len + CHUNK);
        let chunks_of =
            |half: usize| &from.halves[half * usize::from(WIDE)].as_chunks().0[..chunks];
        let (tags, low, high) = (&from.tags.as_chunks().0[..chunks], chunks_of(0), chunks_of(1));
        let [to_low, to_high] = &mut self.halves;
        let (to_tags, to_low) = (&mut self.tags[..room], &mut to_low[..room]);
        let to_high = &mut to_high[..if WIDE { room } else { 0 }];
        let mut len = 0;
        for index in 0..chunks {
            let keep = v.lacking(&tags[index], 1 << (bit + SET_BITS));
            v.select(&tags[index], keep, chunk_at(to_tags, len));
            v.select(&low[index], keep, chunk_at(to_low, len));
            if WIDE {
                v.select(&high[index], keep, chunk_at(to_high, len));
            }
            len += keep.count_ones() as usize;
        }
        self.end(len, from.lacks | 1 << bit);
    }

    fn make_room(&mut self, len: usize, is_wide: bool) {
        let [low, high] = &mut self.halves;
        for items in [&mut self.tags, low, high].into_iter().take(2 + usize::from(is_wide)) {
            items.reserve_exact((len + SLACK).saturating_sub(items.len()));
            items.resize(items.len().max(len + SLACK), 0);
        }
    }

    /// What follows the placements holds every diagonal, so that no filter keeps it.
    #[inline(always)]
    fn end(&mut self, len: usize, lacks: u32) {
        (self.len, self.lacks) = (len, lacks);
        *chunk_at(&mut self.tags, len) = [!0; CHUNK];
    }
}

/// The job of taking those of `from` that lack one more diagonal.
pub struct Filter<'a> {
    pub from: &'a Kept,
    pub to: &'a mut Kept,
    /// The diagonal's bit of the key.
    pub bit: usize,
    /// Whether the placements have high halves.
    pub is_wide: bool,
}

impl Job for Filter<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) {
        match self.is_wide {
            true => self.to.filter::<V, true>(v, self.from, self.bit),
            false => self.to.filter::<V, false>(v, self.from, self.bit),
        }
    }
}
