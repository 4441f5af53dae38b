//! `queenly check`.

mod class;

use std::ffi::OsString;
use std::fmt::Write;

use anyhow::anyhow;
use queenly::check::Expect;
use queenly::explain::{Language, reading as explain};
use queenly::notation::{Problem, Role, normalize};

use crate::exit::{self, Exit};
use crate::grading::{Demand, Failure, Graded, inked, json};
use crate::input::BoardArgs;
use crate::language::{AS_WRITTEN, CoordsArgs, LanguageArgs};
use crate::{output, reading};

const EXAMPLES: &str = "\
Examples:
  queenly check '2 4 1 3'                 a list of columns
  queenly check 15863724                  the same, a digit a row
  queenly check 'a1 b5 c8 d6 e3 f7 g4 h2' names the queens that attack each other
  queenly check board.csv --partial       fewer than N queens will do
  ./homework | queenly check - --all      every solution, once each, and the right total
  queenly check out.txt --explain         what each line was taken for
  queenly check class/*.txt --size 8 --expect first:3 --csv

It exits with 0 if all is well, 1 if a board is wrong, and 2 if the input cannot be read.
Among several files, one whose text cannot be read is a wrong answer.";

/// Check a board, or all that your own program printed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("coords", |arg| arg.help(AS_WRITTEN)))]
pub struct Args {
    /// Accept fewer than N queens, if none attacks another
    #[arg(long)]
    partial: bool,
    /// Also demand every solution, once each, and that a stated total be right
    #[arg(long, conflicts_with = "partial")]
    all: bool,
    /// What the assignment asked for: one, count, first:K, unique or all
    #[arg(long, value_name = "KIND", conflicts_with_all = ["partial", "all"])]
    expect: Option<Expect>,
    /// Show what each line was taken for
    #[arg(long, conflicts_with_all = ["csv", "more"])]
    explain: bool,
    /// Print the verdict and the faults as JSON, a line for each file
    #[arg(long)]
    json: bool,
    /// Print a gradebook, with a row for each file
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    coords: CoordsArgs,
    #[command(flatten)]
    board: BoardArgs,
    /// More files, each checked by itself
    #[arg(value_name = "FILE")]
    more: Vec<OsString>,
}

/// A text of up to so many bytes that fails is read again, to see whether it only counts solutions.
const LONGEST_COUNTS: usize = 4096;

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let demand = Demand {
        expect: args.expect.or(args.all.then_some(Expect::All)),
        is_partial: args.partial,
        coords: args.coords.coords,
    };
    let (input, language) = (&args.board, args.language.language());
    if args.csv || !args.more.is_empty() {
        let files = [input.path()].into_iter().chain(args.more.iter().map(OsString::as_os_str));
        let form = if args.csv {
            class::Form::Csv
        } else if args.json {
            class::Form::Json
        } else {
            class::Form::Rows
        };
        return class::run(
            &Vec::from_iter(files.map(|file| input.with_file(file))),
            demand,
            form,
            language,
        );
    }
    let bytes = input.content()?;
    let text = args.explain.then(|| normalize(&queenly::text::decode(&bytes).0).into_owned());
    let short = (demand.expect.is_none() && bytes.len() <= LONGEST_COUNTS).then(|| bytes.clone());
    let totals = || short.map_or(0, |bytes| totals_with_no_board(&bytes, input));
    let graded = Graded::of(bytes, input, demand);
    let is_count = match &graded {
        Ok(graded) if graded.report.is_ok() => false,
        Err(Failure::Unreadable(error)) if error.problem == Problem::NoBoard => totals() > 0,
        // A few numbers are more likely a board that is wrong than a table of counts.
        _ => totals() > 3,
    };
    if is_count {
        output::note(reading::say(
            "if this text counts solutions and shows none, give --expect count",
            "如果这段文字只给出解的个数，请用 --expect count",
        ));
    }
    let graded = graded.map_err(|failure| match failure {
        Failure::Unreadable(error)
            if error.problem == Problem::NoBoard && demand.expect.is_some() =>
        {
            let advice = reading::say(
                "; if it holds none, give N with --size",
                "；如果本来就没有，请用 --size 给出 N",
            );
            anyhow!("{}{advice}", input.explain(error))
        }
        Failure::Unreadable(error) => input.explain(error),
        Failure::Usage(error) => error,
    })?;
    graded.doubts.iter().for_each(|&doubt| output::note(reading::doubt(doubt)));

    let is_ok = graded.report.is_ok();
    let printed = if args.json {
        let mut object = json::graded(&graded);
        if args.explain {
            object["lines"] = json::lines(&graded);
        }
        output::print(format_args!("{object}\n"))
    } else {
        // One board that was typed leaves nothing to account for.
        let is_plain =
            input.source().is_none() && graded.document.roles().all(|role| role == Role::Board(1));
        let summary =
            if is_plain && !args.explain { String::new() } else { graded.summary(language) };
        let mut lines = graded.details(language);
        lines.push(format!("{}{summary}\n", inked(&graded.verdict(language), is_ok)));
        let explained = text.map(|text| explained(&text, &graded, language)).unwrap_or_default();
        output::print(explained + &lines.join("\n"))
    };
    exit::verdict(printed, if is_ok { Exit::Done } else { Exit::No })
}

/// How many totals `--expect count` would find in a text, if it would find no board.
fn totals_with_no_board(bytes: &[u8], input: &BoardArgs) -> usize {
    let read = input.reader().expect_count().read_bytes(bytes);
    let document = read.ok().filter(|document| document.entries().len() == 0);
    document.map_or(0, |document| document.roles().filter(|&role| role == Role::Total).count())
}

/// Each line of the text, after its number and its role.
fn explained(text: &str, graded: &Graded, language: Language) -> String {
    const SHOWN: usize = 100;
    let width = text.lines().count().to_string().len();
    let mut table = String::new();
    for ((number, line), role) in (1..).zip(text.lines()).zip(graded.document.roles()) {
        let board = if let Role::Board(board) = role { board.to_string() } else { String::new() };
        let role = format!("{} {board}", explain::role(role, language));
        let padding =
            (7 + width).saturating_sub(unicode_width::UnicodeWidthStr::width(role.as_str()));
        let shown = &line[..line.floor_char_boundary(SHOWN)];
        let more = if shown.len() < line.len() { "…" } else { "" };
        let _ = writeln!(
            table,
            "{}",
            format!("{number:>width$}  {role}{:padding$} {shown}{more}", "").trim_end()
        );
    }
    table
}
