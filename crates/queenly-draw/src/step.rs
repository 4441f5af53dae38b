//! The layout of one step of a search: the board, and beside it the sentence and the counters.

use queenly::explain::search::{family, grouped, labels, sentence, title};
use queenly::timeline::{Frame, Marks};

use crate::board::{LABEL_SIZE, Layout, PADDING};
use crate::scene::{Anchor, Colour, Point, Scene, Shape};
use crate::style::Style;
use crate::{font, local, marks};

const BOARD_SIDE: f32 = 288.0;
const PANEL_WIDTH: f32 = 248.0;
const TITLE_SIZE: f32 = 21.0;
const TEXT_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 22.0;

/// What all the steps of one picture share.
pub struct Stage {
    pub style: Style,
    /// In a film, its last step.
    pub last_step: Option<u64>,
    /// A line that says what the picture leaves out.
    pub footnote: Option<String>,
}

impl Stage {
    /// Every step of a search gives a scene of the same size.
    pub fn scene(&self, frame: &Frame) -> Scene {
        let at = Point::new(PADDING + Layout::label_width(frame.size), PADDING);
        let side = (18.0 * frame.size as f32).clamp(BOARD_SIDE, 640.0);
        let layout = Layout::new(at, frame.size, side, 3.0);
        let panel = at.moved(layout.side() + 2.0 * PADDING, 0.0);
        let height = layout.side().max(BOARD_SIDE);
        let (width, bottom) =
            (panel.x + PANEL_WIDTH + PADDING, at.y + height + LABEL_SIZE + PADDING + 3.0);
        let is_local = !frame.method.is_exhaustive();
        let under = if is_local { local::HEIGHT + PADDING } else { 0.0 };
        let mut scene = Scene::new(width, bottom + under, sentence(frame, self.style.wording));
        let marks =
            if self.last_step.is_some() { Marks::in_motion(frame) } else { Marks::of(frame) };
        marks::draw(&mut scene, layout, frame, &marks, self.style);
        self.panel(&mut scene, panel, height, frame);
        if is_local {
            let (wording, last) = (self.style.wording, self.last_step.unwrap_or(frame.step));
            let at = Point::new(at.x, bottom);
            local::plot(&mut scene, at, layout.side(), frame, last, wording.language);
            if let Some(family) = family(frame, wording) {
                local::family(&mut scene, Point::new(panel.x, bottom), PANEL_WIDTH, &family);
            }
        }
        scene
    }

    fn panel(&self, scene: &mut Scene, at: Point, height: f32, frame: &Frame) {
        let heading = title(frame.method, self.style.wording.language).to_owned();
        scene.text(
            at.moved(0.0, TITLE_SIZE - 3.0),
            TITLE_SIZE,
            Anchor::Start,
            Colour::INK,
            heading,
        );
        let size = format!("N = {}", frame.size);
        scene.text(
            at.moved(0.0, TITLE_SIZE + 18.0),
            LABEL_SIZE,
            Anchor::Start,
            Colour::MUTED,
            size,
        );

        let counters = self.counters(frame);
        let table = at.moved(0.0, height - counters.len() as f32 * LINE_HEIGHT);
        let top = at.moved(0.0, TITLE_SIZE + 52.0);
        let colour = if frame.solution().is_some() { Colour::ACCENT } else { Colour::INK };
        let caption = scene.title.clone();
        let (size, lines) = fit(&caption, table.y - top.y - PADDING);
        for (index, line) in lines.into_iter().enumerate() {
            let at = top.moved(0.0, index as f32 * size * LINE_HEIGHT / TEXT_SIZE);
            scene.text(at, size, Anchor::Start, colour, line.to_owned());
        }

        let mut bar = |share: f32, colour| {
            let width = (share * PANEL_WIDTH).round();
            scene.shapes.push(Shape::Rect {
                at: table.moved(0.0, -6.0),
                width,
                height: 4.0,
                colour,
            });
        };
        bar(1.0, Colour::DARK);
        if let Some(last) = self.last_step {
            bar(frame.step as f32 / last.max(1) as f32, Colour::ACCENT);
        }
        for (index, (label, value)) in counters.into_iter().enumerate() {
            let at = table.moved(0.0, (index + 1) as f32 * LINE_HEIGHT);
            scene.text(at, TEXT_SIZE, Anchor::Start, Colour::MUTED, label.to_owned());
            scene.text(at.moved(PANEL_WIDTH, 0.0), TEXT_SIZE, Anchor::End, Colour::INK, value);
        }
        if let Some(footnote) = self.footnote.clone() {
            let size = 12.0 * (PANEL_WIDTH / font::width(&footnote, 12.0)).min(1.0);
            scene.text(at.moved(0.0, height + 19.0), size, Anchor::Start, Colour::MUTED, footnote);
        }
    }

    fn counters(&self, frame: &Frame) -> Vec<(&'static str, String)> {
        let (labels, counters) = (labels(self.style.wording.language), frame.counters);
        let of_last = self.last_step.map_or(String::new(), |last| format!(" / {}", grouped(last)));
        let mut rows = vec![
            (labels.step, grouped(frame.step) + &of_last),
            (labels.tries, grouped(counters.tries)),
            (labels.placements, grouped(counters.placements)),
        ];
        match frame.method.is_exhaustive() {
            true => rows.extend([
                (labels.removals, grouped(counters.removals)),
                (labels.solutions, grouped(counters.solutions)),
            ]),
            false => rows.push((labels.conflicts, grouped(frame.attacks.len()))),
        }
        rows.extend(frame.temperature().map(|now| (labels.temperature, now.to_string())));
        rows
    }
}

/// The largest size at which a caption fits the panel in this height, and its lines.
fn fit(caption: &str, height: f32) -> (f32, Vec<&str>) {
    let mut size = TEXT_SIZE;
    loop {
        let lines = font::wrap(caption, size, PANEL_WIDTH);
        if (lines.len() - 1) as f32 * size * LINE_HEIGHT / TEXT_SIZE <= height || size <= 8.0 {
            return (size, lines);
        }
        size -= 1.0;
    }
}
