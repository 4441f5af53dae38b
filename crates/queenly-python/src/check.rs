//! Verdicts.

use pyo3::prelude::*;
use queenly::check::{Checker, Expect, faults};
use queenly::explain::{check as words, puzzle as puzzle_words, reading};
use queenly::notation::{Doubt, Problem, Reader, Style};
use queenly::{Queen, check::Fault};
use serde_json::{Value, json};

use crate::board::{Board, Source, unreadable};
use crate::puzzle::Puzzle;
use crate::terms::{Words, bad, language, wording};

#[derive(IntoPyObject)]
pub struct Verdict {
    ok: bool,
    verdict: String,
    details: Vec<String>,
    boards: usize,
    /// In JSON.
    findings: String,
    missing: Vec<Vec<usize>>,
    doubts: Vec<String>,
}

#[pyfunction]
pub fn check(
    py: Python<'_>,
    source: Source,
    puzzle: Option<&Board>,
    expect: Option<&str>,
    is_partial: bool,
    lang: &str,
) -> PyResult<Verdict> {
    let language = language(lang)?;
    let kind = |name: &str| {
        name.parse::<Expect>().map_err(|error| bad(format!("expect cannot be {name:?}: {error}")))
    };
    let (expect, puzzle) = (expect.map(kind).transpose()?, puzzle.map(|puzzle| &puzzle.0));
    py.detach(|| {
        let reader = match puzzle.map(queenly::Board::size) {
            Some(size) if is_partial => Reader::new().size(size),
            Some(size) => Reader::new().expected_size(size),
            None => Reader::new(),
        };
        let reader = if expect == Some(Expect::Count) { reader.expect_count() } else { reader };
        let document = source.read(reader, language)?;
        let size = puzzle.map(queenly::Board::size).or(document.size());
        let Some(size) = size.filter(|_| expect.is_some() || document.entries().len() > 0) else {
            return Err(match expect {
                Some(_) => bad("the answer holds no board, so give its size"),
                None => unreadable(&Problem::NoBoard.into(), language),
            });
        };
        let is_bound = puzzle.is_some() || document.has_short_board();
        let mut asked =
            puzzle.cloned().map_or_else(|| queenly::Board::new(size), Ok).map_err(bad)?;
        let checker = match expect {
            Some(expect) => {
                // A listing that shows blocked squares is of the puzzle that has them.
                if let Some(first) = document.entries().find(|it| it.board.size() == size) {
                    first.board.blocked().try_for_each(|at| asked.block(at)).map_err(bad)?;
                }
                Checker::expecting(asked, expect).map_err(bad)?
            }
            None if is_bound => Checker::solutions_of(asked),
            None => Checker::new(),
        };
        let mut checker = checker.partial(is_partial);
        let (mut style, mut full, mut is_one_size) = (Style::Grid, 0, true);
        for entry in document.entries() {
            checker.add(&entry);
            full += usize::from(entry.board.queens().len() == entry.board.size());
            (style, is_one_size) = (entry.style, is_one_size && entry.board.size() == size);
        }
        let report = checker.finish_with(&document);

        // Shifting all the queens changes no attack, so the base matters only beside other squares.
        let has_clues = puzzle.is_some_and(|puzzle| !puzzle.is_empty());
        let doubts = document.doubts().iter();
        let doubts = doubts.filter(|it| has_clues || !matches!(it, Doubt::Base { .. }));
        let missing = report.coverage.iter().flat_map(|coverage| &coverage.first_missing);
        let size = (is_one_size || puzzle.is_some()).then_some(size);
        Ok(Verdict {
            ok: report.is_ok(),
            verdict: words::verdict(&report, size, full, language),
            details: words::details(&report, style, language),
            boards: report.boards,
            findings: json!(report.findings).to_string(),
            missing: missing.map(|solution| solution.columns().to_vec()).collect(),
            doubts: doubts.map(|&doubt| reading::doubt(doubt, language)).collect(),
        })
    })
}

/// Whether the queens of `answer`, with the given ones, solve a region puzzle.
#[pyfunction]
pub fn check_regions(
    puzzle: &Puzzle,
    answer: &Board,
    is_partial: bool,
    words: Words,
) -> PyResult<Verdict> {
    let (wording, mut board) = (wording(&words)?, puzzle.0.clues().clone());
    puzzle.0.with_clues(answer.0.clone()).map_err(bad)?;
    let is_added = |queen: &Queen| !puzzle.0.clues().has_queen(queen.square());
    answer.0.queens().filter(is_added).try_for_each(|queen| board.place(queen)).map_err(bad)?;
    let is_short = |fault: &Fault| !is_partial && matches!(fault, Fault::Incomplete { .. });
    let short = faults(&board).into_iter().find(is_short);
    let answered = puzzle.0.with_clues(board).map_err(bad)?;
    let clashes = answered.clashes(&[]);
    let faults: Vec<Value> =
        clashes.iter().map(|clash| json!(clash)).chain(short.map(|fault| json!(fault))).collect();
    let ok = faults.is_empty();
    let finding = json!({"board": 1, "line": null, "n": answered.size(), "faults": faults});
    Ok(Verdict {
        ok,
        verdict: puzzle_words::verdict(ok, &answered, wording),
        details: clashes.iter().map(|it| puzzle_words::clash(it, &answered, wording)).collect(),
        boards: 1,
        findings: Value::from_iter((!ok).then_some(finding)).to_string(),
        missing: Vec::new(),
        doubts: Vec::new(),
    })
}
