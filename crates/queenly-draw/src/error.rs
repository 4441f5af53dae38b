//! Why something was not drawn.

use queenly::search::{Method, SearchError};

/// Why a picture or a film could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum DrawError {
    #[error("this picture holds boards up to N = {most}, not {size}")]
    TooLarge { size: usize, most: usize },
    #[error(
        "{width}×{height} pixels are past the limit of 100 million, or of 65,535 a side in a GIF: give a smaller width, or write an SVG"
    )]
    TooManyPixels { width: u32, height: u32 },
    #[error("the tree has more than {most} nodes, which nobody could read: stop the search sooner")]
    TooManyNodes { most: u64 },
    #[error("{method} is a local search, and has no tree")]
    NoTree { method: Method },
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error("there is nothing to draw")]
    Nothing,
    /// The [`Control`](queenly::Control) said stop.
    #[error("the drawing was stopped")]
    Stopped,
    #[error("cannot encode the picture: {cause}")]
    Encoding { cause: String },
}

impl DrawError {
    pub(crate) fn encoding(cause: impl ToString) -> DrawError {
        DrawError::Encoding { cause: cause.to_string() }
    }
}
