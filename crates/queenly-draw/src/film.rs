//! A search in motion: which of its steps a GIF shows, and for how long.

use std::time::Duration;

use queenly::explain::search::grouped;
use queenly::explain::{Language, choose};
use queenly::timeline::{Goal, Position, Timeline};
use queenly::{Control, Progress};

use crate::error::DrawError;
use crate::gif::Gif;
use crate::step::Stage;
use crate::style::Style;

/// A search is followed for this many tries and removals: all of brute force at N = 8. It is work
/// rather than time so that the same command always makes the same file.
const MOST_WORK: u64 = 40_000_000;
/// The work between two reports.
const SLICE: u64 = 100_000;
const HOLD_ON_START: Duration = Duration::from_secs(1);
const HOLD_ON_SOLUTION: Duration = Duration::from_secs(2);
const HOLD_ON_END: Duration = Duration::from_secs(3);

/// Takes `timeline` to `goal`, and says whether it got there within 40 million tries and removals.
///
/// # Errors
/// If `control` says stop.
pub fn follow(
    timeline: &mut Timeline,
    goal: Goal,
    control: &dyn Control,
) -> Result<bool, DrawError> {
    let work = |timeline: &Timeline| timeline.counters().tries + timeline.counters().removals;
    timeline.aim(goal);
    let limit = work(timeline) + MOST_WORK;
    while !timeline.run(SLICE.min(limit - work(timeline))) && work(timeline) <= limit {
        if control.report(Progress::UNKNOWN).is_break() {
            return Err(DrawError::Stopped);
        }
    }
    let is_there = !timeline.is_under_way();
    timeline.cancel();
    Ok(is_there)
}

/// What a film is to show. By default: the whole search, in at most 400 frames, five a second.
#[derive(Clone, Copy, Debug)]
pub struct Script {
    goal: Goal,
    most_frames: u64,
    frame_time: Duration,
    width: Option<u32>,
}

impl Default for Script {
    fn default() -> Script {
        let frame_time = Duration::from_millis(200);
        Script { goal: Goal::End, most_frames: 400, frame_time, width: None }
    }
}

impl Script {
    /// This script, ending at another step.
    #[must_use]
    pub fn until(self, goal: Goal) -> Script {
        Script { goal, ..self }
    }

    /// This script with another limit on frames, from 2 to 10,000. A longer search is sampled.
    #[must_use]
    pub fn frames(self, most: u64) -> Script {
        Script { most_frames: most.clamp(2, 10_000), ..self }
    }

    /// This script with another time for each frame, from 20 ms (browsers slow down a GIF that is
    /// any faster) to 10 s.
    #[must_use]
    pub fn frame_time(self, time: Duration) -> Script {
        let frame_time = time.clamp(Duration::from_millis(20), Duration::from_secs(10));
        Script { frame_time, ..self }
    }

    /// This script, so many pixels wide.
    #[must_use]
    pub fn width(self, pixels: u32) -> Script {
        Script { width: Some(pixels.max(1)), ..self }
    }
}

/// The steps of a search that a GIF shows.
#[derive(Clone, Debug)]
pub struct Film {
    /// It stands on the last step.
    timeline: Timeline,
    /// In order, from 0 to the last step.
    steps: Vec<u64>,
    script: Script,
    /// Whether the search was given up short of the script's goal.
    is_cut: bool,
}

impl Film {
    /// Follows a search as [`follow`] does, and chooses its frames.
    ///
    /// # Errors
    /// If `control` says stop.
    pub fn new(
        mut timeline: Timeline,
        script: Script,
        control: &dyn Control,
    ) -> Result<Film, DrawError> {
        let is_cut = !follow(&mut timeline, script.goal, control)?;
        let (last, show_tries) = (timeline.step(), timeline.shows_tries());
        let mut steps: Vec<u64> = (0..=last).take(script.most_frames as usize + 1).collect();
        if steps.len() as u64 > script.most_frames {
            // Solutions are what a viewer waits for, so they take up to a quarter of the frames.
            let found = timeline.solutions();
            let stride = found.len().div_ceil((script.most_frames as usize / 4).max(1)).max(1);
            let step = |position: Position| {
                position.removals + if show_tries { position.tries } else { position.placements }
            };
            let is_roomy = script.most_frames >= 4 && timeline.method().is_exhaustive();
            let solutions = found.iter().step_by(stride).filter(|_| is_roomy);
            steps = sample(
                last,
                solutions.map(|found| step(found.position)).collect(),
                script.most_frames,
            );
        }
        Ok(Film { timeline, steps, script, is_cut })
    }

    /// The number of its frames.
    pub fn frames(&self) -> usize {
        self.steps.len()
    }

    /// The number of the step on which it ends.
    pub fn last_step(&self) -> u64 {
        self.steps[self.steps.len() - 1]
    }

    fn is_sampled(&self) -> bool {
        self.frames() as u64 <= self.last_step()
    }

    /// Its width and height.
    pub fn pixels(&self) -> [u32; 2] {
        self.scale().0
    }

    /// Its size in pixels, and how many of them make a unit.
    fn scale(&self) -> ([u32; 2], f32) {
        let scene = self.stage(Style::default()).scene(&self.timeline.frame());
        let scale = self.script.width.map_or(1.0, |width| width as f32 / scene.width);
        (scene.pixels(scale), scale)
    }

    fn stage(&self, style: Style) -> Stage {
        let footnote = self.footnote(style.wording.language);
        Stage { style, last_step: Some(self.last_step()), footnote }
    }

    /// What the film leaves out, if anything.
    pub fn footnote(&self, language: Language) -> Option<String> {
        let (frames, steps) = (grouped(self.frames()), grouped(self.last_step()));
        let (english, chinese) = match (self.is_sampled(), self.is_cut) {
            (false, false) => return None,
            (false, true) => (format!("The first {steps} steps"), format!("前 {steps} 步")),
            (true, false) => (
                format!("Sampled: {frames} frames of {steps} steps"),
                format!("从 {steps} 步中抽取 {frames} 帧"),
            ),
            (true, true) => (
                format!("Sampled: {frames} frames of the first {steps} steps"),
                format!("从前 {steps} 步中抽取 {frames} 帧"),
            ),
        };
        Some(choose(language, english, chinese))
    }

    /// The film as a GIF file that loops.
    ///
    /// # Errors
    /// If `control` says stop, or a frame has too many pixels.
    pub fn gif(
        &self,
        style: impl Into<Style>,
        control: &dyn Control,
    ) -> Result<Vec<u8>, DrawError> {
        let (last, is_sampled) = (self.last_step(), self.is_sampled());
        let ((pixels, scale), stage) = (self.scale(), self.stage(style.into()));
        let (mut gif, mut timeline) = (Gif::new(pixels, scale)?, self.timeline.clone());
        for (index, &step) in self.steps.iter().enumerate() {
            if control.report(Progress::at(index as f64 / self.frames() as f64)).is_break() {
                return Err(DrawError::Stopped);
            }
            timeline.go(Goal::Step(step));
            let frame = timeline.frame();
            let hold = match step {
                _ if step == last => HOLD_ON_END,
                0 => HOLD_ON_START,
                // A sampled film has many solutions, and would be little but their holds.
                _ if frame.solution().is_some() && is_sampled => HOLD_ON_SOLUTION / 4,
                _ if frame.solution().is_some() => HOLD_ON_SOLUTION,
                _ => Duration::ZERO,
            };
            gif.add(&stage.scene(&frame), hold.max(self.script.frame_time))?;
        }
        gif.finish()
    }
}

/// Exactly `frames` of the steps up to `last`: the first, the last, those `kept`, and evenly spaced
/// others. `kept` is in order, and holds at most `frames - 2` steps.
fn sample(last: u64, mut kept: Vec<u64>, frames: u64) -> Vec<u64> {
    kept.retain(|&step| 0 < step && step < last);
    let (others, wanted) = (last + 1 - kept.len() as u64, frames - kept.len() as u64);
    let mut passed = 0;
    let spaced = (0..wanted).map(|index| {
        // Its place among the steps that are not kept, and from that its number.
        let rank = index * (others - 1) / (wanted - 1);
        while kept.get(passed).is_some_and(|&step| step <= rank + passed as u64) {
            passed += 1;
        }
        rank + passed as u64
    });
    let mut steps: Vec<u64> = spaced.chain(kept.iter().copied()).collect();
    steps.sort_unstable();
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_has_the_stated_number_of_different_steps() {
        assert_eq!(sample(100, vec![], 5), [0, 25, 50, 75, 100]);
        for last in 8..200 {
            let steps = sample(last, vec![3, 4, last], 8);
            assert_eq!((steps.len(), steps[0], steps[7]), (8, 0, last));
            assert!(steps.is_sorted_by(|a, b| a < b) && steps.contains(&3) && steps.contains(&4));
        }
    }
}
