//! Scenes as a looping GIF.
//!
//! All frames share one palette, and each holds only what differs from the frame before.

use std::collections::HashMap;
use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use anyhow::Context;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::raster::render;
use super::scene::{Colour, Scene};

/// The steps from a ground to an ink. More make smoother edges and a larger file.
const SHADES: u16 = 3;
/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = 0;
/// A shorter run of unchanged pixels costs more to mark than to repeat.
const SHORTEST_UNCHANGED: usize = 16;

/// Writes scenes of one size, each with how long it stays. There must be at least one.
pub fn write_gif(
    scenes: impl Iterator<Item = (Scene, Duration)>,
    scale: f32,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let mut scenes = scenes.peekable();
    let [width, height] = scenes.peek().context("there is nothing to draw")?.0.pixels(scale);
    let mut palette = Palette::new();
    let mut encoder =
        Encoder::new(out, width.try_into()?, height.try_into()?, palette.colours.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut shown, mut shown_pixels) = (Vec::new(), Vec::new());
    for (scene, stay) in scenes {
        let pixels = render(&scene, scale)?.take();
        let indices = palette.indices(&pixels, &shown_pixels, &shown, width as usize);
        shown.resize(indices.len(), UNCHANGED);
        let mut frame = difference(&shown, &indices, width as usize);
        frame.delay = (stay.as_secs_f64() * 100.0).round() as u16;
        encoder.write_frame(&frame)?;
        (shown, shown_pixels) = (indices, pixels);
    }
    encoder.into_inner()?;
    Ok(())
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
