//! The hot loop: what a cluster kept of a tile, against one layer.
//!
//! Probes go a block at a time, with no branch: each stores its vector, and a byte that says which of
//! its words are not zero. Those bytes then lead straight to the pairs that fit.

use super::counts::Counts;
use super::laid::Layer;
use super::tile::{Kept, SLACK};
use crate::count::cpu::kernel::{Job, Vectors, Words, in_register};
use crate::count::cpu::planes::LAYER;
use crate::count::cpu::table::{Table, fits};

const BLOCK: usize = SLACK;
/// Room for every word of a block, and for what is written past the last.
const RING: usize = 2 * 8 * BLOCK;

#[repr(align(64))]
pub struct Block {
    fits: [Words; BLOCK],
    /// A queue of the words of `fits` that are not zero.
    ring: [u16; RING],
}

impl Block {
    pub const ZERO: Block = Block { fits: [[0; 8]; BLOCK], ring: [0; RING] };
}

/// The job of adding one to the cell of each pair that fits. There is a table for each pair of queens.
pub struct Probe<'a, 'm> {
    pub tables: &'a [Table],
    pub kept: &'a Kept,
    pub layer: &'a Layer,
    pub block: &'a mut Block,
    pub counts: &'a mut Counts<'m>,
}

impl Job for Probe<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) {
        match self.tables.len() {
            1 => probe_with::<V, 1>(v, self),
            2 => probe_with::<V, 2>(v, self),
            3 => probe_with::<V, 3>(v, self),
            4 => probe_with::<V, 4>(v, self),
            5 => probe_with::<V, 5>(v, self),
            6 => probe_with::<V, 6>(v, self),
            7 => probe_with::<V, 7>(v, self),
            _ => probe_with::<V, 8>(v, self),
        }
    }
}

#[inline(always)]
fn probe_with<V: Vectors, const PAIRS: usize>(
    v: V,
    Probe { tables, kept, layer, block, counts }: Probe,
) {
    let tables = tables.first_chunk().expect("there is a table for each pair");
    let [low, high] =
        [0, usize::from(PAIRS > 4)].map(|half| kept.halves[half][..kept.len].chunks(BLOCK));
    for ((low, high), tags) in low.zip(high).zip(kept.tags.as_chunks().0) {
        let mut nonzero = [0; BLOCK];
        for (((&low, &high), words), nonzero) in
            low.iter().zip(high).zip(&mut block.fits).zip(&mut nonzero)
        {
            let fits = fits::<V, PAIRS>(v, tables, [in_register(low.into()), high.into()], 0);
            (*words, *nonzero) = (v.words(fits), v.nonzero(fits));
        }
        let queued = enqueue(&nonzero, &mut block.ring);
        add_pairs(block, queued, tags, layer, counts);
    }
}

/// Queues the words whose bits are set, and says how many they are.
#[inline(always)]
fn enqueue(nonzero: &[u8; BLOCK], ring: &mut [u16; RING]) -> usize {
    /// So many are written at a time, needed or not: a branch for each would be mispredicted.
    const AT_A_TIME: usize = 4;
    let mut queued = 0;
    for (eight, &bytes) in nonzero.as_chunks().0.iter().enumerate() {
        let (mut bits, mut at) = (u64::from_le_bytes(bytes), queued);
        queued += bits.count_ones() as usize;
        loop {
            for word in &mut ring[at % (RING / 2)..][..AT_A_TIME] {
                *word = (64 * eight + in_register(bits.trailing_zeros().into()) as usize) as u16;
                bits &= bits.wrapping_sub(1);
            }
            at += AT_A_TIME;
            if at >= queued {
                break;
            }
        }
    }
    queued
}

/// Adds the lowest pair of each queued word. A word that has more goes to the back of the queue.
#[inline(always)]
fn add_pairs(
    block: &mut Block,
    queued: usize,
    tags: &[u32; BLOCK],
    layer: &Layer,
    counts: &mut Counts,
) {
    let (words, ring) = (block.fits.as_flattened_mut(), &mut block.ring);
    let (mut head, mut tail) = (0, queued);
    counts.add(std::iter::from_fn(|| {
        if head == tail {
            return None;
        }
        let index = usize::from(ring[head % RING]) % (8 * BLOCK);
        let word = words[index];
        let (place, rest) =
            (64 * index + word.trailing_zeros() as usize, word & word.wrapping_sub(1));
        (words[index], ring[tail % RING]) = (rest, index as u16);
        (head, tail) = (head + 1, tail + usize::from(rest != 0));
        Some((tags[index / 8] as u8, layer.sets[place % LAYER]))
    }));
}
