//! The rules of either kind of puzzle, as sets of squares, and a position under them.
//!
//! Both kinds are one problem: each group needs exactly one queen, and a queen rules out certain
//! squares. A *cell* is a square's number, `row * size + column`. Groups are numbered by family:
//! the rows, then the columns, then any regions.

use super::set::Set;
use super::terms::Group;
use crate::Square;

#[derive(Clone, Debug)]
pub struct Rules {
    pub size: usize,
    pub groups: Vec<Set>,
    /// The region of each cell. Empty in a classic puzzle.
    pub regions: Vec<u8>,
    /// What a queen on each cell rules out, apart from her region.
    reach: Vec<Set>,
}

/// Invariant: no open square holds a queen or is ruled out by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub queens: Set,
    pub open: Set,
    /// A bit for each group that has no queen yet.
    wanting: u128,
}

pub const ROWS: usize = 0;
pub const COLUMNS: usize = 1;
pub const REGIONS: usize = 2;

impl Rules {
    /// Classic rules if there are no `regions`.
    pub fn new(size: usize, regions: &[u8]) -> Rules {
        let (families, diagonal) = if regions.is_empty() { (2, size) } else { (3, 1) };
        let mut rules = Rules {
            size,
            groups: vec![Set::default(); families * size],
            regions: regions.to_vec(),
            reach: Vec::new(),
        };
        for cell in 0..size * size {
            for family in 0..families {
                let group = rules.group_of(cell, family);
                rules.groups[group].insert(cell);
            }
        }
        let reach = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            let mut reach = rules.groups[row] | rules.groups[size + column];
            for other in (0..size).filter(|other| other.abs_diff(row) <= diagonal) {
                let apart = other.abs_diff(row);
                let ends = [column.wrapping_sub(apart), column + apart];
                ends.iter()
                    .filter(|&&end| end < size)
                    .for_each(|end| reach.insert(other * size + end));
            }
            reach
        };
        rules.reach = (0..size * size).map(reach).collect();
        rules
    }

    pub fn families(&self) -> usize {
        self.groups.len() / self.size
    }

    /// The group of this family that holds `cell`.
    #[inline]
    pub fn group_of(&self, cell: usize, family: usize) -> usize {
        family * self.size
            + match family {
                ROWS => cell / self.size,
                COLUMNS => cell % self.size,
                _ => self.regions[cell].into(),
            }
    }

    pub fn group(&self, group: usize) -> Group {
        match group / self.size {
            ROWS => Group::Row(group),
            COLUMNS => Group::Column(group % self.size),
            _ => Group::Region(group % self.size),
        }
    }

    pub fn cell(&self, square: Square) -> usize {
        square.row * self.size + square.column
    }

    pub fn square(&self, cell: usize) -> Square {
        Square::new(cell / self.size, cell % self.size)
    }

    pub fn squares(&self, cells: Set) -> Vec<Square> {
        cells.iter().map(|cell| self.square(cell)).collect()
    }

    /// The other squares that can hold no queen if one is on `cell`.
    #[inline]
    pub fn ruled_out_by(&self, cell: usize) -> Set {
        let mut out = match self.regions.get(cell) {
            Some(&region) => self.reach[cell] | self.groups[REGIONS * self.size + region as usize],
            None => self.reach[cell],
        };
        out.remove(cell);
        out
    }

    /// Gives a cell to another region.
    pub fn give(&mut self, cell: usize, region: u8) {
        let old = self.group_of(cell, REGIONS);
        self.groups[old].remove(cell);
        self.regions[cell] = region;
        self.groups[REGIONS * self.size + region as usize].insert(cell);
    }

    /// The position with these marks. None if a queen is on a closed square or rules out another.
    pub fn position(&self, queens: Set, closed: Set) -> Option<Position> {
        let open = self.groups[..self.size].iter().fold(Set::default(), |all, &row| all | row);
        let wanting = (1 << self.groups.len()) - 1;
        let empty = Position { queens: Set::default(), open: open - closed, wanting };
        queens.iter().try_fold(empty, |so_far, cell| {
            so_far.open.has(cell).then(|| self.with_queen(&so_far, cell))
        })
    }

    /// The position after a queen is put on an open square.
    pub fn with_queen(&self, position: &Position, cell: usize) -> Position {
        let mut next = Position { open: position.open - self.ruled_out_by(cell), ..*position };
        next.open.remove(cell);
        next.queens.insert(cell);
        for family in 0..self.families() {
            next.wanting &= !(1 << self.group_of(cell, family));
        }
        next
    }

    /// Each group that has no queen, with its open squares. Regions come first, since a player
    /// sees them first.
    pub fn wanting(&self, position: &Position) -> impl Iterator<Item = (usize, Set)> {
        let lines = REGIONS * self.size;
        (lines..self.groups.len())
            .chain(0..lines)
            .filter(|&group| position.wanting >> group & 1 == 1)
            .map(|group| (group, self.groups[group] & position.open))
    }

    /// A group that has no queen and no room for one.
    pub fn emptied(&self, position: &Position) -> Option<usize> {
        self.wanting(position).find(|(_, left)| left.is_empty()).map(|(group, _)| group)
    }
}

impl Position {
    pub fn is_solved(&self) -> bool {
        self.wanting == 0
    }
}
