//! One search, to walk back and forth.

use queenly::Square;
use queenly::explain::search::{lit_line, pseudocode, sentence, summary, title};
use queenly::search::{self, By, Options};
use queenly::timeline::{self, Position, Timeline};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::local::Local;
use crate::view::View;
use crate::wire::{Setup, Text, board, json};

/// Work done ahead at the start, so that the scrubber spans the whole of a small search. It is
/// divided by N, since a try costs more on a larger board.
const SCOUTING: u64 = 2_000_000;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Method {
    #[cfg_attr(feature = "typescript", ts(type = "MethodName"))]
    name: &'static str,
    exhaustive: bool,
    title: Text<&'static str>,
    row: Lesson,
    file: Lesson,
}

/// A method in words, for one order of the walk.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Lesson {
    summary: Text,
    code: Text<Vec<String>>,
}

/// Every method, with its words.
#[wasm_bindgen]
pub fn methods() -> Result<String, JsError> {
    let about = |&method: &search::Method| {
        let lesson = |by| Lesson {
            summary: Text::of(&|wording| summary(method, by, wording)),
            code: Text::of(&|wording| pseudocode(method, by, wording)),
        };
        Method {
            name: method.name(),
            exhaustive: method.is_exhaustive(),
            title: Text::of(&|wording| title(method, wording.language)),
            row: lesson(By::Row),
            file: lesson(By::File),
        }
    };
    json(&Vec::from_iter(search::Method::ALL.iter().map(about)))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spec {
    board: Setup,
    /// The viewer's own first queens, which a local search may move. Other methods ignore them.
    start: Vec<Square>,
    #[cfg_attr(feature = "typescript", ts(type = "MethodName"))]
    method: String,
    #[cfg_attr(feature = "typescript", ts(type = "By"))]
    by: String,
    seed: u64,
    sideways: u32,
    restarts: u32,
}

impl Spec {
    /// A start that does not fit the search gives way to a random one, and the frames say so.
    fn timeline(&self) -> Result<Timeline, JsError> {
        let (given, method) = (self.board.board()?, self.method.parse()?);
        let options = Options::default().by(self.by.parse()?).seed(self.seed);
        let options = options.sideways(self.sideways).restarts(self.restarts);
        let start = board(given.size(), &self.start, &[])?;
        let own =
            (!start.is_empty()).then(|| Timeline::from_start(&given, &start, method, options));
        match own {
            Some(Ok(timeline)) => Ok(timeline),
            _ => Ok(Timeline::new(&given, method, options)?),
        }
    }
}

/// `play` is `forward`, but stops at a solution.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Step(u64),
    Forward(u64),
    Play(u64),
    Back(u64),
    Try(u64),
    Solution(u64),
    Position(u64, u64, u64),
}

impl From<Goal> for timeline::Goal {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Step(number) => Self::Step(number),
            Goal::Forward(steps) => Self::Forward(steps),
            Goal::Play(steps) => Self::Play(steps),
            Goal::Back(steps) => Self::Back(steps),
            Goal::Try(number) => Self::Try(number),
            Goal::Solution(number) => Self::Solution(number),
            Goal::Position(tries, placements, removals) => {
                Self::Position(Position { tries, placements, removals })
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    view: View,
    step: u64,
    /// The furthest step seen so far, and whether the search is known to end there.
    furthest: u64,
    is_end_seen: bool,
    /// The tries, placements and removals.
    position: [u64; 3],
    solutions: u64,
    /// The share of the tree that is done. A local search has none.
    fraction: Option<f64>,
    ended: bool,
    /// False if the time for one call ran out on the way to the goal.
    arrived: bool,
    /// Whether the search began with the `start` of its `Spec`.
    has_own_start: bool,
    sentence: Text,
    /// The lit line of the pseudocode.
    line: Option<usize>,
    tree: Vec<Vec<Branch>>,
    local: Option<Local>,
    /// The solutions that no earlier frame has carried.
    found: Vec<Found>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Branch {
    square: Square,
    outcome: Outcome,
    /// The number of its try.
    tried: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Current,
    Refused,
    Dead,
    Fruitful,
}

impl Branch {
    fn of(branch: &timeline::Branch) -> Branch {
        let outcome = match branch.outcome {
            timeline::Outcome::Rejected { .. } => Outcome::Refused,
            timeline::Outcome::Current => Outcome::Current,
            timeline::Outcome::DeadEnd => Outcome::Dead,
            timeline::Outcome::Solved => Outcome::Fruitful,
        };
        Branch { square: branch.square, outcome, tried: branch.tried }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Found {
    number: u64,
    columns: Vec<usize>,
    /// The same for solutions that turn or flip into each other.
    family: String,
}

#[wasm_bindgen]
pub struct Watch {
    timeline: Timeline,
    /// How many solutions earlier frames have carried.
    sent: usize,
}

#[wasm_bindgen]
impl Watch {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &str) -> Result<Watch, JsError> {
        let mut timeline = serde_json::from_str::<Spec>(spec)?.timeline()?;
        timeline.aim(timeline::Goal::End);
        timeline.run(SCOUTING / timeline.board().size() as u64);
        timeline.go(timeline::Goal::Start);
        Ok(Watch { timeline, sent: 0 })
    }

    pub fn aim(&mut self, goal: &str, show_tries: bool) -> Result<(), JsError> {
        self.timeline.set_show_tries(show_tries);
        self.timeline.cancel();
        self.timeline.aim(serde_json::from_str::<Goal>(goal)?.into());
        Ok(())
    }

    /// Does about this much work, and says whether the goal is reached.
    pub fn run(&mut self, work: u32) -> bool {
        self.timeline.run(work.into())
    }

    /// The current step, with the solutions that no earlier frame has carried.
    pub fn frame(&mut self) -> Result<String, JsError> {
        let frame = self.timeline.frame();
        let found = self.timeline.solutions().iter().skip(self.sent).map(|found| Found {
            number: found.number,
            columns: found.solution.columns().to_vec(),
            family: found.solution.canonical().to_string(),
        });
        let found: Vec<Found> = found.collect();
        self.sent += found.len();
        let Position { tries, placements, removals } = frame.position;
        json(&Frame {
            view: View::of(&frame),
            step: frame.step,
            furthest: self.timeline.furthest(),
            is_end_seen: self.timeline.last_step().is_some(),
            has_own_start: self.timeline.start().is_some(),
            local: Local::of(&frame),
            position: [tries, placements, removals],
            solutions: frame.counters.solutions,
            fraction: frame.fraction,
            ended: self.timeline.is_at_end(),
            arrived: !self.timeline.is_under_way(),
            sentence: Text::of(&|wording| sentence(&frame, wording)),
            line: lit_line(&frame),
            tree: frame.tree.iter().map(|level| level.iter().map(Branch::of).collect()).collect(),
            found,
        })
    }
}
