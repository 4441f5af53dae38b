//! Events as JSON: one form for `trace --json`, the web app and any program.

use serde::Serialize;

use super::{Birth, Event, Individual};
use crate::{Line, Square};

/// An [`Event`] in the form in which it is written: an object whose `event` names its kind.
/// A square is `[row, column]`. [`Event::record`] makes one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SearchEvent"))]
pub struct Record(Fields);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "EventFields"))]
#[serde(tag = "event", rename_all = "kebab-case")]
enum Fields {
    Place {
        square: Square,
    },
    Reject {
        square: Square,
        by: Square,
    },
    Remove {
        square: Square,
    },
    Solution {
        number: u64,
        columns: Vec<usize>,
    },
    Refuse {
        queens: [Square; 2],
    },
    #[serde(rename = "dead-end")]
    DeadRow {
        row: usize,
    },
    #[serde(rename = "dead-end")]
    DeadColumn {
        column: usize,
    },
    Move {
        from: Square,
        to: Square,
        conflicts: u64,
        tries: u64,
    },
    Stay {
        square: Square,
        conflicts: u64,
        tries: u64,
    },
    Stuck {
        conflicts: u64,
        tries: u64,
    },
    Restart {
        removed: usize,
    },
    Trial {
        from: Square,
        to: Square,
        change: i64,
        temperature: f64,
        accepted: bool,
        conflicts: u64,
        tries: u64,
    },
    Populate {
        boards: usize,
        fittest: Individual,
        tries: u64,
    },
    Breed(Birth),
}

impl Event {
    /// This event in a form that serde can write. `solutions` is the search's counter just after
    /// the event, and numbers a solution.
    pub fn record(&self, solutions: u64) -> Record {
        Record(match *self {
            Event::Place { square } => Fields::Place { square },
            Event::Reject { square, by } => Fields::Reject { square, by: by.square() },
            Event::Remove { square } => Fields::Remove { square },
            Event::Solution(ref solution) => {
                Fields::Solution { number: solutions, columns: solution.columns().to_vec() }
            }
            Event::Refuse { attack } => {
                Fields::Refuse { queens: [attack.first.square(), attack.second.square()] }
            }
            Event::DeadEnd { line: Line::Row, index } => Fields::DeadRow { row: index },
            Event::DeadEnd { index, .. } => Fields::DeadColumn { column: index },
            Event::Move { from, to, conflicts, tries } => {
                Fields::Move { from, to, conflicts, tries }
            }
            Event::Stay { square, conflicts, tries } => Fields::Stay { square, conflicts, tries },
            Event::Stuck { conflicts, tries } => Fields::Stuck { conflicts, tries },
            Event::Restart { removed } => Fields::Restart { removed },
            Event::Trial { from, to, change, temperature, accepted, conflicts } => {
                let temperature = temperature.value();
                Fields::Trial { from, to, change, temperature, accepted, conflicts, tries: 1 }
            }
            Event::Populate { boards, ref fittest, tries } => {
                Fields::Populate { boards, fittest: fittest.clone(), tries }
            }
            Event::Breed(ref birth) => Fields::Breed(Birth::clone(birth)),
        })
    }
}
