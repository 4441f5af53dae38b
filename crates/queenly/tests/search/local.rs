use queenly::explain::search::{family, sentence};
use queenly::explain::{Coords, Language, Wording};
use queenly::search::{By, Conflicts, Event, Method, Options, Search, SearchError};
use queenly::timeline::{Goal, Mark, Marks, Timeline};
use queenly::{Board, Queen, Square};

fn local_methods() -> impl Iterator<Item = Method> {
    Method::ALL.iter().copied().filter(|method| !method.is_exhaustive())
}

fn of_columns(columns: &[usize]) -> Board {
    let queens = columns.iter().enumerate().map(|(row, &column)| Queen::new(row, column - 1));
    Board::with_queens(columns.len(), queens).unwrap()
}

const TEXTBOOK: [usize; 8] = [5, 6, 7, 4, 5, 6, 7, 6];

#[test]
fn the_textbook_board_has_17_pairs_and_eight_best_moves_of_12() {
    let board = of_columns(&TEXTBOOK);
    let table = Conflicts::of(&board, By::Row).unwrap();
    assert_eq!((table.now(), table.best()), (17, Some(12)));
    let squares = (0..64).map(|at| Square::new(at / 8, at % 8));
    assert_eq!(squares.clone().filter(|&square| table.is_best(square)).count(), 8);
    for square in squares {
        let mut moved = TEXTBOOK;
        moved[square.row] = square.column + 1;
        let pairs = queenly::check::attacks(&of_columns(&moved)).count() as u64;
        assert_eq!(table.after(square), (moved != TEXTBOOK).then_some(pairs));
    }
}

#[test]
fn annealing_and_the_genetic_algorithm_solve_most_seeds_with_their_defaults() {
    let board = Board::new(8).unwrap();
    for method in [Method::Anneal, Method::Genetic] {
        let search = |seed| Search::with_options(&board, method, Options::default().seed(seed));
        let solved = (0..100).filter_map(|seed| search(seed).unwrap().solutions().next());
        let solved = solved.filter(|solution| solution.to_board().is_solved()).count();
        assert!(solved >= 50, "{method} solves {solved}");
    }
}

#[test]
fn annealing_cools_and_takes_worse_moves_as_often_as_it_says() {
    let (mut expected, mut taken) = (0.0, 0.0);
    for seed in 0..40 {
        let options = Options::default().seed(seed);
        let mut last = f64::INFINITY;
        for event in Search::with_options(&Board::new(8).unwrap(), Method::Anneal, options).unwrap()
        {
            let Event::Trial { change: change @ 1.., temperature, accepted, .. } = event else {
                continue;
            };
            assert!(temperature.value() <= std::mem::replace(&mut last, temperature.value()));
            expected += (-change as f64 / temperature.value()).exp();
            taken += f64::from(accepted);
        }
    }
    assert!(expected > 1_000.0 && (taken / expected - 1.0).abs() < 0.06, "{taken} {expected}");
}

#[test]
fn a_start_stands_at_step_0_and_its_queens_move_but_given_ones_do_not() {
    let given = Board::with_queens(8, [Queen::new(0, 4)]).unwrap();
    for method in local_methods() {
        let options = Options::default().sideways(100).restarts(50);
        let mut timeline =
            Timeline::from_start(&given, &of_columns(&TEXTBOOK), method, options).unwrap();
        let frame = timeline.frame();
        assert_eq!((frame.queens.len(), frame.given, frame.attacks.len()), (8, 1, 17));
        let said = sentence(&frame, Language::English);
        assert_eq!(said, "Start from your own queens, with 17 attacking pairs.");
        timeline.go(Goal::End);
        let solved = Board::with_queens(8, timeline.frame().queens).unwrap();
        assert!(solved.is_solved() && solved.has_queen(Square::new(0, 4)), "{method}");
    }
}

#[test]
fn a_partial_start_is_filled_at_random() {
    let start = Board::with_queens(4, [Queen::new(1, 1), Queen::new(2, 1)]).unwrap();
    let search =
        Search::from_start(&Board::new(4).unwrap(), &start, Method::Anneal, Options::default());
    let rows = search.unwrap().map_while(|event| match event {
        Event::Place { square } => Some(square.row),
        _ => None,
    });
    assert_eq!(Vec::from_iter(rows), [0, 3]);
}

#[test]
fn a_start_that_cannot_be_searched_is_refused_with_its_cause() {
    let (start, empty) = (of_columns(&TEXTBOOK), Board::new(8).unwrap());
    let mut blocked = empty.clone();
    blocked.block(Square::new(0, 4)).unwrap();
    let refusal = |board: &Board, method, by| -> SearchError {
        Search::from_start(board, &start, method, Options::default().by(by)).unwrap_err()
    };
    for (error, cause) in [
        (refusal(&empty, Method::Mrv, By::Row), "only a local search"),
        (refusal(&Board::new(9).unwrap(), Method::Anneal, By::Row), "8×8 board"),
        (refusal(&blocked, Method::Anneal, By::Row), "e8, which is blocked"),
        (refusal(&empty, Method::Anneal, By::File), "e8 and e4 share a file"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn each_frame_shows_the_conflicts_that_its_event_and_its_plot_give() {
    for (method, &by) in local_methods().flat_map(|it| By::ALL.iter().map(move |by| (it, by))) {
        let options = Options::default().by(by).restarts(2);
        let mut timeline = Timeline::new(&Board::new(6).unwrap(), method, options).unwrap();
        let mut seen = vec![0];
        while !timeline.is_at_end() && timeline.step() < 900 {
            timeline.go(Goal::Forward(1));
            let frame = timeline.frame();
            seen.push(frame.attacks.len() as u64);
            let told = frame.action.as_ref().and_then(Event::conflicts);
            assert!(told.is_none() || told == seen.last().copied(), "{method} by {by}");
            assert!(frame.history.len() <= 257);
            assert!(frame.history.iter().all(|it| seen[it.step as usize] == it.conflicts));
            assert_eq!(frame.history.first().map(|it| it.step), (frame.step >= 6).then_some(6));
        }
    }
}

#[test]
fn a_child_shows_its_parents_its_cut_and_its_mutation() {
    let wording = Wording { language: Language::English, coords: Coords::Zero };
    for &by in By::ALL {
        let options = Options::default().by(by);
        let mut timeline =
            Timeline::new(&Board::new(8).unwrap(), Method::Genetic, options).unwrap();
        for step in 10..60 {
            timeline.go(Goal::Step(step));
            let frame = timeline.frame();
            let (family, marks) = (family(&frame, wording).unwrap(), Marks::of(&frame));
            let square = |at: usize, gene: &str| match by {
                By::Row => Square::new(at, gene.parse().unwrap()),
                _ => Square::new(gene.parse().unwrap(), at),
            };
            assert_eq!(marks.cut, Some(["0", "8"].map(|end| square(family.cut, end))));
            for (at, gene) in family.boards[2].genes.iter().enumerate() {
                let inherited = &family.boards[usize::from(at >= family.cut)].genes[at];
                let mark = if family.mutation == Some(at) { Mark::Vacated } else { Mark::Queen };
                assert_eq!(marks.at(square(at, inherited)), mark);
                assert_eq!(marks.at(square(at, gene)), Mark::Queen);
            }
        }
    }
}
