//! Sorts the laid side into a tree of clusters.
//!
//! A cluster picks the diagonal that most of its placements hold, and makes those a child. It does
//! the same with the rest, until no diagonal has a whole layer of holders. What is left is its own.

use std::ops::Range;

use super::key::{KEY_BITS, Window};
use crate::count::cpu::kernel::{CHUNK, Vectors};
use crate::count::cpu::planes::LAYER;

const CHUNKS_A_LAYER: usize = LAYER / CHUNK;

/// A node of the tree. Its descendants follow it.
pub struct Cluster {
    /// How many diagonals its placements share.
    pub depth: usize,
    /// The bit of the key for the one that its parent's do not.
    pub bit: usize,
    /// The layers that are in none of its children.
    pub layers: Range<usize>,
}

/// Placements that fill whole layers: the two halves of their signatures, and their column sets.
pub type Members = [Vec<u32>; 3];

/// Puts the members in the order of their layers, and gives the tree, the root first.
#[inline(always)]
pub fn split<V: Vectors>(v: V, members: &mut Members, window: Window) -> Vec<Cluster> {
    let all = 0..members[0].len() / LAYER;
    // The streamed side is much like this one: it holds a diagonal about as often.
    let popularity = shares(v, members, window, &all);
    let mut tree = vec![Cluster { depth: 0, bit: 0, layers: all }];
    // The clusters from the root to the one at hand, each with the diagonals that it has used.
    let (mut path, mut scratch) = (vec![(0, 0u32)], Scratch::default());
    while let Some(&(index, used)) = path.last() {
        let layers = tree[index].layers.clone();
        let mut best = (0.0, 0);
        if layers.len() > 1 {
            for (bit, share) in shares(v, members, window, &layers).into_iter().enumerate() {
                let saved = (share * layers.len() as f32).floor() * popularity[bit];
                if used >> bit & 1 == 0 && saved > best.0 {
                    best = (saved, bit);
                }
            }
        }
        if best.0 == 0.0 {
            path.pop();
            continue;
        }
        let (bit, depth) = (best.1, path.len());
        path[depth - 1].1 |= 1 << bit;
        let holders = partition(v, members, &layers, window.diagonal(bit), &mut scratch) / LAYER;
        if holders > 0 {
            tree[index].layers.start += holders;
            path.push((tree.len(), used | 1 << bit));
            tree.push(Cluster { depth, bit, layers: layers.start..layers.start + holders });
        }
    }
    tree
}

/// For each bit of the key, about what share of these layers' placements hold it.
#[inline(always)]
fn shares<V: Vectors>(
    v: V,
    members: &Members,
    window: Window,
    layers: &Range<usize>,
) -> [f32; KEY_BITS] {
    let chunks = layers.start * CHUNKS_A_LAYER..layers.end * CHUNKS_A_LAYER;
    let step = (chunks.len() / (chunks.len() / 16).clamp(64, 1024)).max(1);
    let mut shares = [0.0; KEY_BITS];
    for (bit, share) in shares.iter_mut().enumerate() {
        let (half, diagonal) = window.diagonal(bit);
        let mut holders = 0;
        for chunk in members[half].as_chunks().0[chunks.clone()].iter().step_by(step) {
            holders += v.lacking(chunk, diagonal).count_zeros();
        }
        *share = holders as f32 / (CHUNK * chunks.len().div_ceil(step)) as f32;
    }
    shares
}

#[derive(Default)]
struct Scratch {
    lacking: Vec<u16>,
    rest: Vec<u32>,
}

/// Moves the holders of a diagonal to the front of these layers, and says how many they are.
#[inline(always)]
fn partition<V: Vectors>(
    v: V,
    members: &mut Members,
    layers: &Range<usize>,
    (half, diagonal): (usize, u32),
    Scratch { lacking, rest }: &mut Scratch,
) -> usize {
    let range = layers.start * LAYER..layers.end * LAYER;
    lacking.resize(range.len() / CHUNK, 0);
    for (lacking, chunk) in lacking.iter_mut().zip(members[half][range.clone()].as_chunks().0) {
        *lacking = v.lacking(chunk, diagonal);
    }
    rest.resize(rest.len().max(range.len()), 0);
    let mut holders = 0;
    for items in members {
        let items = &mut items[range.clone()];
        holders = 0;
        for (index, &lacking) in lacking.iter().enumerate() {
            // No write passes the end of the chunk that has just been read.
            let chunk = items.as_chunks().0[index];
            v.select(&chunk, lacking, chunk_at(rest, CHUNK * index - holders));
            v.select(&chunk, !lacking, chunk_at(items, holders));
            holders += lacking.count_zeros() as usize;
        }
        items[holders..].copy_from_slice(&rest[..range.len() - holders]);
    }
    holders
}

#[inline(always)]
pub fn chunk_at(items: &mut [u32], start: usize) -> &mut [u32; CHUNK] {
    (&mut items[start..start + CHUNK]).try_into().expect("it is as long as a chunk")
}
