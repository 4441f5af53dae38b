//! The eight ways to turn and flip a board.

use super::Square;

/// A way to turn or flip a square board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Swaps left and right.
    FlipHorizontal,
    /// Swaps top and bottom.
    FlipVertical,
    /// Swaps rows and columns: a flip in the `\` diagonal.
    Transpose,
    /// A flip in the `/` diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::Rotate90,
        Symmetry::Rotate180,
        Symmetry::Rotate270,
        Symmetry::FlipHorizontal,
        Symmetry::FlipVertical,
        Symmetry::Transpose,
        Symmetry::AntiTranspose,
    ];

    /// Where a square of a board of this size goes.
    pub(crate) fn apply(self, Square { row, column }: Square, size: usize) -> Square {
        let (far_row, far_column) = (size - 1 - row, size - 1 - column);
        Square::from(match self {
            Symmetry::Identity => (row, column),
            Symmetry::Rotate90 => (column, far_row),
            Symmetry::Rotate180 => (far_row, far_column),
            Symmetry::Rotate270 => (far_column, row),
            Symmetry::FlipHorizontal => (row, far_column),
            Symmetry::FlipVertical => (far_row, column),
            Symmetry::Transpose => (column, row),
            Symmetry::AntiTranspose => (far_column, far_row),
        })
    }
}
