//! What a board shows of a hint.

use super::{Hint, Reason};
use crate::search::By;
use crate::{Line, Square};

/// Whether a position can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Outlook {
    Solved,
    Possible,
    Impossible,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HintMarks {
    pub outlook: Outlook,
    pub place: Option<Square>,
    pub take_back: Option<Square>,
    /// The squares that the hint's reason speaks of.
    pub lit: Vec<Square>,
}

#[doc(hidden)]
impl Hint {
    /// Why the position cannot be completed, if it cannot.
    pub fn reason(&self) -> Option<&Reason> {
        match self {
            Hint::TakeBack { reason, .. } | Hint::Impossible(reason) => Some(reason),
            Hint::Solved | Hint::Forced { .. } | Hint::Safe { .. } => None,
        }
    }

    /// Its marks on a board of this size.
    pub fn marks(&self, size: usize) -> HintMarks {
        let (outlook, place, take_back) = match *self {
            Hint::Solved => (Outlook::Solved, None, None),
            Hint::Forced { square, .. } | Hint::Safe { square } => {
                (Outlook::Possible, Some(square), None)
            }
            Hint::TakeBack { queen, .. } => (Outlook::Impossible, None, Some(queen.square())),
            Hint::Impossible(_) => (Outlook::Impossible, None, None),
        };
        let lit = match *self {
            Hint::Forced { square, line } => {
                let by = if line == Line::Row { By::Row } else { By::File };
                by.along(by.level(square), size).collect()
            }
            _ => self.reason().map_or(Vec::new(), |reason| blamed(reason, size)),
        };
        HintMarks { outlook, place, take_back, lit }
    }
}

fn blamed(reason: &Reason, size: usize) -> Vec<Square> {
    match reason {
        Reason::EmptyRow { row } => By::Row.along(*row, size).collect(),
        Reason::EmptyColumn { column } => By::File.along(*column, size).collect(),
        Reason::Queens(queens) => queens.iter().map(|queen| queen.square()).collect(),
        // An attack has its line, and the other two blame no square.
        Reason::Attack(_) | Reason::Size | Reason::Blocked => Vec::new(),
    }
}
