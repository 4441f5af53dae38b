//! The lane side of a join: placements as bit planes.
//!
//! A *layer* is 512 placements: 32 *lanes* of 16, each lane from one group. Its plane d has a bit for
//! each placement that is free of diagonal d. A *stack* is layers whose lanes belong to the same 32
//! groups, so that their counts can be added up before they are moved to the matrix. A group may
//! have several lanes, in one stack or in many, which keeps the layers full.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::bits::Planes;
use super::cluster::{self, Cluster};
use super::list::{List, signature};
use super::quarter::{Shape, Signature};
use crate::count::kernel::{Job, LANE_BITS, LANES, Vectors};

pub(super) struct Stack {
    /// Which of the column sets each lane belongs to.
    pub sets: [u16; LANES],
    pub layers: Range<usize>,
}

/// The stacks of one [`Cluster`].
pub(super) struct Pile {
    pub shared: Signature,
    /// About how many probes one streamed placement costs it.
    pub work: f32,
    pub stacks: Vec<Stack>,
}

pub(super) struct Lanes {
    pub piles: Vec<Pile>,
    pub layers: Vec<Planes>,
    /// The column sets that it covers.
    pub sets: Range<usize>,
}

/// The job of making [`Lanes`].
pub(super) struct Lay<'a>(pub &'a Shape, pub &'a List);

impl Job for Lay<'_> {
    type Output = Lanes;

    #[inline(always)]
    fn run<V: Vectors>(self, vectors: V) -> Lanes {
        let Lay(shape, list) = self;
        let edges = shape.edges();
        let mut signatures = Vec::with_capacity(list.len());
        for group in list.groups() {
            signatures.extend(group.iter().map(|&placement| signature(&edges, placement)));
        }
        let sizes: Vec<usize> = list.groups().map(<[u64]>::len).collect();
        let filled: usize = sizes.iter().map(|size| size.div_ceil(LANE_BITS)).sum();
        let mut lanes = Lanes {
            piles: Vec::new(),
            layers: Vec::with_capacity(filled.div_ceil(LANES) + 1),
            sets: list.first..list.first + sizes.len(),
        };
        cluster::split(signatures, sizes, |cluster| vectors.run(AddPile(&mut lanes, &cluster)));
        lanes
    }
}

/// Some placements of one group: (the lanes that they fill, the group, where they are).
type Piece<'a> = (usize, usize, usize, usize);

struct AddPile<'a>(&'a mut Lanes, &'a Cluster);

impl Job for AddPile<'_> {
    type Output = ();

    /// Each stack takes the 32 longest pieces, cut to the length of the shortest of them.
    #[inline(always)]
    fn run<V: Vectors>(self, _: V) {
        let AddPile(lanes, cluster) = self;
        let piece = |set: usize, start: usize, end: usize| {
            ((end - start).div_ceil(LANE_BITS), set, start, end)
        };
        let mut end = 0;
        let pieces = lanes.sets.clone().zip(&cluster.sizes).map(|(set, size)| {
            end += size;
            piece(set, end - size, end)
        });
        let mut pieces: BinaryHeap<Piece> = pieces.filter(|piece| piece.0 > 0).collect();

        let (first, mut stacks) = (lanes.layers.len(), Vec::new());
        while !pieces.is_empty() {
            while pieces.len() < LANES && pieces.peek().is_some_and(|longest| longest.0 > 1) {
                if let Some((length, set, start, end)) = pieces.pop() {
                    let middle = start + length / 2 * LANE_BITS;
                    pieces.extend([piece(set, start, middle), piece(set, middle, end)]);
                }
            }
            let chosen: Vec<Piece> = std::iter::from_fn(|| pieces.pop()).take(LANES).collect();
            let height = chosen[chosen.len() - 1].0;
            let layers = lanes.layers.len()..lanes.layers.len() + height;
            lanes.layers.resize(layers.end, Planes::ZERO);
            let mut sets = [0; LANES];
            for (lane, &(_, set, start, end)) in chosen.iter().enumerate() {
                let cut = end.min(start + height * LANE_BITS);
                sets[lane] = set as u16;
                let parts = cluster.members[start..cut].chunks(LANE_BITS);
                for (layer, part) in lanes.layers[layers.clone()].iter_mut().zip(parts) {
                    for (bit, signature) in part.iter().enumerate() {
                        layer.set(lane * LANE_BITS + bit, !signature);
                    }
                }
                pieces.extend((cut < end).then(|| piece(set, cut, end)));
            }
            for layer in &mut lanes.layers[layers.clone()] {
                layer.transpose();
            }
            stacks.push(Stack { sets, layers });
        }
        let work = (lanes.layers.len() - first) as f32 * cluster.survival;
        if !stacks.is_empty() {
            lanes.piles.push(Pile { shared: cluster.shared, work, stacks });
        }
    }
}

impl Lanes {
    pub(super) fn bytes(&self) -> usize {
        self.layers.capacity() * (size_of::<Planes>() + size_of::<Stack>()) + 1024
    }
}
