//! The join: for every pair of groups, how many pairs of their placements share no diagonal.
//!
//! ```text
//! for each pile of the lane side:
//!     keep the streamed placements that hold none of the pile's diagonals
//!     for each stack, for each layer:
//!         table[two squares] = the layer's placements that neither square attacks
//!         for each streamed placement:                                   (a probe)
//!             count[its group] += in each lane, the bits of the AND of its table entries
//!     matrix[the stack's groups] += the counts, transposed
//! ```

use std::ops::ControlFlow;

use super::bits::Planes;
use super::lanes::{Lanes, Stack};
use super::matrix::{CELLS_AT_ONCE, FULL, Matrix};
use super::quarter::{NO_DIAGONAL, Quarter};
use super::stream::{GROUP_RUNS, OFFSETS_A_WORD, Pass, Runs, Stream, VECTOR};
use crate::count::kernel::{Job, LANES, RUN, Vectors, Words};

/// Room for a vector at any 16-bit offset, so that no offset needs a check.
type Space = [u64; (1 << 16) + VECTOR];

#[inline(always)]
fn at(space: &Space, offset: u16) -> &Words {
    space[usize::from(offset)..].first_chunk().expect("a space has room at any offset")
}

#[inline(always)]
fn at_mut(space: &mut Space, offset: u16) -> &mut Words {
    space[usize::from(offset)..].first_chunk_mut().expect("a space has room at any offset")
}

/// What a thread's joins reuse.
#[derive(Default)]
pub(super) struct Scratch {
    words: Vec<u64>,
    transposed: Vec<[[u16; LANES]; CELLS_AT_ONCE]>,
    bits: Vec<u64>,
    kept: Runs,
}

/// Spaces that begin on cache lines.
struct Spaces<'a> {
    squares: &'a mut Space,
    table: &'a mut Space,
    counts: [&'a mut Space; 2],
}

impl Spaces<'_> {
    fn within(words: &mut Vec<u64>) -> Spaces<'_> {
        const WORDS: usize = size_of::<Space>() / 8;
        if words.is_empty() {
            *words = vec![0; 4 * WORDS + VECTOR];
        }
        let skip = words.as_ptr().align_offset(64) % VECTOR;
        let ([squares, table, old, new], _) = words[skip..].as_chunks_mut::<WORDS>() else {
            unreachable!("there is room for four spaces")
        };
        Spaces { squares, table, counts: [old, new] }
    }
}

/// The job of adding one stream's and one lane side's counts to a matrix.
pub(super) struct Join<'a> {
    pub stream: (&'a Quarter, &'a Stream),
    pub lanes: (&'a Quarter, &'a Lanes),
    pub matrix: &'a mut Matrix,
    pub scratch: &'a mut Scratch,
    /// Hears, now and then, the share of this join that is done.
    pub watch: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
}

/// The probes between two calls of the watcher: a few milliseconds.
const PROBES_A_REPORT: usize = 1 << 21;

impl Job for Join<'_> {
    type Output = ControlFlow<()>;

    #[inline(always)]
    fn run<V: Vectors>(self, vectors: V) -> ControlFlow<()> {
        let Join {
            stream: (stream_quarter, stream),
            lanes: (lane_quarter, lanes),
            matrix,
            scratch,
            watch,
        } = self;
        let Spaces { squares, table, counts: [mut counts, mut spare] } =
            Spaces::within(&mut scratch.words);
        let diagonals: Vec<[usize; 2]> = (stream.squares.iter())
            .map(|&[row, column]| {
                stream_quarter.diagonals_in(lane_quarter, row.into(), column.into())
            })
            .collect();
        let words = stream.pairs.div_ceil(OFFSETS_A_WORD);
        let all_work: f32 = lanes.piles.iter().map(|pile| pile.work).sum();
        let (mut work_done, mut probes) = (0.0, 0);

        for pile in &lanes.piles {
            let runs = if pile.shared == 0 {
                &stream.all
            } else {
                let shared = lane_quarter.translate(pile.shared, stream_quarter);
                vectors.run(Filter(stream, shared, &mut scratch.bits, &mut scratch.kept));
                &scratch.kept
            };
            let layers: usize = pile.stacks.iter().map(|stack| stack.layers.len()).sum();
            for pass in &runs.passes {
                let records =
                    &runs.records[pass.runs.start * RUN * words..pass.runs.end * RUN * words];
                let slots = &runs.slots[pass.runs.clone()];
                let work = f64::from(pile.work / all_work) * slots.len() as f64
                    / (runs.slots.len() * layers) as f64;
                for stack in &pile.stacks {
                    // No more layers at a time than a lane's 16 bits can count.
                    for layers in
                        lanes.layers[stack.layers.clone()].chunks(GROUP_RUNS / pass.longest)
                    {
                        counts[..pass.groups.len() * VECTOR].fill(0);
                        for layer in layers {
                            vectors.run(Tabulate {
                                layer,
                                diagonals: &diagonals,
                                entries: &stream.entries,
                                squares,
                                table,
                            });
                            vectors.run(Probe {
                                pairs: stream.pairs,
                                table,
                                records,
                                slots,
                                old: counts,
                                new: spare,
                            });
                            std::mem::swap(&mut counts, &mut spare);
                            (work_done, probes) = (work_done + work, probes + slots.len() * RUN);
                            if probes >= PROBES_A_REPORT {
                                probes = 0;
                                watch(work_done)?;
                            }
                        }
                        let (first, transposed) = (stream.first, &mut scratch.transposed);
                        vectors.run(Flush { counts, pass, first, stack, transposed, matrix });
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

struct Filter<'a>(&'a Stream, u64, &'a mut Vec<u64>, &'a mut Runs);

impl Job for Filter<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, _: V) {
        let Filter(stream, shared, bits, kept) = self;
        match stream.pairs.div_ceil(OFFSETS_A_WORD) {
            1 => stream.filter::<1>(shared, bits, kept),
            _ => stream.filter::<2>(shared, bits, kept),
        }
    }
}

/// Fills the table for one layer.
struct Tabulate<'a> {
    layer: &'a Planes,
    /// For each of the stream's squares, the layer's planes for its two diagonals.
    diagonals: &'a [[usize; 2]],
    entries: &'a [[u16; 2]],
    squares: &'a mut Space,
    table: &'a mut Space,
}

impl Job for Tabulate<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) {
        let Tabulate { layer: Planes(planes), diagonals, entries, squares, table } = self;
        *at_mut(squares, 0) = planes[NO_DIAGONAL];
        for (safe, &[a, b]) in squares[VECTOR..].as_chunks_mut().0.iter_mut().zip(diagonals) {
            *safe = v.words(v.and(v.load(&planes[a % 64]), v.load(&planes[b % 64])));
        }
        for (entry, &[a, b]) in table[VECTOR..].as_chunks_mut().0.iter_mut().zip(entries) {
            *entry = v.words(v.and(v.load(at(squares, a)), v.load(at(squares, b))));
        }
    }
}

/// Probes one pass against one layer.
///
/// The sum runs on from group to group, and is stored after every run, so no branch waits for a
/// group to end. A group's count is its last sum less that of the group before. Sums may wrap and
/// carry from lane to lane; the difference undoes both, since each true count fits its lane.
struct Probe<'a> {
    pairs: usize,
    table: &'a Space,
    records: &'a [u64],
    slots: &'a [u16],
    /// The sums of the layers before.
    old: &'a Space,
    new: &'a mut Space,
}

impl Job for Probe<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) {
        match self.pairs {
            1 => self.with::<V, 1, 1>(v),
            2 => self.with::<V, 2, 1>(v),
            3 => self.with::<V, 3, 1>(v),
            4 => self.with::<V, 4, 1>(v),
            5 => self.with::<V, 5, 2>(v),
            6 => self.with::<V, 6, 2>(v),
            7 => self.with::<V, 7, 2>(v),
            _ => self.with::<V, 8, 2>(v),
        }
    }
}

impl Probe<'_> {
    #[inline(always)]
    fn with<V: Vectors, const PAIRS: usize, const WORDS: usize>(self, v: V) {
        let Probe { table, records, slots, old, new, .. } = self;
        let (runs, _) = records.as_chunks::<WORDS>().0.as_chunks::<RUN>();
        let mut sum = v.load(&[0; 8]);
        for ([a, b, c, d], &slot) in runs.iter().zip(slots) {
            let fits = [
                fits::<V, PAIRS>(v, table, a),
                fits::<V, PAIRS>(v, table, b),
                fits::<V, PAIRS>(v, table, c),
                fits::<V, PAIRS>(v, table, d),
            ];
            sum = v.add(sum, v.tally(fits));
            *at_mut(new, slot) = v.words(v.add(sum, v.load(at(old, slot))));
        }
    }
}

/// The layer's placements that fit one streamed placement.
#[inline(always)]
fn fits<V: Vectors, const PAIRS: usize>(v: V, table: &Space, record: &[u64]) -> V::Vector {
    let mut fits = v.load(at(table, record[0] as u16));
    for pair in 1..PAIRS {
        let offset = record[pair / OFFSETS_A_WORD] >> (pair % OFFSETS_A_WORD * 16);
        fits = v.and(fits, v.load(at(table, offset as u16)));
    }
    fits
}

/// Adds a stack's counts to the matrix.
struct Flush<'a> {
    counts: &'a mut Space,
    pass: &'a Pass,
    /// Which of the column sets the stream's first group belongs to.
    first: usize,
    stack: &'a Stack,
    transposed: &'a mut Vec<[[u16; LANES]; CELLS_AT_ONCE]>,
    matrix: &'a mut Matrix,
}

impl Job for Flush<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) {
        let Flush { counts, pass, first, stack, transposed, matrix } = self;
        let (sums, _) = counts.as_chunks_mut::<VECTOR>();
        let (groups, padded) =
            (pass.groups.len(), pass.groups.len().next_multiple_of(CELLS_AT_ONCE));
        let last = sums[groups - 1];
        sums[groups..padded].fill(last);
        if transposed.len() < padded / CELLS_AT_ONCE {
            transposed.resize(padded / CELLS_AT_ONCE, [[0; LANES]; CELLS_AT_ONCE]);
        }
        let transposed = &mut transposed[..padded / CELLS_AT_ONCE];

        let mut before = v.load(&[0; 8]);
        for (sums, out) in
            sums.as_chunks::<8>().0.iter().zip(transposed.as_flattened_mut().as_chunks_mut::<8>().0)
        {
            let mut rows = [before; 8];
            for (row, sum) in rows.iter_mut().zip(sums) {
                (*row, before) = (v.subtract(v.load(sum), before), v.load(sum));
            }
            // Three perfect shuffles transpose each 8×8 square of lanes.
            for _ in 0..3 {
                let old = rows;
                for i in 0..4 {
                    [rows[2 * i], rows[2 * i + 1]] = v.interleave(old[i], old[i + 4]);
                }
            }
            for (out, row) in out.iter_mut().zip(rows) {
                *out = v.lanes(row);
            }
        }

        for (lane, &set) in stack.sets.iter().enumerate() {
            let row = &mut matrix.row_mut(set.into())[first + pass.groups.start..];
            for (cells, vectors) in
                row.as_chunks_mut::<CELLS_AT_ONCE>().0.iter_mut().zip(&*transposed)
            {
                let mut counts = [0; CELLS_AT_ONCE];
                counts[..8].copy_from_slice(&vectors[lane % 8][lane / 8 * 8..][..8]);
                counts[8..].copy_from_slice(&vectors[8 + lane % 8][lane / 8 * 8..][..8]);
                *cells = v.accumulate(*cells, counts, FULL);
            }
        }
    }
}
