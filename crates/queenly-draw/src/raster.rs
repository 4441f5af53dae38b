//! A scene as pixels.

use tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::error::DrawError;
use crate::scene::{Colour, Point, Scene, Shape};
use crate::{font, queen};

/// 400 MB of pixels.
const MOST_PIXELS: u64 = 100_000_000;

pub fn render(scene: &Scene, scale: f32) -> Result<Pixmap, DrawError> {
    let [width, height] = scene.pixels(scale);
    let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
    let pixmap = fits.then(|| Pixmap::new(width, height)).flatten();
    let pixmap = pixmap.ok_or(DrawError::TooManyPixels { width, height })?;
    let mut canvas = Canvas { pixmap, scale };
    let queen = queen::path();
    for shape in &scene.shapes {
        match *shape {
            Shape::Squares { at, cell, size } => {
                for (row, column) in (0..size * size).map(|index| (index / size, index % size)) {
                    let colour =
                        if (size - row + column) % 2 == 1 { Colour::DARK } else { Colour::LIGHT };
                    canvas.rect(
                        at.moved(column as f32 * cell, row as f32 * cell),
                        cell,
                        cell,
                        colour,
                    );
                }
            }
            Shape::Rect { at, width, height, colour } => canvas.rect(at, width, height, colour),
            Shape::Line { from, to, width, colour } => {
                let mut line = PathBuilder::new();
                line.move_to(0.0, 0.0);
                line.line_to(to.x - from.x, to.y - from.y);
                canvas.draw(line.finish().as_ref(), from, 1.0, colour, Some(width));
            }
            Shape::Queen { at, cell, colour } => {
                canvas.draw(Some(&queen), at, cell / queen::SIDE, colour, None);
            }
            Shape::Text { at, size, anchor, colour, ref text } => {
                let before = anchor.share() * font::width(text, size);
                // On a whole pixel, the baseline stays sharp.
                let at = Point::new(at.x - before, (at.y * scale).round() / scale);
                canvas.draw(font::outline(text, size).as_ref(), at, 1.0, colour, None);
            }
        }
    }
    Ok(canvas.pixmap)
}

struct Canvas {
    pixmap: Pixmap,
    scale: f32,
}

impl Canvas {
    /// Fills whole pixels, so that neighbouring squares meet with no seam at any scale.
    fn rect(&mut self, at: Point, width: f32, height: f32, Colour([red, green, blue]): Colour) {
        let (across, down) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let pixel = |units: f32, most: usize| ((units * self.scale).round() as usize).min(most);
        let columns = pixel(at.x, across)..pixel(at.x + width, across);
        let rows = pixel(at.y, down)..pixel(at.y + height, down);
        let pixels = self.pixmap.data_mut().as_chunks_mut().0;
        for row in rows {
            pixels[row * across..][columns.clone()].fill([red, green, blue, u8::MAX]);
        }
    }

    /// Fills a path, or strokes it so wide, with its origin at `at` and grown by `zoom`.
    fn draw(
        &mut self,
        path: Option<&tiny_skia::Path>,
        at: Point,
        zoom: f32,
        colour: Colour,
        stroke: Option<f32>,
    ) {
        let Some(path) = path else { return };
        let (mut paint, Colour([red, green, blue])) = (Paint::default(), colour);
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let place = Transform::from_scale(self.scale, self.scale)
            .pre_translate(at.x, at.y)
            .pre_scale(zoom, zoom);
        match stroke {
            None => self.pixmap.fill_path(path, &paint, FillRule::Winding, place, None),
            Some(width) => {
                let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
                self.pixmap.stroke_path(path, &paint, &stroke, place, None);
            }
        }
    }
}
