//! `queenly solve`.

use std::time::Duration;

use queenly::explain;
use queenly::solve::{SolveError, Solver};

use crate::exit::{self, Exit};
use crate::input::BoardArgs;
use crate::language::WordingArgs;
use crate::output::json::{self, Unsolved, Why};
use crate::output::{FormatArgs, Printer};
use crate::progress::{self, ProgressArgs};

const EXAMPLES: &str = "\
Examples:
  queenly solve 1000000 > million.txt        one solution, at any size
  queenly solve 30 --seed 7                  a random one
  queenly solve 8 --queens b4,d5             keep these queens
  queenly solve 8 --queens a1,b3             none: says which queens are at fault
  queenly solve puzzle.txt --timeout 10      give up after ten seconds

Exits with 0 for a solution, 1 if it is proved that there is none, and 3 on giving up.";

/// Find one solution that keeps the given queens, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Find a random solution: the same one for the same seed
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Give up after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = progress::parse_seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    progress: ProgressArgs,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let board = args.board.board()?;
    let size = board.size();
    let mut printer = Printer::one(&args.format, &board)?;
    let solver = Solver::new(&board);
    let solver = args.seed.map_or(solver, |seed| solver.seed(seed));

    let monitor = args.progress.start(format!("Solving N = {size}"), args.timeout);
    let result = solver.run_with(&monitor);
    let stop = monitor.stopped();
    let error = match result {
        // A signal is heeded even if it came too late to stop the work.
        _ if stop != Exit::GaveUp => return Ok(stop),
        Ok(solution) => {
            printer.solution(&solution)?;
            printer.finish()?;
            return Ok(Exit::Done);
        }
        Err(error) => error,
    };

    let message = explain::solve::failure(&error, size, args.wording.wording());
    let (exit, solvable, reason) = match &error {
        SolveError::NoSolution(reason) => (Exit::No, Some(false), Why::Proof(reason)),
        SolveError::Stopped => (Exit::GaveUp, None, Why::Timeout),
        SolveError::Stuck => (Exit::GaveUp, None, Why::Stuck),
        _ => return Err(error.into()),
    };
    if args.format.is_json() {
        let answer = Unsolved { n: size, solvable, reason, message: &message };
        return exit::verdict(json::print(&answer), exit);
    }
    progress::say(message);
    Ok(exit)
}
