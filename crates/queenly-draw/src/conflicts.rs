//! Each square's number of attacking pairs, with the best moves framed.

use queenly::explain::Wording;
use queenly::explain::search::table;
use queenly::search::Conflicts;
use queenly::{Board, Square};

use crate::board::{LABEL_SIZE, Layout, PADDING};
use crate::font;
use crate::scene::{Anchor, Colour, Point, Scene, Shape};

const CAPTION_SIZE: f32 = 14.0;

/// A board with its table, over a sentence that sums it up.
pub fn scene(board: &Board, conflicts: &Conflicts, wording: Wording) -> Scene {
    let size = board.size();
    let at = Point::new(PADDING + Layout::label_width(size), PADDING);
    let layout = Layout::new(at, size, 400.0, 32.0);
    let caption = table(conflicts, wording.on(size));
    let under = at.moved(0.0, layout.side() + LABEL_SIZE + 2.0 * CAPTION_SIZE);
    let width = layout.side().max(font::width(&caption, CAPTION_SIZE).ceil());
    let mut scene = Scene::new(at.x + width + PADDING, under.y + PADDING, caption.clone());
    layout.squares(&mut scene);
    layout.coordinates(&mut scene, wording.coords);
    board.blocked().for_each(|square| layout.blocked(&mut scene, square));
    board.queens().for_each(|queen| layout.queen(&mut scene, queen.square(), Colour::INK));
    for square in (0..size * size).map(|at| Square::new(at / size, at % size)) {
        number(&mut scene, layout, conflicts, square, Colour::INK);
    }
    scene.text(under, CAPTION_SIZE, Anchor::Start, Colour::INK, caption);
    scene
}

/// Writes the number of one square, if it has one.
pub fn number(scene: &mut Scene, layout: Layout, table: &Conflicts, square: Square, ink: Colour) {
    let Some(text) = table.after(square).map(|pairs| pairs.to_string()) else { return };
    let mut ink = ink;
    if table.is_best(square) {
        let (at, width) = (layout.point(square, 0.12, 0.12), 0.76 * layout.cell);
        scene.shapes.push(Shape::Rect { at, width, height: width, colour: Colour::ACCENT });
        ink = Colour::PAPER;
    }
    let size = layout.cell * (0.68 / font::width(&text, 1.0)).min(0.42);
    let at = layout.point(square, 0.5, 0.5).moved(0.0, 0.37 * size);
    scene.text(at, size, Anchor::Middle, ink, text);
}
