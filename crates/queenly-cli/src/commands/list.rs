//! `queenly list`.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, ensure};
use queenly::count::Solutions;
use queenly::search::{By, Method, Options, Search};
use queenly::{Board, Control, Progress, Solution};

use super::count::shared;
use crate::exit::{self, Exit};
use crate::input::BoardArgs;
use crate::output::{FormatArgs, Printer, note};
use crate::progress::{ProgressArgs, duration, parse_seconds, say};
use crate::searching::by_parser;

const MOST_OPEN_ROWS: usize = queenly::count::Solutions::MAX_OPEN_ROWS;
/// With more rows to fill, the first solution in order is often minutes away.
const QUICK_OPEN_ROWS: usize = 35;
/// How long a solution may wait in the buffer while the search goes on.
const FLUSH_EVERY: Duration = Duration::from_millis(50);
const HINT_AFTER: Duration = Duration::from_secs(2);

const EXAMPLES: &str = "\
Examples:
  queenly list 8                        draw all 92 solutions
  queenly list 8 --unique -f squares    the 12 that differ by more than a turn or a flip
  queenly list 20 --limit 3             the first three
  queenly list 8 --queens b4 --json     those with a queen on b4, one object a line

A board of any size will do, with at most 128 rows that have no given queen.";

/// Print every solution, in order
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    format: FormatArgs,
    /// Stop after K solutions
    #[arg(long, short, value_name = "K")]
    limit: Option<u64>,
    /// Only the least of each class of turns and flips (empty boards only)
    #[arg(long, short)]
    unique: bool,
    /// How to search [default: bitboard; backtrack with --by file]
    #[arg(long, short, ignore_case = true, value_parser = shared::method_names(&[("bitboard", "Backtracking on bit masks: the fast way")]))]
    method: Option<String>,
    /// Walk the rows from the top, or the files from a1 upward as a chess player would
    #[arg(long, value_name = "ORDER", value_parser = by_parser(), ignore_case = true, default_value = "row")]
    by: By,
    /// Give up after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    progress: ProgressArgs,
    #[command(flatten)]
    board: BoardArgs,
}

enum Source {
    Bitboard(Solutions),
    Search(Search),
}

impl Source {
    fn new(args: &Args, board: &Board) -> Result<Source> {
        let search = match &args.method {
            Some(name) => shared::exhaustive(name)?,
            None => (args.by != By::Row).then_some(Method::Backtrack),
        };
        let open_rows = open_rows(board);
        ensure!(
            open_rows <= MOST_OPEN_ROWS || board.first_attack().is_some(),
            "`list` fills at most {MOST_OPEN_ROWS} rows, not {open_rows}: an exhaustive search would \
             never reach a solution. `queenly solve` finds one at any size"
        );
        let Some(method) = search else {
            ensure!(args.by == By::Row, "bitboard goes only by row: use --method backtrack");
            return Ok(Source::Bitboard(board.solutions()));
        };
        Ok(Source::Search(Search::with_options(board, method, Options::default().by(args.by))?))
    }

    fn next(&mut self, control: &dyn Control) -> ControlFlow<(), Option<Solution>> {
        match self {
            Source::Bitboard(solutions) => solutions.next_with(control),
            Source::Search(search) => shared::next_solution(search, control),
        }
    }
}

fn open_rows(board: &Board) -> usize {
    board.size().saturating_sub(board.queens().len())
}

pub fn run(args: Args) -> Result<Exit> {
    let board = args.board.board()?;
    if args.unique {
        shared::allow_unique(&board)?;
    }
    let mut source = Source::new(&args, &board)?;
    let mut printer = Printer::many(&args.format, &board)?;
    let monitor = args.progress.start(format!("Listing N = {}", board.size()), args.timeout);
    // The search comes back here at each report, so that what it has found can be passed on.
    let pause = |progress: Progress| {
        monitor.report(if args.limit.is_some() { Progress::UNKNOWN } else { progress })?;
        ControlFlow::Break(())
    };
    // The least of a class has its first queen in the left half, and bitboard goes in order.
    let ends_at_middle = args.unique && matches!(source, Source::Bitboard(_));
    let on_terminal = io::stdout().is_terminal();
    let (mut listed, mut flushed) = (0, Duration::ZERO);
    let mut owes_hint = open_rows(&board) > QUICK_OPEN_ROWS;

    let exit = loop {
        if args.limit == Some(listed) {
            break Exit::Done;
        }
        match source.next(&pause) {
            ControlFlow::Continue(None) => break Exit::Done,
            ControlFlow::Continue(Some(solution)) => {
                if ends_at_middle && 2 * solution.columns()[0] >= board.size() {
                    break Exit::Done;
                }
                if args.unique && !solution.is_canonical() {
                    continue;
                }
                listed += 1;
                match on_terminal {
                    true => monitor
                        .aside(|| printer.solution(&solution).and_then(|()| printer.flush()))?,
                    false => printer.solution(&solution)?,
                }
                // Solutions may come faster than reports.
                if let Some(exit) = monitor.stop_reason() {
                    break exit;
                }
            }
            ControlFlow::Break(()) => {
                if let Some(exit) = monitor.stop_reason() {
                    break exit;
                }
                if monitor.elapsed() > flushed + FLUSH_EVERY {
                    printer.flush()?;
                    flushed = monitor.elapsed();
                }
                if owes_hint && listed == 0 && flushed > HINT_AFTER {
                    owes_hint = false;
                    monitor.aside(|| note("the first solution in order can take hours or far longer; `queenly solve` finds another at once"));
                }
            }
        }
    };

    let time = duration(monitor.elapsed().as_secs_f64());
    drop(monitor);
    let printed = printer.finish();
    if printed.is_err() {
        return exit::verdict(printed, exit);
    }
    let solutions = shared::solutions(listed.into(), args.unique);
    match exit {
        Exit::Done if args.limit == Some(listed) => {
            say(format_args!("{solutions} in {time} (the limit)"))
        }
        Exit::Done => {
            if listed == 0 {
                shared::note_no_solution(&board);
            }
            say(format_args!("{solutions} in {time}"));
        }
        Exit::GaveUp => say(format_args!("Gave up at the time limit, after {solutions} in {time}")),
        _ => say(format_args!("Stopped after {solutions} in {time}")),
    }
    Ok(exit)
}
