//! The part of a frame that is drawn on the board.

use queenly::Square;
use queenly::search::{Event, Method, Options};
use queenly::timeline::{Frame, Timeline};
use serde::Serialize;
use serde_json::value::RawValue;
use wasm_bindgen::prelude::*;

use crate::wire::{Pair, json, pair, read};

#[derive(Serialize)]
pub struct View {
    queens: Vec<Pair>,
    given: usize,
    /// The empty squares that a queen attacks.
    attacked: Vec<Pair>,
    /// The pairs of queens that attack each other.
    attacks: Vec<[Pair; 2]>,
    /// Each refused square, and the queen that refuses it.
    refused: Vec<[Pair; 2]>,
    /// These two are events, as `trace --json` writes them.
    action: Option<Box<RawValue>>,
    verdict: Option<Box<RawValue>>,
}

impl View {
    pub fn of(frame: &Frame) -> View {
        let squares =
            (0..frame.size.pow(2)).map(|at| Square::new(at / frame.size, at % frame.size));
        let is_empty = |square: Square| {
            frame.queens.iter().all(|queen| queen.square() != square)
                && !frame.blocked.contains(&square)
        };
        let event = |event: &Option<Event>| {
            serde_json::value::to_raw_value(&event.as_ref()?.record(frame.counters.solutions)).ok()
        };
        View {
            queens: frame.queens.iter().copied().map(pair).collect(),
            given: frame.given,
            attacked: squares
                .filter(|&at| frame.is_attacked(at) && is_empty(at))
                .map(pair)
                .collect(),
            attacks: frame.attacks.iter().map(|it| [pair(it.first), pair(it.second)]).collect(),
            refused: frame.refused.iter().map(|it| [pair(it.square), pair(it.by)]).collect(),
            action: event(&frame.action),
            verdict: event(&frame.verdict),
        }
    }
}

/// A position with its attacks, as the start of a search would show it.
#[wasm_bindgen]
pub fn view(setup: &str) -> Result<String, JsError> {
    json(&View::of(&Timeline::new(&read(setup)?, Method::default(), Options::default())?.frame()))
}
