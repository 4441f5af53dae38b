//! A scene as SVG. Its text stays text, which an editor can change and a reader can select.

use std::fmt::{self, Display, Formatter};

use tiny_skia::PathSegment;

use crate::queen;
use crate::scene::{Anchor, Colour, Point, Scene, Shape, dark_strips};

const FONTS: &str = "'Noto Sans', 'Noto Sans CJK SC', 'Segoe UI', Helvetica, Arial, sans-serif";

pub fn document(scene: &Scene, scale: f32) -> impl Display {
    fmt::from_fn(move |out| write_scene(scene, scale, out))
}

fn write_scene(scene: &Scene, scale: f32, out: &mut Formatter) -> fmt::Result {
    let ([width, height], title) = (scene.pixels(scale), escaped(&scene.title));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {} {}" font-family="{FONTS}" role="img">"#,
        scene.width, scene.height
    )?;
    writeln!(out, "<title>{title}</title>")?;
    writeln!(out, r#"<defs><path id="queen" d="{}"/></defs>"#, queen_path())?;
    scene.shapes.iter().try_for_each(|shape| write_shape(shape, out))?;
    writeln!(out, "</svg>")
}

fn write_shape(shape: &Shape, out: &mut Formatter) -> fmt::Result {
    match *shape {
        Shape::Squares { at, cell, size } => {
            let side = cell * size as f32;
            write_shape(
                &Shape::Rect { at, width: side, height: side, colour: Colour::LIGHT },
                out,
            )?;
            write!(out, r#"<path fill="{}" fill-rule="evenodd" d=""#, Colour::DARK)?;
            for (Point { x, y }, width, height) in dark_strips(at, cell, size) {
                write!(out, "M{x} {y}h{width}v{height}h-{width}z")?;
            }
            writeln!(out, r#""/>"#)
        }
        Shape::Rect { at: Point { x, y }, width, height, colour } => writeln!(
            out,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#
        ),
        Shape::Line { from, to, width, colour } => writeln!(
            out,
            r#"<path d="M{:.1} {:.1}L{:.1} {:.1}" stroke="{colour}" stroke-width="{width:.1}" stroke-linecap="round"/>"#,
            from.x, from.y, to.x, to.y
        ),
        Shape::Queen { at: Point { x, y }, cell, colour } => writeln!(
            out,
            r##"<use xlink:href="#queen" transform="translate({x} {y}) scale({})" fill="{colour}"/>"##,
            cell / queen::SIDE
        ),
        Shape::Text { at: Point { x, y }, size, anchor, colour, ref text } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            writeln!(
                out,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{colour}">{}</text>"#,
                escaped(text)
            )
        }
    }
}

fn queen_path() -> String {
    let segment = |segment| {
        let (command, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', vec![]),
        };
        let points: Vec<String> =
            points.iter().map(|point| format!("{:.1} {:.1}", point.x, point.y)).collect();
        format!("{command}{}", points.join(" ").replace(".0", ""))
    };
    queen::path().segments().map(segment).collect()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
