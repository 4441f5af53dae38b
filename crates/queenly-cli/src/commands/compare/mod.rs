//! `queenly compare`.

mod report;
mod row;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use queenly::search::{Ending, Method, Search, SearchError};
use queenly::{Board, Control, Progress};

use crate::exit::{self, Exit};
use crate::input::BoardArgs;
use crate::language::CoordsArgs;
use crate::output;
use crate::progress::{self, Monitor, ProgressArgs};
use crate::searching::{self, OptionArgs, method_parser};
use row::{Outcome, Row};

const EXAMPLES: &str = "\
Examples:
  queenly compare 8                                  the work of finding all 92 solutions
  queenly compare 20 --first --timeout 1             the work of finding one, a second at most each
  queenly compare 4..10 --methods backtrack,mrv      how the work grows with N
  queenly compare 8 --runs 1000 --sideways 100       how often each local search succeeds
  queenly compare 4..8 --csv > work.csv              for a spreadsheet";

/// How often a search says how far it has come.
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// Run the methods side by side, and show the work that each does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The methods to run [default: the exhaustive ones; with --runs or --start, the local
    /// ones; with --first, all]
    #[arg(long, short, alias = "method", value_name = "A,B", value_delimiter = ',', value_parser = method_parser(), ignore_case = true)]
    methods: Vec<Method>,
    /// Stop each search at its first solution
    #[arg(long)]
    first: bool,
    /// Run each local search from K seeds, --seed and the next, and give the mean work
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: Option<u64>,
    /// The time budget of each search. One that passes it is marked as cut short
    #[arg(long, alias = "budget", value_name = "SECONDS", default_value = "5", value_parser = progress::parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    options: OptionArgs,
    /// Print a JSON array, with an object for each search
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print comma-separated values
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    coords: CoordsArgs,
    #[command(flatten)]
    progress: ProgressArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    fn methods(&self) -> Vec<Method> {
        let is_of_local = self.runs.is_some() || self.options.start.is_some();
        let suits = |method: &Method| self.first || method.is_exhaustive() != is_of_local;
        match self.methods.is_empty() {
            true => Method::ALL.iter().copied().filter(suits).collect(),
            false => self.methods.clone(),
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let (boards, methods) = (args.board.boards()?, args.methods());
    let mut plan = Vec::new();
    for board in &boards {
        let start = args.options.start(board, &args.board)?;
        for &method in &methods {
            // Whatever is wrong with any search is said before the first one runs.
            let start = start.clone().filter(|_| !method.is_exhaustive());
            match &start {
                Some(start) => {
                    _ = Search::from_start(board, start, method, args.options.options())?
                }
                None if board.size() > method.max_size() => {
                    return Err(SearchError::TooLarge { method, size: board.size() }.into());
                }
                None => {}
            }
            plan.push((board, start, method));
        }
    }

    let (mut rows, mut exit) = (Vec::new(), Exit::Done);
    for (board, start, method) in plan {
        let monitor = args.progress.start(format!("{method}, N = {}", board.size()), None);
        rows.push(measure(board, start.as_ref(), method, &args, &monitor)?);
        if let Some(signal) = monitor.stop_reason() {
            exit = signal;
            break;
        }
    }

    let with_runs = args.runs.is_some();
    let drawn = !args.json && !args.csv && io::stdout().is_terminal();
    let printed = output::print(match drawn {
        true => report::drawn(&rows, args.board.is_range(), with_runs)?,
        false if args.json => report::json(&rows, with_runs),
        false => report::separated(&rows, with_runs, if args.csv { "," } else { "\t" }),
    });
    if printed.is_err() {
        return exit::verdict(printed, exit);
    }
    explain(&rows, &args, exit);
    if let Some((attack, size)) = boards.iter().find_map(|at| Some((at.first_attack()?, at.size())))
    {
        let [first, second] = [attack.first, attack.second]
            .map(|queen| args.coords.coords.unwrap_or_default().square(queen.square(), size));
        output::note(format_args!("the given queens on {first} and {second} attack each other"));
    }
    Ok(exit)
}

/// Runs one method on one board: once, or from each seed until a signal comes.
fn measure(
    board: &Board,
    start: Option<&Board>,
    method: Method,
    args: &Args,
    monitor: &Monitor,
) -> Result<Row, SearchError> {
    let (mut row, options) = (Row::new(board.size(), method), args.options.options());
    let runs = args.runs.filter(|_| !method.is_exhaustive()).unwrap_or(1);
    for run in 0..runs {
        let options = options.seed(options.seed.wrapping_add(run));
        let mut search = searching::search(board, start, method, options)?;
        let report =
            |fraction: f64| monitor.report(Progress::at((run as f64 + fraction) / runs as f64));
        let began = Instant::now();
        let outcome = race(&mut search, args, report);
        row.add(search.counters(), began.elapsed(), outcome);
        if report(1.0).is_break() {
            break;
        }
    }
    Ok(row)
}

/// Runs a search until it is done, its time is up, or a signal comes.
fn race(search: &mut Search, args: &Args, report: impl Fn(f64) -> ControlFlow<()>) -> Outcome {
    let began = Instant::now();
    let mut next_report = REPORT_EVERY;
    loop {
        let found = search.next_solution_soon().is_some();
        match search.ending() {
            Some(Ending::GaveUp) => return Outcome::Stuck,
            Some(_) => return Outcome::Complete,
            None if found && (args.first || !search.method().is_exhaustive()) => {
                return Outcome::Complete;
            }
            None => {}
        }
        let elapsed = began.elapsed();
        if elapsed >= args.timeout {
            return Outcome::CutShort;
        }
        if elapsed >= next_report {
            next_report = elapsed + REPORT_EVERY;
            let of_budget = elapsed.div_duration_f64(args.timeout);
            let fraction = search.fraction().unwrap_or(0.0).max(of_budget);
            if report(fraction).is_break() {
                return Outcome::CutShort;
            }
        }
    }
}

/// Says on stderr what the marks in the table mean.
fn explain(rows: &[Row], args: &Args, exit: Exit) {
    let any = |outcome: Outcome| rows.iter().any(|row| row.outcome == outcome);
    if exit != Exit::Done {
        output::note("stopped: the table holds the work done until then");
    } else if any(Outcome::CutShort) {
        let seconds = args.timeout.as_secs_f64();
        output::note(format_args!(
            "cut short: the figures are the work done in {seconds} s; --timeout allows more"
        ));
    }
    if args.runs.is_some() {
        output::note("tries, placements and time are means over all the runs, solved or not");
    } else if any(Outcome::Stuck) {
        output::note("stuck: a local search gave up; try --restarts or another --seed");
    }
}
