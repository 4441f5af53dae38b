//! What only a local search shows.

use queenly::explain::search::{Family, family, table};
use queenly::search::Event;
use queenly::timeline::{Frame, Sample};
use serde::Serialize;

use crate::wire::Text;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Local {
    history: Vec<Sample>,
    moves: Option<Moves>,
    temperature: Option<String>,
    family: Option<Text<Option<Family>>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Moves {
    /// Row after row: the attacking pairs after the move to each square, if there is one.
    after: Vec<Option<u64>>,
    best: Option<u64>,
    sentence: Text,
}

impl Local {
    pub fn of(frame: &Frame) -> Option<Local> {
        (!frame.method.is_exhaustive()).then(|| Local {
            history: frame.history.clone(),
            moves: frame.conflicts().map(|conflicts| Moves {
                after: frame.squares().map(|square| conflicts.after(square)).collect(),
                best: conflicts.best(),
                sentence: Text::of(&|wording| table(&conflicts, wording.on(frame.size))),
            }),
            temperature: frame.temperature().map(|now| now.to_string()),
            family: matches!(frame.action, Some(Event::Breed(_)))
                .then(|| Text::of(&|wording| family(frame, wording))),
        })
    }
}
