use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenly::explain::search::sentence;
use queenly::explain::{Coords, Language, Wording};
use queenly::search::{By, Event, Method, Options};
use queenly::timeline::{Frame, Goal, Mark, Marks, Timeline};
use queenly::{Board, Square};

use crate::common::random_board;

/// Reads a sentence as a person would, who has nothing else but the marked board.
struct Viewer<'a> {
    marks: &'a Marks,
    coords: Coords,
}

impl Viewer<'_> {
    fn all(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.marks.size;
        (0..n * n).map(move |at| Square::new(at / n, at % n))
    }

    fn square(&self, name: &str) -> Square {
        let namer =
            Wording { language: Language::English, coords: self.coords }.on(self.marks.size);
        let is_it = |&at: &Square| namer.square(at) == name || namer.in_full(at) == name;
        self.all().find(is_it).unwrap_or_else(|| panic!("{name:?} is no square"))
    }

    fn mark(&self, name: &str) -> Mark {
        self.marks.at(self.square(name))
    }

    /// The marks of the squares that are not blocked, on a line that is named as on the edge.
    fn line(&self, name: &str) -> Vec<Mark> {
        let (kind, label) = name.split_once(' ').unwrap();
        let is_on = |at: &Square| match kind {
            "rank" | "row" => self.coords.row(at.row, self.marks.size) == label,
            _ => self.coords.column(at.column) == label,
        };
        let marks: Vec<Mark> = self.all().filter(is_on).map(|at| self.marks.at(at)).collect();
        assert_eq!(marks.len(), self.marks.size, "{name}");
        marks.into_iter().filter(|&mark| mark != Mark::Blocked).collect()
    }

    fn sees_attack(&self, from: &str, to: &str) -> bool {
        let (from, to) = (self.square(from), self.square(to));
        matches!(self.marks.at(from), Mark::Queen | Mark::Given)
            && (self.marks.lines.contains(&[from, to]) || self.marks.lines.contains(&[to, from]))
    }

    fn count(&self, wanted: &[Mark]) -> usize {
        self.marks.squares.iter().filter(|mark| wanted.contains(mark)).count()
    }

    /// Whether the board bears out one claim. A claim that it does not know fails.
    fn sees(&self, claim: &str) -> bool {
        use Mark::*;
        let read = |pattern: &str| holes(claim, pattern);
        let only = |marks: Vec<Mark>, wanted: &[Mark]| marks.iter().all(|it| wanted.contains(it));
        let (n, queens) = (self.marks.size, self.count(&[Queen, Given]));
        if let Some([_]) = read("start from an empty * board").as_deref() {
            self.count(&[Safe]) == n * n
        } else if read("start from the given * board").is_some() {
            self.count(&[Given, Blocked]) > 0 && self.count(&[Queen]) == 0
        } else if let Some([at]) = read("place a queen on *").as_deref() {
            self.mark(at) == Queen
        } else if let Some([at, by, _]) =
            read("* is attacked by the queen on *, along *").as_deref()
        {
            self.mark(at) == Refused && self.sees_attack(by, at)
        } else if let Some([at, by]) = read("* is attacked by *").as_deref() {
            self.mark(at) == Refused && self.sees_attack(by, at)
        } else if let Some([count, line]) = read("* squares of * are attacked").as_deref() {
            self.line(line).iter().filter(|&&mark| mark == Refused).count().to_string() == *count
        } else if let Some([most, last]) = read("* and * are attacked").as_deref() {
            most.split(", ").chain([*last]).all(|at| self.mark(at) == Refused)
        } else if let Some([line]) =
            read("no safe square is left on *").or(read("* has no safe square")).as_deref()
        {
            only(self.line(line), &[Refused])
        } else if let Some([line]) = read("every safe square of * has been tried")
            .or(read("no square is left to try on *"))
            .as_deref()
        {
            self.line(line).contains(&Tried) && only(self.line(line), &[Refused, Tried])
        } else if let Some([kind]) = read("the next * has no square to try").as_deref() {
            let label = |at| match *kind {
                "rank" | "row" => self.coords.row(at, n),
                _ => self.coords.column(at),
            };
            let mut lines = (0..n).map(|at| self.line(&format!("{kind} {}", label(at))));
            let next =
                lines.find(|line| ![Queen, Given, Vacated].iter().any(|it| line.contains(it)));
            only(next.unwrap(), &[Refused])
        } else if let Some([at]) =
            read("take back *, to look for more").or(read("take back *")).as_deref()
        {
            self.mark(at) == Vacated && self.marks.focus == Some(self.square(at))
        } else if let Some([one, other]) = read("the board is full, but * attacks *")
            .or(read("the given queens on * and * attack each other"))
            .as_deref()
        {
            self.sees_attack(one, other) && (queens == n || claim.contains("given"))
        } else if read("that is solution *").is_some() {
            self.marks.is_solved && queens == n
        } else {
            // These speak of the search, and not of the board.
            ["a dead end", "the search is over", "there is no solution"].contains(&claim)
                || read("* solution*").is_some()
        }
    }
}

/// What stands for each `*` of the pattern.
fn holes<'a>(text: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let mut parts = pattern.split('*');
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut holes = Vec::new();
    for part in parts {
        let (hole, after) = if part.is_empty() { (rest, "") } else { rest.split_once(part)? };
        holes.push(hole);
        rest = after;
    }
    rest.is_empty().then_some(holes)
}

/// Checks the marks against what has happened: `stood` holds every line of queens so far.
fn assert_true(frame: &Frame, marks: &Marks, stood: &HashSet<Vec<Square>>) {
    let mut line: Vec<Square> = frame.queens.iter().map(|queen| queen.square()).collect();
    line.extend(frame.vacated());
    for square in frame.squares() {
        let has_stood = |depth: usize| stood.contains(&[&line[..depth], &[square]].concat());
        let was_tried = (frame.given..=line.len()).any(has_stood) && !line.contains(&square);
        let mark = marks.at(square);
        match mark {
            Mark::Tried => assert!(was_tried),
            Mark::Refused => assert!(line.iter().any(|queen| queen.line_to(square).is_some())),
            Mark::Safe => assert!(!frame.is_attacked(square)),
            Mark::Attacked | Mark::Plain => assert!(frame.is_attacked(square)),
            _ => {}
        }
        assert!(!was_tried || marks.is_solved || mark == Mark::Tried, "{square} is {mark:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_a_sentence_claims_can_be_seen_in_its_marks(
        seed in any::<u64>(),
        coords in prop::sample::select(Coords::ALL),
        show_tries in any::<bool>(),
    ) {
        let methods = Method::ALL.iter().filter(|method| method.is_exhaustive());
        for (&method, &by) in methods.flat_map(|it| By::ALL.iter().map(move |by| (it, by))) {
            let largest = match method { Method::Brute => 4, Method::Permute => 5, _ => 7 };
            let board = random_board(seed, largest);
            let mut timeline = Timeline::new(&board, method, Options::default().by(by)).unwrap();
            timeline.set_show_tries(show_tries);
            let mut stood = HashSet::new();
            loop {
                let frame = timeline.frame();
                let marks = Marks::of(&frame);
                if let Some(Event::Place { .. }) = frame.action {
                    stood.insert(frame.queens.iter().map(|queen| queen.square()).collect());
                }
                assert_true(&frame, &marks, &stood);
                let said = sentence(&frame, Wording { language: Language::English, coords });
                let claims = said.to_lowercase().replace(", so ", ".").replace(": ", ".");
                for claim in claims.split_terminator('.') {
                    let is_seen = Viewer { marks: &marks, coords }.sees(claim.trim());
                    prop_assert!(is_seen, "{method} by {by}, step {}: {claim}\n{board}", frame.step);
                }
                if timeline.is_at_end() {
                    break;
                }
                timeline.go(Goal::Forward(1));
            }
        }
    }
}

#[test]
fn a_safe_square_that_was_given_up_is_marked() {
    let options = Options::default();
    let mut timeline = Timeline::new(&Board::new(8).unwrap(), Method::Backtrack, options).unwrap();
    timeline.go(Goal::Step(16));
    let frame = timeline.frame();
    assert_eq!(Marks::of(&frame).at(Square::from_name("d3", 8).unwrap()), Mark::Tried);
    let said = sentence(&frame, Language::English);
    assert!(said.starts_with("Every safe square of rank 3 has been tried"), "{said}");
}
