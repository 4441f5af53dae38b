//! The streamed side of a join.
//!
//! Its placements lie in *chunks* of sixteen, each from one group, so that a kernel can pick out
//! those that a cluster needs a chunk at a time. They come out in *quads* of four, each from one group
//! again, so that neither that loop nor the probe loop has a branch that waits for a group to end.

use std::cell::OnceCell;
use std::ops::Range;

use crate::count::cpu::kernel::{CHUNK, Engine, Job, LANE_BITS, QUAD, Vectors};
use crate::count::cpu::list::{List, QUEENS_A_HALF, signatures};
use crate::count::cpu::matrix::STRIP;
use crate::count::cpu::planes::Planes;
use crate::count::cpu::quarter::{Shape, Signature};
use crate::count::scheme::ones;

/// With this many quads of one group in a pass, a lane's count for one layer still fits its 16 bits.
const GROUP_QUADS: usize = u16::MAX as usize / LANE_BITS / QUAD;
/// The chunks in 512 bits.
const CHUNKS_A_BLOCK: usize = 512 / CHUNK;

#[derive(Clone, Copy)]
struct Chunk {
    group: u16,
    /// A bit for each place that holds a placement.
    present: u16,
    is_last: bool,
    /// Its group's offset in a strip of the matrix.
    offset: u8,
}

pub struct Stream {
    /// Which of the column sets the first group belongs to.
    pub first: usize,
    pub groups: usize,
    shape: Shape,
    chunks: Vec<Chunk>,
    halves: [Vec<[u32; CHUNK]>; 2],
    /// For each diagonal, for each chunk, a bit for each placement that holds it.
    holders: OnceCell<Vec<u16>>,
    all: OnceCell<Quads>,
}

/// Quads whose counts go to the matrix together.
pub struct Pass {
    pub quads: Range<usize>,
    pub strip: usize,
    /// The offsets in the strip of the groups that they belong to. Each has at least one quad.
    pub offsets: Range<usize>,
}

/// Some of a stream's placements, ready to be probed. The vectors may be longer than the passes.
#[derive(Default)]
pub struct Quads {
    pub halves: [Vec<u32>; 2],
    /// For each quad, its group's offset in its strip.
    pub offsets: Vec<u8>,
    pub passes: Vec<Pass>,
    /// Where each group's quads end.
    ends: Vec<u32>,
    /// For each chunk, the placements that were kept.
    kept: Vec<u16>,
}

impl Stream {
    pub fn new(shape: &Shape, list: &List) -> Stream {
        let count = |group: &Range<usize>| group.len().div_ceil(CHUNK).max(1);
        let mut chunks = Vec::with_capacity(list.groups().map(|group| count(&group)).sum());
        for (members, group) in list.groups().zip(0..) {
            let offset = ((list.first + usize::from(group)) % STRIP) as u8;
            let full = count(&members) - 1;
            let present = ((1u32 << (members.len() - full * CHUNK)) - 1) as u16;
            chunks
                .resize(chunks.len() + full, Chunk { group, present: !0, is_last: false, offset });
            chunks.push(Chunk { group, present, is_last: true, offset });
        }
        let halves = [0, 1].map(|half| {
            if half > 0 && shape.queens() <= QUEENS_A_HALF {
                return Vec::new();
            }
            let (mut padded, mut at) = (vec![[0; CHUNK]; chunks.len()], 0);
            for members in list.groups() {
                padded[at..].as_flattened_mut()[..members.len()]
                    .copy_from_slice(&list.halves[half][members.clone()]);
                at += count(&members);
            }
            padded
        });
        let (holders, all) = Default::default();
        Stream {
            first: list.first,
            groups: list.ends.len(),
            shape: *shape,
            chunks,
            halves,
            holders,
            all,
        }
    }

    /// The bytes that it takes once it has been used in every way.
    pub fn bytes(&self) -> usize {
        let halves = 4 * CHUNK * (self.halves[0].len() + self.halves[1].len());
        2 * halves + (2 * 64 + 16) * self.chunks.len() + 8 * self.groups + 8192
    }

    /// The placements that hold none of these diagonals.
    pub fn without<'a>(
        &'a self,
        diagonals: Signature,
        engine: Engine,
        scratch: &'a mut Quads,
    ) -> &'a Quads {
        if diagonals == 0 {
            return self.all.get_or_init(|| {
                let mut quads = Quads::default();
                engine.run(Filter { stream: self, holders: &[], diagonals, quads: &mut quads });
                quads
            });
        }
        let holders = self.holders.get_or_init(|| engine.run(FindHolders(self)));
        engine.run(Filter { stream: self, holders, diagonals, quads: scratch });
        scratch
    }
}

struct FindHolders<'a>(&'a Stream);

impl Job for FindHolders<'_> {
    type Output = Vec<u16>;

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) -> Vec<u16> {
        let Stream { shape, chunks, halves, .. } = self.0;
        let (edges, blocks) = (shape.edges(), chunks.len().div_ceil(CHUNKS_A_BLOCK));
        let (mut holders, mut held) = (vec![[0; CHUNKS_A_BLOCK]; 64 * blocks], [0; 512]);
        for block in 0..blocks {
            let halves = halves
                .each_ref()
                .map(|half| half.get(block * CHUNKS_A_BLOCK..).unwrap_or(&[]).as_flattened());
            signatures(halves, &edges, &mut held);
            let mut planes = Planes::ZERO;
            held.iter().enumerate().for_each(|(place, &held)| planes.set(place, held));
            planes.transpose();
            for (diagonal, plane) in planes.0.iter().enumerate() {
                holders[diagonal * blocks + block] = v.counts(v.load(plane));
            }
        }
        holders.into_flattened()
    }
}

struct Filter<'a> {
    stream: &'a Stream,
    holders: &'a [u16],
    diagonals: Signature,
    quads: &'a mut Quads,
}

impl Job for Filter<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) {
        let Filter { stream, holders, diagonals, quads } = self;
        quads.kept.clear();
        quads.kept.extend(stream.chunks.iter().map(|chunk| chunk.present));
        for diagonal in ones(diagonals) {
            let holders = &holders[diagonal * (holders.len() / 64)..];
            quads.kept.iter_mut().zip(holders).for_each(|(kept, holds)| *kept &= !holds);
        }

        let room = CHUNK * (stream.chunks.len() + 2);
        quads.ends.resize(stream.groups, 0);
        quads.offsets.resize(quads.offsets.len().max(room / QUAD), 0);
        for (from, to) in
            stream.halves.iter().zip(&mut quads.halves).filter(|half| !half.0.is_empty())
        {
            to.resize(to.len().max(room), 0);
            let (to, offsets, ends) = (&mut to[..], &mut quads.offsets[..], &mut quads.ends[..]);
            // Where the current group starts, and how many of it have been kept.
            let (mut start, mut count) = (0, 0);
            for ((chunk, placements), &kept) in stream.chunks.iter().zip(from).zip(&quads.kept) {
                let out =
                    to[start + count..].first_chunk_mut().expect("there is room for a chunk more");
                v.compress(placements, kept, out);
                offsets[(start + count) / QUAD..][..8].fill(chunk.offset);
                count += kept.count_ones() as usize;
                // A group has a quad even if it is empty.
                let end = start + (count.saturating_sub(1) | (QUAD - 1)) + 1;
                ends[usize::from(chunk.group)] = (end / QUAD) as u32;
                start = std::hint::select_unpredictable(chunk.is_last, end, start);
                count = std::hint::select_unpredictable(chunk.is_last, 0, count);
            }
        }
        quads.cut_into_passes(stream.first);
    }
}

impl Quads {
    /// A pass for each strip, and more where a group has too many quads for one.
    fn cut_into_passes(&mut self, first: usize) {
        self.passes.clear();
        let (mut pass_start, mut first_offset, mut group_start) = (0, first % STRIP, 0);
        for (group, &end) in (first..).zip(&self.ends) {
            let (strip, offset, end) = (group / STRIP, group % STRIP, end as usize);
            while end - group_start > GROUP_QUADS {
                group_start += GROUP_QUADS;
                self.passes.push(Pass {
                    quads: pass_start..group_start,
                    strip,
                    offsets: first_offset..offset + 1,
                });
                (pass_start, first_offset) = (group_start, offset);
            }
            if offset + 1 == STRIP || group + 1 == first + self.ends.len() {
                self.passes.push(Pass {
                    quads: pass_start..end,
                    strip,
                    offsets: first_offset..offset + 1,
                });
                (pass_start, first_offset) = (end, 0);
            }
            group_start = end;
        }
    }

    pub fn len(&self) -> usize {
        self.passes.last().map_or(0, |pass| pass.quads.end)
    }
}
