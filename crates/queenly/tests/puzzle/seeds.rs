//! What a seed makes is a promise. A change that fails here breaks users' sheets and scripts.

use std::collections::HashSet;

use queenly::Unwatched;
use queenly::puzzle::{Difficulty, Generator, Kind, PuzzleError};

#[test]
fn every_seed_makes_what_it_always_has() {
    let sums = Kind::ALL.iter().map(|&kind| {
        let mut sum = crc32fast::Hasher::new();
        for (size, &difficulty) in
            Generator::SIZES.flat_map(|size| Difficulty::ALL.iter().map(move |level| (size, level)))
        {
            let generator = Generator::new(kind, size, difficulty, u64::MAX - size as u64);
            for puzzle in generator.into_iter().flatten().take(3) {
                sum.update(puzzle.to_string().as_bytes());
            }
        }
        sum.finalize()
    });
    assert_eq!(Vec::from_iter(sums), [4_088_479_959, 1_057_312_672]);
}

#[test]
fn a_sheet_has_no_puzzle_twice() {
    for &kind in Kind::ALL {
        let puzzles = Generator::new(kind, 5, Difficulty::Easy, 0).unwrap().take(60);
        assert_eq!(HashSet::<_>::from_iter(puzzles).len(), 60);
    }
}

#[test]
fn a_small_board_runs_out_and_says_so() {
    let mut generator = Generator::new(Kind::Classic, 5, Difficulty::Easy, 0).unwrap();
    let error = std::iter::repeat_with(|| generator.next_with(&Unwatched)).find_map(Result::err);
    assert!(matches!(error, Some(PuzzleError::Exhausted { made: 60.., .. })), "{error:?}");
}

#[test]
fn what_cannot_be_had_is_refused_with_the_reason() {
    let refusal =
        |size, level| Generator::new(Kind::Classic, size, level, 0).unwrap_err().to_string();
    assert!(refusal(4, Difficulty::Easy).contains("N = 5 to 12, not 4"));
    assert!(refusal(13, Difficulty::Easy).contains("N = 5 to 12, not 13"));
    assert!(refusal(5, Difficulty::Hard).contains("Take N = 6 or more"));
}
