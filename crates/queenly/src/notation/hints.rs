//! What the user has said about a text.

use super::{Base, Format};

#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<usize>,
    /// Whether a board that shows another size than `size` keeps its own, for a checker to fault.
    pub keeps_other_sizes: bool,
    pub expects_count: bool,
    pub format: Option<Format>,
    pub base: Option<Base>,
    pub queen_mark: Option<char>,
    pub blocked_mark: Option<char>,
}

impl Hints {
    /// Whether the boards are said to be drawn square by square.
    pub fn expects_grids(&self) -> bool {
        matches!(self.format, Some(Format::Grid | Format::Matrix | Format::LeetCode))
    }

    pub fn names_mark(&self, mark: char) -> bool {
        self.queen_mark == Some(mark) || self.blocked_mark == Some(mark)
    }
}
