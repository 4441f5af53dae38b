//! The arguments of `queenly draw`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::bail;
use queenly_draw::Style;

use crate::input::BoardArgs;
use crate::language::WordingArgs;
use crate::progress::{ProgressArgs, parse_seconds};
use crate::searching::SearchArgs;

const EXAMPLES: &str = "\
Examples:
  queenly draw '2 4 1 3' -o four.svg                 one board
  queenly solve 30 | queenly draw - -o thirty.png    the output of another command
  queenly draw 8 --solutions --unique -o twelve.pdf  a sheet of solutions
  queenly draw 6 --method backtrack -o six.gif       a search, as a looping GIF
  queenly draw 8 --first --lang zh -o eight.gif      up to its first solution, in Chinese
  queenly draw 8 --step 6 -o dead-end.svg            one step of a search
  queenly draw 4 --steps 1..12 -o steps.pdf          a sheet of steps
  queenly draw 5 --tree -o - > tree.svg              the search tree
  queenly draw '5 6 7 4 5 6 7 6' --conflicts -o h.pdf  the table that hill climbing chooses from";

/// The most boards on a sheet, of solutions or of steps.
pub const MOST_BOARDS: u16 = 1_000;

/// Draw boards, steps or a search tree as SVG, PNG or PDF, or a search as a GIF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write: .svg, .png, .pdf or .gif; - for SVG on stdout
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// The picture's width in pixels
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(50..=10_000))]
    pub width: Option<u32>,
    /// Print what was drawn as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub wording: WordingArgs,
    /// Give up after this long, with exit code 3 and nothing written
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub progress: ProgressArgs,

    /// Draw the board's solutions on one sheet
    #[arg(long, conflicts_with_all = ["method", "step", "steps", "tree"], help_heading = "Sheet")]
    pub solutions: bool,
    /// Draw only the least of the solutions that are turns or flips of each other
    #[arg(long, conflicts_with_all = ["method", "step", "steps", "tree"], help_heading = "Sheet")]
    pub unique: bool,
    /// Draw each puzzle with its one solution: an answer key
    #[arg(long, conflicts_with_all = ["method", "step", "steps", "tree", "first", "solutions", "unique"], help_heading = "Sheet")]
    pub answers: bool,
    /// The most boards on a sheet
    #[arg(long, value_name = "K", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_BOARDS)), help_heading = "Sheet")]
    pub limit: u16,

    #[command(flatten, next_help_heading = "Search")]
    pub search: SearchArgs,
    /// Stop at the first solution
    #[arg(long)]
    pub first: bool,
    /// Stop at this step; a still picture shows it alone
    #[arg(long, value_name = "K", conflicts_with = "first")]
    pub step: Option<u64>,
    /// Draw these steps on one sheet, both ends included; a PDF has as many pages as they need
    #[arg(long, value_name = "A..B", value_parser = steps, conflicts_with_all = ["step", "tree"])]
    pub steps: Option<RangeInclusive<u64>>,
    /// Draw the search tree, up to --step or --first if given
    #[arg(long)]
    pub tree: bool,
    /// Write on each square the attacking pairs if its row's queen moved there, and mark the best
    #[arg(long, conflicts_with_all = ["solutions", "unique", "tree"])]
    pub conflicts: bool,
    /// Make each refused square a step of its own, and a node of the tree
    #[arg(long)]
    pub show_tries: bool,
    /// The most frames in a GIF; a longer search is sampled
    #[arg(long, value_name = "K", default_value_t = 400, value_parser = clap::value_parser!(u64).range(2..=10_000))]
    pub frames: u64,
    /// Frames a second in a GIF, from 0.1 to 50
    #[arg(long, value_name = "RATE", default_value = "5", value_parser = frame_time)]
    pub speed: Duration,

    #[command(flatten, next_help_heading = None)]
    pub board: BoardArgs,
}

/// A kind of file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Png,
    Pdf,
    Gif,
}

impl Args {
    pub fn is_to_stdout(&self) -> bool {
        self.output.as_os_str() == "-"
    }

    pub fn style(&self) -> Style {
        Style::from(self.wording.wording()).conflicts(self.conflicts)
    }

    pub fn lists_solutions(&self) -> bool {
        self.solutions || self.unique
    }

    /// What to say of a sheet that `--limit` has cut short.
    pub fn limit_note(&self) -> String {
        let more = match self.limit {
            MOST_BOARDS => "which is the most; `queenly list` prints any number",
            _ => "and --limit gives more",
        };
        format!("the sheet holds only the first {} boards, {more}", self.limit)
    }

    pub fn kind(&self) -> anyhow::Result<Kind> {
        match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            _ if self.is_to_stdout() => Ok(Kind::Svg),
            Some("svg") => Ok(Kind::Svg),
            Some("png") => Ok(Kind::Png),
            Some("pdf") => Ok(Kind::Pdf),
            Some("gif") => Ok(Kind::Gif),
            _ => bail!("the name {} must end in .svg, .png, .pdf or .gif", self.output.display()),
        }
    }
}

fn frame_time(rate: &str) -> Result<Duration, String> {
    match rate.parse::<f64>() {
        // Browsers slow down a GIF that is any faster.
        Ok(rate @ 0.1..=50.0) => Ok(Duration::from_secs_f64(1.0 / rate)),
        _ => Err("give a number of frames a second, from 0.1 to 50".to_owned()),
    }
}

fn steps(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match [first, last.trim_start_matches('=')].map(|end| end.trim().parse::<u64>()) {
        [Ok(first), Ok(last)] if first > last => Err("give the earlier step first".to_owned()),
        [Ok(first), Ok(last)] if last - first < MOST_BOARDS.into() => Ok(first..=last),
        [Ok(_), Ok(_)] => Err(format!("a sheet holds at most {MOST_BOARDS} steps")),
        _ => Err("give the first step and the last, such as 1..12".to_owned()),
    }
}
