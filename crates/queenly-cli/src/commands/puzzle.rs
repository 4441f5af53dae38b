//! `queenly puzzle`.

use std::hash::{BuildHasher, RandomState};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queenly::explain::{self, Language};
use queenly::puzzle::{Difficulty, Generator, Kind, Puzzle, PuzzleError};
use queenly::{Control, Progress};

use crate::exit::Exit;
use crate::output;
use crate::progress::{ProgressArgs, say};

const EXAMPLES: &str = "\
Examples:
  queenly puzzle 8                                      given queens and blocked squares
  queenly puzzle 9 --kind regions --difficulty hard     coloured regions
  queenly puzzle 8 --count 30 --seed 1 > homework.txt   30 that differ, of like difficulty
  queenly draw homework.txt -o sheet.pdf                a sheet to print
  queenly draw homework.txt --answers -o key.pdf        and its answer key

A seed gives the same puzzles on every platform and in every later version.";

/// Make puzzles that have exactly one solution and need no guess
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board's size, from 5 to 12
    #[arg(value_name = "N", default_value_t = 8)]
    size: usize,
    /// The rules
    #[arg(long, short, value_parser = kind_parser(), ignore_case = true, default_value = "classic")]
    kind: Kind,
    /// The hardest deduction that it needs
    #[arg(long, short, value_parser = difficulty_parser(), ignore_case = true, default_value = "medium")]
    difficulty: Difficulty,
    /// The same seed makes the same puzzles [default: a random one, shown on stderr]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many to make. No two are alike, even after a turn or a flip
    #[arg(long, short, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Print a JSON object for each, with its solution
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    progress: ProgressArgs,
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let value = |&kind: &Kind| {
        PossibleValue::new(kind.name()).help(explain::puzzle::rules(kind, Language::English))
    };
    PossibleValuesParser::new(Kind::ALL.iter().map(value)).try_map(|name| name.parse::<Kind>())
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    let names = Difficulty::ALL.iter().map(|difficulty| difficulty.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Difficulty>())
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let Args { size, kind, difficulty, count, .. } = args;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut generator = Generator::new(kind, size, difficulty, seed)?;
    let monitor = args.progress.start("Making puzzles", None);
    let make = |made: u16| {
        let progress = Progress::at(f64::from(made) / f64::from(count));
        generator.next_with(&|_: Progress| monitor.report(progress))
    };
    // All are made first, so that a set that cannot be had leaves no part of itself in a file.
    let puzzles = match (0..count).map(make).collect::<Result<Vec<Puzzle>, _>>() {
        Err(PuzzleError::Stopped) => return Ok(monitor.stopped()),
        other => other?,
    };
    drop(monitor);

    let text = |puzzle: &Puzzle| match args.json {
        true => puzzle.to_json(puzzle.solutions().next().as_deref()) + "\n",
        false => output::puzzle::drawn(puzzle).unwrap_or_else(|| format!("{puzzle}\n")),
    };
    output::print(Vec::from_iter(puzzles.iter().map(text)).join(if args.json {
        ""
    } else {
        "\n"
    }))?;
    let plural = if count == 1 { "" } else { "s" };
    say(format_args!(
        "{count} puzzle{plural} ({kind}, {size}×{size}, {difficulty}) from --seed {seed}"
    ));
    Ok(Exit::Done)
}
