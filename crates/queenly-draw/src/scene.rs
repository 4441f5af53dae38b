//! A picture as a list of shapes, in units that are pixels at its natural size.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const PAPER: Colour = Colour::hex(0xffffff);
    pub const LIGHT: Colour = Colour::hex(0xf1ede1);
    pub const DARK: Colour = Colour::hex(0xcbd8cd);
    pub const FOCUS: Colour = Colour::hex(0xf3c752);
    pub const SOLVED: Colour = Colour::hex(0x8fd6b4);
    pub const GONE: Colour = Colour::hex(0xb0a27a);
    pub const ATTACKED: Colour = Colour::hex(0xd08a78);
    pub const INK: Colour = Colour::hex(0x1c2a2e);
    pub const MUTED: Colour = Colour::hex(0x566366);
    pub const ACCENT: Colour = Colour::hex(0x12665f);
    pub const BAD: Colour = Colour::hex(0xb0331f);

    /// Every shape is one of the inks on one of the grounds, which is what lets a GIF have one palette.
    pub const GROUNDS: [Colour; 5] =
        [Colour::PAPER, Colour::LIGHT, Colour::DARK, Colour::FOCUS, Colour::SOLVED];
    pub const INKS: [Colour; 4] = [Colour::INK, Colour::MUTED, Colour::ACCENT, Colour::BAD];
    /// Inks so near to the grounds that their edges need no shades of their own.
    pub const FAINT_INKS: [Colour; 2] = [Colour::GONE, Colour::ATTACKED];

    const fn hex(rgb: u32) -> Colour {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Colour([red, green, blue])
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Point {
        Point::new(self.x + right, self.y + down)
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// The share of a text's width that lies before its point.
    pub fn share(self) -> f32 {
        match self {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        }
    }
}

/// The dark squares of a board as rectangles to fill even-odd, each a corner, a width and a height:
/// every other rank and every other file, so N strips stand for N² squares.
pub fn dark_strips(at: Point, cell: f32, size: usize) -> impl Iterator<Item = (Point, f32, f32)> {
    let side = cell * size as f32;
    let file = move |index: usize| (at.moved(index as f32 * cell, 0.0), cell, side);
    let rank = move |index: usize| (at.moved(0.0, (size - 1 - index) as f32 * cell), side, cell);
    (1..size).step_by(2).map(file).chain((0..size).step_by(2).map(rank))
}

/// `at` is the top left corner, but for a text it is on the baseline.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// The light and dark squares of a board, with a1 dark.
    Squares {
        at: Point,
        cell: f32,
        size: usize,
    },
    Rect {
        at: Point,
        width: f32,
        height: f32,
        colour: Colour,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    /// A queen that fills a square.
    Queen {
        at: Point,
        cell: f32,
        colour: Colour,
    },
    Text {
        at: Point,
        size: f32,
        anchor: Anchor,
        colour: Colour,
        text: String,
    },
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    /// What the picture shows, for those who cannot see it.
    pub title: String,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn new(width: f32, height: f32, title: String) -> Scene {
        let paper = Shape::Rect { at: Point::new(0.0, 0.0), width, height, colour: Colour::PAPER };
        Scene { width, height, title, shapes: vec![paper] }
    }

    pub fn text(&mut self, at: Point, size: f32, anchor: Anchor, colour: Colour, text: String) {
        self.shapes.push(Shape::Text { at, size, anchor, colour, text });
    }

    /// The width and height in pixels, at this many pixels a unit.
    pub fn pixels(&self, scale: f32) -> [u32; 2] {
        [self.width, self.height].map(|side| (side * scale).round().max(1.0) as u32)
    }
}
