//! What was drawn, and the file that it becomes.

use queenly_draw::{DrawError, Picture};

use super::args::{Args, Kind};

pub struct Drawn {
    pub file: Vec<u8>,
    pub pixels: [u32; 2],
    pub boards: usize,
    pub frames: usize,
    /// The last step of a search that is shown.
    pub step: Option<u64>,
    /// Whether it leaves out none of the boards or steps that were asked for.
    pub is_complete: bool,
    /// What the user should be told of it.
    pub note: Option<String>,
}

impl Drawn {
    /// One board that is no step. Only a PDF may have more pages than one.
    pub fn still(args: &Args, pages: Vec<Picture>) -> anyhow::Result<Drawn> {
        let kind = args.kind()?;
        let sized = |page: Picture| match (args.width, page.pixels()) {
            (Some(width), _) => page.with_width(width),
            // Two pixels a unit, for sharp screens and slides, unless it is large as it is.
            (None, [width @ ..=2500, ..=10_000]) if kind == Kind::Png => page.with_width(2 * width),
            (None, _) => page,
        };
        let pages: Vec<Picture> = pages.into_iter().map(sized).collect();
        let first = pages.first().ok_or(DrawError::Nothing)?;
        let file = match kind {
            Kind::Pdf => Picture::pdf(&pages)?,
            Kind::Png => first.png()?,
            _ => first.svg().into_bytes(),
        };
        let pixels = first.pixels();
        Ok(Drawn { file, pixels, boards: 1, frames: 1, step: None, is_complete: true, note: None })
    }
}
