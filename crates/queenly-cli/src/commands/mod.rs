//! The commands, one a file. Each parses its arguments, calls the library and prints.

mod audit;
mod check;
mod cluster;
mod compare;
mod completions;
mod count;
mod draw;
mod grade;
mod list;
mod man;
mod merge;
mod puzzle;
mod regions;
mod serve;
mod site;
mod solve;
mod trace;
mod watch;

use anyhow::{Context, bail};
use clap::error::ErrorKind;
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser};
use queenly::puzzle::Puzzle;

use crate::exit::Exit;
use crate::{invocation, language, usage};

const HELP_WIDTH: usize = 100;
const EXAMPLES: &str = "\
Examples:
  queenly count 18                  count the solutions on every core
  queenly list 8                    draw all 92 solutions
  queenly solve 8 --queens b4,d5    complete a position
  queenly check '2 4 1 3'           check a board
  queenly puzzle 8 --kind regions   make a puzzle with exactly one solution
  queenly watch 8                   watch backtracking at work
  queenly serve                     the same in a browser or on a phone";

/// Place N queens on an N×N board so that none attacks another.
#[derive(Parser)]
#[command(name = "queenly", version, after_help = EXAMPLES, max_term_width = HELP_WIDTH)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Count(count::Args),
    List(list::Args),
    Solve(solve::Args),
    Check(check::Args),
    Grade(grade::Args),
    Puzzle(puzzle::Args),
    Watch(watch::Args),
    Trace(trace::Args),
    Compare(compare::Args),
    Draw(draw::Args),
    Serve(serve::Args),
    Site(site::Args),
    Merge(merge::Args),
    Audit(audit::Args),
    Cluster(cluster::Args),
    Completions(completions::Args),
    Man(man::Args),
}

pub fn run() -> anyhow::Result<Exit> {
    // So that `--seed -1` is a bad seed, and not an unknown option.
    let signed = |argument: Arg| {
        let takes_values = argument.get_action().takes_values();
        argument.allow_negative_numbers(takes_values)
    };
    let arguments = &invocation::current().arguments;
    let root = match arguments.get(1) {
        // Setting up the other commands' options takes as long as counting a small board.
        Some(name) if name == "count" => clap::Command::new("queenly")
            .max_term_width(HELP_WIDTH)
            .subcommand(count::Args::augment_args(clap::Command::new("count"))),
        _ => Cli::command(),
    };
    let mut root = root.mut_subcommands(|command| command.mut_args(signed));
    let matches = root.try_get_matches_from_mut(arguments);
    match matches.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches))) {
        Ok((cli, matches)) => {
            language::choose(&matches);
            dispatch(cli.command, regions::read(&matches)?)
        }
        Err(error) if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.exit()
        }
        Err(error) if error.use_stderr() => {
            let named = arguments.get(1).and_then(|name| root.find_subcommand(name));
            let is_read = |_: &&clap::Command| error.kind() != ErrorKind::InvalidSubcommand;
            bail!(usage::explain(&error, named.filter(is_read).unwrap_or(&root)))
        }
        Err(help) => help.print().context("cannot write the output").map(|()| Exit::Done),
    }
}

fn dispatch(command: Command, regions: Option<Vec<Puzzle>>) -> anyhow::Result<Exit> {
    match command {
        Command::Draw(args) => draw::run(args, regions),
        _ if regions.is_some() => regions::run(regions.unwrap_or_default()),
        Command::Count(args) => count::run(args),
        Command::List(args) => list::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Puzzle(args) => puzzle::run(args),
        Command::Watch(args) => watch::run(args),
        Command::Trace(args) => trace::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Site(args) => site::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Cluster(args) => cluster::run(args),
        Command::Completions(args) => completions::run(args),
        Command::Man(args) => man::run(args),
    }
}
