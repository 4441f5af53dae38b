//! The part of a frame that is drawn on the board.

use queenly::search::{By, Event, Method, Options, Record};
use queenly::timeline::{Frame, Marks, Timeline};
use queenly::{Board, Square};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::wire::{json, read, squares};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    marks: Marks,
    /// The given queens, then the others in the order of their placement.
    queens: Vec<Square>,
    /// The pairs of queens that attack each other.
    attacks: Vec<[Square; 2]>,
    /// Where the queen of this step glides in from.
    first_refused: Option<Square>,
    action: Option<Record>,
    verdict: Option<Record>,
}

impl View {
    pub fn of(frame: &Frame) -> View {
        let record = |event: &Event| event.record(frame.counters.solutions);
        let attacks = frame.attacks.iter().map(|it| [it.first.square(), it.second.square()]);
        View {
            marks: Marks::of(frame),
            queens: squares(frame.queens.iter().copied()),
            attacks: attacks.collect(),
            first_refused: frame.refused.first().map(|refusal| refusal.square),
            action: frame.action.as_ref().map(record),
            verdict: frame.verdict.as_ref().map(record),
        }
    }
}

/// A position of the viewer's own.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// As the start of a search would show it.
    view: View,
    /// An order in which a local search can start from it, and move its queens.
    #[cfg_attr(feature = "typescript", ts(type = "By | null"))]
    start_by: Option<&'static str>,
}

#[wasm_bindgen]
pub fn survey(setup: &str) -> Result<String, JsError> {
    let board = read(setup)?;
    let bare = Board::new(board.size())?;
    let can_start = |by: &&By| {
        Timeline::from_start(&bare, &board, Method::HillClimb, Options::default().by(**by)).is_ok()
    };
    let view = View::of(&Timeline::new(&board, Method::default(), Options::default())?.frame());
    json(&Survey { view, start_by: By::ALL.iter().find(can_start).map(|by| by.name()) })
}
