//! `queenly trace`.

mod dot;

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Context, ensure};
use queenly::explain::Language;
use queenly::explain::search::{Narrator, choose, labels};
use queenly::search::{Counters, Ending, Event, Search};

use crate::exit::{self, Exit};
use crate::input::BoardArgs;
use crate::language::WordingArgs;
use crate::searching::{SearchArgs, with_default_method};
use crate::table::grouped;
use crate::{output, progress};

const EXAMPLES: &str = "\
Examples:
  queenly trace 4                                  the whole search, a sentence an event
  queenly trace 8 --by file --first                a1, b3, c5… up to the first solution
  queenly trace 8 --method min-conflicts --seed 3  a local search
  queenly trace 6 --json --limit 100               the first hundred events, for a program
  queenly trace 5 --dot | dot -Tsvg > tree.svg     the search tree, drawn by Graphviz";

/// Sentences are indented by the depth of the search on boards up to this size.
const LARGEST_INDENTED: usize = 16;
/// More nodes than this make a picture that nobody can read.
const MANY_NODES: u64 = 5_000;

/// Print a search step by step, in sentences, as JSON or as a tree
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("method", with_default_method))]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Stop after K events
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// Print each event as a JSON object, one a line
    #[arg(long, conflicts_with = "dot")]
    json: bool,
    /// Print the search tree for Graphviz
    #[arg(long)]
    dot: bool,
    /// Put the refused squares in the tree too
    #[arg(long, requires = "dot", conflicts_with = "json")]
    show_tries: bool,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let board = args.board.board()?;
    let (method, wording) = (args.search.method(), args.wording.wording());
    ensure!(
        !args.dot || method.is_exhaustive(),
        "{method} is a local search, and has no tree for --dot: try --method backtrack"
    );
    let mut search = args.search.search(&board, &args.board)?;
    let mut narrator = Narrator::new(&board, method, args.search.options().by, wording);

    // On a terminal, stdout passes each line on by itself.
    let buffer = if io::stdout().is_terminal() { 0 } else { 1 << 14 };
    let mut out = BufWriter::with_capacity(buffer, io::stdout().lock());
    let written = if args.dot {
        let mut tree = dot::Tree::new(wording.on(board.size()), args.show_tries);
        tree.begin(&mut out)
            .and_then(|()| follow(&args, &mut search, |event, at| tree.add(&mut out, event, at)))
            .and_then(|()| tree.end(&mut out))
    } else if args.json {
        follow(&args, &mut search, |event, at| {
            serde_json::to_writer(&mut out, &event.record(at.solutions))?;
            writeln!(out)
        })
    } else {
        let indented = method.is_exhaustive() && board.size() <= LARGEST_INDENTED;
        follow(&args, &mut search, |event, at| {
            let indent = if indented { 2 * depth(event, at) } else { 0 };
            writeln!(out, "{:indent$}{}", "", narrator.tell(event))
        })
    };
    let printed = written.and_then(|()| out.flush()).context("cannot write the output");

    // A limit that falls on the last event has cut nothing off.
    let (counters, mut rest) = (search.counters(), search);
    let ending = if rest.next().is_none() { rest.ending() } else { None };
    let exit = if ending == Some(Ending::GaveUp) { Exit::GaveUp } else { Exit::Done };
    if printed.is_err() {
        return exit::verdict(printed, exit);
    }
    if let Some(last_word) = ending.and_then(|ending| narrator.ending(ending, counters.solutions)) {
        progress::say(last_word);
    }
    progress::say(totals(counters, wording.language));
    let nodes = if args.show_tries { counters.tries } else { counters.placements };
    if args.dot && nodes > MANY_NODES {
        let nodes = grouped(nodes);
        output::note(format_args!(
            "a tree of {nodes} nodes is hard to draw: try --first or --limit"
        ));
    }
    Ok(exit)
}

/// Hands each event, with the counters after it, to `write`, as far as `--first` and `--limit` allow.
fn follow(
    args: &Args,
    search: &mut Search,
    mut write: impl FnMut(&Event, Counters) -> io::Result<()>,
) -> io::Result<()> {
    for _ in 0..args.limit.unwrap_or(u64::MAX) {
        let Some(event) = search.next() else { break };
        write(&event, search.counters())?;
        if args.first && matches!(event, Event::Solution(_)) {
            break;
        }
    }
    Ok(())
}

/// How many placed queens lie above an event of an exhaustive search.
fn depth(event: &Event, after: Counters) -> usize {
    (after.placements - after.removals) as usize - usize::from(matches!(event, Event::Place { .. }))
}

fn totals(counters: Counters, language: Language) -> String {
    let labels = labels(language);
    let (colon, comma) = choose(language, (": ", ". "), ("：", "，"));
    let total = |(label, count): (&str, u64)| format!("{label}{colon}{}", grouped(count));
    let totals = [
        (labels.solutions, counters.solutions),
        (labels.tries, counters.tries),
        (labels.placements, counters.placements),
    ];
    totals.map(total).join(comma) + choose(language, ".", "。")
}
