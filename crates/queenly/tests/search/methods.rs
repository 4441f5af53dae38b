use queenly::search::{By, Ending, Event, Individual, Method, Options, Search, SearchError};
use queenly::{Board, Queen, Solution, Square};

use crate::common::{exhaustive, published_total, random_board};

fn exhaustive_methods() -> impl Iterator<Item = Method> {
    Method::ALL.iter().copied().filter(|method| method.is_exhaustive())
}

fn search(n: usize, method: Method, options: Options) -> Search {
    Search::with_options(&Board::new(n).unwrap(), method, options).unwrap()
}

fn pairs(queens: &[Queen]) -> u64 {
    let earlier = |(at, queen): (usize, &Queen)| {
        queens[..at].iter().filter(|other| other.attacks(*queen)).count() as u64
    };
    queens.iter().enumerate().map(earlier).sum()
}

#[test]
fn counters_are_the_reference_figures() {
    for row in include_str!("../data/search-figures.tsv").lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let figure = |at: usize| cells.get(at).and_then(|cell| cell.parse::<u64>().ok());
        for &by in By::ALL {
            // A turn of the board changes no counter, and brute force at N = 8 is slow.
            if by == By::File && figure(3) > Some(1_000_000) {
                continue;
            }
            let method = cells[0].parse().unwrap();
            let mut search = search(cells[1].parse().unwrap(), method, Options::default().by(by));
            let first = search.find_map(Event::into_solution).map(|_| search.counters());
            assert_eq!(
                first.map(|first| (first.tries, first.placements)),
                figure(5).zip(figure(6))
            );
            search.by_ref().for_each(drop);
            let all = search.counters();
            assert_eq!([all.solutions, all.tries, all.placements].map(Some), [2, 3, 4].map(figure));
            assert_eq!(all.removals, all.placements, "{row}");
            assert_eq!(search.ending(), Some(Ending::Exhausted));
        }
    }
}

#[test]
fn totals_are_the_published_ones() {
    for method in exhaustive_methods() {
        for n in 1..=if method == Method::Brute { 6 } else { 9 } {
            let found = search(n, method, Options::default()).solutions().count();
            assert_eq!(found as u128, published_total(n), "{method} {n}");
        }
    }
}

#[test]
fn random_boards_give_every_solution_once() {
    for seed in 0..300 {
        for method in exhaustive_methods() {
            let board = random_board(seed, if method == Method::Brute { 6 } else { 8 });
            let expected = exhaustive(&board);
            for &by in By::ALL {
                let search = Search::with_options(&board, method, Options::default().by(by));
                let mut found: Vec<Solution> = search.unwrap().solutions().collect();
                if by == By::File || method == Method::Mrv {
                    found.sort();
                }
                assert_eq!(found, expected, "{method} by {by}\n{board}");
            }
        }
    }
}

#[test]
fn every_event_is_true_of_the_board_so_far() {
    for seed in 0..150 {
        for (method, by) in
            Method::ALL.iter().copied().flat_map(|m| By::ALL.iter().map(move |&by| (m, by)))
        {
            let board = random_board(seed, if method == Method::Brute { 5 } else { 7 });
            let options = Options::default().by(by).seed(seed).sideways(3).restarts(2);
            let mut queens: Vec<Queen> = board.queens().collect();
            let most = if method.is_exhaustive() { usize::MAX } else { 600 };
            for event in Search::with_options(&board, method, options).unwrap().take(most) {
                check_and_apply(&board, &mut queens, event);
            }
        }
    }
}

fn check_and_apply(board: &Board, queens: &mut Vec<Queen>, event: Event) {
    let (n, given) = (board.size(), board.queens().len());
    let attacker = |square: Square| queens.iter().copied().find(|queen| queen.attacks(square));
    match event {
        Event::Place { square } => {
            assert!(!board.is_blocked(square) && !board.has_queen(square));
            queens.push(Queen::at(square));
        }
        Event::Reject { square, by } => {
            assert!(!board.is_blocked(square));
            assert_eq!(attacker(square), Some(by));
        }
        Event::Remove { square } => {
            assert_eq!(queens.pop(), Some(Queen::at(square)));
            assert!(queens.len() >= given);
        }
        Event::Solution(solution) => {
            assert_eq!(solution.to_board(), Board::with_queens(n, queens.clone()).unwrap());
        }
        Event::Refuse { attack } => {
            assert!(queens.len() == n && attack.first.attacks(attack.second));
            assert!(queens.contains(&attack.first) && queens.contains(&attack.second));
        }
        Event::DeadEnd { line, index } => {
            let by_row = line == queenly::Line::Row;
            let square = |at| if by_row { Square::new(index, at) } else { Square::new(at, index) };
            assert!((0..n).map(square).all(|at| board.is_blocked(at) || attacker(at).is_some()));
        }
        Event::Move { from, to, conflicts, .. } => {
            let before = pairs(queens);
            let turn = queens.iter().position(|queen| queen.square() == from).unwrap();
            queens[turn] = Queen::at(to);
            assert!(turn >= given && !board.is_blocked(to) && conflicts <= before);
            assert_eq!(conflicts, pairs(queens));
        }
        Event::Stay { conflicts, .. } | Event::Stuck { conflicts, .. } => {
            assert_eq!(conflicts, pairs(queens));
        }
        Event::Restart { removed } => assert_eq!(queens.drain(given..).count(), removed),
        Event::Trial { from, to, change, accepted, conflicts, .. } => {
            let mut moved = queens.clone();
            let turn = queens.iter().position(|queen| queen.square() == from).unwrap();
            moved[turn] = Queen::at(to);
            assert!(turn >= given && !board.is_blocked(to) && from != to);
            assert_eq!(change, pairs(&moved) as i64 - pairs(queens) as i64);
            assert!(accepted || change > 0);
            if accepted {
                *queens = moved;
            }
            assert_eq!(conflicts, pairs(queens));
        }
        Event::Populate { fittest, .. } => {
            assert!(fittest.conflicts <= pairs(queens));
            set_up(board, queens, &fittest);
        }
        Event::Breed(birth) => {
            let [first, second] = &birth.parents;
            let mut genes = [&first.queens[..birth.cut], &second.queens[birth.cut..]].concat();
            if let Some([from, to]) = birth.mutation {
                *genes.iter_mut().find(|gene| **gene == from).unwrap() = to;
            }
            assert!((1..n).contains(&birth.cut) && genes == birth.child.queens);
            [first, second, &birth.child].iter().for_each(|it| set_up(board, queens, it));
        }
        _ => panic!("{event:?} is not checked"),
    }
}

fn set_up(board: &Board, queens: &mut Vec<Queen>, individual: &Individual) {
    let own = individual.queens.iter().filter(|&&at| !board.has_queen(at) && !board.is_blocked(at));
    *queens = board.queens().chain(own.map(|&square| Queen::at(square))).collect();
    assert_eq!((queens.len(), pairs(queens)), (board.size(), individual.conflicts));
}

#[test]
fn grid_makes_the_events_of_backtrack() {
    for seed in 0..200 {
        let events = |method| Search::new(&random_board(seed, 8), method).unwrap();
        assert!(events(Method::Grid).eq(events(Method::Backtrack)), "seed {seed}");
    }
}

#[test]
fn fraction_rises_from_nothing_to_all() {
    for (seed, method) in (0..40).flat_map(|seed| exhaustive_methods().map(move |m| (seed, m))) {
        let options = Options::default().by(By::ALL[seed as usize % 2]);
        let mut search = Search::with_options(&random_board(seed, 5), method, options).unwrap();
        let mut before = 0.0;
        while search.next().is_some() {
            let now = search.fraction().unwrap();
            assert!(before - 1e-12 <= now && now <= 1.0, "{method} {seed}: {before} to {now}");
            before = now;
        }
        assert_eq!(search.fraction(), Some(1.0));
    }
    let mut half = search(4, Method::Brute, Options::default());
    half.find(|event| *event == Event::Place { square: Square::new(0, 2) });
    assert_eq!(half.fraction(), Some(0.5));
    assert_eq!(search(4, Method::HillClimb, Options::default()).fraction(), None);
}

#[test]
fn wide_board_with_most_queens_given() {
    let options = Options::default().restarts(10);
    let whole = search(70, Method::MinConflicts, options).solutions().next().unwrap();
    for (method, given) in [
        (Method::Brute, 67),
        (Method::Permute, 63),
        (Method::Backtrack, 60),
        (Method::Grid, 60),
        (Method::Forward, 60),
        (Method::Mrv, 60),
    ] {
        let board = Board::with_queens(70, whole.queens().skip(70 - given)).unwrap();
        let mut found: Vec<Solution> = Search::new(&board, method).unwrap().solutions().collect();
        found.sort();
        assert!(found.contains(&whole));
        assert_eq!(found, exhaustive(&board), "{method}");
    }
}

#[test]
fn hill_climbing_solves_as_often_as_the_textbook_says() {
    let solved = |sideways| {
        let run = |&seed: &u64| {
            let options = Options::default().seed(seed).sideways(sideways);
            search(8, Method::HillClimb, options).solutions().next().is_some()
        };
        (0..10_000).filter(run).count()
    };
    let (plain, sideways) = (solved(0), solved(100));
    assert!((1_300..1_550).contains(&plain), "{plain}");
    assert!((9_300..9_550).contains(&sideways), "{sideways}");
}

#[test]
fn local_search_gives_up_where_it_cannot_win() {
    let mut walled = Board::new(4).unwrap();
    (0..4).for_each(|column| walled.block(Square::new(2, column)).unwrap());
    let attacking = Board::with_queens(8, [Queen::new(0, 0), Queen::new(0, 5)]).unwrap();
    for method in Method::ALL.iter().copied().filter(|method| !method.is_exhaustive()) {
        for (board, restarts) in [(&Board::new(3).unwrap(), 2), (&walled, 0), (&attacking, 0)] {
            let options = Options::default().restarts(2);
            let mut search = Search::with_options(board, method, options).unwrap();
            let events: Vec<Event> = search.by_ref().collect();
            let restarted = events.iter().filter(|event| matches!(event, Event::Restart { .. }));
            assert_eq!(restarted.count(), restarts);
            assert!(matches!(events.last(), Some(Event::Stuck { .. })));
            assert_eq!(search.ending(), Some(Ending::GaveUp));
        }
    }
}

/// Seeds stand in links and scripts, so what they give must never change.
#[test]
fn seeded_searches_are_pinned() {
    let run = |method| {
        let mut search = search(8, method, Options::default().seed(1).sideways(100).restarts(9));
        let solution = search.find_map(Event::into_solution).unwrap();
        format!("{solution} after {}", search.counters().tries)
    };
    assert_eq!(
        [Method::MinConflicts, Method::HillClimb].map(run),
        ["3 5 2 8 1 7 4 6 after 200", "3 8 4 7 1 6 2 5 after 736"]
    );
    assert_eq!(
        [Method::Anneal, Method::Genetic].map(run),
        ["6 3 1 7 5 8 2 4 after 396", "5 8 4 1 7 2 6 3 after 14888"]
    );
}

#[test]
fn board_past_the_limit_is_refused() {
    for &method in Method::ALL {
        let size = method.max_size();
        assert!(Search::new(&Board::new(size).unwrap(), method).unwrap().next().is_some());
        let error = Search::new(&Board::new(size + 1).unwrap(), method).unwrap_err();
        assert_eq!(error, SearchError::TooLarge { method, size: size + 1 });
    }
}

#[cfg(feature = "serde")]
#[test]
fn every_kind_of_event_has_its_json() {
    let mut kinds = std::collections::BTreeMap::new();
    for &method in Method::ALL {
        let solvable = search(4, method, Options::default().seed(1).restarts(3));
        for event in solvable.chain(search(3, method, Options::default().restarts(1))) {
            let json = serde_json::to_string(&event.record(1)).unwrap();
            kinds.entry(json.split('"').nth(3).unwrap().to_owned()).or_insert(json);
        }
    }
    let lines: String = kinds.into_values().map(|json| json + "\n").collect();
    assert_eq!(lines, include_str!("../data/events.jsonl"));
}
