//! The marks of a step, as shapes on a board.

use queenly::timeline::{Frame, Mark, Marks};

use crate::board::Layout;
use crate::conflicts;
use crate::scene::{Colour, Scene, Shape};
use crate::style::Style;

pub fn draw(scene: &mut Scene, layout: Layout, frame: &Frame, marks: &Marks, style: Style) {
    let table = style.conflicts.then(|| frame.conflicts()).flatten();
    layout.squares(scene);
    layout.coordinates(scene, style.wording.coords);
    if let Some(square) = marks.focus {
        layout.fill(scene, square, Colour::FOCUS);
    }
    // Lines would strike the numbers out.
    if table.is_none() {
        marks.lines.iter().for_each(|&[from, to]| layout.line(scene, from, to, Colour::BAD));
    }
    if let Some([from, to]) = marks.cut.map(|ends| ends.map(|end| layout.point(end, 0.0, 0.0))) {
        scene.shapes.push(Shape::Line { from, to, width: 3.0, colour: Colour::ACCENT });
    }
    for (square, mark) in marks.all() {
        if marks.is_solved && matches!(mark, Mark::Queen | Mark::Given) {
            layout.fill(scene, square, Colour::SOLVED);
        }
        match mark {
            Mark::Safe | Mark::Plain => {
                let Some(table) = &table else { continue };
                conflicts::number(scene, layout, table, square, Colour::MUTED);
            }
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
