//! The streamed side of a join: each placement as a few offsets into a table.
//!
//! The table has an entry for each way to put two queens on a pair of rows. A placement of k queens
//! is a *record* of ⌈k/2⌉ offsets, and records come in *runs* of four that belong to one group, so
//! that the probe loop has no branch. Offset 0 is an entry of zeros, and pads a run.

use std::cell::OnceCell;
use std::ops::Range;

use super::bits::{Planes, ones};
use super::list::List;
use super::quarter::{Shape, Signature};
use crate::count::kernel::{LANE_BITS, RUN};

/// Offsets count 64-bit words, so that the CPU scales them for free. A vector is this many.
pub(super) const VECTOR: usize = 8;
/// A record takes one word for each four offsets.
pub(super) const OFFSETS_A_WORD: usize = 4;
/// A pass of this many runs stays in the second-level cache while the layers go by.
const PASS_RUNS: usize = 8192;
/// With this many runs of one group in a pass, a lane's count for one layer still fits its 16 bits.
pub(super) const GROUP_RUNS: usize = u16::MAX as usize / LANE_BITS / RUN;

/// Runs that meet each layer together.
pub(super) struct Pass {
    pub runs: Range<usize>,
    /// The groups that they belong to. Each has at least one.
    pub groups: Range<usize>,
    /// The most runs of any one group.
    pub longest: usize,
}

#[derive(Default)]
pub(super) struct Runs {
    pub records: Vec<u64>,
    /// For each run, its group's place in its pass, as an offset.
    pub slots: Vec<u16>,
    pub passes: Vec<Pass>,
}

impl Runs {
    fn clear(&mut self) {
        self.slots.clear();
        self.passes.clear();
    }

    /// Notes that the next `runs` runs belong to this group.
    #[inline(always)]
    fn add_group(&mut self, group: usize, mut runs: usize) {
        let mut goes_on = false;
        while runs > 0 {
            let at = self.slots.len();
            if goes_on || self.passes.last().is_none_or(|pass| pass.runs.len() >= PASS_RUNS) {
                self.passes.push(Pass { runs: at..at, groups: group..group, longest: 0 });
            }
            let (last, taken) = (self.passes.len() - 1, runs.min(GROUP_RUNS));
            let pass = &mut self.passes[last];
            self.slots.resize(at + taken, (pass.groups.len() * VECTOR) as u16);
            (pass.runs.end, pass.groups.end) = (at + taken, group + 1);
            pass.longest = pass.longest.max(taken);
            (runs, goes_on) = (runs - taken, true);
        }
    }
}

pub(super) struct Stream {
    /// Which of the column sets the first group belongs to.
    pub first: usize,
    /// The offsets in a record.
    pub pairs: usize,
    /// Each open square's row and column.
    pub squares: Vec<[u8; 2]>,
    /// The two squares of each table entry after the zeros, as offsets. Offset 0 is no square, and
    /// the first of `squares` comes after it.
    pub entries: Vec<[u16; 2]>,
    pub all: Runs,
    /// Where each group's records begin, and where the last ends.
    starts: Vec<u32>,
    /// For each table entry, its squares' diagonals.
    signatures: Vec<Signature>,
    /// For each diagonal, a bit for each record that is free of it.
    free: OnceCell<Vec<u64>>,
}

impl Stream {
    pub(super) fn new(shape: &Shape, list: &List) -> Stream {
        let pairs = shape.queens().div_ceil(2).max(1);
        let mut stream = Stream {
            first: list.first,
            pairs,
            squares: Vec::new(),
            entries: Vec::new(),
            all: Runs::default(),
            starts: vec![0],
            signatures: vec![!0],
            free: OnceCell::new(),
        };
        let offsets = stream.number_entries(shape);

        let padded = |group: &[u64]| group.len().max(1).next_multiple_of(RUN);
        let words = pairs.div_ceil(OFFSETS_A_WORD);
        stream.all.records = vec![0; list.groups().map(padded).sum::<usize>() * words];
        let mut start = 0;
        for (index, group) in list.groups().enumerate() {
            let records = stream.all.records[start * words..].chunks_exact_mut(words);
            for (record, placement) in records.zip(group) {
                for ((word, offsets), bytes) in
                    record.iter_mut().zip(&offsets).zip(placement.to_le_bytes().chunks(4))
                {
                    let offset = |i: usize| u64::from(offsets[i][usize::from(bytes[i])]);
                    *word = offset(0) | offset(1) << 16 | offset(2) << 32 | offset(3) << 48;
                }
            }
            start += padded(group);
            stream.starts.push(start as u32);
            stream.all.add_group(index, padded(group) / RUN);
        }
        stream
    }

    /// Makes the table's entries. For each byte of a placement, gives the offset for each value.
    fn number_entries(&mut self, shape: &Shape) -> [[[u16; 256]; OFFSETS_A_WORD]; 2] {
        // For each queen, her choices: (column, the square's offset, its diagonals).
        let mut queens: Vec<Vec<(usize, u16, Signature)>> = Vec::new();
        for ((row, open), edge) in shape.rows().zip(shape.edges()) {
            let choice = |column: usize| {
                self.squares.push([row as u8, column as u8]);
                (column, (self.squares.len() * VECTOR) as u16, edge << column)
            };
            queens.push(ones(open).map(choice).collect());
        }
        queens.resize(2 * self.pairs, vec![(0, 0, 0)]);

        let mut offsets = [[[0; 256]; OFFSETS_A_WORD]; 2];
        for (pair, offsets) in queens.chunks(2).zip(offsets.as_flattened_mut()) {
            for (a, b) in pair[0].iter().flat_map(|a| pair[1].iter().map(move |b| (a, b))) {
                if b.1 == 0 || (a.0 != b.0 && a.2 & b.2 == 0) {
                    self.entries.push([a.1, b.1]);
                    self.signatures.push(a.2 | b.2);
                    offsets[b.0 << 4 | a.0] = (self.entries.len() * VECTOR) as u16;
                }
            }
        }
        offsets
    }

    pub(super) fn groups(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn bytes(&self) -> usize {
        // The records, then as much again at most for `free`.
        18 * self.all.records.len() + 16 * self.entries.len() + 4 * self.starts.len() + 8192
    }

    /// Puts into `kept` the records that hold none of these diagonals.
    #[inline(always)]
    pub(super) fn filter<const WORDS: usize>(
        &self,
        diagonals: Signature,
        scratch: &mut Vec<u64>,
        kept: &mut Runs,
    ) {
        let free = self.free.get_or_init(|| self.free_planes());
        let length = free.len() / 64;
        scratch.clear();
        scratch.resize(length + 1, !0);
        for diagonal in ones(diagonals) {
            let plane = &free[diagonal * length..][..length];
            scratch.iter_mut().zip(plane).for_each(|(bits, free)| *bits &= free);
        }

        kept.clear();
        if kept.records.len() < self.all.records.len() + RUN * WORDS {
            kept.records.resize(self.all.records.len() + RUN * WORDS, 0);
        }
        let (from, _) = self.all.records.as_chunks::<WORDS>();
        let mut records = std::mem::take(&mut kept.records);
        let (to, _) = records.as_chunks_mut::<WORDS>();
        let mut end = 0;
        for (group, bounds) in self.starts.windows(2).enumerate() {
            let (start, stop) = (end, bounds[1] as usize);
            for at in (bounds[0] as usize..stop).step_by(64) {
                let two_words =
                    u128::from(scratch[at / 64]) | u128::from(scratch[at / 64 + 1]) << 64;
                let bits = (two_words >> (at % 64)) as u64 & !0 >> (64 - (stop - at).min(64));
                for bit in ones(bits) {
                    to[end] = from[at + bit];
                    end += 1;
                }
            }
            to[end..end + RUN].fill([0; WORDS]);
            end = end.max(start + 1).next_multiple_of(RUN);
            kept.add_group(group, (end - start) / RUN);
        }
        kept.records = records;
    }

    fn free_planes(&self) -> Vec<u64> {
        let words = self.pairs.div_ceil(OFFSETS_A_WORD);
        let blocks = self.all.records.chunks(512 * words);
        let length = 8 * blocks.len();
        let mut free = vec![0; 64 * length];
        for (index, block) in blocks.enumerate() {
            let mut planes = Planes::ZERO;
            for (slot, record) in block.chunks_exact(words).enumerate() {
                let entry = |i: usize| (record[i / 4] >> (i % 4 * 16)) as u16 as usize / VECTOR;
                planes.set(
                    slot,
                    !(0..self.pairs).fold(0, |held, i| held | self.signatures[entry(i)]),
                );
            }
            planes.transpose();
            for (plane, bits) in free.chunks_exact_mut(length).zip(&planes.0) {
                plane[8 * index..][..8].copy_from_slice(bits);
            }
        }
        free
    }
}
