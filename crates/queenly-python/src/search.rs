//! A search: its events, its work and its pictures.

use std::time::{Duration, Instant};

use pyo3::prelude::*;
use queenly::explain::Wording;
use queenly::explain::search::Narrator;
use queenly::search::{self, Ending, Method, Options};
use queenly::timeline::{Goal, Timeline};
use queenly::{Control, Progress};
use queenly_draw::{self as draw, Film, Script, follow};
use serde_json::json;

use crate::board::Board;
use crate::picture::Picture;
use crate::terms::{Words, bad, named, wording};
use crate::work;

/// Each method's name, and whether it finds every solution.
#[pyfunction]
pub fn methods() -> Vec<(&'static str, bool)> {
    Method::ALL.iter().map(|method| (method.name(), method.is_exhaustive())).collect()
}

/// The order of the walk, the seed, and the limits on sideways moves and on restarts.
type Choices = (String, u64, u32, u32);

#[pyclass(module = "queenly._native")]
pub struct Search {
    board: queenly::Board,
    start: Option<queenly::Board>,
    options: Options,
    wording: Wording,
    search: search::Search,
    narrator: Narrator,
}

#[pymethods]
impl Search {
    #[new]
    fn new(
        board: &Board,
        method: &str,
        start: Option<&Board>,
        choices: Choices,
        words: Words,
    ) -> PyResult<Search> {
        let (by, seed, sideways, restarts) = choices;
        let options = Options::default().by(named(&by)?).seed(seed);
        let options = options.sideways(sideways).restarts(restarts);
        let (board, start) = (board.0.clone(), start.map(|start| start.0.clone()));
        let (method, wording) = (named(method)?, wording(&words)?);
        let search = match &start {
            Some(start) => search::Search::from_start(&board, start, method, options),
            None => search::Search::with_options(&board, method, options),
        };
        let search = search.map_err(bad)?;
        let narrator = Narrator::new(&board, method, options.by, wording);
        Ok(Search { board, start, options, wording, search, narrator })
    }

    /// The next event in JSON, and its sentence.
    fn next(&mut self) -> Option<(String, String)> {
        let event = self.search.next()?;
        let record = json!(event.record(self.search.counters().solutions));
        Some((record.to_string(), self.narrator.tell(&event)))
    }

    /// Tries, placements and solutions.
    fn counters(&self) -> (u64, u64, u64) {
        let counters = self.search.counters();
        (counters.tries, counters.placements, counters.solutions)
    }

    fn gave_up(&self) -> bool {
        self.search.ending() == Some(Ending::GaveUp)
    }

    /// Runs to the end, or to the first solution, and tells no events. It gives the seconds that
    /// this took, and whether `timeout` cut it short.
    fn race(
        &mut self,
        py: Python<'_>,
        is_first: bool,
        timeout: Option<f64>,
    ) -> PyResult<(f64, bool)> {
        let search = &mut self.search;
        work::watched(py, timeout, None, |control| {
            let began = Instant::now();
            let is_cut = loop {
                let is_found = search.next_solution_soon().is_some();
                if search.ending().is_some() || (is_found && is_first) {
                    break false;
                }
                if control.report(Progress::UNKNOWN).is_break() {
                    break true;
                }
            };
            (began.elapsed().as_secs_f64(), is_cut)
        })
    }

    fn step(&self, py: Python<'_>, step: u64, show_tries: bool) -> PyResult<Picture> {
        let mut timeline = self.timeline(show_tries)?;
        work::run(py, |control| reach(&mut timeline, Goal::Step(step), control))??;
        Picture::of(Ok(draw::Picture::step(&timeline.frame(), self.wording)))
    }

    fn tree(&self, py: Python<'_>, is_first: bool, show_tries: bool) -> PyResult<Picture> {
        let mut timeline = self.timeline(show_tries)?;
        timeline.aim(goal(is_first));
        // A node costs at most N tries and a removal, so a search that needs more has too many.
        let most = (draw::Picture::MAX_NODES + 1) * (self.board.size() as u64 + 1) * 2;
        py.detach(|| timeline.run(most));
        Picture::of(draw::Picture::tree(&timeline, self.wording))
    }

    fn gif(
        &self,
        py: Python<'_>,
        is_first: bool,
        show_tries: bool,
        frames: u64,
        frame_ms: u64,
        width: Option<u32>,
    ) -> PyResult<Vec<u8>> {
        let script = Script::default().until(goal(is_first)).frames(frames);
        let script = script.frame_time(Duration::from_millis(frame_ms));
        let script = width.map_or(script, |width| script.width(width));
        let (timeline, wording) = (self.timeline(show_tries)?, self.wording);
        work::run(py, |control| Film::new(timeline, script, control)?.gif(wording, control))?
            .map_err(bad)
    }
}

impl Search {
    /// The same search, from its start.
    fn timeline(&self, show_tries: bool) -> PyResult<Timeline> {
        let (board, method, options) = (&self.board, self.search.method(), self.options);
        let mut timeline = match &self.start {
            Some(start) => Timeline::from_start(board, start, method, options).map_err(bad)?,
            None => Timeline::new(board, method, options).map_err(bad)?,
        };
        timeline.set_show_tries(show_tries);
        Ok(timeline)
    }
}

fn goal(is_first: bool) -> Goal {
    if is_first { Goal::Solution(1) } else { Goal::End }
}

fn reach(timeline: &mut Timeline, goal: Goal, control: &dyn Control) -> PyResult<()> {
    match follow(timeline, goal, control).map_err(bad)? {
        true => Ok(()),
        false => Err(bad(format_args!(
            "that is too far into the search, which was followed to step {}",
            timeline.step()
        ))),
    }
}
