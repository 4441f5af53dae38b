//! The marks of a step, as shapes on a board.

use queenly::explain::Coords;
use queenly::timeline::{Mark, Marks};

use crate::board::Layout;
use crate::scene::{Colour, Scene};

pub fn draw(scene: &mut Scene, layout: Layout, marks: &Marks, coords: Coords) {
    layout.squares(scene);
    layout.coordinates(scene, coords);
    if let Some(square) = marks.focus {
        layout.fill(scene, square, Colour::FOCUS);
    }
    marks.lines.iter().for_each(|&[from, to]| layout.line(scene, from, to, Colour::BAD));
    for (square, mark) in marks.all() {
        if marks.is_solved && matches!(mark, Mark::Queen | Mark::Given) {
            layout.fill(scene, square, Colour::SOLVED);
        }
        match mark {
            Mark::Safe | Mark::Plain => {}
            Mark::Attacked => layout.attacked(scene, square),
            Mark::Blocked => layout.blocked(scene, square),
            Mark::Refused => layout.cross(scene, square, 0.14, Colour::BAD),
            Mark::Tried => layout.tried(scene, square),
            Mark::Vacated => layout.queen(scene, square, Colour::GONE),
            Mark::Queen => layout.queen(scene, square, Colour::INK),
            Mark::Given => layout.queen(scene, square, Colour::ACCENT),
        }
    }
}
