//! `queenly draw`.

mod args;
mod boards;
mod drawn;
mod puzzles;
mod search;

use std::io::{self, Write};

use anyhow::{Context, bail, ensure};
use queenly::puzzle::Puzzle;
use queenly::search::Method;
use queenly::{Board, Control};
use queenly_draw::{DrawError, Picture};
use serde_json::json;

pub use args::Args;

use crate::exit::{self, Exit};
use crate::file::write_atomically;
use crate::output::{self, note};
use crate::progress::say;
use args::Kind;
use drawn::Drawn;

/// `regions` are the region puzzles in BOARD, if it holds such in place of boards.
pub fn run(args: Args, regions: Option<Vec<Puzzle>>) -> anyhow::Result<Exit> {
    ensure!(!(args.json && args.is_to_stdout()), "--json and -o - would share stdout: name a file");
    let is_search = is_search(&args)?;
    let weighs_moves =
        !args.search.method().is_exhaustive() && args.search.method() != Method::Genetic;
    ensure!(
        !(is_search && args.conflicts) || weighs_moves,
        "--conflicts is for a board, or for a search by min-conflicts, hill-climb or anneal"
    );
    ensure!(
        !(is_search || args.conflicts) || (regions.is_none() && !args.answers),
        "a puzzle is drawn as an .svg, a .png or a .pdf, with no search and no --conflicts"
    );
    let boards = match is_search || args.lists_solutions() || args.conflicts {
        _ if regions.is_some() => Vec::new(),
        true => vec![args.board.board()?],
        false => boards::read(&args.board, args.limit)?,
    };
    let furnished =
        |puzzle: &Puzzle| Ok(puzzle.with_clues(args.board.furnish(puzzle.clues().clone())?)?);
    let puzzles = match regions {
        Some(regions) => Some(regions.iter().map(furnished).collect::<anyhow::Result<_>>()?),
        None if args.conflicts => None,
        None => puzzles::among(&args, &boards)?,
    };
    let timeline = is_search
        .then(|| args.search.timeline(&boards[0], &args.board, args.show_tries))
        .transpose()?;

    // All is made in memory, so that Ctrl-C or the time limit leaves no half of a file.
    let monitor = args.progress.start("Drawing", args.timeout);
    let drawn = match (timeline, &args.steps) {
        (None, _) => match &puzzles {
            Some(puzzles) => puzzles::sheet(&args, puzzles, &monitor),
            None => sheet(&args, &boards, &monitor),
        },
        (Some(timeline), Some(steps)) => search::steps(&args, steps, timeline, &monitor).map(Some),
        (Some(timeline), _) if args.tree => search::tree(&args, timeline).map(Some),
        (Some(timeline), _) if args.kind()? == Kind::Gif => {
            search::film(&args, timeline, &monitor).map(Some)
        }
        (Some(timeline), _) => search::step(&args, timeline, &monitor).map(Some),
    };
    let is_stopped = |error: &anyhow::Error| error.downcast_ref() == Some(&DrawError::Stopped);
    let is_signalled = monitor.stop_reason().is_some_and(|exit| exit != Exit::GaveUp);
    if is_signalled || drawn.as_ref().is_err_and(is_stopped) {
        let exit = monitor.stopped();
        let why = if exit == Exit::GaveUp { "Gave up at the time limit" } else { "Stopped" };
        say(format_args!("{why}: nothing was written"));
        return nothing(&args, exit);
    }
    drop(monitor);
    match drawn? {
        Some(drawn) => write(&args, drawn).map(|()| Exit::Done),
        None => {
            note("there is no solution, so nothing was drawn");
            nothing(&args, Exit::No)
        }
    }
}

/// Whether a search is to be drawn, or boards. It refuses what the kind of file cannot show.
fn is_search(args: &Args) -> anyhow::Result<bool> {
    let is_figure = args.tree || args.steps.is_some();
    match args.kind()? {
        Kind::Gif if args.lists_solutions() || is_figure => {
            bail!("a sheet or a tree is an .svg, a .png or a .pdf; a .gif shows a search in motion")
        }
        Kind::Gif => Ok(true),
        _ if args.lists_solutions() => Ok(false),
        _ if is_figure || args.step.is_some() || args.first => Ok(true),
        _ if args.search.method.is_some() || args.search.options.start.is_some() => bail!(
            "a search is drawn as a .gif; for this file, give --step, --first, --steps or --tree"
        ),
        _ => Ok(false),
    }
}

/// None if the board has no solution to draw.
fn sheet(args: &Args, boards: &[Board], control: &dyn Control) -> anyhow::Result<Option<Drawn>> {
    if args.conflicts {
        let picture =
            Picture::conflicts(&boards[0], args.search.options().by, args.wording.wording());
        return Drawn::still(args, vec![picture?]).map(Some);
    }
    if !args.lists_solutions() {
        return boards::sheet(args, boards, None).map(Some);
    }
    let solutions = boards::solutions(args, &boards[0], control)?;
    (!solutions.is_empty()).then(|| boards::sheet(args, &solutions, boards.first())).transpose()
}

fn nothing(args: &Args, exit: Exit) -> anyhow::Result<Exit> {
    let object = json!({"file": null, "boards": 0, "frames": 0, "complete": exit == Exit::No});
    let printed = if args.json { output::print(format_args!("{object}\n")) } else { Ok(()) };
    exit::verdict(printed, exit)
}

fn write(args: &Args, drawn: Drawn) -> anyhow::Result<()> {
    let Drawn { file, pixels: [width, height], boards, frames, step, is_complete, .. } = drawn;
    match args.is_to_stdout() {
        true => io::stdout().write_all(&file).context("cannot write the output")?,
        false => write_atomically(&args.output, |out| Ok(out.write_all(&file)?))?,
    }
    drawn.note.into_iter().for_each(note);
    let object = json!({
        "file": args.output.to_string_lossy(),
        "width": width,
        "height": height,
        "boards": boards,
        "frames": frames,
        "step": step.map(|step| step.to_string()),
        "complete": is_complete,
    });
    if args.json { output::print(format_args!("{object}\n")) } else { Ok(()) }
}
