//! Sorts the laid side into clusters: placements that all hold the same few diagonals.
//!
//! A streamed placement that holds one of those fits nothing in the cluster, and is never probed
//! against it. The central diagonals are each held by about half of all placements, so every one
//! that a cluster shares halves its probes. A cluster takes only whole lanes and whole layers, and
//! leaves the rest to the next, so it adds no padding. The last takes all that is left.

use crate::count::cpu::kernel::{LANE_BITS, LANES};
use crate::count::cpu::planes::Planes;
use crate::count::cpu::quarter::Signature;
use crate::count::scheme::ones;

/// The placements of one cluster, before they are laid.
pub struct Members {
    /// The diagonals that all its placements hold.
    pub shared: Signature,
    /// The share of streamed placements that are expected to hold none of them.
    pub survival: f32,
    /// Its placements, a group after another.
    pub members: Vec<Signature>,
    /// How many of them each group has.
    pub sizes: Vec<usize>,
}

/// Groups that are smaller than this, on average, have too few lanes to sort.
const SMALLEST_GROUP: usize = 2 * LANE_BITS;
/// Clusters share some of this many diagonals, the most popular.
const DIAGONALS: usize = 12;
/// Diagonals are tried only if about this many of a group hold them all.
const FEWEST_HOLDERS: f32 = 4.0;
/// In a pool of this many words, a cluster is first tried on one group in `SAMPLED`.
const LARGE_POOL: usize = 2048;
const SAMPLED: usize = 8;

/// Filtering the stream for a cluster pays only if it has this many layers.
fn least_layers(survival: f32) -> f32 {
    1.2 + 0.15 / survival
}

/// Splits placements, given as their signatures and the size of each group, into clusters.
#[inline(always)]
pub fn split(signatures: Vec<Signature>, sizes: Vec<usize>, mut take: impl FnMut(Members)) {
    if signatures.len() < SMALLEST_GROUP * sizes.len().max(1) {
        return take(Members { shared: 0, survival: 1.0, members: signatures, sizes });
    }
    let mut pool = Pool::new(&signatures, &sizes);
    for (shared, survival) in pool.candidates() {
        let least = least_layers(survival).ceil() as usize * LANES;
        if pool.left.len() >= LARGE_POOL && pool.sample(shared) < least {
            continue;
        }
        let lanes = pool.mark(shared);
        if lanes >= least {
            take(pool.take(shared, survival, lanes / LANES * LANES * LANE_BITS, LANE_BITS));
        }
    }
    pool.mark(0);
    take(pool.take(0, 1.0, usize::MAX, 1));
}

/// The placements as bit sets, in which each group starts a new word.
struct Pool<'a> {
    signatures: &'a [Signature],
    /// For each group, where it begins among the signatures and among the words; then the ends.
    starts: Vec<(usize, usize)>,
    /// For each diagonal, who holds it.
    holders: Vec<u64>,
    /// Who is in no cluster yet.
    left: Vec<u64>,
    marked: Vec<u64>,
}

impl<'a> Pool<'a> {
    #[inline(always)]
    fn new(signatures: &'a [Signature], sizes: &[usize]) -> Pool<'a> {
        let (mut starts, mut words) = (vec![(0, 0)], Vec::new());
        let mut rest = signatures;
        for &size in sizes {
            words.extend(rest[..size].chunks(64));
            rest = &rest[size..];
            starts.push((signatures.len() - rest.len(), words.len()));
        }
        let mut holders = vec![0; 64 * words.len()];
        for (index, eight) in words.chunks(8).enumerate() {
            let mut planes = Planes::ZERO;
            for (word, members) in eight.iter().enumerate() {
                for (bit, &signature) in members.iter().enumerate() {
                    planes.set(64 * word + bit, signature);
                }
            }
            planes.transpose();
            for (plane, bits) in holders.chunks_exact_mut(words.len()).zip(&planes.0) {
                plane[8 * index..][..eight.len()].copy_from_slice(&bits[..eight.len()]);
            }
        }
        let left = words.iter().map(|members| !0 >> (64 - members.len())).collect();
        Pool { signatures, starts, holders, left, marked: Vec::new() }
    }

    /// Sets of popular diagonals that enough placements may share, the most useful first.
    #[inline(always)]
    fn candidates(&self) -> Vec<(Signature, f32)> {
        let all = self.signatures.len() as f32;
        let mut popular = Vec::new();
        for (diagonal, holders) in self.holders.chunks_exact(self.left.len()).enumerate() {
            let count: u32 = holders.iter().map(|bits| bits.count_ones()).sum();
            popular.push((count as f32 / all, diagonal));
        }
        popular.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));

        // The streamed side is much like this one: it holds a diagonal about as often.
        let group = all / (self.starts.len() - 1) as f32;
        let mut found = vec![(0, 1.0, 1.0)];
        for &(popularity, diagonal) in &popular[..DIAGONALS] {
            for index in 0..found.len() {
                let (shared, survival, share) = found[index];
                let survival = survival * (1.0 - popularity.min(0.7));
                let share = share * popularity;
                let layers = share * all / (LANES * LANE_BITS) as f32;
                if share * group >= FEWEST_HOLDERS && layers >= least_layers(survival) {
                    found.push((shared | 1 << diagonal, survival, share));
                }
            }
        }
        found.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        found.iter().filter(|found| found.0 != 0).map(|found| (found.0, found.1)).collect()
    }

    /// About what [`Pool::mark`] would count, for a part of its cost.
    #[inline(always)]
    fn sample(&self, shared: Signature) -> usize {
        let planes: Vec<&[u64]> = ones(shared).map(|diagonal| self.holders_of(diagonal)).collect();
        let mut lanes = 0;
        for group in self.starts.windows(2).step_by(SAMPLED) {
            let mut holders = 0;
            for word in group[0].1..group[1].1 {
                holders += planes
                    .iter()
                    .fold(self.left[word], |all, plane| all & plane[word])
                    .count_ones();
            }
            lanes += holders as usize / LANE_BITS;
        }
        lanes * SAMPLED
    }

    fn holders_of(&self, diagonal: usize) -> &[u64] {
        &self.holders[diagonal * self.left.len()..][..self.left.len()]
    }

    /// Marks those left that hold all these diagonals, and counts the whole lanes that they fill.
    #[inline(always)]
    fn mark(&mut self, shared: Signature) -> usize {
        self.marked.clone_from(&self.left);
        for diagonal in ones(shared) {
            let holders = &self.holders[diagonal * self.left.len()..];
            self.marked.iter_mut().zip(holders).for_each(|(marked, holds)| *marked &= holds);
        }
        let mut lanes = 0;
        for group in self.starts.windows(2) {
            lanes += count(&self.marked[group[0].1..group[1].1]) / LANE_BITS;
        }
        lanes
    }

    /// Takes out up to `most` of the marked, a multiple of `multiple` from each group.
    #[inline(always)]
    fn take(&mut self, shared: Signature, survival: f32, most: usize, multiple: usize) -> Members {
        let mut members = Vec::with_capacity(most.min(count(&self.marked)));
        let mut sizes = Vec::with_capacity(self.starts.len());
        for group in self.starts.windows(2) {
            let (start, words) = (group[0].0, group[0].1..group[1].1);
            let size = count(&self.marked[words.clone()]) / multiple * multiple;
            let end = most.min(members.len() + size);
            sizes.push(end - members.len());
            for (index, word) in words.enumerate() {
                for bit in ones(self.marked[word]).take(end - members.len()) {
                    members.push((start + 64 * index + bit) as Signature);
                    self.left[word] ^= 1 << bit;
                }
            }
        }
        // Fetched in a loop of their own, so that many cache misses are under way at once.
        members.iter_mut().for_each(|member| *member = self.signatures[*member as usize]);
        Members { shared, survival, members, sizes }
    }
}

#[inline(always)]
fn count(words: &[u64]) -> usize {
    let mut count = 0;
    for word in words {
        count += word.count_ones() as usize;
    }
    count
}
