//! What can be chosen about the picture of a step.

use queenly::explain::Wording;

/// How steps are drawn. A [`Wording`] alone is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The language of sentences, and the names of squares.
    pub wording: Wording,
    /// Whether a local search shows on each square the attacking pairs that a move there would leave.
    pub conflicts: bool,
}

impl Style {
    /// This style, with or without each square's attacking pairs.
    #[must_use]
    pub fn conflicts(self, conflicts: bool) -> Style {
        Style { conflicts, ..self }
    }
}

impl From<Wording> for Style {
    fn from(wording: Wording) -> Style {
        Style { wording, conflicts: false }
    }
}
