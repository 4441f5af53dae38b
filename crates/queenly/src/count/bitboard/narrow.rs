//! Masks for a board whose rows fit a machine word. Bit `c` stands for column `c`.

use super::masks::Masks;
use super::wide::Wide;

/// What the search needs to know of an open row.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    /// The squares that are neither blocked nor attacked by a given queen.
    allowed: u64,
    /// How many rows lower the next open row is.
    gap: u32,
}

/// The squares of one row that the queens placed above it attack.
#[derive(Clone, Copy, Debug, Default)]
struct Attacks {
    down: u64,
    down_left: u64,
    down_right: u64,
}

impl Attacks {
    /// The attacks `gap` rows lower, once `queen` is placed: diagonals move a column for each row.
    #[inline(always)]
    fn after(self, queen: u64, gap: u32) -> Attacks {
        Attacks {
            down: self.down | queen,
            down_left: (self.down_left | queen) >> gap,
            down_right: (self.down_right | queen) << gap,
        }
    }

    #[inline(always)]
    fn safe(self, row: Row) -> u64 {
        row.allowed & !(self.down | self.down_left | self.down_right)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    row: Row,
    attacks: Attacks,
    untried: u64,
}

/// A level for each open row, and one past the last, so that lifting a queen undoes nothing.
#[derive(Clone, Debug)]
pub(super) struct Narrow {
    levels: Vec<Level>,
}

impl Narrow {
    pub(super) const MAX_SIZE: usize = u64::BITS as usize;

    /// The same board as `wide`, on which no queen has been placed yet.
    pub(super) fn new(wide: &Wide) -> Narrow {
        let rows = wide.rows();
        let mut levels = vec![Level::default(); rows.len() + 1];
        for (depth, &row) in rows.iter().enumerate() {
            let safe = (0..wide.size()).filter(|&column| wide.is_safe(row, column));
            levels[depth].row = Row {
                allowed: safe.fold(0, |mask, column| mask | 1 << column),
                gap: rows.get(depth + 1).map_or(1, |next| next - row) as u32,
            };
        }
        Narrow { levels }
    }
}

impl Masks for Narrow {
    const TAIL: usize = 8;

    fn open_rows(&self) -> usize {
        self.levels.len() - 1
    }

    #[inline(always)]
    fn take(&mut self, depth: usize) -> Option<usize> {
        let untried = &mut self.levels[depth].untried;
        (*untried != 0).then(|| take_lowest(untried).trailing_zeros() as usize)
    }

    #[inline(always)]
    fn place(&mut self, depth: usize, column: usize) {
        let level = self.levels[depth];
        let next = &mut self.levels[depth + 1];
        next.attacks = level.attacks.after(1 << column, level.row.gap);
        next.untried = next.attacks.safe(next.row);
    }

    #[inline(always)]
    fn lift(&mut self, _: usize, _: usize) {}

    fn restart(&mut self) {
        self.levels[0].untried = self.levels[0].row.allowed;
    }

    fn count_tail(&self, depth: usize) -> u64 {
        let (levels, attacks) = (&self.levels[depth..self.open_rows()], self.levels[depth].attacks);
        levels.first().map_or(1, |first| fill(levels, attacks, attacks.safe(first.row)))
    }
}

/// The ways to fill these rows, the first of which has these attacks and these safe squares.
fn fill(levels: &[Level], attacks: Attacks, mut safe: u64) -> u64 {
    let [level, next, ..] = levels else {
        // One column is left for the last row.
        return u64::from(safe != 0);
    };
    let mut ways = 0;
    while safe != 0 {
        let below = attacks.after(take_lowest(&mut safe), level.row.gap);
        match below.safe(next.row) {
            0 => {}
            safe_below => ways += fill(&levels[1..], below, safe_below),
        }
    }
    ways
}

/// Clears the lowest bit of a mask, and returns that bit.
#[inline(always)]
fn take_lowest(mask: &mut u64) -> u64 {
    let lowest = *mask & mask.wrapping_neg();
    *mask ^= lowest;
    lowest
}
