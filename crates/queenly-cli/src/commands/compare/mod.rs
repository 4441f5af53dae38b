//! `queenly compare`.

mod report;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use queenly::search::{Counters, Ending, Method, Search, SearchError};
use queenly::{Control, Progress};

use crate::exit::{self, Exit};
use crate::input::BoardArgs;
use crate::output;
use crate::progress::{self, Monitor, ProgressArgs};
use crate::searching::{OptionArgs, method_parser};

const EXAMPLES: &str = "\
Examples:
  queenly compare 8                                  the work of finding all 92 solutions
  queenly compare 20 --first --timeout 1             the work of finding one, a second at most each
  queenly compare 4..10 --methods backtrack,mrv      how the work grows with N
  queenly compare 4..8 --csv > work.csv              for a spreadsheet";

/// How often a search says how far it has come.
const REPORT_EVERY: Duration = Duration::from_millis(50);

/// Run the methods side by side, and show the work that each does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The methods to run [default: the exhaustive ones; with --first, all]
    #[arg(long, short, alias = "method", value_name = "A,B", value_delimiter = ',', value_parser = method_parser(), ignore_case = true)]
    methods: Vec<Method>,
    /// Stop each search at its first solution
    #[arg(long)]
    first: bool,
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
    progress: ProgressArgs,
    #[command(flatten)]
    board: BoardArgs,
}

/// What one search did.
struct Row {
    n: usize,
    method: Method,
    counters: Counters,
    time: Duration,
    outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Complete,
    /// By the time budget or a signal. The counters are those of the work done until then.
    CutShort,
    /// A local search gave up.
    Stuck,
}

impl Args {
    fn methods(&self) -> Vec<Method> {
        let suits = |method: &Method| self.first || method.is_exhaustive();
        match self.methods.is_empty() {
            true => Method::ALL.iter().copied().filter(suits).collect(),
            false => self.methods.clone(),
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let (boards, methods) = (args.board.boards()?, args.methods());
    let runs =
        || boards.iter().flat_map(|board| methods.iter().map(move |&method| (board, method)));
    if let Some((board, method)) = runs().find(|(board, method)| board.size() > method.max_size()) {
        return Err(SearchError::TooLarge { method, size: board.size() }.into());
    }

    let (mut rows, mut exit) = (Vec::new(), Exit::Done);
    for (board, method) in runs() {
        let n = board.size();
        let mut search = Search::with_options(board, method, args.options.options())?;
        let monitor = args.progress.start(format!("{method}, N = {n}"), None);
        let began = Instant::now();
        let outcome = race(&mut search, &args, &monitor);
        rows.push(Row { n, method, counters: search.counters(), time: began.elapsed(), outcome });
        if let Some(signal) = monitor.stop_reason() {
            exit = signal;
            break;
        }
    }

    let drawn = !args.json && !args.csv && io::stdout().is_terminal();
    let printed = output::print(match drawn {
        true => report::drawn(&rows, args.board.is_range())?,
        false if args.json => report::json(&rows),
        false => report::separated(&rows, if args.csv { "," } else { "\t" }),
    });
    if printed.is_err() {
        return exit::verdict(printed, exit);
    }
    explain(&rows, &args, exit);
    if let Some((attack, size)) = boards.iter().find_map(|at| Some((at.first_attack()?, at.size())))
    {
        let [first, second] = [attack.first, attack.second].map(|queen| queen.square().name(size));
        output::note(format_args!("the given queens on {first} and {second} attack each other"));
    }
    Ok(exit)
}

/// Runs a search until it is done, its time is up, or a signal comes.
fn race(search: &mut Search, args: &Args, monitor: &Monitor) -> Outcome {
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
            if monitor.report(Progress::at(fraction)).is_break() {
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
    if any(Outcome::Stuck) {
        output::note("stuck: a local search gave up; try --restarts or another --seed");
    }
}
