//! The laid side of a join: placements as bit planes.
//!
//! A *layer* is 512 placements: 64 *lanes* of 8, each lane from one group. Its plane d has a bit for
//! each placement that is free of diagonal d. A group takes as many lanes as it needs, in any layers,
//! so only its last lane has room to spare.

use std::ops::Range;

use super::cluster::{self, Members};
use crate::count::cpu::kernel::{Job, LANE_BITS, LANES, Vectors};
use crate::count::cpu::list::{List, signatures};
use crate::count::cpu::planes::Planes;
use crate::count::cpu::quarter::{Shape, Signature};

pub struct Layer {
    pub planes: Planes,
    /// Which of the column sets each lane belongs to.
    pub sets: [u16; LANES],
}

pub struct Cluster {
    /// The diagonals that all its placements hold.
    pub shared: Signature,
    /// About how many probes one streamed placement costs it.
    pub work: f32,
    pub layers: Range<usize>,
}

pub struct Laid {
    pub clusters: Vec<Cluster>,
    pub layers: Vec<Layer>,
    /// The column sets that it covers.
    pub sets: Range<usize>,
}

/// The job of making [`Laid`].
pub struct Lay<'a>(pub &'a Shape, pub &'a List);

impl Job for Lay<'_> {
    type Output = Laid;

    #[inline(always)]
    fn run<V: Vectors>(self, vectors: V) -> Laid {
        let Lay(shape, list) = self;
        let (edges, mut held) = (shape.edges(), vec![0; list.len()]);
        for (block, held) in held.chunks_mut(512).enumerate() {
            signatures(
                list.halves.each_ref().map(|half| half.get(512 * block..).unwrap_or(&[])),
                &edges,
                held,
            );
        }
        let groups = list.groups().zip(list.first as u16..).filter(|(group, _)| !group.is_empty());
        let (sizes, sets): (Vec<usize>, Vec<u16>) =
            groups.map(|(group, set)| (group.len(), set)).unzip();
        let filled: usize = sizes.iter().map(|size| size.div_ceil(LANE_BITS)).sum();
        let mut lanes = Laid {
            clusters: Vec::new(),
            layers: Vec::with_capacity(filled.div_ceil(LANES)),
            sets: list.first..list.first + list.ends.len(),
        };
        cluster::split(held, sizes, |cluster| vectors.run(AddCluster(&mut lanes, &cluster, &sets)));
        lanes
    }
}

/// The job of laying one cluster, whose groups are of these column sets.
struct AddCluster<'a>(&'a mut Laid, &'a Members, &'a [u16]);

impl Job for AddCluster<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, _: V) {
        let AddCluster(Laid { clusters, layers, .. }, cluster, sets) = self;
        let (first, mut filled, mut rest) = (layers.len(), 0, &cluster.members[..]);
        let count = cluster
            .sizes
            .iter()
            .map(|size| size.div_ceil(LANE_BITS))
            .sum::<usize>()
            .div_ceil(LANES);
        layers.resize_with(first + count, || Layer { planes: Planes::ZERO, sets: [0; LANES] });
        // Lanes are dealt round the layers, so that one flush seldom adds to a cell twice in a row.
        for (&set, &size) in sets.iter().zip(&cluster.sizes) {
            let (group, later) = rest.split_at(size);
            for members in group.chunks(LANE_BITS) {
                let (layer, lane) = (&mut layers[first + filled % count], filled / count);
                layer.sets[lane] = set;
                for (bit, signature) in members.iter().enumerate() {
                    layer.planes.set(lane * LANE_BITS + bit, !signature);
                }
                filled += 1;
            }
            rest = later;
        }
        for layer in &mut layers[first..] {
            layer.planes.transpose();
        }
        if filled > 0 {
            let work = (layers.len() - first) as f32 * cluster.survival;
            clusters.push(Cluster { shared: cluster.shared, work, layers: first..layers.len() });
        }
    }
}

impl Laid {
    pub fn bytes(&self) -> usize {
        self.layers.capacity() * (size_of::<Layer>() + size_of::<Cluster>()) + 1024
    }
}
