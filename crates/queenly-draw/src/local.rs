//! What stands under a step of a local search: its conflicts over time, and a child's parents.

use queenly::explain::Language;
use queenly::explain::search::{Family, grouped, labels};
use queenly::timeline::{Frame, Sample};

use crate::font;
use crate::scene::{Anchor, Colour, Point, Scene, Shape};

pub const HEIGHT: f32 = 78.0;
const TEXT_SIZE: f32 = 12.0;

/// The plot, whose axis of steps ends at `last_step`.
pub fn plot(
    scene: &mut Scene,
    at: Point,
    width: f32,
    frame: &Frame,
    last_step: u64,
    language: Language,
) {
    let most = frame.history.iter().map(|sample| sample.conflicts).max().unwrap_or(0).max(1);
    let (top, height) = (at.moved(0.0, TEXT_SIZE + 6.0), HEIGHT - 2.0 * TEXT_SIZE - 10.0);
    let mut text = |at: Point, anchor: Anchor, text: String| {
        scene.text(at, TEXT_SIZE, anchor, Colour::MUTED, text);
    };
    let labels = labels(language);
    text(
        at.moved(0.0, TEXT_SIZE - 2.0),
        Anchor::Start,
        format!("{}: 0–{}", labels.conflicts, grouped(most)),
    );
    text(at.moved(0.0, HEIGHT), Anchor::Start, "0".to_owned());
    text(at.moved(width, HEIGHT), Anchor::End, format!("{} {}", labels.step, grouped(last_step)));
    scene.shapes.push(Shape::Rect { at: top, width, height, colour: Colour::LIGHT });
    let point = |sample: &Sample| {
        let right = sample.step as f32 / last_step.max(1) as f32;
        top.moved(right * width, (1.0 - sample.conflicts as f32 / most as f32) * height)
    };
    for pair in frame.history.windows(2) {
        let (from, to) = (point(&pair[0]), point(&pair[1]));
        scene.shapes.push(Shape::Line { from, to, width: 1.2, colour: Colour::ACCENT });
    }
    if let Some(now) = frame.history.last().map(point) {
        let at = now.moved(-2.0, -2.0);
        scene.shapes.push(Shape::Rect { at, width: 4.0, height: 4.0, colour: Colour::INK });
    }
}

/// Three rows of genes. Those that the child inherits are tinted, and its mutation is gold.
pub fn family(scene: &mut Scene, at: Point, width: f32, family: &Family) {
    let (left, drop) = (52.0, HEIGHT / 3.0);
    let pitch = (width - left - 28.0) / family.boards[0].genes.len() as f32;
    for (row, board) in family.boards.iter().enumerate() {
        let at = at.moved(0.0, row as f32 * drop);
        let baseline = at.moved(0.0, 0.62 * drop);
        scene.text(baseline, TEXT_SIZE, Anchor::Start, Colour::MUTED, board.name.to_owned());
        let pairs = grouped(board.conflicts);
        scene.text(baseline.moved(width, 0.0), TEXT_SIZE, Anchor::End, Colour::INK, pairs);
        for (index, gene) in board.genes.iter().enumerate() {
            let colour = match (row, index < family.cut) {
                (2, _) if family.mutation == Some(index) => Colour::FOCUS,
                (0 | 2, true) => Colour::SOLVED,
                (1 | 2, false) => Colour::DARK,
                _ => Colour::PAPER,
            };
            let at = at.moved(left + index as f32 * pitch, 2.0);
            scene.shapes.push(Shape::Rect { at, width: pitch, height: drop - 6.0, colour });
            let size = (0.9 * pitch / font::width(gene, 1.0)).min(TEXT_SIZE);
            let at = Point::new(at.x + pitch / 2.0, baseline.y);
            scene.text(at, size, Anchor::Middle, Colour::INK, gene.clone());
        }
    }
    let from = at.moved(left + family.cut as f32 * pitch, 0.0);
    let to = from.moved(0.0, HEIGHT - 2.0);
    scene.shapes.push(Shape::Line { from, to, width: 1.5, colour: Colour::ACCENT });
}
