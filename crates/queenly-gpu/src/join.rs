//! One join as the kernels need it: its sides, its key or its edges, and room for all that they write.
//!
//! Invariant: each buffer's size is a bound that holds by counting, or is made from a list's real size.
//! Estimates choose only how fast a join runs.

use std::cmp::Reverse;

use bytemuck::Zeroable;
use queenly::count::scheme::{Columns, Grid, Set, ones, subsets};

use crate::arena::{Arena, Halt};
use crate::driver::Limits;
use crate::layout::{
    Address, BY_GRAY_KEY, BY_KEY, BY_SET, CHUNK, EDGES, Join, LAYER, LONGEST_LIST, MOST_KEY_BITS,
    NO_BIT, Side, UNWANTED,
};
use crate::options::Method;

/// The ordered choices of `k` of so many things.
fn arrangements(of: u8, k: u8) -> u64 {
    (0..k).map(|taken| u64::from(of - taken)).product()
}

/// About how many placements a side has on one column set.
fn group_size(side: &Side) -> f64 {
    let pairs = i32::from(side.queens) * (i32::from(side.queens) - 1) / 2;
    arrangements(side.queens, side.queens) as f64
        * (1.0 - 1.4 / f64::from(side.columns)).powi(pairs)
}

/// How much of the second-level cache the joins under way may count on.
pub fn cache_share(limits: Limits) -> u64 {
    (u64::from(limits.cache_bytes) / 3).max(1)
}

/// For each set of so many columns, its place among these.
fn places(sets: &[Set], columns: u32) -> Vec<u16> {
    let mut places = vec![UNWANTED; 1 << columns];
    sets.iter().zip(0..).for_each(|(&set, place)| places[usize::from(set)] = place);
    places
}

/// What one colour's joins in a wave share: the method, and the column sets on the card.
pub struct Template {
    /// A join with no rows or buffers.
    blank: Join,
    method: Method,
    /// The columns of each parity, on the board.
    lines: [u32; 2],
}

impl Template {
    pub fn new(
        arena: &mut Arena,
        grid: &Grid,
        columns: &Columns,
        colour: usize,
        method: Method,
    ) -> Result<Template, Halt> {
        let ([width, height], sets) =
            (columns.widths().map(|width| width as u32), &columns.sets[colour]);
        let (size, key_bit) = (grid.size as u32, [NO_BIT; 64]);
        let mut blank = Join { size, width, height, key_bit, ..Join::zeroed() };
        for (parity, side) in blank.sides.iter_mut().enumerate() {
            let count = grid.columns[parity].count_ones();
            (side.first_column, side.columns) = (grid.line(0, parity) as u8, count as u8);
            side.index = arena.send(&places(&sets[parity], count))?;
        }
        if method == Method::Dense {
            let [middle, laid] = &mut blank.sides;
            let groups = subsets(grid.columns[0], sets[0][0].count_ones() as usize - 2);
            (blank.index, blank.sets) = (middle.index, arena.send(&groups)?);
            middle.index = arena.send(&places(&groups, middle.columns.into()))?;
            (middle.order, middle.bins) = (BY_SET, groups.len() as u32);
            (laid.order, laid.bins) = (BY_SET, height);
        }
        let lines = [0, 1].map(|parity| grid.on_board(grid.columns[parity], parity));
        Ok(Template { blank, method, lines })
    }

    /// The join of these streamed and laid rows, with room for everything but its lists.
    pub fn join(&self, arena: &mut Arena, mut rows: [u32; 2]) -> Result<Join, Halt> {
        let mut join = self.blank;
        join.matrix = arena.take_zeros(4 * u64::from(join.width) * u64::from(join.height))?;
        if self.method == Method::Dense {
            join.edge_rows = [rows[0].trailing_zeros(), rows[0].ilog2()];
            rows[0] ^= 1 << join.edge_rows[0] | 1 << join.edge_rows[1];
            join.edges = arena.take(4 * EDGES * u64::from(join.sides[0].bins))?;
        }
        for (side, rows) in join.sides.iter_mut().zip(rows) {
            side.rows.iter_mut().zip(ones(rows)).for_each(|(place, row)| *place = row as u8);
            side.queens = rows.count_ones() as u8;
        }
        if self.method == Method::Sparse {
            self.choose_key(&mut join, rows);
            choose_parts(&mut join, arena.card.limits);
        }
        for side in &mut join.sides {
            side.ends = arena.take_zeros(4 * (u64::from(side.bins) + 1))?;
            for (half, queens) in
                side.half.iter_mut().zip([side.queens / 2, side.queens.div_ceil(2)])
            {
                *half = arena.take(16 * arrangements(side.columns, queens))?;
            }
        }
        Ok(join)
    }

    /// The key is the diagonals that both sides hold most often, the likeliest in its top bit. It has
    /// two bits more than it takes to number the layers.
    fn choose_key(&self, join: &mut Join, rows: [u32; 2]) {
        let size = join.size as usize;
        let mut squares = [[0; 64]; 2];
        for parity in 0..2 {
            for row in ones(rows[parity]) {
                for column in ones(self.lines[parity]) {
                    squares[parity][(row + column) / 2] += 1;
                    squares[parity][32 + (row + size - column) / 2] += 1;
                }
            }
        }
        let layers = group_size(&join.sides[1]) * f64::from(join.height) / LAYER as f64;
        join.key_bits = MOST_KEY_BITS.min((layers as u64 + 1).ilog2() + 2);
        let mut diagonals: [usize; 64] = std::array::from_fn(|diagonal| diagonal);
        diagonals.sort_by_key(|&at| {
            (Reverse(squares[0][at] * squares[1][at]), (2 * (at % 32) + 1).abs_diff(size))
        });
        for (diagonal, bit) in diagonals.into_iter().zip((0..join.key_bits as u8).rev()) {
            join.key_bit[diagonal] = bit;
        }
    }

    /// Makes room for a join's lists, once their sizes have been counted.
    pub fn place_lists(&self, arena: &mut Arena, join: &mut Join) -> Result<(), Halt> {
        for side in &mut join.sides {
            if side.size >= LONGEST_LIST {
                return Err(Halt::NoRoom);
            }
            side.list = arena.take(8 * side.size)?;
        }
        if self.method == Method::Dense {
            let [middle, laid] = &join.sides;
            join.tiles = take_tiles(arena, middle)?;
            join.chunks = arena.take(8 * (laid.size / CHUNK + u64::from(laid.bins)))?;
        }
        Ok(())
    }

    /// About how many bytes a join goes through again and again.
    pub fn working_set(&self, join: &Join) -> u64 {
        let streamed = &join.sides[0];
        match self.method {
            Method::Dense => 64 * streamed.size + 4 * EDGES * u64::from(streamed.bins),
            Method::Sparse => 16 * streamed.size + 4 * u64::from(join.width * join.height),
        }
    }
}

/// Each group may end in a tile that is not full, and the join reads one past the last.
fn take_tiles(arena: &mut Arena, middle: &Side) -> Result<Address, Halt> {
    arena.take(32 * 8 * (middle.size / 8 + u64::from(middle.bins) + 2))
}

/// A part of the matrix should stay in the second-level cache, unless hardly any pair fits.
fn choose_parts(join: &mut Join, limits: Limits) {
    /// Keeps the streamed bins' numbers within 32 bits.
    const MOST_PARTS: u64 = 256;
    let [streamed, laid] = &mut join.sides;
    let is_hit_often = 3 * u32::from(streamed.queens + laid.queens) < 2 * join.size - 2;
    let bytes = if is_hit_often { 4 * u64::from(join.width * join.height) } else { 0 };
    join.part_width = join.width.div_ceil(MOST_PARTS.min(1 + bytes / cache_share(limits)) as u32);
    join.parts = join.width.div_ceil(join.part_width);
    (streamed.order, streamed.bins) = (BY_KEY, join.parts << join.key_bits);
    (laid.order, laid.bins) = (BY_GRAY_KEY, 1 << join.key_bits);
}
