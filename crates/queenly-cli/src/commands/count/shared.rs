//! What `count` and `list` have in common: the searches that people study, and the note for zero.

use std::ops::ControlFlow;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};
use queenly::count::MAX_SIZE;
use queenly::explain::Language;
use queenly::explain::search::summary;
use queenly::search::{By, Method, Search};
use queenly::{Board, Control, Line, Progress, Solution};

use crate::output::note;

/// Reads the name of one of these fast methods or of a search. Local searches are read too, unlisted,
/// so that [`exhaustive`] can say why they will not do.
pub fn method_names(fast: &[(&'static str, &'static str)]) -> PossibleValuesParser {
    let fast = fast.iter().map(|&(name, help)| PossibleValue::new(name).help(help));
    let searches = Method::ALL.iter().map(|&method| {
        let value =
            PossibleValue::new(method.name()).help(summary(method, By::Row, Language::English));
        value.hide(!method.is_exhaustive())
    });
    PossibleValuesParser::new(fast.chain(searches))
}

/// The search of this name, or `None` if the name is a fast method's.
pub fn exhaustive(name: &str) -> Result<Option<Method>> {
    match name.parse::<Method>() {
        Ok(method) if !method.is_exhaustive() => bail!(
            "{method} finds one solution or gives up, so it can neither count nor list: \
             see it with `queenly trace --method {method}`"
        ),
        other => Ok(other.ok()),
    }
}

/// The search's next solution, under a control. After a `Break` it can go on.
pub fn next_solution(
    search: &mut Search,
    control: &dyn Control,
) -> ControlFlow<(), Option<Solution>> {
    loop {
        let solution = search.next_solution_soon();
        if solution.is_some() || search.ending().is_some() {
            return ControlFlow::Continue(solution);
        }
        control.report(search.fraction().map_or(Progress::UNKNOWN, Progress::at))?;
    }
}

pub fn allow_unique(board: &Board) -> Result<()> {
    ensure!(
        board.is_empty(),
        "--unique takes only an empty board: a turn or a flip would move its queens and blocked squares"
    );
    Ok(())
}

/// Refuses `what` on a board that only backtracking can count. The counter's own error, which
/// advises giving more queens, would mislead here.
pub fn allow_lattice(what: &str, board: &Board) -> Result<()> {
    let size = board.size();
    ensure!(
        size <= MAX_SIZE || board.is_empty(),
        "{what} takes boards up to N = {MAX_SIZE}, not {size}, however many queens are given"
    );
    Ok(())
}

/// Says that a board has no solution, and which given queens attack each other if that is why.
pub fn note_no_solution(board: &Board) {
    let n = board.size();
    match board.first_attack() {
        Some(attack) => {
            let [first, second] = [attack.first, attack.second].map(|queen| queen.square().name(n));
            let line = match attack.line {
                Line::Row => "row",
                Line::Column => "column",
                Line::Diagonal | Line::AntiDiagonal => "diagonal",
            };
            note(format_args!(
                "no solution for N = {n}: the queens on {first} and {second} attack each other along a {line}"
            ));
        }
        None if board.is_empty() => note(format_args!("N = {n} has no solution")),
        None => note(format_args!("this {n}×{n} position has no solution")),
    }
}

/// "92 solutions", "1 solution", "12 solutions up to symmetry".
pub fn solutions(count: u128, unique: bool) -> String {
    let (plural, kind) =
        (if count == 1 { "" } else { "s" }, if unique { " up to symmetry" } else { "" });
    format!("{} solution{plural}{kind}", crate::table::grouped(count))
}
