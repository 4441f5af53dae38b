//! Questions about one position: a hint, and the number of ways to complete it.

use queenly::Line;
use queenly::count::{CountError, Counter};
use queenly::explain::solve as explain;
use queenly::solve::{self, Hint, Reason};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::clock::time_limit;
use crate::wire::{Both, Pair, json, pair, read};

/// What a phone can spare for a count.
const MEMORY: u64 = 128 << 20;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Advice {
    verdict: &'static str,
    /// Why the position cannot be completed.
    reason: Option<Both<String>>,
    hint: Option<Both<String>>,
    place: Option<Pair>,
    take_back: Option<Pair>,
    /// The squares that the hint's reason speaks of.
    lit: Vec<Pair>,
}

/// Whether a position can be completed, and what to do next.
#[wasm_bindgen]
pub fn advise(setup: &str, seconds: f64) -> Result<String, JsError> {
    let board = read(setup)?;
    let size = board.size();
    let Ok(hint) = solve::hint(&board, &time_limit(seconds)) else {
        return json(&Advice { verdict: "unknown", ..Advice::default() });
    };
    let row = |row: usize| (0..size).map(|column| (row, column)).collect();
    let column = |column: usize| (0..size).map(|row| (row, column)).collect();
    let impossible = |reason: &Reason| Advice {
        verdict: "impossible",
        reason: Some(Both::of(|language| explain::reason(reason, size, language))),
        lit: match reason {
            Reason::EmptyRow { row: index } => row(*index),
            Reason::EmptyColumn { column: index } => column(*index),
            Reason::Queens(queens) => queens.iter().copied().map(pair).collect(),
            _ => Vec::new(),
        },
        ..Advice::default()
    };
    let place = |square, lit| Advice {
        verdict: "possible",
        place: Some(pair(square)),
        lit,
        ..Advice::default()
    };
    let advice = match &hint {
        Hint::Solved => Advice { verdict: "solved", ..Advice::default() },
        &Hint::Forced { square, line: Line::Row } => place(square, row(square.row)),
        &Hint::Forced { square, .. } => place(square, column(square.column)),
        &Hint::Safe { square } => place(square, Vec::new()),
        Hint::TakeBack { queen, reason, .. } => {
            Advice { take_back: Some(pair(*queen)), ..impossible(reason) }
        }
        Hint::Impossible(reason) => impossible(reason),
        _ => Advice { verdict: "unknown", ..Advice::default() },
    };
    let hint = Some(Both::of(|language| explain::hint(&hint, size, language)));
    json(&Advice { hint, ..advice })
}

/// The number of solutions in decimal; none if the time ran out, or if the board is too large.
#[wasm_bindgen]
pub fn count(setup: &str, seconds: f64) -> Result<Option<String>, JsError> {
    match Counter::new(&read(setup)?).memory(MEMORY).run_with(&time_limit(seconds)) {
        Ok(counted) => Ok(Some(counted.count.to_string())),
        Err(
            CountError::Stopped | CountError::TooLarge { .. } | CountError::TooLittleMemory { .. },
        ) => Ok(None),
        Err(error) => Err(error.into()),
    }
}
