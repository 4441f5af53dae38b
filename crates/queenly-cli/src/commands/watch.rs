//! `queenly watch`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::ensure;

use crate::exit::Exit;
use crate::input::BoardArgs;
use crate::language::WordingArgs;
use crate::searching::{SearchArgs, with_default_method};
use crate::terminal::{self, Player, Speed};

const EXAMPLES: &str = "\
Examples:
  queenly watch 8                                 backtracking, five steps a second
  queenly watch 8 --by file --show-tries --paused one square at a time, for a lesson
  queenly watch 8 --method brute --speed max      19 million placements
  queenly watch 8 --queens b4,d5 --method mrv     from your own queens
  queenly watch 20 --method min-conflicts         a local search
  queenly watch 8 -m hill-climb --start '5 6 7 4 5 6 7 6' --coords 1

Press ? in the player for its keys.";

/// Watch a search in the terminal: pause it, step back and forth, change its speed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("method", with_default_method))]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,
    /// Steps a second, or "max" for as fast as it goes
    #[arg(long, value_name = "STEPS", default_value = "5")]
    speed: Speed,
    /// How long to stay on each solution; 0 plays straight on
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = hold)]
    hold: Duration,
    /// Make each refused square a step of its own
    #[arg(long)]
    show_tries: bool,
    /// Start paused
    #[arg(long)]
    paused: bool,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    board: BoardArgs,
}

fn hold(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 2, 0.5 or 0")
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let board = args.board.board()?;
    let timeline = args.search.timeline(&board, &args.board, args.show_tries)?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdout().is_terminal() && !is_dumb,
        "`watch` needs a terminal to draw on; `queenly trace` prints the same search as text"
    );
    let player = Player::new(timeline, args.speed, args.hold, args.paused);
    terminal::play(player, args.wording.wording())
}
