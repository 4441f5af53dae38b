//! For one layer: which of its placements fit two streamed queens on given squares.
//!
//! Each byte of a streamed placement holds two queens' columns, and is itself the index of their
//! entry in that pair's table. No queen has column 15, so the byte of padding finds zeros.

use super::kernel::{Vectors, Words, in_register};
use super::planes::Planes;
use super::quarter::{NO_DIAGONAL, Quarter, diagonals_from};
use crate::count::scheme::{Set, ones};

/// The entries from one pair's table to the next. Tables are sparse, and the odd five spread their
/// entries evenly over the sets of the cache.
const STRIDE: usize = 256 + 5;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Table(pub [Words; STRIDE]);

impl Table {
    pub const ZERO: Table = Table([[0; 8]; STRIDE]);
}

/// One queen: for each of her columns, the laid side's planes for her two diagonals.
type Diagonals = [[u8; 2]; 16];

/// What the tables of a join are made from.
pub struct Pair {
    planes: [Diagonals; 2],
    /// Each queen's open columns.
    open: [Set; 2],
}

impl Pair {
    /// How many columns a queen has, up to her last open one.
    fn columns(&self, queen: usize) -> usize {
        (Set::BITS - self.open[queen].leading_zeros()) as usize
    }
}

/// The pairs of a streamed quarter. Where a queen is lacking, one stands in that attacks nothing.
pub fn pairs(streamed: &Quarter, laid: &Quarter) -> Vec<Pair> {
    let mut rows = streamed.shape.rows();
    let mut queen = || {
        let mut planes = [[NO_DIAGONAL as u8; 2]; 16];
        let Some((row, open)) = rows.next() else { return (planes, 1) };
        let edge = streamed.edge_in(laid, row);
        for (planes, column) in planes.iter_mut().zip(0..) {
            *planes = diagonals_from(edge, column).map(|bit| bit as u8);
        }
        (planes, open)
    };
    let pair = |_| {
        let (first, second) = (queen(), queen());
        Pair { planes: [first.0, second.0], open: [first.1, second.1] }
    };
    (0..streamed.shape.queens().div_ceil(2).max(1)).map(pair).collect()
}

/// Fills the tables for one layer.
#[inline(always)]
pub fn tabulate<V: Vectors>(v: V, layer: &Planes, pairs: &[Pair], tables: &mut [Table]) {
    for (pair, Table(table)) in pairs.iter().zip(tables) {
        match pair.columns(0) {
            0..=8 => tabulate_pair::<V, 8>(v, layer, pair, table),
            9..=10 => tabulate_pair::<V, 10>(v, layer, pair, table),
            11..=12 => tabulate_pair::<V, 12>(v, layer, pair, table),
            _ => tabulate_pair::<V, 15>(v, layer, pair, table),
        }
    }
}

#[inline(always)]
fn tabulate_pair<V: Vectors, const COLUMNS: usize>(
    v: V,
    layer: &Planes,
    pair: &Pair,
    table: &mut [Words; STRIDE],
) {
    let mut first = [v.load(&[0; 8]); COLUMNS];
    for (first, &planes) in first.iter_mut().zip(&pair.planes[0]) {
        *first = safe(v, layer, planes);
    }
    for (line, &planes) in
        table.as_chunks_mut::<16>().0.iter_mut().zip(&pair.planes[1][..pair.columns(1)])
    {
        let second = safe(v, layer, planes);
        for (entry, first) in line.iter_mut().zip(first) {
            *entry = v.words(v.and(first, second));
        }
    }
}

/// Fills the tables for one layer, but for the entries of each queen's `unused` columns.
#[inline(always)]
pub fn tabulate_without<V: Vectors>(
    v: V,
    layer: &Planes,
    pairs: &[Pair],
    unused: &[[Set; 2]],
    tables: &mut [Table],
) {
    let mut firsts = [(v.load(&[0; 8]), 0); 16];
    for ((pair, unused), Table(table)) in pairs.iter().zip(unused).zip(tables) {
        let used = [0, 1].map(|queen| pair.open[queen] & !unused[queen]);
        for (first, column) in firsts.iter_mut().zip(ones(used[0])) {
            *first = (safe(v, layer, pair.planes[0][column % 16]), column);
        }
        for column in ones(used[1]) {
            let second = safe(v, layer, pair.planes[1][column % 16]);
            let line = &mut table.as_chunks_mut::<16>().0[column % 16];
            for &(first, column) in &firsts[..used[0].count_ones() as usize] {
                line[column % 16] = v.words(v.and(first, second));
            }
        }
    }
}

/// The layer's placements that are free of two diagonals.
#[inline(always)]
fn safe<V: Vectors>(v: V, layer: &Planes, [a, b]: [u8; 2]) -> V::Vector {
    v.and(v.load(&layer.0[usize::from(a % 64)]), v.load(&layer.0[usize::from(b % 64)]))
}

/// A probe: the layer's placements that fit the streamed one whose halves begin at this bit.
#[inline(always)]
pub fn fits<V: Vectors, const PAIRS: usize>(
    v: V,
    tables: &[Table; PAIRS],
    halves: [u64; 2],
    bit: usize,
) -> V::Vector {
    let entry = |pair: usize| -> &Words {
        // The byte as a count of words, which an address scales for free: one rotation and one mask.
        let rotated =
            in_register(halves[pair / 4].rotate_right((bit + pair % 4 * 8 + 64 - 3) as u32));
        let words = &tables[pair].0.as_flattened()[rotated as usize & 0xff << 3..];
        words.first_chunk().expect("a table has an entry for every byte")
    };
    let mut fits = v.load(entry(0));
    for pair in 1..PAIRS {
        fits = v.and(fits, v.load(entry(pair)));
    }
    fits
}
