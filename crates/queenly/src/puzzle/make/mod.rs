//! The generator. What a seed makes is a promise: the same on every platform and in every later
//! version. `tests/puzzle/seeds.rs` holds it to that.

mod classic;
mod grow;
mod plan;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::error::PuzzleError;
use super::model::Puzzle;
use super::terms::{Difficulty, Kind};
use crate::{Control, Progress, Random, Square, Symmetry, Unwatched};
use plan::Plan;

/// After so many attempts in a row that give nothing new, a size is taken to have run out.
const MOST_ATTEMPTS: usize = 20_000;

/// Makes puzzles that have exactly one solution and need no guess. No two are alike, even after a
/// turn or a flip.
///
/// ```
/// use queenly::puzzle::{Difficulty, Generator, Kind};
///
/// for puzzle in Generator::new(Kind::Regions, 8, Difficulty::Hard, 7)?.take(3) {
///     assert_eq!(puzzle.solutions().count(), 1);
///     assert_eq!(puzzle.difficulty(), Some(Difficulty::Hard));
/// }
/// # Ok::<(), queenly::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    plan: Plan,
    random: Random,
    made: BTreeSet<Vec<u8>>,
}

impl Generator {
    /// The sizes that are made.
    pub const SIZES: RangeInclusive<usize> = 5..=12;

    /// The puzzles of this seed.
    ///
    /// # Errors
    /// If the size is not among [`Generator::SIZES`], or is too small for the difficulty.
    pub fn new(
        kind: Kind,
        size: usize,
        difficulty: Difficulty,
        seed: u64,
    ) -> Result<Generator, PuzzleError> {
        if !Generator::SIZES.contains(&size) {
            return Err(PuzzleError::SizeNotMade { size });
        }
        let least = Generator::least_size(kind, difficulty);
        if size < least {
            return Err(PuzzleError::TooSmall { kind, size, difficulty, least });
        }
        // One seed must not hide the same solution at each difficulty.
        let salt = (kind as u64) << 60 | (difficulty as u64) << 56;
        let plan = Plan { kind, size, difficulty };
        Ok(Generator { plan, random: Random::new(seed ^ salt), made: BTreeSet::new() })
    }

    /// The smallest size at which such puzzles are made.
    pub fn least_size(kind: Kind, difficulty: Difficulty) -> usize {
        match (kind, difficulty) {
            (Kind::Classic, Difficulty::Hard) => 6,
            _ => *Generator::SIZES.start(),
        }
    }

    /// The next puzzle, unless `control` says stop.
    ///
    /// # Errors
    /// [`PuzzleError::Exhausted`] when a small board has no more, and [`PuzzleError::Stopped`].
    pub fn next_with(&mut self, control: &dyn Control) -> Result<Puzzle, PuzzleError> {
        let Plan { kind, size, difficulty } = self.plan;
        for _ in 0..MOST_ATTEMPTS {
            if control.report(Progress::UNKNOWN).is_break() {
                return Err(PuzzleError::Stopped);
            }
            let puzzle = match kind {
                Kind::Classic => classic::attempt(self.plan, &mut self.random),
                Kind::Regions => grow::attempt(self.plan, &mut self.random),
            };
            if let Some(puzzle) = puzzle.filter(|puzzle| self.made.insert(shape(puzzle))) {
                let solutions = puzzle.count(2, &Unwatched)?;
                assert_eq!(solutions, 1, "the exact search agrees with the deducer:\n{puzzle}");
                return Ok(puzzle);
            }
        }
        Err(PuzzleError::Exhausted { kind, size, difficulty, made: self.made.len() })
    }
}

impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        self.next_with(&Unwatched).ok()
    }
}

/// What a puzzle has in common with its turns and flips, and with no other.
fn shape(puzzle: &Puzzle) -> Vec<u8> {
    let (size, clues) = (puzzle.size(), puzzle.clues());
    let image = |symmetry: Symmetry| {
        let mut met = Vec::new();
        let mark = |cell: usize| {
            let square = symmetry.apply(Square::new(cell / size, cell % size), size);
            let Some(region) = puzzle.regions().and_then(|regions| regions.at(square)) else {
                return u8::from(clues.has_queen(square)) + 2 * u8::from(clues.is_blocked(square));
            };
            if !met.contains(&region) {
                met.push(region);
            }
            met.iter().take_while(|&&other| other != region).count() as u8
        };
        (0..size * size).map(mark).collect::<Vec<u8>>()
    };
    Symmetry::ALL.into_iter().map(image).min().unwrap_or_default()
}
