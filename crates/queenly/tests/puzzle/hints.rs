use std::collections::BTreeSet;
use std::ops::ControlFlow;

use queenly::explain::{self, Language};
use queenly::puzzle::*;
use queenly::{Board, Progress, Random, Square, Unwatched};

use crate::plain;

/// Holds a deduction to its own stated reason, without looking at any solution.
fn check_reason(puzzle: &Puzzle, step: &Deduction, queens: &[Square], crosses: &[Square]) {
    let is_in = |groups: &[Group], at: Square| groups.iter().any(|&group| puzzle.holds(group, at));
    let left_in = |groups: &[Group], queens: &[Square]| {
        let open = plain::open(puzzle, queens, crosses);
        Vec::from_iter(open.into_iter().filter(|&at| is_in(groups, at)))
    };
    let open = plain::open(puzzle, queens, crosses);
    assert!(step.crosses.iter().chain(&step.queen).all(|at| open.contains(at)));
    assert_eq!(step.crosses.is_empty(), step.queen.is_some());
    assert!(queens.iter().all(|&queen| !is_in(&step.groups, queen)));
    if step.rung != Rung::Chain {
        assert_eq!(step.because, left_in(&step.groups, queens));
    }
    match step.rung {
        Rung::LastSquare => assert_eq!(step.because, step.queen.as_slice()),
        Rung::Confined | Rung::Pigeonhole => {
            assert_eq!(BTreeSet::from_iter(&step.groups).len(), step.within.len());
            assert!(step.because.iter().all(|&at| is_in(&step.within, at)));
            assert!(
                step.crosses.iter().all(|&at| is_in(&step.within, at) && !is_in(&step.groups, at))
            );
        }
        _ => {
            for &cross in &step.crosses {
                let forced = if step.rung == Rung::Chain { &step.because[..] } else { &[] };
                let trial = [queens, &[cross], forced].concat();
                assert!(trial.iter().all(|&queen| !is_in(&step.groups, queen)));
                assert_eq!(left_in(&step.groups, &trial), []);
            }
        }
    }
}

/// Follows the hints to the end. Gives the queens, and the rungs that were used.
fn follow(puzzle: &Puzzle, solutions: &[Vec<Square>]) -> (Vec<Square>, BTreeSet<Rung>) {
    let (mut queens, mut crosses) = (plain::given(puzzle), Vec::new());
    let (mut rungs, mut solutions) = (BTreeSet::new(), solutions.to_vec());
    loop {
        let hint = puzzle.hint(&queens, &crosses, &Unwatched).unwrap();
        let [english, chinese] = [Language::English, Language::Chinese]
            .map(|language| explain::puzzle::hint(&hint, puzzle, language));
        assert!(english.ends_with('.') && chinese.ends_with('。') && !english.contains("  "));
        match hint {
            Hint::Deduction(step) => {
                check_reason(puzzle, &step, &queens, &crosses);
                for solution in &solutions {
                    assert!(step.queen.is_none_or(|queen| solution.contains(&queen)), "{puzzle}");
                    assert!(step.crosses.iter().all(|at| !solution.contains(at)), "{puzzle}");
                }
                rungs.insert(step.rung);
                queens.extend(step.queen);
                crosses.extend(step.crosses);
            }
            Hint::Reveal(queen) => {
                solutions.retain(|solution| solution.contains(&queen));
                rungs.insert(Rung::Chain);
                queens.push(queen);
            }
            Hint::Solved => break,
            other => panic!("{other:?} in\n{puzzle}"),
        }
    }
    queens.sort();
    (queens, rungs)
}

fn check_made(kind: Kind) {
    let mut checked = 0;
    for (size, seeds) in Generator::SIZES.zip([60, 70, 70, 70, 60, 20, 8, 4]) {
        for (&difficulty, seed) in
            Difficulty::ALL.iter().flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
        {
            if size < Generator::least_size(kind, difficulty) {
                continue;
            }
            let puzzle = Generator::new(kind, size, difficulty, seed).unwrap().next().unwrap();
            let solutions = plain::solutions(&puzzle);
            assert_eq!(solutions.len(), 1, "{puzzle}");
            let (queens, rungs) = follow(&puzzle, &solutions);
            assert_eq!(queens, solutions[0]);
            assert_eq!(rungs.last().unwrap().difficulty(), Some(difficulty), "{puzzle}");
            assert_eq!(puzzle.difficulty(), Some(difficulty));
            for level in [Difficulty::Easy, Difficulty::Medium] {
                assert_eq!(plain::yields_to(&puzzle, level), level >= difficulty, "{puzzle}");
            }
            assert!((0..size).all(|region| plain::is_connected(&puzzle, region)), "{puzzle}");
            match kind {
                Kind::Classic => {
                    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle.clues()))
                }
                _ => assert_eq!(read(&puzzle.to_string()), Ok(Some(vec![puzzle]))),
            }
            checked += 1;
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_thousand_classic_puzzles_have_one_solution_true_hints_and_their_difficulty() {
    check_made(Kind::Classic);
}

#[test]
fn a_thousand_region_puzzles_have_one_solution_true_hints_and_their_difficulty() {
    check_made(Kind::Regions);
}

/// Scattered regions or blocked squares: it may have any number of solutions.
fn scattered(random: &mut Random) -> Puzzle {
    let size = 4 + random.below(4);
    if random.below(2) == 0 {
        let mut board = Board::new(size).unwrap();
        for _ in 0..2 * size {
            board.block(Square::new(random.below(size), random.below(size))).unwrap();
        }
        return Puzzle::classic(board).unwrap();
    }
    let mut cells: Vec<usize> =
        (0..size * size).map(|cell| if cell < size { cell } else { random.below(size) }).collect();
    random.shuffle(&mut cells);
    Regions::new(&Vec::from_iter(cells.chunks(size).map(<[usize]>::to_vec))).unwrap().into()
}

#[test]
fn any_puzzle_is_counted_listed_and_hinted_as_the_plain_search_has_it() {
    let (mut random, mut used) = (Random::new(1), BTreeSet::new());
    for _ in 0..600 {
        let puzzle = scattered(&mut random);
        let solutions = plain::solutions(&puzzle);
        let columns = |queens: &Vec<Square>| Vec::from_iter(queens.iter().map(|at| at.column));
        assert_eq!(
            Vec::from_iter(puzzle.solutions()),
            Vec::from_iter(solutions.iter().map(columns))
        );
        assert_eq!(puzzle.count(u64::MAX, &Unwatched), Ok(solutions.len() as u64));
        assert!(solutions.len() == 1 || puzzle.difficulty().is_none());
        if solutions.is_empty() {
            assert_eq!(puzzle.hint(&[], &[], &Unwatched), Ok(Hint::Impossible));
            continue;
        }
        let (queens, rungs) = follow(&puzzle, &solutions);
        assert!(solutions.contains(&queens));
        used.extend(rungs);
    }
    assert_eq!(Vec::from_iter(used), Rung::ALL);
}

#[test]
fn a_mistake_is_named_exactly_when_the_marks_allow_no_solution() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let puzzle = scattered(&mut random);
        let (solutions, mut open) = (plain::solutions(&puzzle), plain::open(&puzzle, &[], &[]));
        random.shuffle(&mut open);
        let (queens, rest) = open.split_at(random.below(3));
        let crosses = &rest[..random.below(6)];
        let keeps = |solution: &Vec<Square>| queens.iter().all(|at| solution.contains(at));
        let agrees = |solution: &Vec<Square>| {
            keeps(solution) && crosses.iter().all(|at| !solution.contains(at))
        };
        let is_live = solutions.iter().any(agrees);
        match puzzle.hint(queens, crosses, &Unwatched).unwrap() {
            Hint::Impossible => assert!(solutions.is_empty()),
            Hint::Clash(Clash { queens: [one, other], .. }) => {
                assert!(plain::rules_out(&puzzle, one, other))
            }
            Hint::WrongQueen { square, .. } => {
                assert!(queens.contains(&square) && !solutions.iter().any(keeps))
            }
            Hint::WrongCross(square) => {
                assert!(crosses.contains(&square) && !is_live && solutions.iter().any(keeps))
            }
            _ => assert!(is_live),
        }
        let all = plain::open(&puzzle, &[], &[]).len();
        assert_eq!(
            puzzle.ruled_out(queens).len(),
            all - queens.len() - plain::open(&puzzle, queens, &[]).len()
        );
        let is_clash = queens.len() == 2 && plain::rules_out(&puzzle, queens[0], queens[1]);
        assert_eq!(puzzle.clashes(queens).len(), usize::from(is_clash));
    }
}

#[test]
fn hints_read_as_sentences() {
    let puzzle = Puzzle::from(Regions::from_letters(&["AABB", "ACBB", "CCDB", "CDDD"]).unwrap());
    let say = |queens: &[&str], language| {
        let queens = Vec::from_iter(queens.iter().map(|name| Square::from_name(name, 4).unwrap()));
        explain::puzzle::hint(&puzzle.hint(&queens, &[], &Unwatched).unwrap(), &puzzle, language)
    };
    assert_eq!(say(&["a4", "b3"], Language::English), "The queens on a4 and b3 touch at a corner.");
    assert_eq!(say(&["c4", "d2"], Language::Chinese), "c4 和 d2 的皇后同在区域 B。");
    assert_eq!(
        say(&["b3"], Language::English),
        "Take back the queen on b3: she leaves region A with no square."
    );
    assert_eq!(
        say(&["b4"], Language::English),
        "Put a queen on d3: it is the only square left in rank 3."
    );
}

#[test]
fn a_long_count_can_be_stopped_and_a_bad_square_is_an_error() {
    let stripes =
        Puzzle::from(Regions::new(&Vec::from_iter((0..26).map(|row| vec![row; 26]))).unwrap());
    let stop = |_: Progress| ControlFlow::Break(());
    assert_eq!(stripes.count(u64::MAX, &stop), Err(PuzzleError::Stopped));
    assert!(stripes.solve(&Unwatched).unwrap().is_some());
    assert!(stripes.hint(&[Square::new(0, 26)], &[], &Unwatched).is_err());
}
