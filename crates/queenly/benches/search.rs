//! The searches and the timeline, beside plain code: `cargo bench -p queenly --bench search`.
//!
//! Rivals run in turn, several times over, and the best time of each is kept.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use queenly::search::{Method, Options, Search};
use queenly::timeline::{Goal, Timeline};
use queenly::{Board, Random};

type Outcome = Result<(), Box<dyn Error>>;

const ROUNDS: usize = 5;
const SEEKS: usize = 300;

fn main() -> Outcome {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let out = &mut io::stdout().lock();
    events_against_recursion(out)?;
    seeks_against_the_whole_run(out)?;
    hill_climbing(out)
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed(), result)
}

/// The textbook's recursion over an array of columns. It adds its tries to `tries`.
fn recurse(columns: &mut [usize], row: usize, tries: &mut u64) -> u64 {
    if row == columns.len() {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..columns.len() {
        *tries += 1;
        let attacks = |(above, &queen): (usize, &usize)| {
            queen == column || queen.abs_diff(column) == row - above
        };
        if !columns[..row].iter().enumerate().any(attacks) {
            columns[row] = column;
            solutions += recurse(columns, row + 1, tries);
        }
    }
    solutions
}

/// Makes every event, and gives the solutions and the tries.
fn drain(mut search: Search) -> (u64, u64) {
    for event in &mut search {
        black_box(&event);
    }
    (search.counters().solutions, search.counters().tries)
}

fn events_against_recursion(out: &mut impl Write) -> Outcome {
    let board = Board::new(12)?;
    let (mut plain, mut events) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        let mut tries = 0;
        let (time, solutions) = timed(|| recurse(black_box(&mut [0; 12]), 0, &mut tries));
        plain = plain.min(time);
        let search = Search::new(&board, Method::Backtrack)?;
        let (time, counters) = timed(|| drain(black_box(search)));
        events = events.min(time);
        assert_eq!(counters, (solutions, tries));
    }
    writeln!(out, "backtrack, N = 12")?;
    writeln!(out, "  plain recursion      {plain:.1?}")?;
    let ratio = events.div_duration_f64(plain);
    Ok(writeln!(out, "  draining the events  {events:.1?}: {ratio:.2} times as long")?)
}

fn seeks_against_the_whole_run(out: &mut impl Write) -> Outcome {
    let board = Board::new(8)?;
    let mut seen = Timeline::new(&board, Method::Brute, Options::default())?;
    let start = seen.clone();
    let (mut bare, mut whole) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS.div_ceil(2) {
        let search = Search::new(&board, Method::Brute)?;
        bare = bare.min(timed(|| drain(black_box(search))).0);
        seen = start.clone();
        whole = whole.min(timed(|| seen.go(Goal::End)).0);
    }
    let steps = seen.step();
    let mut random = Random::new(8);
    let mut slowest = Duration::ZERO;
    for _ in 0..SEEKS {
        let step = random.below(steps as usize) as u64;
        // Each attempt has a timeline of its own, which the one before has not warmed.
        let seek = |mut timeline: Timeline| {
            let (time, frame) = timed(|| {
                timeline.go(Goal::Step(step));
                timeline.frame()
            });
            assert_eq!(frame.step, step);
            time
        };
        slowest = slowest.max(seek(seen.clone()).min(seek(seen.clone())).min(seek(seen.clone())));
    }
    let speed = steps as f64 / whole.as_secs_f64() / 1e6;
    let [of_whole, of_bare] = [whole, bare].map(|run| run.div_duration_f64(slowest));
    writeln!(out, "brute, N = 8: {steps} steps")?;
    writeln!(out, "  draining the events  {bare:.1?}")?;
    writeln!(out, "  the whole timeline   {whole:.1?}: {speed:.0} million steps a second")?;
    writeln!(
        out,
        "  slowest of {SEEKS} seeks {slowest:.1?}: 1/{of_whole:.0} of the timeline, 1/{of_bare:.0} of the events"
    )?;
    Ok(match peak_mebibytes() {
        Some(peak) => writeln!(out, "  peak memory          {peak:.1} MiB, for the whole process"),
        None => writeln!(out, "  peak memory is measured on Linux only"),
    }?)
}

fn peak_mebibytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn hill_climbing(out: &mut impl Write) -> Outcome {
    const SEEDS: u32 = 10_000;
    let board = Board::new(8)?;
    writeln!(out, "hill-climb, N = 8, {SEEDS} seeds")?;
    for sideways in [0, 100] {
        let mut solved = 0;
        for seed in 0..SEEDS {
            let options = Options::default().seed(seed.into()).sideways(sideways);
            solved += drain(Search::with_options(&board, Method::HillClimb, options)?).0;
        }
        let share = 100.0 * solved as f64 / f64::from(SEEDS);
        writeln!(out, "  {sideways:>3} sideways moves   {share:.1}% solved")?;
    }
    Ok(())
}
