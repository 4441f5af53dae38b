//! Scenes as a looping GIF.
//!
//! All frames share one palette, and each holds only what differs from the frame before.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::error::DrawError;
use crate::raster::render;
use crate::scene::{Colour, Scene};

/// The steps from a ground to an ink. More make smoother edges and a larger file.
const SHADES: u16 = 3;
/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 0;
/// A shorter run of unchanged pixels costs more to mark than to repeat.
const SHORTEST_UNCHANGED: usize = 22;

/// A GIF that takes scenes of one size, one by one.
pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    scale: f32,
    width: usize,
    /// The last frame, as indices and as RGBA.
    shown: (Vec<u8>, Vec<u8>),
    /// The time of the frames so far: as it was asked for, and as written, in hundredths of a second.
    asked: Duration,
    written: u64,
}

impl Gif {
    pub fn new([width, height]: [u32; 2], scale: f32) -> Result<Gif, DrawError> {
        let side = |side| u16::try_from(side).or(Err(DrawError::TooManyPixels { width, height }));
        let palette = Palette::new();
        let colours = palette.colours.as_flattened();
        let mut encoder = Encoder::new(Vec::new(), side(width)?, side(height)?, colours)
            .map_err(DrawError::encoding)?;
        encoder.set_repeat(Repeat::Infinite).map_err(DrawError::encoding)?;
        let (width, shown) = (width as usize, Default::default());
        Ok(Gif { encoder, palette, scale, width, shown, asked: Duration::ZERO, written: 0 })
    }

    pub fn add(&mut self, scene: &Scene, stay: Duration) -> Result<(), DrawError> {
        let pixels = render(scene, self.scale)?.take();
        let (shown, shown_pixels) = &mut self.shown;
        let indices = self.palette.indices(&pixels, shown_pixels, shown, self.width);
        shown.resize(indices.len(), UNCHANGED);
        let mut frame = difference(shown, &indices, self.width);
        // A delay is whole hundredths, so each makes up for the rounding of those before it.
        self.asked += stay;
        let due = (self.asked.as_micros() as u64 + 5_000) / 10_000;
        frame.delay = (due - std::mem::replace(&mut self.written, due)) as u16;
        self.shown = (indices, pixels);
        self.encoder.write_frame(&frame).map_err(DrawError::encoding)
    }

    pub fn finish(self) -> Result<Vec<u8>, DrawError> {
        self.encoder.into_inner().map_err(DrawError::encoding)
    }
}

struct Palette {
    colours: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 4], u8>,
}

impl Palette {
    fn new() -> Palette {
        let mut colours = vec![Colour::PAPER.0];
        colours.extend(Colour::GROUNDS.into_iter().chain(Colour::INKS).map(|colour| colour.0));
        colours.extend(Colour::FAINT_INKS.map(|colour| colour.0));
        for (Colour(ground), Colour(ink)) in
            Colour::GROUNDS.into_iter().flat_map(|ground| Colour::INKS.map(|ink| (ground, ink)))
        {
            let blend = |shade: u16, part: usize| {
                ((u16::from(ground[part]) * (SHADES - shade) + u16::from(ink[part]) * shade)
                    / SHADES) as u8
            };
            colours.extend((1..SHADES).map(|shade| [0, 1, 2].map(|part| blend(shade, part))));
        }
        Palette { colours, nearest: HashMap::new() }
    }

    /// The index of each RGBA pixel. Rows that are as in `old_pixels` are copied from `old`.
    fn indices(&mut self, pixels: &[u8], old_pixels: &[u8], old: &[u8], width: usize) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixels.len() / 4);
        for row in pixels.chunks(4 * width) {
            let start = indices.len();
            if old_pixels.get(4 * start..4 * (start + width)) == Some(row) {
                indices.extend_from_slice(&old[start..start + width]);
                continue;
            }
            for run in row.as_chunks().0.chunk_by(|one, next| one == next) {
                indices.resize(indices.len() + run.len(), self.index(run[0]));
            }
        }
        indices
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        let distance = |colour: [u8; 3]| -> u32 {
            colour
                .iter()
                .zip(pixel)
                .map(|(&one, other)| u32::from(one.abs_diff(other)).pow(2))
                .sum()
        };
        let nearest = || (1..self.colours.len()).min_by_key(|&index| distance(self.colours[index]));
        *self.nearest.entry(pixel).or_insert_with(|| nearest().unwrap_or(1) as u8)
    }
}

/// The smallest frame that turns `old` into `new`.
fn difference(old: &[u8], new: &[u8], width: usize) -> Frame<'static> {
    let changes =
        old.chunks(width).zip(new.chunks(width)).enumerate().filter(|(_, (old, new))| old != new);
    let (mut rows, mut columns): (Option<Range<usize>>, _) = (None, width..0);
    for (row, (old, new)) in changes {
        let differs = |&column: &usize| old[column] != new[column];
        columns.start = (0..columns.start).find(differs).unwrap_or(columns.start);
        columns.end = (columns.end..width).rfind(differs).map_or(columns.end, |last| last + 1);
        rows = Some(rows.map_or(row, |rows| rows.start)..row + 1);
    }
    let (rows, columns) = rows.map_or((0..1, 0..1), |rows| (rows, columns));

    let mut buffer = Vec::with_capacity(rows.len() * columns.len());
    for row in rows.clone() {
        let [mut old, mut new] = [old, new].map(|pixels| &pixels[row * width..][columns.clone()]);
        while !new.is_empty() {
            let same = if old == new {
                new.len()
            } else {
                old.iter().zip(new).take_while(|(old, new)| old == new).count()
            };
            let taken = same.max(1);
            match same >= SHORTEST_UNCHANGED {
                true => buffer.resize(buffer.len() + same, UNCHANGED),
                false => buffer.extend_from_slice(&new[..taken]),
            }
            (old, new) = (&old[taken..], &new[taken..]);
        }
    }
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: buffer.into(),
        ..Frame::default()
    }
}
