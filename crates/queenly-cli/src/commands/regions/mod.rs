//! The commands that take a region puzzle in place of a board.
//!
//! Its rules differ, so it must never reach a command's own code. Once BOARD is seen to hold one,
//! the arguments are read again by the few that apply to it, and any other is refused.

mod check;
mod search;

use std::ffi::OsString;

use anyhow::{Context, anyhow, bail};
use clap::error::ContextKind;
use clap::{ArgMatches, Parser};
use queenly::Queen;
use queenly::puzzle::{self, Puzzle};

use crate::exit::Exit;
use crate::{input, invocation};

/// Options that say how to read a board, and so that BOARD is one.
const BOARD_OPTIONS: [&str; 3] = ["from", "queen_mark", "blocked_mark"];

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true)]
    queens: Vec<String>,
    #[arg(long, global = true)]
    blocked: Vec<String>,
    #[arg(global = true)]
    board: Option<OsString>,
}

#[derive(clap::Subcommand)]
enum Command {
    Count(search::CountArgs),
    List(search::ListArgs),
    Solve(search::SolveArgs),
    Check(check::Args),
    #[command(external_subcommand)]
    Other(#[expect(dead_code, reason = "clap asks for it")] Vec<OsString>),
}

/// The region puzzles in a command's BOARD. None if it has none.
pub fn read(matches: &ArgMatches) -> anyhow::Result<Option<Vec<Puzzle>>> {
    let Some((_, matches)) = matches.subcommand() else { return Ok(None) };
    let given = |id: &str| Vec::from_iter(matches.try_get_raw(id).into_iter().flatten().flatten());
    let is_board = BOARD_OPTIONS.into_iter().flat_map(given).any(|value| value != "json");
    match given("board")[..] {
        [board] if !is_board && given("more").is_empty() => {
            input::peek(board, |bytes| Ok(puzzle::read_bytes(bytes)?))
        }
        _ => Ok(None),
    }
}

pub fn run(puzzles: Vec<Puzzle>) -> anyhow::Result<Exit> {
    let cli = Cli::try_parse_from(&invocation::current().arguments).map_err(|error| {
        let option = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        anyhow!("{} does not apply to a region puzzle", option.unwrap_or_default())
    })?;
    let puzzles = puzzles.iter().map(|puzzle| cli.furnish(puzzle));
    let puzzles = puzzles.collect::<anyhow::Result<Vec<Puzzle>>>()?;
    match cli.command {
        Command::Count(args) => search::count(&args, &puzzles),
        Command::List(args) => search::list(&args, &puzzles),
        Command::Solve(args) => search::solve(&args, &puzzles),
        Command::Check(args) => check::run(&args, &puzzles),
        Command::Other(_) => {
            bail!("this is a region puzzle: only count, list, solve, check and draw take one")
        }
    }
}

impl Cli {
    /// Adds `--queens` and `--blocked` to a puzzle's clues.
    fn furnish(&self, puzzle: &Puzzle) -> anyhow::Result<Puzzle> {
        let mut clues = puzzle.clues().clone();
        for square in input::squares(&self.queens, clues.size()).context("--queens")? {
            if !puzzle.clues().has_queen(square) {
                clues.place(Queen::at(square)).context("--queens")?;
            }
        }
        for square in input::squares(&self.blocked, clues.size()).context("--blocked")? {
            clues.block(square).context("--blocked")?;
        }
        Ok(puzzle.with_clues(clues)?)
    }
}
