//! `queenly check`.

use anstyle::{AnsiColor, Style as Ink};
use anyhow::anyhow;
use queenly::check::{Checker, Coverage, Fault, Finding, Report};
use queenly::explain::check as explain;
use queenly::notation::{Document, Doubt, Entry, Format, Problem, Reader, Style};
use queenly::{Attack, Board, Line, Square};
use serde_json::{Value, json};

use crate::exit::{self, Exit};
use crate::input::{BoardArgs, note_doubts};
use crate::language::LanguageArgs;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  queenly check '2 4 1 3'                 a list of columns
  queenly check 15863724                  the same, a digit a row
  queenly check 'a1 b5 c8 d6 e3 f7 g4 h2' names the queens that attack each other
  queenly check board.csv --partial       fewer than N queens will do
  ./homework | queenly check - --all      every solution, once each, and the right total

It exits with 0 if all is well, 1 if a board is wrong, and 2 if the input cannot be read.";

/// Check a board, or all that your own program printed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Accept fewer than N queens, if none attacks another
    #[arg(long)]
    partial: bool,
    /// Also demand every solution, once each, and that a stated total be right
    #[arg(long, conflicts_with = "partial")]
    all: bool,
    /// Print the verdict and the faults as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let (document, is_bare) = read(&args.board)?;
    let size = args.board.size().or(document.size());
    // Only a listing may be empty, as that of N = 3 is, and then its size must be known.
    let (Some(size), true) = (size, args.all || document.entries().len() > 0) else {
        let error = args.board.explain(Problem::NoBoard.into());
        return Err(if args.all {
            anyhow!("{error}; if the listing is empty, give --size")
        } else {
            error
        });
    };
    let has_squares = args.board.has_queens() || args.board.has_blocked();
    // Shifting all the queens changes no attack, so the base matters only beside other squares.
    note_doubts(&document, |doubt| has_squares || !matches!(doubt, Doubt::Base { .. }));

    let mut checker = checker(&args, &document, size)?.partial(args.partial);
    let (mut style, mut full, mut is_one_size) = (Style::Grid, 0, true);
    for mut entry in document.entries() {
        if !args.all || is_bare {
            entry.board = args.board.add_queens(entry.board)?;
        }
        if is_bare {
            entry.style = Style::Squares;
        }
        checker.add(&entry);
        full += usize::from(entry.board.queens().len() == entry.board.size());
        is_one_size &= entry.board.size() == size;
        style = entry.style;
    }
    let (report, size) = (checker.finish(document.total()), is_one_size.then_some(size));

    let printed = if args.json {
        output::print(format_args!("{}\n", report_json(&report, size)))
    } else {
        let language = args.language.language();
        let colour = if report.is_ok() { AnsiColor::Green } else { AnsiColor::Red };
        let ink = Ink::new().bold().fg_color(Some(colour.into()));
        let mut lines = explain::details(&report, style, language);
        lines.push(format!("{ink}{}{ink:#}\n", explain::verdict(&report, size, full, language)));
        output::print(lines.join("\n"))
    };
    exit::verdict(printed, if report.is_ok() { Exit::Done } else { Exit::No })
}

/// The boards, and whether they are only the empty board of a size, for `--queens` to fill.
fn read(board: &BoardArgs) -> anyhow::Result<(Document, bool)> {
    match board.bare_size() {
        Some(size) if board.has_queens() => {
            let empty = Format::Json.text(&Board::new(size?)?)?;
            let reader = board.size().map_or(Reader::new(), |size| Reader::new().size(size));
            Ok((reader.read(&empty).map_err(|error| error.problem)?, true))
        }
        Some(Err(error)) if !board.is_digits() => Err(error),
        _ => Ok((board.document()?, false)),
    }
}

fn checker(args: &Args, document: &Document, size: usize) -> anyhow::Result<Checker> {
    if !args.all {
        return Ok(match args.board.has_blocked() {
            true => Checker::solutions_of(args.board.add_blocked(Board::new(size)?)?),
            false => Checker::new(),
        });
    }
    // A listing that shows blocked squares is of the puzzle that has them.
    let mut puzzle = Board::new(size)?;
    if let Some(Entry { board, .. }) = document.entries().find(|entry| entry.board.size() == size) {
        board.blocked().try_for_each(|square| puzzle.block(square))?;
    }
    Ok(Checker::all_solutions_of(args.board.furnish(puzzle)?)?)
}

fn report_json(report: &Report, size: Option<usize>) -> Value {
    json!({
        "ok": report.is_ok(),
        "n": size,
        "boards": report.boards.to_string(),
        "wrong": report.wrong.to_string(),
        "repeats": report.repeats.to_string(),
        "findings": report.findings.iter().map(finding_json).collect::<Value>(),
        "all": report.coverage.as_ref().map(coverage_json),
    })
}

fn finding_json(finding: &Finding) -> Value {
    let faults: Value = finding.faults.iter().map(fault_json).collect();
    json!({"board": finding.number, "line": finding.line, "n": finding.size, "faults": faults})
}

fn fault_json(fault: &Fault) -> Value {
    match *fault {
        Fault::Attacks { ref first, count } => {
            let first: Value = first.iter().map(attack_json).collect();
            json!({"fault": "attacks", "count": count.to_string(), "first": first})
        }
        Fault::Incomplete { queens, empty_row } => {
            json!({"fault": "incomplete", "queens": queens, "empty_row": empty_row})
        }
        Fault::OnBlocked { square } => json!({"fault": "on-blocked", "square": pair(square)}),
        Fault::LacksGiven { square } => json!({"fault": "lacks-given", "square": pair(square)}),
        Fault::OtherSize { expected } => json!({"fault": "other-size", "expected": expected}),
        Fault::Repeats { number, line } => {
            json!({"fault": "repeats", "board": number, "line": line})
        }
        _ => json!({"fault": "other"}),
    }
}

fn attack_json(attack: &Attack) -> Value {
    let along = match attack.line {
        Line::Row => "row",
        Line::Column => "column",
        Line::Diagonal => "diagonal",
        Line::AntiDiagonal => "anti-diagonal",
    };
    json!({"queens": [pair(attack.first.square()), pair(attack.second.square())], "along": along})
}

fn coverage_json(coverage: &Coverage) -> Value {
    json!({
        "solutions": coverage.solutions.to_string(),
        "missing": coverage.missing.to_string(),
        "first_missing": coverage.first_missing.iter().map(|solution| solution.columns()).collect::<Value>(),
        "wrong_total": coverage.wrong_total.map(|total| json!({"count": total.count.to_string(), "line": total.line})),
    })
}

fn pair(square: Square) -> Value {
    json!([square.row, square.column])
}
