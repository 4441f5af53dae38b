//! Progress bars, time limits and signals: the control of long work.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle, TermLike};
use queenly::{Control, Progress};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::exit::Exit;
use crate::margin::WithMargin;

const TICK: Duration = Duration::from_millis(100);
/// Work that ends sooner than this shows no bar.
const QUIET_START: Duration = Duration::from_millis(400);
/// How long work may take to heed a signal, as when it is stuck on a full pipe.
const GRACE: Duration = Duration::from_secs(3);
/// The longest wait between two lines of progress in a log.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default, clap::Args)]
pub struct ProgressArgs {
    /// Report progress on stderr even when it is not a terminal
    #[arg(long, overrides_with = "no_progress")]
    progress: bool,
    /// Show no progress bar
    #[arg(long)]
    no_progress: bool,
}

impl ProgressArgs {
    /// The same, for work whose own output would run into a bar.
    pub fn without_bar(self) -> ProgressArgs {
        ProgressArgs { no_progress: self.no_progress || io::stderr().is_terminal(), ..self }
    }

    /// Starts to watch a piece of work. `label` says what it is, as in "Counting N = 18".
    pub fn start(self, label: impl Into<String>, time_limit: Option<Duration>) -> Monitor {
        let terminal = io::stderr().is_terminal()
            && std::env::var_os("TERM").map_or(cfg!(windows), |term| term != "dumb");
        let view = match self {
            ProgressArgs { no_progress: true, .. } => View::Hidden,
            _ if terminal => View::Bar { bar: None, due: QUIET_START },
            ProgressArgs { progress: true, .. } => View::Log { next: Duration::ZERO },
            _ => View::Hidden,
        };
        Monitor::start(label.into(), view, time_limit)
    }
}

/// The [`Control`] of one piece of work. While it lives, Ctrl-C and SIGTERM ask the work to stop, and
/// a second signal ends the program. Dropping it clears the bar, so drop it before printing.
pub struct Monitor {
    state: Arc<State>,
    time_limit: Option<Duration>,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Monitor {
    fn start(label: String, view: View, time_limit: Option<Duration>) -> Monitor {
        SIGNALS.exit_at_once.store(SIGNALS.exit().is_some(), Relaxed);
        let state = Arc::new(State {
            label,
            view: Mutex::new(view),
            began: Instant::now(),
            fraction: AtomicU64::new(f64::NAN.to_bits()),
            head_start: AtomicU64::new(0f64.to_bits()),
        });
        let (alive, dropped) = mpsc::channel();
        let shared = Arc::clone(&state);
        // Work that is refused a thread for its bar can still be done.
        let ticker = thread::Builder::new().spawn(move || tick(&shared, &dropped)).ok();
        Monitor { state, time_limit, ticker: ticker.map(|ticker| (alive, ticker)) }
    }

    /// Says that this share was done earlier, and so tells nothing about the present speed.
    pub fn resume_at(&self, fraction: f64) {
        self.state.head_start.store(fraction.to_bits(), Relaxed);
        self.state.fraction.store(fraction.to_bits(), Relaxed);
    }

    /// Takes the bar away while `print` writes to the same terminal, and for a moment after.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.state.view().clear(self.elapsed() + QUIET_START);
        print()
    }

    pub fn elapsed(&self) -> Duration {
        self.state.began.elapsed()
    }

    /// Why the work should stop, if it should: a signal, or the time limit.
    pub fn stop_reason(&self) -> Option<Exit> {
        let late = || self.time_limit.is_some_and(|limit| self.elapsed() >= limit);
        SIGNALS.exit().or_else(|| late().then_some(Exit::GaveUp))
    }

    /// Clears the bar of work that was stopped, and gives the exit code for that.
    pub fn stopped(self) -> Exit {
        self.stop_reason().unwrap_or(Exit::GaveUp)
    }
}

impl Control for Monitor {
    fn report(&self, progress: Progress) -> ControlFlow<()> {
        self.state.fraction.store(progress.fraction.unwrap_or(f64::NAN).to_bits(), Relaxed);
        self.stop_reason().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        if let Some((alive, ticker)) = self.ticker.take() {
            drop(alive);
            let _ = ticker.join();
        }
        SIGNALS.exit_at_once.store(true, Relaxed);
    }
}

struct Signals {
    /// The last signal, or 0.
    received: Arc<AtomicUsize>,
    exit_at_once: Arc<AtomicBool>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { received: Arc::default(), exit_at_once: Arc::default() };
    for (signal, exit) in [(SIGINT, Exit::Interrupted), (SIGTERM, Exit::Terminated)] {
        // A signal that cannot be caught keeps its default, which also ends the program.
        let _ =
            flag::register_conditional_shutdown(signal, exit as i32, signals.exit_at_once.clone())
                .and_then(|_| {
                    flag::register_usize(signal, signals.received.clone(), signal as usize)
                });
    }
    // Only an impatient person means a second signal: schedulers often send SIGTERM twice.
    let _ = flag::register(SIGINT, signals.exit_at_once.clone());
    signals
});

impl Signals {
    fn exit(&self) -> Option<Exit> {
        match self.received.load(Relaxed) as i32 {
            0 => None,
            SIGINT => Some(Exit::Interrupted),
            _ => Some(Exit::Terminated),
        }
    }
}

struct State {
    label: String,
    view: Mutex<View>,
    began: Instant,
    /// The bits of an `f64`: NaN where the end cannot be foreseen.
    fraction: AtomicU64,
    head_start: AtomicU64,
}

impl State {
    fn view(&self) -> MutexGuard<'_, View> {
        self.view.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fraction(&self) -> Option<f64> {
        Some(f64::from_bits(self.fraction.load(Relaxed))).filter(|fraction| !fraction.is_nan())
    }

    fn status(&self) -> String {
        let head_start = f64::from_bits(self.head_start.load(Relaxed));
        status(self.began.elapsed().as_secs_f64(), self.fraction(), head_start)
    }
}

fn status(elapsed: f64, fraction: Option<f64>, head_start: f64) -> String {
    let so_far = rough_duration(elapsed);
    match fraction {
        Some(fraction) if fraction > head_start => {
            let left = elapsed * (1.0 - fraction) / (fraction - head_start);
            format!("{} after {so_far}, about {} left", percent(fraction), rough_duration(left))
        }
        Some(fraction) => format!("{} after {so_far}", percent(fraction)),
        None => format!("{so_far} so far"),
    }
}

enum View {
    Hidden,
    /// Made when it is due.
    Bar {
        bar: Option<ProgressBar>,
        due: Duration,
    },
    /// A line at a time, ever more seldom.
    Log {
        next: Duration,
    },
}

impl View {
    const BAR_STEPS: u64 = 1000;

    fn draw(&mut self, state: &State) {
        let elapsed = state.began.elapsed();
        match self {
            View::Bar { bar, due } if elapsed >= *due => {
                let fraction = state.fraction();
                let template = match fraction {
                    Some(_) => "{prefix} {wide_bar:.cyan/blue} {msg}",
                    None => "{prefix} {spinner:.cyan} {msg}",
                };
                let bar = bar.get_or_insert_with(|| {
                    let target = ProgressDrawTarget::term_like(Box::new(WithMargin));
                    ProgressBar::with_draw_target(Some(View::BAR_STEPS), target)
                        .with_prefix(state.label.clone())
                });
                if let Ok(style) = ProgressStyle::with_template(template) {
                    bar.set_style(style.progress_chars("━╸─"));
                }
                // One line, however narrow the window: the bar gives way first, and then the words.
                let room = usize::from(WithMargin.width()).saturating_sub(state.label.len() + 3);
                bar.set_message(state.status().chars().take(room).collect::<String>());
                bar.set_position((fraction.unwrap_or(0.0) * View::BAR_STEPS as f64) as u64);
                bar.tick();
            }
            View::Log { next } if elapsed >= *next => {
                say(format_args!("{}: {}", state.label, state.status()));
                *next = elapsed + (elapsed / 2).clamp(Duration::from_secs(1), LONGEST_SILENCE);
            }
            _ => {}
        }
    }

    fn clear(&mut self, until: Duration) {
        if let View::Bar { bar, due } = self {
            bar.take().inspect(ProgressBar::finish_and_clear);
            *due = until;
        }
    }
}

fn tick(state: &State, dropped: &mpsc::Receiver<()>) {
    let mut signalled = None;
    while dropped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let Some(exit) = SIGNALS.exit() else {
            state.view().draw(state);
            continue;
        };
        // Now, since a second Ctrl-C leaves no time for it.
        state.view().clear(Duration::MAX);
        if signalled.get_or_insert_with(Instant::now).elapsed() >= GRACE {
            signal_hook::low_level::exit(exit as i32);
        }
    }
    state.view().clear(Duration::MAX);
}

/// Writes a line on stderr. The work and its answer matter more than a stderr that is gone.
pub fn say(text: impl Display) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

/// A share as a percentage, rounded down so that only finished work reads 100%.
pub fn percent(fraction: f64) -> String {
    format!("{:.1}%", (fraction * 1000.0).floor() / 10.0)
}

/// A time that was measured: "4.2 ms", "1.25 s", "3 min 20 s".
pub fn duration(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    match seconds {
        ..0.000_999_5 => format!("{:.0} µs", seconds * 1e6),
        ..0.099_95 => format!("{:.1} ms", seconds * 1e3),
        ..59.995 => format!("{seconds:.2} s"),
        ..3599.5 => format!("{} min {} s", whole / 60, whole % 60),
        ..172_800.0 => format!("{} h {} min", whole / 3600, whole % 3600 / 60),
        _ => rough_duration(seconds),
    }
}

/// A time that is a forecast, with no more digits than it deserves: "40 s", "3.5 hours", "12 years".
pub fn rough_duration(seconds: f64) -> String {
    const HOUR: f64 = 3600.0;
    const DAY: f64 = 24.0 * HOUR;
    const YEAR: f64 = 365.25 * DAY;
    let units = [(YEAR, "years"), (DAY, "days"), (HOUR, "hours"), (60.0, "min")];
    let (length, name) = units
        .into_iter()
        .find(|(length, _)| seconds >= YEAR.min(1.5 * length))
        .unwrap_or((1.0, "s"));
    match seconds / length {
        amount @ ..9.95 => format!("{:.1} {name}", amount.max(0.1)),
        amount @ ..1e6 => format!("{amount:.0} {name}"),
        amount => format!("{amount:.0e} {name}"),
    }
}

/// Reads a time limit, for clap.
pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0, such as 10 or 0.5".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_goes_by_the_work_of_this_run() {
        assert_eq!(status(10.0, Some(0.25), 0.0), "25.0% after 10 s, about 30 s left");
        assert_eq!(status(10.0, Some(0.75), 0.5), "75.0% after 10 s, about 10 s left");
        assert_eq!(status(2.0, Some(1e-8), 0.0), "0.0% after 2.0 s, about 6.3 years left");
        assert_eq!(status(2.0, Some(0.5), 0.5), "50.0% after 2.0 s");
        assert_eq!(status(2.0, None, 0.0), "2.0 s so far");
        assert_eq!(status(2.0, Some(0.9995), 0.0), "99.9% after 2.0 s, about 0.1 s left");
    }

    #[test]
    fn durations_roll_over_into_the_next_unit() {
        let read = [0.000_42, 0.0042, 1.25, 59.999, 200.0, 3599.9, 1e6].map(duration);
        let expected =
            ["420 µs", "4.2 ms", "1.25 s", "1 min 0 s", "3 min 20 s", "1 h 0 min", "12 days"];
        assert_eq!(read, expected);
    }
}
