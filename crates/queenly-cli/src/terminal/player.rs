//! The state of the player, and what time and the viewer do to it. It knows no terminal.

use std::time::{Duration, Instant};

use queenly::Board;
use queenly::search::{By, Method, Options};
use queenly::timeline::{Goal, Timeline};

use super::Speed;

/// The time from one drawing to the next at high speed, and so the most that the search may take
/// before keys are read again.
const FRAME: Duration = Duration::from_millis(30);
/// The work between two looks at the clock.
const SLICE: u64 = 10_000;
/// The hold that the key turns on, if the command line turned it off.
const USUAL_HOLD: Duration = Duration::from_secs(2);

/// What the viewer can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pause,
    /// Goes there, and pauses.
    Step(Goal),
    /// Goes there, and plays on if it was playing.
    Jump(Goal),
    ShowTries,
    Faster,
    Slower,
    Hold,
    NextMethod,
    PreviousMethod,
    Larger,
    Smaller,
    Order,
    Reseed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Paused,
    /// On the way to a far goal.
    Seeking,
    Ended,
}

pub struct Player {
    timeline: Timeline,
    /// The user's own board, which comes back whenever N is its size.
    given: Board,
    /// Their own start, which comes back with it for a local search that can take it.
    start: Option<Board>,
    speed: Speed,
    paused: bool,
    hold: Duration,
    holds: bool,
    /// What is left of the hold on the current solution.
    held: Duration,
    /// The part of a step that has come due.
    credit: f64,
}

impl Player {
    pub fn new(timeline: Timeline, speed: Speed, hold: Duration, paused: bool) -> Player {
        let (given, holds) = (timeline.board().clone(), !hold.is_zero());
        let hold = if holds { hold } else { USUAL_HOLD };
        let start = timeline.start().cloned();
        Player {
            timeline,
            given,
            start,
            speed,
            paused,
            hold,
            holds,
            held: Duration::ZERO,
            credit: 0.0,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn holds(&self) -> bool {
        self.holds
    }

    pub fn state(&self) -> State {
        match self.paused {
            _ if self.timeline.is_under_way() => State::Seeking,
            _ if self.timeline.is_at_end() => State::Ended,
            true => State::Paused,
            false => State::Playing,
        }
    }

    /// How long after the last [`Player::advance`] the next is due; `None` if nothing is moving.
    pub fn next_due(&self) -> Option<Duration> {
        let step = Duration::from_secs_f64((1.0 - self.credit) / self.speed.per_second());
        match self.state() {
            State::Seeking => Some(Duration::ZERO),
            State::Playing if !self.held.is_zero() => Some(self.held),
            State::Playing => Some(step.max(FRAME)),
            State::Paused | State::Ended => None,
        }
    }

    /// Lets time pass, and says whether the picture has changed.
    pub fn advance(&mut self, time: Duration) -> bool {
        match self.state() {
            State::Paused | State::Ended => return false,
            State::Seeking => self.work(),
            State::Playing if time < self.held => {
                self.held -= time;
                return false;
            }
            State::Playing => {
                let due = match self.held.is_zero() {
                    true => self.credit + time.as_secs_f64() * self.speed.per_second(),
                    false => 1.0,
                };
                self.credit = if due.is_finite() { due.fract() } else { 0.0 };
                let steps = due as u64;
                if steps == 0 {
                    return false;
                }
                self.timeline.aim(if self.holds {
                    Goal::Play(steps)
                } else {
                    Goal::Forward(steps)
                });
                self.work();
                // Steps that the engine had no time for are not owed.
                self.timeline.cancel();
            }
        }
        true
    }

    pub fn act(&mut self, action: Action) {
        let timeline = &mut self.timeline;
        let (size, method, options) =
            (timeline.board().size(), timeline.method(), timeline.options());
        match action {
            Action::Pause => {
                self.paused = !self.paused || timeline.is_under_way();
                self.held = Duration::ZERO;
                timeline.cancel();
            }
            Action::Step(goal) | Action::Jump(goal) => {
                self.paused |= matches!(action, Action::Step(_));
                self.credit = 0.0;
                timeline.aim(goal);
                self.work();
            }
            Action::ShowTries => timeline.set_show_tries(!timeline.shows_tries()),
            Action::Faster => self.speed = self.speed.faster(),
            Action::Slower => self.speed = self.speed.slower(),
            Action::Hold => (self.holds, self.held) = (!self.holds, Duration::ZERO),
            Action::NextMethod => self.restart(size, method_after(method, 1), options),
            Action::PreviousMethod => {
                self.restart(size, method_after(method, Method::ALL.len() - 1), options);
            }
            Action::Larger => self.restart(size + 1, method, options),
            Action::Smaller => self.restart(size - 1, method, options),
            Action::Order => {
                let by = if options.by == By::Row { By::File } else { By::Row };
                self.restart(size, method, options.by(by));
            }
            Action::Reseed if method.is_exhaustive() => {}
            Action::Reseed => {
                self.restart(size, method, options.seed(options.seed.wrapping_add(1)))
            }
        }
    }

    /// Works towards the timeline's goal, for one frame at most.
    fn work(&mut self) {
        let began = Instant::now();
        while !self.timeline.run(SLICE) && began.elapsed() < FRAME {}
        let on_solution = self.holds && self.timeline.solution().is_some();
        self.held = if on_solution { self.hold } else { Duration::ZERO };
    }

    /// Starts another search, unless its size is out of range.
    fn restart(&mut self, size: usize, method: Method, options: Options) {
        let board =
            if size == self.given.size() { Ok(self.given.clone()) } else { Board::new(size) };
        let from_start =
            |board: &Board| Timeline::from_start(board, self.start.as_ref()?, method, options).ok();
        if let Ok(board) = board
            && let Ok(mut timeline) =
                from_start(&board).map_or_else(|| Timeline::new(&board, method, options), Ok)
        {
            timeline.set_show_tries(self.timeline.shows_tries());
            (self.timeline, self.held, self.credit) = (timeline, Duration::ZERO, 0.0);
        }
    }
}

fn method_after(method: Method, places: usize) -> Method {
    let at = Method::ALL.iter().position(|&other| other == method).unwrap_or(0);
    Method::ALL[(at + places) % Method::ALL.len()]
}

#[cfg(test)]
pub mod tests {
    use queenly::Queen;

    use super::*;

    pub fn player(board: &Board, method: Method) -> Player {
        let timeline = Timeline::new(board, method, Options::default()).unwrap();
        Player::new(timeline, "5".parse().unwrap(), USUAL_HOLD, false)
    }

    fn step_after(player: &mut Player, millis: u64) -> u64 {
        player.advance(Duration::from_millis(millis));
        player.timeline.step()
    }

    #[test]
    fn plays_five_steps_a_second_and_holds_two_seconds_on_a_solution() {
        let mut player = player(&Board::new(8).unwrap(), Method::Backtrack);
        let steps = [150, 60, 1_000, 60_000, 1_900, 110, 210].map(|ms| step_after(&mut player, ms));
        assert_eq!(steps, [0, 1, 6, 218, 218, 219, 220]);
        player.act(Action::Step(Goal::Back(1)));
        assert_eq!((step_after(&mut player, 1_000), player.next_due()), (219, None));
    }

    #[test]
    fn pause_stops_an_endless_jump() {
        let mut player = player(&Board::new(30).unwrap(), Method::Brute);
        player.act(Action::Jump(Goal::NextSolution));
        assert_eq!(player.state(), State::Seeking);
        player.act(Action::Pause);
        assert_eq!(player.state(), State::Paused);
    }

    #[test]
    fn given_queens_come_back_with_their_size() {
        let board = Board::with_queens(1, [Queen::new(0, 0)]).unwrap();
        let mut player = player(&board, Method::Backtrack);
        player.act(Action::Larger);
        assert_eq!(*player.timeline.board(), Board::new(2).unwrap());
        player.act(Action::Smaller);
        player.act(Action::Smaller);
        assert_eq!(*player.timeline.board(), board);
    }
}
