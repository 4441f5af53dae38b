//! One search, to walk back and forth.

use queenly::explain::search::{lit_line, pseudocode, sentence, summary, title};
use queenly::search::{By, Method, Options};
use queenly::timeline::{self, Outcome, Position, Timeline};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::view::View;
use crate::wire::{Both, Pair, Setup, json, pair};

/// Work done ahead at the start, so that the scrubber spans the whole of a small search. It is
/// divided by N, since a try costs more on a larger board.
const SCOUTING: u64 = 2_000_000;

#[derive(Serialize)]
struct About {
    name: &'static str,
    exhaustive: bool,
    title: Both<&'static str>,
    summary: Both<String>,
    code: Code,
}

#[derive(Serialize)]
struct Code {
    row: Both<Vec<String>>,
    file: Both<Vec<String>>,
}

/// Every method, with its words.
#[wasm_bindgen]
pub fn methods() -> Result<String, JsError> {
    let about = |&method: &Method| {
        let code = |by| Both::of(|language| pseudocode(method, by, language));
        About {
            name: method.name(),
            exhaustive: method.is_exhaustive(),
            title: Both::of(|language| title(method, language)),
            summary: Both::of(|language| summary(method, By::Row, language)),
            code: Code { row: code(By::Row), file: code(By::File) },
        }
    };
    json(&Vec::from_iter(Method::ALL.iter().map(about)))
}

#[derive(Deserialize)]
struct Spec {
    board: Setup,
    method: String,
    by: String,
    seed: u64,
    sideways: u32,
    restarts: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Goal {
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
struct Frame {
    view: View,
    step: u64,
    furthest: u64,
    position: [u64; 3],
    solutions: u64,
    fraction: Option<f64>,
    ended: bool,
    arrived: bool,
    sentence: Both<String>,
    line: Option<usize>,
    tree: Vec<Vec<Branch>>,
    found: Vec<Found>,
}

#[derive(Serialize)]
struct Branch {
    square: Pair,
    outcome: &'static str,
    tried: u64,
}

impl Branch {
    fn of(branch: &timeline::Branch) -> Branch {
        let outcome = match branch.outcome {
            Outcome::Rejected { .. } => "refused",
            Outcome::Current => "current",
            Outcome::DeadEnd => "dead",
            Outcome::Solved => "fruitful",
        };
        Branch { square: pair(branch.square), outcome, tried: branch.tried }
    }
}

#[derive(Serialize)]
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
        let Spec { board, method, by, seed, sideways, restarts } = serde_json::from_str(spec)?;
        let options = Options::default().by(by.parse()?).seed(seed);
        let options = options.sideways(sideways).restarts(restarts);
        let mut timeline = Timeline::new(&board.board()?, method.parse()?, options)?;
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
            position: [tries, placements, removals],
            solutions: frame.counters.solutions,
            fraction: frame.fraction,
            ended: self.timeline.is_at_end(),
            arrived: !self.timeline.is_under_way(),
            sentence: Both::of(|language| sentence(&frame, language)),
            line: lit_line(&frame),
            tree: frame.tree.iter().map(|level| level.iter().map(Branch::of).collect()).collect(),
            found,
        })
    }
}
