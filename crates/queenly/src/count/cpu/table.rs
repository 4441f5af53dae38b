//! For one layer: which of its placements fit two streamed queens on given squares.
//!
//! Each byte of a streamed placement holds two queens' columns, and is itself the index of their
//! entry in that pair's table. No queen has column 15, so the byte of padding finds zeros.

use super::kernel::{Vectors, Words};
use super::planes::Planes;
use super::quarter::{NO_DIAGONAL, Quarter, diagonals_from};
use crate::count::scheme::Set;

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
    /// How many columns each queen has, up to her last open one.
    columns: [usize; 2],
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
        (planes, (Set::BITS - open.leading_zeros()) as usize)
    };
    let pair = |_| {
        let (first, second) = (queen(), queen());
        Pair { planes: [first.0, second.0], columns: [first.1, second.1] }
    };
    (0..streamed.shape.queens().div_ceil(2).max(1)).map(pair).collect()
}

/// Fills the tables for one layer.
#[inline(always)]
pub fn tabulate<V: Vectors>(v: V, layer: &Planes, pairs: &[Pair], tables: &mut [Table]) {
    for (pair, Table(table)) in pairs.iter().zip(tables) {
        match pair.columns[0] {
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
        table.as_chunks_mut::<16>().0.iter_mut().zip(&pair.planes[1][..pair.columns[1]])
    {
        let second = safe(v, layer, planes);
        for (entry, first) in line.iter_mut().zip(first) {
            *entry = v.words(v.and(first, second));
        }
    }
}

/// The layer's placements that are free of two diagonals.
#[inline(always)]
fn safe<V: Vectors>(v: V, layer: &Planes, [a, b]: [u8; 2]) -> V::Vector {
    v.and(v.load(&layer.0[usize::from(a % 64)]), v.load(&layer.0[usize::from(b % 64)]))
}
