//! The exact search: it finds a solution of a [`Cover`], or proves that there is none.
//!
//! ```text
//! while a required line has no queen:
//!     if one has no square left:    take back the last guess, and strike its square
//!     else if one has just one:     put a queen there
//!     else:                         guess a square of a line that has the fewest
//! ```
//!
//! Invariant: a square is alive unless it is on the trail, and each line's count is the number of
//! its living squares, plus [`SETTLED`] if it needs no queen.

use super::cover::Cover;
use super::meter::{Halt, Meter};
use crate::{Random, Square};

/// Keeps a line that needs no queen from ever looking tight. Twice this still fits a count.
const SETTLED: u32 = 1 << 30;
/// The most lines that are compared for one guess.
const RIVALS: usize = 32;

pub(super) struct Exact<'a> {
    cover: &'a Cover,
    /// Picks the square to guess, where a random solution is wanted.
    random: Option<Random>,
    alive: Vec<bool>,
    counts: Vec<u32>,
    /// The struck squares, in order.
    trail: Stack,
    /// Lines that had one square or none when they last lost one.
    urgent: Stack,
    queens: Vec<u32>,
    guesses: Vec<Guess>,
}

/// How many queens stood, and how many squares were struck, before a guess.
struct Guess {
    queens: usize,
    struck: usize,
}

impl<'a> Exact<'a> {
    pub fn new(cover: &'a Cover, random: Option<Random>) -> Exact<'a> {
        let count = |line| cover.members(line).len() as u32;
        let mut counts: Vec<u32> = (0..cover.lines).map(count).collect();
        counts[cover.required..].iter_mut().for_each(|count| *count += SETTLED);
        let mut urgent = Stack::new(2 * cover.required);
        for (line, &count) in counts[..cover.required].iter().enumerate() {
            urgent.push_if(count <= 1, line as u32);
        }
        Exact {
            cover,
            random,
            alive: vec![true; cover.squares.len()],
            counts,
            trail: Stack::new(cover.squares.len()),
            urgent,
            queens: Vec::with_capacity(cover.required),
            guesses: Vec::new(),
        }
    }

    /// Goes on from where the meter last halted it, to the squares of a solution or to `None`.
    pub fn resume(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Halt> {
        loop {
            let mut work = 16;
            let struck = self.trail.len;
            let is_open = match self.urgent.pop() {
                Some(line) if self.counts[line as usize] >= SETTLED => continue,
                Some(line) => {
                    let only = self.living(line as usize).next();
                    only.is_some_and(|square| self.place(square))
                }
                None => {
                    let Some(square) = self.choose(&mut work) else {
                        let square = |&number: &u32| self.cover.squares[number as usize];
                        return Ok(Some(self.queens.iter().map(square).collect()));
                    };
                    self.guesses.push(Guess { queens: self.queens.len(), struck });
                    self.place(square)
                }
            };
            work += 4 * (self.trail.len - struck);
            if !is_open && !self.take_back() {
                return Ok(None);
            }
            meter.spend(work)?;
        }
    }

    fn living(&self, line: usize) -> impl Iterator<Item = u32> + '_ {
        self.cover.members(line).iter().copied().filter(|&square| self.alive[square as usize])
    }

    /// Puts a queen down, and says whether every required line still has a square or a queen.
    #[inline]
    fn place(&mut self, square: u32) -> bool {
        let struck = self.trail.len;
        self.queens.push(square);
        for line in self.cover.lines_of[square as usize] {
            self.counts[line as usize] += SETTLED;
            for &other in self.cover.members(line as usize) {
                self.trail.push_if(std::mem::take(&mut self.alive[other as usize]), other);
            }
        }
        self.count_out(struck)
    }

    /// Takes the squares that were struck from `first` on out of their lines' counts.
    #[inline]
    fn count_out(&mut self, first: usize) -> bool {
        let mut is_open = true;
        for &square in self.trail.since(first) {
            let [row, column, diagonals @ ..] = self.cover.lines_of[square as usize];
            for line in [row, column] {
                let count = &mut self.counts[line as usize];
                *count -= 1;
                is_open &= *count != 0;
                self.urgent.push_if(*count == 1, line);
            }
            for line in diagonals {
                self.counts[line as usize] -= 1;
            }
        }
        is_open
    }

    /// Returns to just before the last guess and strikes its square. False if no guess is left.
    fn take_back(&mut self) -> bool {
        let Some(guess) = self.guesses.pop() else { return false };
        let refuted = self.queens[guess.queens];
        for queen in self.queens.drain(guess.queens..) {
            for line in self.cover.lines_of[queen as usize] {
                self.counts[line as usize] -= SETTLED;
            }
        }
        for &square in self.trail.since(guess.struck) {
            self.alive[square as usize] = true;
            for line in self.cover.lines_of[square as usize] {
                self.counts[line as usize] += 1;
            }
        }
        (self.trail.len, self.urgent.len) = (guess.struck, 0);
        self.alive[refuted as usize] = false;
        self.trail.push_if(true, refuted);
        // Nothing is guessed while a line is down to one square, so this empties none.
        self.count_out(guess.struck)
    }

    /// The square to guess, or `None` if every required line has its queen.
    fn choose(&mut self, work: &mut usize) -> Option<u32> {
        let counts = &self.counts[..self.cover.required];
        let fewest = counts.iter().copied().min().filter(|&fewest| fewest < SETTLED)?;
        *work += counts.len();
        // Of the tightest lines, the one whose squares strike the most makes the smallest tree.
        let tightest = (0..counts.len()).filter(|&line| counts[line] == fewest).take(RIVALS);
        let line = tightest.max_by_key(|&line| {
            let members = self.cover.members(line);
            *work += 2 * members.len();
            // A product in place of a filter, for the same reason as in `Stack`.
            let reach = |&square: &u32| u64::from(self.alive[square as usize]) * self.reach(square);
            members.iter().map(reach).sum::<u64>()
        })?;
        // Of its squares, the one that strikes the fewest is the likeliest to be in a solution.
        match self.random.as_mut().map(|random| random.below(fewest as usize)) {
            Some(index) => self.living(line).nth(index),
            None => self.living(line).min_by_key(|&square| self.reach(square)),
        }
    }

    /// How much a queen here would strike. A square on her diagonal counts twice, since both its row
    /// and its column still need a queen.
    #[inline]
    fn reach(&self, square: u32) -> u64 {
        let count = |line: u32| self.counts[line as usize] % SETTLED;
        let [row, column, diagonal, anti] = self.cover.lines_of[square as usize].map(count);
        u64::from(row + column + 2 * (diagonal + anti))
    }
}

/// A stack of fixed size. Whether a square is alive cannot be predicted, so the inner loops push
/// without a branch.
struct Stack {
    items: Vec<u32>,
    len: usize,
}

impl Stack {
    fn new(capacity: usize) -> Stack {
        Stack { items: vec![0; capacity + 1], len: 0 }
    }

    #[inline]
    fn push_if(&mut self, wanted: bool, item: u32) {
        self.items[self.len] = item;
        self.len += usize::from(wanted);
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        Some(self.items[self.len])
    }

    #[inline]
    fn since(&self, first: usize) -> &[u32] {
        &self.items[first..self.len]
    }
}

#[cfg(test)]
mod tests {
    use super::super::{endgame::Endgame, open::Open};
    use super::*;
    use crate::{Board, Unwatched};

    #[test]
    fn agrees_with_the_endgame_search_however_often_it_is_halted() {
        let mut verdicts = [0, 0];
        for seed in 0..300 {
            let random = &mut Random::new(seed);
            let size = 6 + random.below(18);
            let mut board = Board::new(size).unwrap();
            for square in (0..size * size).filter(|_| random.below(size) >= 6) {
                board.block(Square::new(square / size, square % size)).unwrap();
            }
            let meter = &mut Meter::new(&Unwatched);
            let open = Open::new(&board, board.queens(), meter).unwrap().unwrap();
            let solvable = Endgame::new(&open).unwrap().search(meter).unwrap().is_some();
            verdicts[usize::from(solvable)] += 1;

            let whole = Cover::new(&open, size, meter).unwrap().unwrap();
            let mut search = Exact::new(&whole, (seed % 2 == 0).then(|| random.clone()));
            let mut turns =
                std::iter::repeat_with(|| meter.within(100, |meter| search.resume(meter)));
            assert_eq!(turns.find_map(Result::unwrap).unwrap().is_some(), solvable, "{board}");

            let part = Cover::new(&open, 5, meter).unwrap().unwrap();
            assert!(
                !solvable || Exact::new(&part, None).resume(meter).unwrap().is_some(),
                "{board}"
            );
        }
        assert!(verdicts.iter().all(|&count| count >= 50), "{verdicts:?}");
    }
}
