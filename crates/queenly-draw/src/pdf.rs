//! Scenes as the pages of a PDF. Text is drawn as outlines, so no printer needs our font.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, TextStr};
use tiny_skia::{Path, PathSegment};

use crate::error::DrawError;
use crate::scene::{Colour, Point, Scene, Shape, dark_strips};
use crate::{font, queen};

/// 72 points and 96 pixels to the inch.
const POINTS_A_PIXEL: f32 = 0.75;
/// Many readers open no page with a longer side, in points.
const LONGEST_SIDE: f32 = 14_400.0;

/// Each page is a scene and its scale.
pub fn document(pages: &[(&Scene, f32)]) -> Result<Vec<u8>, DrawError> {
    let title = &pages.first().ok_or(DrawError::Nothing)?.0.title;
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, mut kids) = (ids.bump(), ids.bump(), Vec::new());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(title)).creator(TextStr("Queenly"));
    for &(scene, scale) in pages {
        let scale = (scale * POINTS_A_PIXEL).min(LONGEST_SIDE / scene.width.max(scene.height));
        let (id, contents) = (ids.bump(), ids.bump());
        let mut page = pdf.page(id);
        page.parent(tree).contents(contents).resources();
        page.media_box(Rect::new(0.0, 0.0, scene.width * scale, scene.height * scale));
        page.finish();
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = packer.write_all(&draw(scene, scale).finish()).and_then(|()| packer.finish());
        pdf.stream(contents, &packed.map_err(DrawError::encoding)?).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    Ok(pdf.finish())
}

fn draw(scene: &Scene, scale: f32) -> Content {
    let (mut content, queen) = (Content::new(), queen::path());
    // A page's origin is at its bottom left.
    content.transform([scale, 0.0, 0.0, -scale, 0.0, scene.height * scale]);
    content.set_line_cap(LineCapStyle::RoundCap);
    for shape in &scene.shapes {
        match *shape {
            Shape::Squares { at, cell, size } => {
                let side = cell * size as f32;
                fill_with(&mut content, Colour::LIGHT).rect(at.x, at.y, side, side).fill_nonzero();
                fill_with(&mut content, Colour::DARK);
                for (at, width, height) in dark_strips(at, cell, size) {
                    content.rect(at.x, at.y, width, height);
                }
                content.fill_even_odd();
            }
            Shape::Rect { at, width, height, colour } => {
                fill_with(&mut content, colour).rect(at.x, at.y, width, height).fill_nonzero();
            }
            Shape::Line { from, to, width, colour } => {
                let [red, green, blue] = shares(colour);
                content.set_stroke_rgb(red, green, blue).set_line_width(width);
                content.move_to(from.x, from.y).line_to(to.x, to.y).stroke();
            }
            Shape::Queen { at, cell, colour } => {
                fill_path(fill_with(&mut content, colour), &queen, at, cell / queen::SIDE);
            }
            Shape::Text { at, size, anchor, colour, ref text } => {
                let Some(outline) = font::outline(text, size) else { continue };
                let at = at.moved(-anchor.share() * font::width(text, size), 0.0);
                fill_path(fill_with(&mut content, colour), &outline, at, 1.0);
            }
        }
    }
    content
}

fn shares(Colour(parts): Colour) -> [f32; 3] {
    parts.map(|part| f32::from(part) / 255.0)
}

fn fill_with(content: &mut Content, colour: Colour) -> &mut Content {
    let [red, green, blue] = shares(colour);
    content.set_fill_rgb(red, green, blue)
}

/// Fills a path with its origin at `at`, grown by `zoom`.
fn fill_path(content: &mut Content, path: &Path, at: Point, zoom: f32) {
    content.save_state().transform([zoom, 0.0, 0.0, zoom, at.x, at.y]);
    let short = |value: f32| (value * 100.0).round() / 100.0;
    let curve = |content: &mut Content, points: [tiny_skia::Point; 3]| {
        let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| [short(point.x), short(point.y)]);
        content.cubic_to(x1, y1, x2, y2, x, y);
    };
    let mut last = tiny_skia::Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => _ = content.move_to(short(to.x), short(to.y)),
            PathSegment::LineTo(to) => _ = content.line_to(short(to.x), short(to.y)),
            // PDF has only cubics. A quadratic is one with its controls two thirds of the way out.
            PathSegment::QuadTo(control, to) => {
                let towards = |end: tiny_skia::Point| {
                    let part = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
                    tiny_skia::Point::from_xy(part(end.x, control.x), part(end.y, control.y))
                };
                curve(content, [towards(last), towards(to), to]);
            }
            PathSegment::CubicTo(first, second, to) => curve(content, [first, second, to]),
            PathSegment::Close => _ = content.close_path(),
        }
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) = segment
        {
            last = to;
        }
    }
    content.fill_nonzero().restore_state();
}
