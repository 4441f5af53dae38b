//! How a caller watches long work and stops it.
//!
//! The library has no time limits of its own. Progress bars, time limits and Stop buttons are all a [`Control`].

use std::ops::ControlFlow;

/// How far a piece of work has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share that is done, from 0 to 1, or `None` where the end cannot be foreseen.
    pub fraction: Option<f64>,
}

impl Progress {
    /// Progress of work whose end cannot be foreseen.
    pub const UNKNOWN: Progress = Progress { fraction: None };

    /// Progress of work of which this share is done.
    pub fn at(fraction: f64) -> Progress {
        Progress { fraction: Some(fraction.clamp(0.0, 1.0)) }
    }
}

/// Hears of progress, and can say stop.
///
/// It is called many times a second, from any thread that does the work. Any closure of the right
/// shape is a control:
///
/// ```
/// use queenly::{Control, Progress};
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let one_minute = |_: Progress| match Instant::now() < deadline {
///     true => ControlFlow::Continue(()),
///     false => ControlFlow::Break(()),
/// };
/// assert!(one_minute.report(Progress::at(0.5)).is_continue());
/// ```
pub trait Control: Sync {
    /// Takes the latest progress. `Break` asks the work to stop soon.
    fn report(&self, progress: Progress) -> ControlFlow<()>;
}

impl<F: Fn(Progress) -> ControlFlow<()> + Sync> Control for F {
    fn report(&self, progress: Progress) -> ControlFlow<()> {
        self(progress)
    }
}

/// The control that lets work run to its end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unwatched;

impl Control for Unwatched {
    fn report(&self, _: Progress) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
