//! Our queen, in a square of 100 units: a crown with five pearls, on a base. She needs no font.

use tiny_skia::{Path, PathBuilder};

pub const SIDE: f32 = 100.0;

const CROWN: [(f32, f32); 11] = [
    (29.0, 69.0),
    (17.0, 35.0),
    (35.0, 51.0),
    (33.0, 26.0),
    (45.0, 47.0),
    (50.0, 21.0),
    (55.0, 47.0),
    (67.0, 26.0),
    (65.0, 51.0),
    (83.0, 35.0),
    (71.0, 69.0),
];
const PEARLS: [(f32, f32); 5] =
    [(17.0, 34.0), (33.0, 24.0), (50.0, 19.0), (67.0, 24.0), (83.0, 34.0)];

pub fn path() -> Path {
    let mut path = PathBuilder::new();
    path.move_to(CROWN[0].0, CROWN[0].1);
    CROWN[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.close();
    PEARLS.iter().for_each(|&(x, y)| path.push_circle(x, y, 5.0));
    path.move_to(30.0, 73.0);
    path.line_to(70.0, 73.0);
    path.cubic_to(76.0, 73.0, 76.0, 82.0, 70.0, 82.0);
    path.line_to(30.0, 82.0);
    path.cubic_to(24.0, 82.0, 24.0, 73.0, 30.0, 73.0);
    path.close();
    path.finish().expect("the queen has points")
}
