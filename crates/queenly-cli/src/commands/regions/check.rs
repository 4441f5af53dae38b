//! `check` of region puzzles: whether their queens solve them.

use queenly::explain::puzzle as words;
use queenly::puzzle::Puzzle;
use serde_json::{Value, json};

use crate::exit::{self, Exit};
use crate::language::WordingArgs;
use crate::output::{self, note};
use crate::progress::ProgressArgs;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    partial: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    wording: WordingArgs,
    #[command(flatten)]
    progress: ProgressArgs,
}

pub fn run(args: &Args, puzzles: &[Puzzle]) -> anyhow::Result<Exit> {
    let wording = args.wording.wording();
    let (mut lines, mut findings) = (Vec::new(), Vec::new());
    for (number, puzzle) in (1..).zip(puzzles) {
        let (clashes, queens) = (puzzle.clashes(&[]), puzzle.clues().queens().len());
        let mut said: Vec<String> =
            clashes.iter().map(|clash| words::clash(clash, puzzle, wording)).collect();
        let mut faults: Vec<Value> = clashes.iter().map(|clash| json!(clash)).collect();
        if queens < puzzle.size() && !args.partial {
            let has_queen = |row: &usize| puzzle.clues().queens().any(|queen| queen.row() == *row);
            let empty_row = (0..puzzle.size()).find(|row| !has_queen(row));
            faults.push(json!({"fault": "incomplete", "queens": queens, "empty_row": empty_row}));
        }
        if queens == 0 && !args.json {
            let monitor = args.progress.start("Checking a region puzzle", None);
            let Ok(solutions) = puzzle.count(2, &monitor) else { return Ok(monitor.stopped()) };
            said.push(words::soundness(solutions, puzzle, wording));
        }
        said.push(words::verdict(faults.is_empty(), puzzle, wording));
        let title = words::title(number, wording);
        let titled = |line| {
            if puzzles.len() > 1 { format!("{title}: {line}\n") } else { format!("{line}\n") }
        };
        lines.extend(said.into_iter().map(titled));
        if !faults.is_empty() {
            findings
                .push(json!({"board": number, "line": null, "n": puzzle.size(), "faults": faults}));
        }
    }
    let exit = if findings.is_empty() { Exit::Done } else { Exit::No };
    if exit == Exit::No && puzzles.iter().all(|puzzle| puzzle.clues().queens().len() == 0) {
        note("give the answer that is to be checked with --queens");
    }
    let size = puzzles.first().map(Puzzle::size);
    let report = json!({
        "ok": findings.is_empty(),
        "n": size.filter(|&size| puzzles.iter().all(|puzzle| puzzle.size() == size)),
        "boards": puzzles.len().to_string(),
        "wrong": findings.len().to_string(),
        "repeats": "0",
        "findings": findings,
        "all": null,
    });
    exit::verdict(
        output::print(if args.json { format!("{report}\n") } else { lines.concat() }),
        exit,
    )
}
