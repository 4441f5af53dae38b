//! `count`, `list` and `solve` of region puzzles.

use std::time::Duration;

use anyhow::{Result, bail};
use queenly::explain;
use queenly::puzzle::{Hint, Puzzle};

use crate::commands::count::shared::solutions;
use crate::exit::{self, Exit};
use crate::language::WordingArgs;
use crate::output::json::{self, Counted, Unsolved, Why};
use crate::output::{self, FormatArgs, Printer};
use crate::progress::{Monitor, ProgressArgs, duration, parse_seconds, say};

#[derive(clap::Args)]
struct Patience {
    #[arg(long, value_parser = parse_seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    progress: ProgressArgs,
}

#[derive(clap::Args)]
pub struct CountArgs {
    #[arg(long)]
    json: bool,
    /// The most threads to use. One is always enough.
    #[arg(long, short)]
    threads: Option<usize>,
    #[command(flatten)]
    patience: Patience,
}

#[derive(clap::Args)]
pub struct ListArgs {
    #[arg(long, short)]
    limit: Option<u64>,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    patience: Patience,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    patience: Patience,
}

impl Patience {
    fn start(&self, work: &str) -> Monitor {
        self.progress.start(format!("{work} a region puzzle"), self.timeout)
    }
}

fn stopped(monitor: Monitor) -> Exit {
    let exit = monitor.stopped();
    let why = if exit == Exit::GaveUp { "Gave up at the time limit" } else { "Stopped" };
    say(format_args!("{why}, before the search had ended."));
    exit
}

fn only(puzzles: &[Puzzle]) -> Result<&Puzzle> {
    match puzzles {
        [puzzle] => Ok(puzzle),
        _ => bail!(
            "there are {} puzzles, where one is wanted; `count`, `check` and `draw` take several",
            puzzles.len()
        ),
    }
}

pub fn count(args: &CountArgs, puzzles: &[Puzzle]) -> Result<Exit> {
    for puzzle in puzzles {
        let monitor = args.patience.start("Counting");
        let Ok(count) = puzzle.count(u64::MAX, &monitor) else { return Ok(stopped(monitor)) };
        let seconds = monitor.elapsed().as_secs_f64();
        drop(monitor);
        if args.json {
            json::print(&Counted {
                n: puzzle.size(),
                count: count.to_string(),
                unique: false,
                method: "regions",
                kernel: "portable",
                threads: 1,
                device: "cpu",
                gpus: &[],
                seconds,
            })?;
            continue;
        }
        output::print(format_args!("{count}\n"))?;
        if puzzles.len() == 1 {
            say(format_args!("{} in {}", solutions(count.into(), false), duration(seconds)));
        }
    }
    Ok(Exit::Done)
}

pub fn list(args: &ListArgs, puzzles: &[Puzzle]) -> Result<Exit> {
    let puzzle = only(puzzles)?;
    let mut printer = Printer::many(&args.format, puzzle.clues())?;
    let monitor = args.patience.start("Listing");
    let (mut answers, mut listed) = (puzzle.solutions(), 0);
    let is_whole = loop {
        if args.limit == Some(listed) {
            break true;
        }
        match answers.next_with(&monitor) {
            Ok(None) => break true,
            Ok(Some(columns)) if monitor.stop_reason().is_none() => {
                listed += 1;
                monitor.aside(|| match with_regions(puzzle, &columns, &args.format)? {
                    Some(line) if args.format.is_json() => output::print(line),
                    Some(drawn) => output::print(format_args!("Solution {listed}\n{drawn}\n")),
                    None => printer.columns(&columns),
                })?;
            }
            _ => break false,
        }
    };
    printer.finish()?;
    if !is_whole {
        return Ok(stopped(monitor));
    }
    let time = duration(monitor.elapsed().as_secs_f64());
    drop(monitor);
    let limit = if args.limit == Some(listed) { " (the limit)" } else { "" };
    say(format_args!("{} in {time}{limit}", solutions(listed.into(), false)));
    Ok(Exit::Done)
}

pub fn solve(args: &SolveArgs, puzzles: &[Puzzle]) -> Result<Exit> {
    let (puzzle, wording) = (only(puzzles)?, args.wording.wording());
    let monitor = args.patience.start("Solving");
    let result = puzzle.solve(&monitor);
    let stop = monitor.stopped();
    let (exit, solvable, reason, message) = match (result, puzzle.clashes(&[]).first()) {
        _ if stop != Exit::GaveUp => return Ok(stop),
        (Ok(Some(columns)), _) => return print_one(puzzle, &columns, &args.format),
        (Ok(None), Some(clash)) => {
            (Exit::No, Some(false), Why::Clash, explain::puzzle::clash(clash, puzzle, wording))
        }
        (Ok(None), None) => {
            let message = explain::puzzle::hint(&Hint::Impossible, puzzle, wording);
            (Exit::No, Some(false), Why::Regions, message)
        }
        (Err(_), _) => {
            let timeout = queenly::solve::SolveError::Stopped;
            (stop, None, Why::Timeout, explain::solve::failure(&timeout, puzzle.size(), wording))
        }
    };
    if !args.format.is_json() {
        say(message);
        return Ok(exit);
    }
    let answer = Unsolved { n: puzzle.size(), solvable, reason, message: &message };
    exit::verdict(json::print(&answer), exit)
}

fn print_one(puzzle: &Puzzle, columns: &[usize], format: &FormatArgs) -> Result<Exit> {
    match with_regions(puzzle, columns, format)? {
        Some(text) => output::print(text)?,
        None => {
            let mut printer = Printer::one(format, puzzle.clues())?;
            printer.columns(columns)?;
            printer.finish()?;
        }
    }
    Ok(Exit::Done)
}

/// A solution as JSON or as a drawing. None for the formats that cannot hold regions.
fn with_regions(puzzle: &Puzzle, columns: &[usize], format: &FormatArgs) -> Result<Option<String>> {
    let solved = puzzle.answered(columns)?;
    Ok(match format.format() {
        None => output::puzzle::drawn(&solved),
        Some(_) => format.is_json().then(|| solved.to_json(None) + "\n"),
    })
}
