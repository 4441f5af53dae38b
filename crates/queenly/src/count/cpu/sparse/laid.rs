//! The laid side of a sparse join: a tree of clusters, and their layers.

use std::ops::Range;

use super::cluster::{self, Cluster, Members};
use super::key::Window;
use crate::count::cpu::kernel::{Job, Vectors};
use crate::count::cpu::list::{List, signatures};
use crate::count::cpu::planes::{LAYER, Planes};
use crate::count::cpu::quarter::Shape;

pub struct Layer {
    /// Plane d has a bit for each placement that is free of diagonal d.
    pub planes: Planes,
    /// Each placement's column set, counted from the side's first.
    pub sets: [u16; LAYER],
}

pub struct Laid {
    pub window: Window,
    pub clusters: Vec<Cluster>,
    pub layers: Vec<Layer>,
    /// The column sets that it covers.
    pub sets: Range<usize>,
}

impl Laid {
    pub fn bytes(&self) -> usize {
        self.layers.capacity() * size_of::<Layer>()
            + self.clusters.capacity() * size_of::<Cluster>()
            + 1024
    }
}

/// The job of making [`Laid`].
pub struct Lay<'a>(pub &'a Shape, pub &'a List);

impl Job for Lay<'_> {
    type Output = Laid;

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) -> Laid {
        let Lay(shape, list) = self;
        let (window, mut members) = (Window::of(shape), members(shape, list));
        let clusters = cluster::split(v, &mut members, window);
        let [low, high, sets] = members.each_ref().map(|items| items.as_chunks::<LAYER>().0);
        let mut layers = Vec::with_capacity(sets.len());
        for ((low, high), sets) in low.iter().zip(high).zip(sets) {
            let mut layer = Layer { planes: Planes::ZERO, sets: [0; LAYER] };
            for place in 0..LAYER {
                layer.planes.set(place, !(u64::from(low[place]) | u64::from(high[place]) << 32));
                layer.sets[place] = sets[place] as u16;
            }
            layer.planes.transpose();
            layers.push(layer);
        }
        Laid { window, clusters, layers, sets: list.first..list.first + list.ends.len() }
    }
}

/// A list's placements. The last layer is filled with ones that hold every diagonal, and fit nothing.
#[inline(always)]
fn members(shape: &Shape, list: &List) -> Members {
    let (edges, length) = (shape.edges(), list.len().next_multiple_of(LAYER));
    let [mut low, mut high, mut sets] = [(); 3].map(|()| Vec::with_capacity(length));
    let mut held = [0; LAYER];
    for start in (0..length).step_by(LAYER) {
        let halves = list.halves.each_ref().map(|half| half.get(start..).unwrap_or(&[]));
        signatures(halves, &edges, &mut held);
        held[LAYER.min(list.len() - start)..].fill(!0);
        low.extend(held.iter().map(|&held| held as u32));
        high.extend(held.iter().map(|&held| (held >> 32) as u32));
    }
    for (&end, set) in list.ends.iter().zip(0..) {
        sets.resize(end as usize, set);
    }
    sets.resize(length, 0);
    [low, high, sets]
}
