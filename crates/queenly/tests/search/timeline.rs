use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenly::search::{By, Event, Method, Options, Search};
use queenly::timeline::{Frame, Goal, Outcome, Timeline};
use queenly::{Board, Square};

use crate::common::random_board;

fn timeline(n: usize, method: Method) -> Timeline {
    Timeline::new(&Board::new(n).unwrap(), method, Options::default()).unwrap()
}

/// Every moment of a search, played straight through, without "show tries" and with.
fn play(mut timeline: Timeline) -> Vec<[Frame; 2]> {
    let mut frames = Vec::new();
    loop {
        frames.push([false, true].map(|show_tries| {
            timeline.set_show_tries(show_tries);
            timeline.frame()
        }));
        if timeline.is_at_end() {
            return frames;
        }
        timeline.go(Goal::Forward(1));
    }
}

/// Where `goal` leads from `frames[now]`, by looking through the frames.
fn expected(frames: &[&Frame], now: usize, goal: Goal) -> usize {
    let here = frames[now];
    let first = |from: usize, test: &dyn Fn(&Frame) -> bool| {
        (from..frames.len()).find(|&at| test(frames[at])).unwrap_or(frames.len() - 1)
    };
    let step = |step: u64| first(0, &|frame| frame.step >= step);
    let next_solution = first(now + 1, &|frame| frame.solution().is_some());
    let next_backtrack = first(now + 1, &|frame| {
        matches!(frame.action, Some(Event::Remove { .. } | Event::Restart { .. }))
    });
    match goal {
        Goal::Start | Goal::Solution(0) => 0,
        Goal::End => frames.len() - 1,
        Goal::Forward(0) | Goal::Play(0) | Goal::Back(0) => now,
        Goal::Step(number) => step(number),
        Goal::Forward(steps) => step(here.step + steps),
        Goal::Play(steps) => step(here.step + steps).min(next_solution),
        Goal::Back(steps) => {
            step((here.step + u64::from(step(here.step) < now)).saturating_sub(steps))
        }
        Goal::Position(position) => first(0, &|frame| frame.position == position),
        Goal::Try(number) => first(0, &|frame| frame.counters.tries >= number),
        Goal::Solution(number) => first(0, &|frame| frame.counters.solutions == number),
        Goal::NextSolution => next_solution,
        Goal::PreviousSolution => {
            (0..now).rfind(|&at| frames[at].solution().is_some()).unwrap_or(0)
        }
        Goal::NextBacktrack => next_backtrack,
        Goal::Over if !here.method.is_exhaustive() => next_backtrack,
        Goal::Over if here.queens.len() == here.given => step(here.step + 1),
        Goal::Over => first(now, &|frame| frame.queens.len() < here.queens.len()),
        _ => unimplemented!("{goal:?} has no model here"),
    }
}

fn goal(kind: u8, number: u64, frames: &[&Frame]) -> Goal {
    match kind {
        0 => Goal::Start,
        1 => Goal::End,
        2 => Goal::Step(number),
        3 => Goal::Forward(number % 20),
        4 => Goal::Play(number),
        5 => Goal::Back(number % 20),
        6 => Goal::Position(frames[number as usize % frames.len()].position),
        7 => Goal::Try(number),
        8 => Goal::Solution(number % 6),
        9 => Goal::NextSolution,
        10 => Goal::PreviousSolution,
        11 => Goal::NextBacktrack,
        _ => Goal::Over,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_walk_gives_the_state_of_playing_straight_there(
        seed in any::<u64>(),
        walk in prop::collection::vec((0..13u8, 0..1500u64, any::<bool>(), 0..400u64), 1..30),
    ) {
        for &method in Method::ALL {
            let largest = match method { Method::Brute => 4, Method::Permute => 6, _ => 7 };
            let by = By::ALL[seed as usize % 2];
            let options = Options::default().by(by).seed(seed).sideways(5).restarts(3);
            let mut timeline = Timeline::new(&random_board(seed, largest), method, options).unwrap();
            let played = play(timeline.clone());
            let mut now = 0;
            for &(kind, number, show_tries, budget) in &walk {
                let frames: Vec<&Frame> = played.iter().map(|both| &both[usize::from(show_tries)]).collect();
                let goal = goal(kind, number, &frames);
                timeline.set_show_tries(show_tries);
                timeline.aim(goal);
                while !timeline.run(budget) {}
                now = expected(&frames, now, goal);
                // A plot has fewer points once the search is known to be long.
                let mut frame = timeline.frame();
                frame.history = frames[now].history.clone();
                prop_assert_eq!(&frame, frames[now], "{} {:?}", method, goal);
                let gallery = timeline.solutions().iter().map(|found| &found.solution);
                prop_assert!(gallery.eq(frames[..=now].iter().filter_map(|frame| frame.solution())));
            }
        }
    }
}

#[test]
fn frames_follow_the_events() {
    for (seed, method) in
        (0..25).flat_map(|seed| Method::ALL.iter().map(move |&method| (seed, method)))
    {
        let board = random_board(seed, if method == Method::Brute { 4 } else { 6 });
        let options = Options::default().by(By::ALL[seed as usize % 2]).seed(seed).restarts(1);
        let mut search = Search::with_options(&board, method, options).unwrap();
        for [_, frame] in play(Timeline::new(&board, method, options).unwrap()) {
            for event in frame.action.iter().chain(&frame.verdict) {
                assert_eq!(search.next().as_ref(), Some(event));
            }
            if frame.ending.is_some() {
                assert_eq!(search.next(), None);
            }
            assert_eq!((frame.counters, frame.fraction), (search.counters(), search.fraction()));
            let n = frame.size;
            for square in (0..n * n).map(|at| Square::new(at / n, at % n)) {
                let attacked = frame.queens.iter().any(|queen| queen.attacks(square));
                assert_eq!(frame.is_attacked(square), attacked);
            }
        }
        assert!(search.ending().is_some());
    }
}

#[test]
fn first_solution_of_eight_is_step_218() {
    let mut timeline = timeline(8, Method::Backtrack);
    timeline.go(Goal::Play(1_000));
    assert_eq!((timeline.step(), timeline.solutions()[0].number), (218, 1));
    timeline.set_show_tries(true);
    assert_eq!((timeline.step(), timeline.last_step()), (876 + 105, None));
}

#[test]
fn tree_holds_the_line_and_what_was_refuted_beside_it() {
    let mut timeline = timeline(4, Method::Backtrack);
    timeline.go(Goal::Solution(2));
    let tree = timeline.frame().tree;
    let top: Vec<_> = tree[0].iter().map(|at| (at.outcome, at.placements, at.solutions)).collect();
    assert_eq!(top, [(Outcome::DeadEnd, 4, 0), (Outcome::Solved, 4, 1), (Outcome::Current, 4, 1)]);
    assert_eq!(tree.iter().map(Vec::len).collect::<Vec<_>>(), [3, 1, 4, 2]);
    for branch in tree.iter().flatten() {
        timeline.go(Goal::Try(branch.tried));
        assert_eq!(timeline.frame().focus(), Some(branch.square));
    }
}

#[test]
fn long_run_thins_its_keyframes_and_still_goes_back() {
    let mut straight = timeline(13, Method::Backtrack);
    let mut walked = straight.clone();
    walked.set_show_tries(true);
    walked.go(Goal::Step(20_000_000));
    assert!(walked.counters().solutions > Timeline::GALLERY as u64);
    assert_eq!(walked.solutions().len(), Timeline::GALLERY);
    let last = walked.frame();
    walked.go(Goal::Back(1));
    walked.go(Goal::Forward(1));
    assert_eq!(walked.frame(), last);
    walked.set_show_tries(false);
    for step in [0, 1, 12_345, 300_000] {
        straight.go(Goal::Step(step));
        walked.aim(Goal::Step(step));
        assert!(walked.run(20_000_000 / 100), "a keyframe is near step {step}");
        assert_eq!(walked.frame(), straight.frame());
    }
}

#[test]
fn endless_way_is_gone_in_slices_and_can_be_cancelled() {
    let mut timeline = timeline(30, Method::Brute);
    timeline.aim(Goal::NextSolution);
    assert!(!timeline.run(1_000) && timeline.is_under_way());
    assert_eq!((timeline.step(), timeline.furthest()), (1_001, 1_001));
    timeline.cancel();
    assert!(timeline.run(1_000));
    assert_eq!(timeline.step(), 1_001);
}

#[test]
fn board_too_large_to_show_is_refused() {
    let board = Board::new(Timeline::MAX_SIZE + 1).unwrap();
    assert!(Timeline::new(&board, Method::Backtrack, Options::default()).is_err());
}
