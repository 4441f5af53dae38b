//! Lists a shape's placements, one set of columns at a time.
//!
//! The last eight queens at most meet in the middle: the ways to place each half of them are tabled
//! by column set, and for each way to split a set, every head is tried with every tail, with no
//! branch. Any queens before those are placed by backtracking.

use std::ops::Range;

use super::list::{List, NO_SET, Placement, QUEENS_A_HALF, Side};
use super::quarter::Signature;
use crate::count::error::CountError;
use crate::count::scheme::{Set, ones};

/// The most queens in a head, and in a tail. A table then has under 2¹⁵ entries.
const TABLED: usize = 4;
/// The most ways to place the tabled queens on one set of columns: 8!.
const MOST_FOUND: usize = 40_320;

/// A queen's open columns, and the signature of her column 0.
type Row = (Set, Signature);
type Partial = (Placement, Signature);

/// Lists a side's placements. Whenever there are `limit` of them, they go to
/// `overflow`; the rest are returned.
pub fn generate(
    Side { shape, first, sets }: &Side,
    limit: usize,
    overflow: &mut dyn FnMut(&List) -> Result<(), CountError>,
) -> Result<List, CountError> {
    let rows: Vec<Row> = shape.rows().map(|(_, open)| open).zip(shape.edges()).collect();
    let searched = rows.len().saturating_sub(2 * TABLED);
    let middle = searched + (rows.len() - searched) / 2;
    let columns = sets.iter().filter(|&&set| set != NO_SET).fold(0, |all, set| all | set);
    let mut generator = Generator {
        rows: &rows[..searched],
        heads: Table::new(&rows, searched..middle, columns),
        tails: Table::new(&rows, middle..rows.len(), columns),
        found: vec![0; 1 + (1..=rows.len() - searched).product::<usize>().min(MOST_FOUND)],
        halves: rows.len().div_ceil(QUEENS_A_HALF).max(1),
        list: List { first: *first, ..List::default() },
        limit,
        overflow,
    };
    for &set in sets.iter() {
        if set != NO_SET {
            generator.search(0, set, (0, 0))?;
        }
        generator.list.end_group();
    }
    generator.list.halves.iter_mut().for_each(Vec::shrink_to_fit);
    Ok(generator.list)
}

/// The ways to go on from a partial placement with one more queen, each with her column.
fn steps(
    row: Row,
    queen: usize,
    unused: Set,
    (placement, held): Partial,
) -> impl Iterator<Item = (Set, Partial)> {
    let (open, edge) = row;
    let safe = ones(open & unused).filter(move |column| held & edge << column == 0);
    safe.map(move |column| {
        (1 << column, (placement | (column as u64) << (4 * queen), held | edge << column))
    })
}

/// The placements of a few queens, by column set.
struct Table {
    starts: Vec<u16>,
    partials: Vec<Partial>,
}

impl Table {
    fn new(rows: &[Row], queens: Range<usize>, columns: Set) -> Table {
        let mut all: Vec<(Set, Partial)> = vec![(0, (0, 0))];
        for queen in queens {
            let mut longer = Vec::with_capacity(all.len() * columns.count_ones() as usize);
            for (used, partial) in all {
                let steps = steps(rows[queen], queen, columns & !used, partial);
                longer.extend(steps.map(|(column, partial)| (used | column, partial)));
            }
            all = longer;
        }
        let mut starts = vec![0u16; usize::from(columns) + 2];
        all.iter().for_each(|&(set, _)| starts[usize::from(set)] += 1);
        (1..starts.len()).for_each(|set| starts[set] += starts[set - 1]);
        let mut partials = vec![(0, 0); all.len()];
        for (set, partial) in all {
            starts[usize::from(set)] -= 1;
            partials[usize::from(starts[usize::from(set)])] = partial;
        }
        Table { starts, partials }
    }

    fn range(&self, set: Set) -> Range<usize> {
        self.starts[usize::from(set)].into()..self.starts[usize::from(set) + 1].into()
    }
}

struct Generator<'a> {
    /// The queens that are placed by backtracking.
    rows: &'a [Row],
    heads: Table,
    tails: Table,
    found: Vec<Placement>,
    halves: usize,
    list: List,
    limit: usize,
    overflow: &'a mut dyn FnMut(&List) -> Result<(), CountError>,
}

impl Generator<'_> {
    fn search(&mut self, queen: usize, unused: Set, partial: Partial) -> Result<(), CountError> {
        let Some(&row) = self.rows.get(queen) else {
            let found = self.meet(unused, partial);
            return self.append(found);
        };
        for (column, partial) in steps(row, queen, unused, partial) {
            self.search(queen + 1, unused ^ column, partial)?;
        }
        Ok(())
    }

    /// Puts every completion on these columns into `found`, and says how many there are.
    fn meet(&mut self, columns: Set, (placement, held): Partial) -> usize {
        let (mut splits, mut count, mut subset) = ([0; 1 << (2 * TABLED)], 0, columns);
        for _ in 0..1 << columns.count_ones() {
            splits[count] = subset;
            count += usize::from(!self.heads.range(subset).is_empty());
            subset = subset.wrapping_sub(1) & columns;
        }
        let (found, mut end) = (&mut self.found[..], 0);
        for &split in &splits[..count] {
            let tails = &self.tails.partials[self.tails.range(columns ^ split)];
            for head in self.heads.partials[self.heads.range(split)]
                .iter()
                .filter(|head| head.1 & held == 0)
            {
                let (placement, held) = (placement | head.0, held | head.1);
                for tail in tails {
                    found[end] = placement | tail.0;
                    end += usize::from(tail.1 & held == 0);
                }
            }
        }
        end
    }

    fn append(&mut self, found: usize) -> Result<(), CountError> {
        let (list, mut rest) = (&mut self.list, &self.found[..found]);
        loop {
            let (now, later) = rest.split_at(rest.len().min(self.limit - list.len()));
            for (half, shift) in list.halves[..self.halves].iter_mut().zip([0, 32]) {
                half.extend(now.iter().map(|placement| (placement >> shift) as u32));
            }
            if later.is_empty() {
                return Ok(());
            }
            list.end_group();
            (self.overflow)(list)?;
            list.first += list.ends.len() - 1;
            list.ends.clear();
            list.halves.iter_mut().for_each(Vec::clear);
            rest = later;
        }
    }
}
