//! `queenly draw`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure};
use queenly::explain::Language;
use queenly::explain::search::grouped;
use queenly::timeline::{Goal, Timeline};
use queenly::{Board, Solution};
use serde_json::json;

use crate::exit::{self, Exit};
use crate::file::write_atomically;
use crate::input::{BoardArgs, note_doubts};
use crate::language::LanguageArgs;
use crate::output::{self, note};
use crate::picture::{self, Film, Scene, Script, Stage};
use crate::searching::SearchArgs;

const EXAMPLES: &str = "\
Examples:
  queenly draw '2 4 1 3' -o four.svg                 one board
  queenly solve 30 | queenly draw - -o thirty.png    the output of another command
  queenly draw 8 --solutions --unique -o twelve.png  a sheet of solutions
  queenly draw 6 --method backtrack -o six.gif       a search, as a looping GIF
  queenly draw 8 --first --lang zh -o eight.gif      up to its first solution, in Chinese
  queenly draw 8 --step 6 -o dead-end.svg            one step of a search";

/// The most rows to fill for a sheet of solutions: listing takes minutes soon after.
const MOST_OPEN_ROWS: usize = 30;

/// Draw a board or a sheet of solutions as SVG or PNG, or a search as a GIF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write: .svg, .png or .gif
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// The picture's width in pixels
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(50..=10_000), allow_negative_numbers = true)]
    width: Option<u16>,
    /// Print what was drawn as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgs,

    /// Draw the board's solutions on one sheet
    #[arg(long, conflicts_with_all = ["method", "step"], help_heading = "Sheet")]
    solutions: bool,
    /// Draw only the least of the solutions that are turns or flips of each other
    #[arg(long, conflicts_with_all = ["method", "step"], help_heading = "Sheet")]
    unique: bool,
    /// The most boards on a sheet
    #[arg(long, value_name = "K", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=1000), allow_negative_numbers = true, help_heading = "Sheet")]
    limit: u16,

    #[command(flatten, next_help_heading = "Search")]
    search: SearchArgs,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Stop at this step; an SVG or a PNG shows it alone
    #[arg(long, value_name = "K", conflicts_with = "first", allow_negative_numbers = true)]
    step: Option<u64>,
    /// Make each refused square a step of its own
    #[arg(long)]
    show_tries: bool,
    /// The most frames in a GIF; a longer search is sampled
    #[arg(long, value_name = "K", default_value_t = 400, value_parser = clap::value_parser!(u64).range(2..=10_000), allow_negative_numbers = true)]
    frames: u64,
    /// Frames a second in a GIF, from 0.1 to 50
    #[arg(long, value_name = "RATE", default_value = "5", value_parser = frame_time, allow_negative_numbers = true)]
    speed: Duration,

    #[command(flatten, next_help_heading = None)]
    board: BoardArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Svg,
    Png,
    Gif,
}

/// What a file shows.
struct Drawn {
    pixels: [u32; 2],
    boards: usize,
    frames: usize,
    /// The last step of a search that is shown.
    step: Option<u64>,
    /// Whether it leaves out none of the boards or steps that were asked for.
    is_complete: bool,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let kind = kind(&args.output)?;
    let is_sheet = args.solutions || args.unique;
    let is_moment = args.step.is_some() || args.first;
    let drawn = match kind {
        Kind::Gif if is_sheet => {
            bail!("a sheet of solutions is an .svg or a .png; a .gif shows a search")
        }
        Kind::Gif => film(&args)?,
        _ if is_moment && !is_sheet => moment(&args, kind)?,
        _ if args.search.method.is_some() => {
            bail!(
                "a search is drawn as a .gif; for one step of it in this file, give --step or --first"
            )
        }
        _ => match sheet(&args, kind)? {
            Some(drawn) => drawn,
            None => {
                note("there is no solution, so nothing was drawn");
                let object = json!({"file": null, "boards": 0, "frames": 0, "complete": true});
                let printed =
                    if args.json { output::print(format_args!("{object}\n")) } else { Ok(()) };
                return exit::verdict(printed, Exit::No);
            }
        },
    };
    if args.json {
        let Drawn { pixels: [width, height], boards, frames, step, is_complete } = drawn;
        let object = json!({
            "file": args.output.to_string_lossy(),
            "width": width,
            "height": height,
            "boards": boards,
            "frames": frames,
            "step": step.map(|step| step.to_string()),
            "complete": is_complete,
        });
        output::print(format_args!("{object}\n"))?;
    }
    Ok(Exit::Done)
}

fn kind(path: &Path) -> anyhow::Result<Kind> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok(Kind::Svg),
        Some("png") => Ok(Kind::Png),
        Some("gif") => Ok(Kind::Gif),
        _ => bail!("the name {} must end in .svg, .png or .gif", path.display()),
    }
}

fn frame_time(rate: &str) -> Result<Duration, String> {
    match rate.parse::<f64>() {
        // Browsers slow down a GIF that is any faster.
        Ok(rate @ 0.1..=50.0) => Ok(Duration::from_secs_f64(1.0 / rate)),
        _ => Err("give a number of frames a second, from 0.1 to 50".to_owned()),
    }
}

/// The boards of the input, or the solutions of its one board. None if it has no solution.
fn sheet(args: &Args, kind: Kind) -> anyhow::Result<Option<Drawn>> {
    let limit = usize::from(args.limit);
    let given = (args.solutions || args.unique).then(|| args.board.board()).transpose()?;
    let mut boards = match &given {
        Some(given) => solutions(given, args.unique, limit + 1)?,
        None => boards(&args.board, limit + 1)?,
    };
    let is_complete = boards.len() <= limit;
    if !is_complete {
        note(format_args!("the sheet holds only the first {limit} boards; --limit gives more"));
        boards.truncate(limit);
    }
    let Some(largest) = boards.iter().map(Board::size).max() else { return Ok(None) };
    check_size(largest)?;
    let scene = picture::sheet(&boards, given.as_ref(), args.language.language());
    let pixels = still(args, kind, &scene)?;
    Ok(Some(Drawn { pixels, boards: boards.len(), frames: 1, step: None, is_complete }))
}

fn check_size(size: usize) -> anyhow::Result<()> {
    ensure!(
        size <= picture::MAX_SIZE,
        "a picture holds boards up to N = {}, not {size}",
        picture::MAX_SIZE
    );
    Ok(())
}

fn boards(input: &BoardArgs, most: usize) -> anyhow::Result<Vec<Board>> {
    if input.bare_size().is_some() {
        return Ok(vec![input.board()?]);
    }
    let document = input.document()?;
    let boards = match document.entries().len() {
        0 | 1 => vec![document.board().map_err(|error| input.explain(error))?],
        _ => document.entries().take(most).map(|entry| entry.board).collect(),
    };
    note_doubts(&document, |_| true);
    boards.into_iter().map(|board| input.furnish(board)).collect()
}

fn solutions(given: &Board, unique: bool, most: usize) -> anyhow::Result<Vec<Board>> {
    check_size(given.size())?;
    ensure!(
        !unique || given.is_empty(),
        "--unique needs a board with no queens or blocked squares"
    );
    let open_rows = given.size().saturating_sub(given.queens().len());
    ensure!(
        open_rows <= MOST_OPEN_ROWS,
        "--solutions fills at most {MOST_OPEN_ROWS} rows, not {open_rows}; pipe `queenly solve` into `queenly draw -`"
    );
    let with_blocked = |solution: Solution| {
        let mut board = solution.to_board();
        given.blocked().try_for_each(|square| board.block(square))?;
        Ok(board)
    };
    let solutions = given.solutions().filter(|solution| !unique || solution.is_canonical());
    solutions.take(most).map(with_blocked).collect()
}

/// The search, followed as far as the arguments ask.
fn follow(args: &Args) -> anyhow::Result<Film> {
    let board = args.board.board()?;
    let mut timeline = Timeline::new(&board, args.search.method(), args.search.options())?;
    timeline.set_show_tries(args.show_tries);
    let goal = args.step.map_or(if args.first { Goal::Solution(1) } else { Goal::End }, Goal::Step);
    Ok(Film::new(timeline, &Script { goal, most_frames: args.frames, frame_time: args.speed }))
}

fn moment(args: &Args, kind: Kind) -> anyhow::Result<Drawn> {
    let film = follow(args)?;
    let step = film.last_step();
    ensure!(
        !film.is_cut,
        "that is too far into the search, which was followed to step {}",
        grouped(step)
    );
    if args.step.is_some_and(|asked| asked > step) {
        note(format_args!("the search ends at step {}, which is the one drawn", grouped(step)));
    }
    let stage = Stage { language: args.language.language(), last_step: None, footnote: None };
    let pixels = still(args, kind, &stage.scene(&film.last_frame()))?;
    Ok(Drawn { pixels, boards: 1, frames: 1, step: Some(step), is_complete: true })
}

fn film(args: &Args) -> anyhow::Result<Drawn> {
    let (film, language) = (follow(args)?, args.language.language());
    let (frames, step, left_out) =
        (film.frames(), film.last_step(), film.footnote(Language::English));
    let stage = Stage { language, last_step: Some(step), footnote: film.footnote(language) };
    let first = stage.scene(&film.last_frame());
    let scale = args.width.map_or(1.0, |width| f32::from(width) / first.width);
    let scenes = film.play().map(|(frame, stay)| (stage.scene(&frame), stay));
    // Made in memory, so that Ctrl-C during the seconds that it takes leaves no half of a file.
    let mut gif = Vec::new();
    picture::write_gif(scenes, scale, &mut gif)?;
    write_atomically(&args.output, |out| Ok(out.write_all(&gif)?))?;
    if let Some(left_out) = &left_out {
        note(format_args!(
            "{}; --frames gives more, and --first or --step a shorter search",
            left_out.to_lowercase()
        ));
    }
    Ok(Drawn {
        pixels: first.pixels(scale),
        boards: 1,
        frames,
        step: Some(step),
        is_complete: left_out.is_none(),
    })
}

/// Writes one scene, and gives its size in pixels.
fn still(args: &Args, kind: Kind, scene: &Scene) -> anyhow::Result<[u32; 2]> {
    // A PNG has two pixels a unit, for sharp screens and slides, unless it is large as it is.
    let natural = if kind == Kind::Png && scene.width <= 2500.0 { 2.0 } else { 1.0 };
    let scale = args.width.map_or(natural, |width| f32::from(width) / scene.width);
    write_atomically(&args.output, |out| match kind {
        Kind::Svg => Ok(picture::write_svg(scene, scale, out)?),
        _ => picture::write_png(scene, scale, out),
    })?;
    Ok(scene.pixels(scale))
}
