//! Questions about one position: a hint, and the number of ways to complete it.

use queenly::count::{CountError, Counter};
use queenly::explain::solve as explain;
use queenly::solve::{self, HintMarks};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::clock::time_limit;
use crate::wire::{Text, json, read};

/// What a phone can spare for a count.
const MEMORY: u64 = 128 << 20;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advice {
    marks: HintMarks,
    /// Why the position cannot be completed.
    reason: Option<Text>,
    hint: Text,
}

/// Whether a position can be completed, and what to do next; `null` if the time ran out.
#[wasm_bindgen]
pub fn advise(setup: &str, seconds: f64) -> Result<String, JsError> {
    let board = read(setup)?;
    let size = board.size();
    json(&solve::hint(&board, &time_limit(seconds)).ok().map(|hint| Advice {
        marks: hint.marks(size),
        reason: hint.reason().map(|why| Text::of(&|wording| explain::reason(why, size, wording))),
        hint: Text::of(&|wording| explain::hint(&hint, size, wording)),
    }))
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
