//! Which terms of the sum are computed, and how many each stands for.
//!
//! White queens stand on the even rows `u` with the even columns `x`, and on the odd rows `v` with
//! the odd columns `y`; black ones take the rest. Sets fall into numbered *classes*, and a unit
//! `(u, v)` takes only the column sets whose class is at most that of `u`. docs/counting.md derives
//! the weights. A set *ties* if a symmetry that would have doubled its weight leaves it where it is.
//! Weights are in twelfths, since a tie of three classes gives thirds.

use super::grid::Grid;
use super::sets::Set;

pub const TWELFTHS: u128 = 12;
/// The class of a set that every unit takes, and that ties with none.
pub const UNCLASSED: u16 = 0;

#[derive(Clone, Copy)]
pub enum Symmetry {
    /// Given queens or blocked squares leave none.
    None,
    /// An odd board, with this many even lines. Mirrors keep parity, so `u` and `y` are each the larger
    /// of itself and its mirror image; by transposition, `x` is in no higher class than `u`.
    Odd { lines: u32 },
    /// An even board, with this many lines of each parity. `u` is in the highest class of the four.
    /// Classes are closed under rotation, so a unit takes every rotation of its rows.
    Even { lines: u32 },
}

/// The board's rows for the four quarters: white's and then black's, each with those that go with
/// even columns first.
pub type Rows = [[u32; 2]; 2];

/// One way to share the rows between the colours.
pub struct Term {
    pub rows: Rows,
    /// For each colour, whether its rows are those of the term before, one line lower. Its counts
    /// are then the same.
    pub repeats: [bool; 2],
}

impl Term {
    /// The colours that need a new matrix.
    pub fn new_colours(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&colour| !self.repeats[colour])
    }
}

/// The terms that one `(u, v)` stands for.
pub struct Unit {
    pub terms: Vec<Term>,
    /// A cell's weight, by whether its `x` and its `y` tie.
    pub weights: [[u64; 2]; 2],
}

pub fn mirror(set: Set, lines: u32) -> Set {
    set.reverse_bits().unbounded_shr(Set::BITS - lines)
}

fn rotate(bits: u32, lines: u32) -> u32 {
    (bits << 1 | bits >> (lines - 1)) & ((1 << lines) - 1)
}

/// The rotations of a set, in order, the set itself first.
pub fn rotations(set: Set, lines: u32) -> impl Iterator<Item = Set> {
    let next = move |&set: &Set| Some(rotate(set.into(), lines) as Set);
    std::iter::successors(Some(set), next).take(lines as usize)
}

/// What the rows of an even board become when they are rotated by pairs, mirrored in row 0, and, if
/// the colours have as many each, given to the other colour. The plain rotations come first.
fn images(u: Set, v: Set, lines: u32) -> impl Iterator<Item = (Set, Set)> {
    let all = (1 << lines) - 1;
    let swaps = if 2 * u.count_ones() == lines { 2 } else { 1 };
    let mirrored = (rotate(mirror(u, lines).into(), lines) as Set, mirror(v, lines));
    [0, all].into_iter().take(swaps).flat_map(move |swap| {
        [(u, v), mirrored]
            .into_iter()
            .flat_map(move |(u, v)| rotations(u ^ swap, lines).zip(rotations(v ^ swap, lines)))
    })
}

impl Symmetry {
    pub fn of(grid: &Grid) -> Symmetry {
        let lines = grid.rows[0].count_ones();
        match grid.size % 2 {
            _ if !grid.is_empty => Symmetry::None,
            1 => Symmetry::Odd { lines },
            _ => Symmetry::Even { lines },
        }
    }

    /// The one set that stands for all the images of this one. On an odd board, it is of even lines.
    pub fn leader(self, set: Set) -> Set {
        match self {
            Symmetry::None => set,
            Symmetry::Odd { lines } => set.max(mirror(set, lines)),
            Symmetry::Even { lines } => {
                images(set, 0, lines).fold(set, |most, image| most.max(image.0))
            }
        }
    }

    /// Whether this pair stands for its images. `u` is a leader.
    pub fn is_unit(self, u: Set, v: Set) -> bool {
        match self {
            Symmetry::Even { lines } => images(u, v, lines).all(|image| image <= (u, v)),
            _ => true,
        }
    }

    /// How many terms a unit has.
    pub fn terms(self, u: Set, v: Set) -> usize {
        let Symmetry::Even { lines } = self else { return 1 };
        let rotated = rotations(u, lines).zip(rotations(v, lines));
        2 * (1 + rotated.skip(1).take_while(|&pair| pair != (u, v)).count())
    }

    pub fn unit(self, grid: &Grid, u: Set, v: Set, v_ties: bool) -> Unit {
        let white = [grid.on_board(u, 0), grid.on_board(v, 1)];
        let black = [grid.on_board(grid.rows[1] ^ v, 1), grid.on_board(grid.rows[0] ^ u, 0)];
        let mut terms = vec![Term { rows: [white, black], repeats: [false; 2] }];
        for before in 0..self.terms(u, v) - 1 {
            // Every row moves down, and the last comes round to the top. Only its colour changes.
            let rows =
                terms[before].rows.map(|rows| rows.map(|rows| rotate(rows, grid.size as u32)));
            terms.push(Term { rows, repeats: rows.map(|[a, b]| (a | b) & 1 == 0) });
        }

        let whole = TWELFTHS as u64;
        let weights = match self {
            Symmetry::None => [[whole; 2]; 2],
            Symmetry::Odd { lines } => {
                let rows = if mirror(u, lines) == u { 1 } else { 2 };
                [2, 1].map(|transposes| [2, 1].map(|columns| whole * rows * transposes * columns))
            }
            Symmetry::Even { lines } => {
                let fixed = images(u, v, lines).filter(|&image| image == (u, v)).count();
                let necklaces = (images(u, v, lines).count() / fixed / (terms.len() / 2)) as u64;
                let colours = if 2 * u.count_ones() == lines { 1 } else { 2 };
                let weight =
                    |ties: u64| whole * 2 * colours * necklaces / (1 + u64::from(v_ties) + ties);
                [[weight(0), weight(1)], [weight(1), weight(2)]]
            }
        };
        Unit { terms, weights }
    }
}
