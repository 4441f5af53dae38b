//! Cells that need no join, because other cells have the same counts.
//!
//! On an empty board, a colour's count does not change when all its columns move by two. Nor does it
//! when they are mirrored and moved by one, which keeps the even ones even. On an even board a band
//! takes every such image of its column sets. So a *fold* joins only some *blocks* of the matrix, and
//! copies the other cells from their images.
//!
//! Whether a set has its first and its last column tells which way it can move. The even sets are put
//! in an order that makes each block, of either colour, one range of the matrix's columns.

use std::sync::Arc;

use super::list::NO_SET;
use super::matrix::{Matrix, Moves};
use super::model::Folding;
use crate::count::scheme::{Columns, Division, Set, Symmetry, mirror};

/// How many lines of each parity a board has, if its matrices are worth folding.
pub fn folded_lines(division: &Division) -> Option<u32> {
    match division.symmetry {
        Symmetry::Even { lines: lines @ 9.. } => Some(lines),
        _ => None,
    }
}

/// A range of the even column sets, with some of the odd ones.
pub struct Block {
    /// The matrix's column for the first even set.
    pub first: usize,
    /// The even sets; and all the odd ones, with [`NO_SET`] for those that are left out.
    pub sets: [Arc<[Set]>; 2],
    /// How many of each it has.
    pub widths: [usize; 2],
}

pub struct Fold {
    pub folding: Folding,
    pub blocks: Vec<Block>,
    /// They are made in order: a copy may be the source of a later one.
    copies: Vec<Moves>,
}

impl Fold {
    /// The fold that joins every cell.
    pub fn whole(sets: &[Arc<[Set]>; 2]) -> Fold {
        let block =
            Block { first: 0, sets: sets.clone(), widths: sets.each_ref().map(|sets| sets.len()) };
        Fold { folding: Folding::Whole, blocks: vec![block], copies: Vec::new() }
    }

    /// Fills in the rest of a matrix that has the blocks.
    pub fn complete(&self, matrix: &mut Matrix) {
        self.copies.iter().for_each(|moves| matrix.copy(moves));
    }
}

/// The ways to fill each colour's matrix on some column sets.
pub struct Folds {
    /// For each column of the matrices, which of the even sets it is for.
    pub order: Vec<usize>,
    /// The whole matrix, and then both folds or neither.
    pub colours: [Vec<Fold>; 2],
}

impl Folds {
    /// Only the whole matrices.
    pub fn none(columns: &Columns) -> Folds {
        let colours = columns.sets.each_ref().map(|sets| vec![Fold::whole(sets)]);
        Folds { order: Vec::from_iter(0..columns.widths()[0]), colours }
    }

    /// For an empty board with this many lines of each parity. Sets that lack an image are not folded.
    pub fn of(columns: &Columns, lines: u32) -> Folds {
        let mut order = Vec::from_iter(0..columns.widths()[0]);
        order.sort_by_key(|&index| {
            let [white, black] =
                [0, 1].map(|colour| Ends::of(columns.sets[colour][0][index], lines));
            (black.first, white.leads(), black.leads(), white.last == white.first)
        });
        let colours = columns.sets.each_ref().map(|[xs, ys]| {
            let sets = [order.iter().map(|&index| xs[index]).collect(), ys.clone()];
            let folder = Folder::new(&sets, lines);
            let folds =
                folder.in_two().zip(folder.in_four()).into_iter().flat_map(<[Fold; 2]>::from);
            std::iter::once(Fold::whole(&sets)).chain(folds).collect()
        });
        Folds { order, colours }
    }
}

/// Whether a set has the first and the last column of its parity.
#[derive(Clone, Copy)]
struct Ends {
    first: bool,
    last: bool,
    is_below_mirror: bool,
}

impl Ends {
    fn of(set: Set, lines: u32) -> Ends {
        let image = mirror(set, lines);
        Ends { first: set & 1 == 1, last: image & 1 == 1, is_below_mirror: set < image }
    }

    /// It has both, and stands for its mirror image, which has both too.
    fn leads(self) -> bool {
        self.first && self.last && !self.is_below_mirror
    }

    /// It has both, and its mirror image stands for it.
    fn follows(self) -> bool {
        self.first && self.last && self.is_below_mirror
    }

    fn has_neither(self) -> bool {
        !self.first && !self.last
    }
}

/// Picks sets by their ends.
type Pick = fn(Ends) -> bool;

struct Folder<'a> {
    sets: &'a [Arc<[Set]>; 2],
    lines: u32,
    /// For each parity and set, its column or row of the matrix.
    places: [Vec<Option<u16>>; 2],
}

impl<'a> Folder<'a> {
    fn new(sets: &'a [Arc<[Set]>; 2], lines: u32) -> Folder<'a> {
        let places = sets.each_ref().map(|sets| {
            let mut places = vec![None; 1 << lines];
            sets.iter().zip(0..).for_each(|(&set, place)| places[usize::from(set)] = Some(place));
            // The empty set is its own image, wherever it moves.
            places[0] = None;
            places
        });
        Folder { sets, lines, places }
    }

    /// Every count moved as far left as it goes. About 0.72 of the cells, with few sides to prepare.
    fn in_two(&self) -> Option<Fold> {
        let mirrored = |set: Set| mirror(set, self.lines);
        let blocks = [
            self.block(|x| x.first, |_| true),
            self.block(|x| !x.first, |y| y.first && !y.follows()),
        ];
        let copies = [
            self.moves([|x| !x.first, Ends::follows], [&|x| mirrored(x) << 1, &mirrored])?,
            self.moves([|x| !x.first, |y| !y.first], [&|x| x >> 1, &|y| y >> 1])?,
        ];
        Some(Fold {
            folding: Folding::InTwo,
            blocks: blocks.into_iter().flatten().collect(),
            copies: copies.into(),
        })
    }

    /// Every count moved as far right as it goes, mirrored where that takes it further. About 0.59.
    fn in_four(&self) -> Option<Fold> {
        let mirrored = |set: Set| mirror(set, self.lines);
        let blocks = [
            self.block(|x| x.first && !x.leads(), |y| y.last),
            self.block(Ends::leads, |_| true),
            self.block(|x| !x.first && x.last, |y| y.leads() || !y.first),
            self.block(Ends::has_neither, |y| y.last && !y.follows()),
        ];
        let mut copies = [
            self.moves(
                [|x| !x.first, |y| y.first && !y.leads()],
                [&|x| mirrored(x) << 1, &mirrored],
            )?,
            self.moves([Ends::has_neither; 2], [&|x| x << 1, &|y| y << 1])?,
            self.moves(
                [|x| x.first && !x.leads(), |y| !y.last],
                [&mirrored, &|y| mirrored(y) >> 1],
            )?,
        ];
        // A set must come after its image to the right.
        copies[1][1].reverse();
        Some(Fold {
            folding: Folding::InFour,
            blocks: blocks.into_iter().flatten().collect(),
            copies: copies.into(),
        })
    }

    fn picks(&self, pick: Pick, set: Set) -> bool {
        pick(Ends::of(set, self.lines))
    }

    /// `None` if it has no cells.
    fn block(&self, even: Pick, odd: Pick) -> Option<Block> {
        let [xs, ys] = self.sets;
        let first = xs.iter().position(|&x| self.picks(even, x))?;
        let end = xs.iter().rposition(|&x| self.picks(even, x))? + 1;
        let ys: Arc<[Set]> =
            ys.iter().map(|&y| if self.picks(odd, y) { y } else { NO_SET }).collect();
        let widths = [end - first, ys.iter().filter(|&&y| y != NO_SET).count()];
        (widths[1] > 0).then(|| Block { first, sets: [xs[first..end].into(), ys], widths })
    }

    /// The copies to these cells from their images, by rising odd set. `None` if an image is missing.
    fn moves(&self, picks: [Pick; 2], images: [&dyn Fn(Set) -> Set; 2]) -> Option<Moves> {
        let [columns, rows] = [0, 1].map(|parity| {
            let mut sets = Vec::from_iter(self.sets[parity].iter().copied().zip(0..));
            if parity == 1 {
                sets.sort_unstable();
            }
            let picked = sets.into_iter().filter(|&(set, _)| self.picks(picks[parity], set));
            let from = |set: Set| self.places[parity][usize::from(images[parity](set))];
            picked.map(|(set, to)| Some([from(set)?, to])).collect::<Option<Vec<_>>>()
        });
        Some([columns?, rows?])
    }
}
