//! The layout of several steps of a search: small boards in rows, each over its sentence.

use queenly::explain::search::{grouped, labels, sentence, title};
use queenly::timeline::{Frame, Marks};

use crate::board::{LABEL_SIZE, Layout, PADDING};
use crate::scene::{Anchor, Colour, Point, Scene};
use crate::style::Style;
use crate::{font, marks};

const HEADING_SIZE: f32 = 18.0;
const LINE_HEIGHT: f32 = 18.0;
/// More boards in a row than this would print too small on a page.
const MOST_ACROSS: usize = 3;

/// None if there is no step.
pub fn scene(frames: &[Frame], style: Style) -> Option<Scene> {
    let wording = style.wording;
    let Frame { size, method, .. } = *frames.first()?;
    let side = (16.0 * size as f32).clamp(208.0, 640.0);
    let board = Layout::new(Point::new(Layout::label_width(size), LINE_HEIGHT), size, side, 3.0);
    let (across, room) = (
        if frames.len() == 4 { 2 } else { frames.len().min(MOST_ACROSS) },
        board.at.x + board.side(),
    );
    let heading = format!("{}, N = {size}", title(method, wording.language));
    let width = (across as f32 * (room + 2.0 * PADDING))
        .max(font::width(&heading, HEADING_SIZE) + 2.0 * PADDING);

    let sentences: Vec<String> = frames.iter().map(|frame| sentence(frame, wording)).collect();
    let captions: Vec<Vec<&str>> =
        sentences.iter().map(|sentence| font::wrap(sentence, LABEL_SIZE, room)).collect();
    let under = board.at.y + board.side() + LINE_HEIGHT + 2.0;
    let height_of = |row: &[Vec<&str>]| {
        under + row.iter().map(Vec::len).max().unwrap_or(0) as f32 * LINE_HEIGHT + 2.0 * PADDING
    };
    let mut top = 2.0 * PADDING + HEADING_SIZE;
    let height = top + captions.chunks(across).map(height_of).sum::<f32>() - PADDING;

    let mut scene = Scene::new(width, height, heading.clone());
    let at = Point::new(PADDING, PADDING + HEADING_SIZE - 3.0);
    scene.text(at, HEADING_SIZE, Anchor::Start, Colour::INK, heading);
    for (frames, captions) in frames.chunks(across).zip(captions.chunks(across)) {
        for (index, (frame, lines)) in frames.iter().zip(captions).enumerate() {
            let at = Point::new(PADDING + index as f32 * (room + 2.0 * PADDING), top);
            let step = format!("{} {}", labels(wording.language).step, grouped(frame.step));
            let over = at.moved(board.at.x, LABEL_SIZE - 1.0);
            scene.text(over, LABEL_SIZE, Anchor::Start, Colour::ACCENT, step);
            let layout = Layout { at: at.moved(board.at.x, board.at.y), ..board };
            marks::draw(&mut scene, layout, frame, &Marks::of(frame), style);
            for (index, &line) in lines.iter().enumerate() {
                let at = at.moved(0.0, under + (index + 1) as f32 * LINE_HEIGHT);
                scene.text(at, LABEL_SIZE, Anchor::Start, Colour::INK, line.to_owned());
            }
        }
        top += height_of(captions);
    }
    Some(scene)
}
