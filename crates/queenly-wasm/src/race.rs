//! Several searches on one clock, which counts tries.

use queenly::Board;
use queenly::search::Options;
use queenly::timeline::{Goal, Timeline};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::view::View;
use crate::wire::json;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Heat {
    size: usize,
    #[cfg_attr(feature = "typescript", ts(type = "Array<MethodName>"))]
    methods: Vec<String>,
    goal: Finish,
    seed: u64,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Finish {
    First,
    All,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standings {
    clock: u64,
    lanes: Vec<Lane>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Lane {
    #[cfg_attr(feature = "typescript", ts(type = "MethodName"))]
    method: &'static str,
    view: View,
    tries: u64,
    solutions: u64,
    outcome: Standing,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Standing {
    Running,
    Finished,
    Stuck,
    /// A local search found its one solution, in a race for them all.
    Partial,
}

#[wasm_bindgen]
pub struct Race {
    lanes: Vec<Timeline>,
    finish: Finish,
    clock: u64,
}

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(heat: &str) -> Result<Race, JsError> {
        let Heat { size, methods, goal: finish, seed } = serde_json::from_str(heat)?;
        let (board, options) = (Board::new(size)?, Options::default().seed(seed));
        let mut lanes = Vec::new();
        for method in methods {
            let mut lane = Timeline::new(&board, method.parse()?, options)?;
            lane.aim(if finish == Finish::First { Goal::NextSolution } else { Goal::End });
            lanes.push(lane);
        }
        Ok(Race { lanes, finish, clock: 0 })
    }

    /// Moves the clock towards `until`, by at most `tries`, and says whether there is no more to do.
    /// Each search stops on its first step that is not behind the clock.
    pub fn run(&mut self, until: f64, tries: u32) -> bool {
        let until = (until as u64).max(self.clock);
        self.clock = until.min(self.clock + u64::from(tries));
        for lane in &mut self.lanes {
            while lane.is_under_way() && lane.counters().tries < self.clock {
                lane.run(self.clock - lane.counters().tries - 1);
            }
        }
        self.clock == until || !self.lanes.iter().any(Timeline::is_under_way)
    }

    pub fn standings(&self) -> Result<String, JsError> {
        let lanes = self.lanes.iter().map(|lane| {
            let counters = lane.counters();
            let outcome = match self.finish {
                _ if lane.is_under_way() => Standing::Running,
                _ if lane.method().is_exhaustive() => Standing::Finished,
                _ if counters.solutions == 0 => Standing::Stuck,
                Finish::First => Standing::Finished,
                Finish::All => Standing::Partial,
            };
            let (method, view) = (lane.method().name(), View::of(&lane.frame()));
            Lane { method, view, tries: counters.tries, solutions: counters.solutions, outcome }
        });
        json(&Standings { clock: self.clock, lanes: lanes.collect() })
    }
}
