//! Which steps of a search a GIF shows, and for how long.

use std::time::Duration;

use queenly::explain::Language;
use queenly::explain::search::{choose, grouped};
use queenly::timeline::{Frame, Goal, Position, Timeline};

/// A search is followed for this many tries and removals: all of brute force at N = 8. It is work
/// rather than time so that the same command always makes the same file.
const MOST_WORK: u64 = 40_000_000;
const HOLD_ON_START: Duration = Duration::from_secs(1);
const HOLD_ON_SOLUTION: Duration = Duration::from_secs(2);
const HOLD_ON_END: Duration = Duration::from_secs(3);

/// What the user asked of a film.
pub struct Script {
    pub goal: Goal,
    /// At least 2.
    pub most_frames: u64,
    pub frame_time: Duration,
}

pub struct Film {
    /// It stands on the last step.
    timeline: Timeline,
    /// In order, from 0 to the last step.
    steps: Vec<u64>,
    frame_time: Duration,
    /// Whether the search was given up short of the script's goal.
    pub is_cut: bool,
}

impl Film {
    pub fn new(mut timeline: Timeline, script: &Script) -> Film {
        timeline.aim(script.goal);
        let is_cut = !timeline.run(MOST_WORK);
        timeline.cancel();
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
        Film { timeline, steps, frame_time: script.frame_time, is_cut }
    }

    pub fn frames(&self) -> usize {
        self.steps.len()
    }

    pub fn last_step(&self) -> u64 {
        self.steps[self.steps.len() - 1]
    }

    pub fn is_sampled(&self) -> bool {
        self.frames() as u64 <= self.last_step()
    }

    pub fn last_frame(&self) -> Frame {
        self.timeline.frame()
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

    /// Each frame, with how long it stays.
    pub fn play(self) -> impl Iterator<Item = (Frame, Duration)> {
        let (last, is_sampled) = (self.last_step(), self.is_sampled());
        let Film { mut timeline, steps, frame_time, .. } = self;
        steps.into_iter().map(move |step| {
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
            (frame, hold.max(frame_time))
        })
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
