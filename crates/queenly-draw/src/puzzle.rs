//! The layout of puzzles: one alone, many on a sheet, or six to a page of A4.
//!
//! Thick lines part the regions, and each has its letter, so a page loses nothing in grey.

use queenly::Square;
use queenly::explain::{Wording, choose, puzzle as words};
use queenly::puzzle::{Puzzle, Regions};

use crate::board::{LABEL_SIZE, Layout, PADDING};
use crate::error::DrawError;
use crate::font;
use crate::picture::Picture;
use crate::scene::{Anchor, Colour, Point, Scene, Shape};

const TINTS: [[u8; 3]; 13] = [
    [0xd9, 0xcc, 0xf2],
    [0xff, 0xd9, 0xb0],
    [0xbf, 0xdc, 0xff],
    [0xc8, 0xea, 0xbc],
    [0xec, 0xec, 0xec],
    [0xff, 0xbd, 0xb3],
    [0xf5, 0xf0, 0xa8],
    [0xdb, 0xd0, 0xbc],
    [0xb5, 0xec, 0xe4],
    [0xfa, 0xcd, 0xe8],
    [0xb9, 0xc2, 0xe8],
    [0xd3, 0xdc, 0x9c],
    [0xb2, 0xcd, 0xcd],
];
const GRID: Colour = Colour([0x8c, 0x96, 0x98]);

/// A4, at 96 pixels to the inch.
const PAGE: (f32, f32) = (794.0, 1123.0);
const A_PAGE: usize = 6;
/// The side of a board among others, and the room that it takes with its title and coordinates.
const SIDE: f32 = 264.0;
const SLOT: (f32, f32) = (344.0, 328.0);
const HEADER: f32 = 56.0;

impl Picture {
    /// One puzzle, or several in rows under their rules. If each is solved, it is an answer key.
    ///
    /// # Errors
    /// If there is no puzzle.
    pub fn puzzles(puzzles: &[Puzzle], wording: Wording) -> Result<Picture, DrawError> {
        let across = (puzzles.len() as f32).sqrt().ceil() as usize;
        Ok(Picture::new(match puzzles {
            [] => return Err(DrawError::Nothing),
            [puzzle] => single(puzzle, wording),
            _ => {
                let down = puzzles.len().div_ceil(across);
                let size = (across as f32 * SLOT.0, down as f32 * SLOT.1 + HEADER + 2.0 * PADDING);
                sheet(puzzles, 1, across, size, wording)
            }
        }))
    }

    /// The same on pages of A4, for [`Picture::pdf`].
    pub fn puzzle_pages(puzzles: &[Puzzle], wording: Wording) -> Vec<Picture> {
        let page =
            |(page, puzzles)| Picture::new(sheet(puzzles, page * A_PAGE + 1, 2, PAGE, wording));
        puzzles.chunks(A_PAGE).enumerate().map(page).collect()
    }
}

fn single(puzzle: &Puzzle, wording: Wording) -> Scene {
    let size = puzzle.size();
    let at = Point::new(PADDING + Layout::label_width(size), PADDING);
    let layout = Layout::new(at, size, 400.0, 28.0);
    let (width, height) =
        (at.x + layout.side() + PADDING, layout.side() + LABEL_SIZE + 2.0 * PADDING + 3.0);
    let title = format!("{size}×{size}: {}", words::rules(puzzle.kind(), wording));
    let mut scene = Scene::new(width, height, title);
    board(&mut scene, layout, puzzle, wording);
    scene
}

/// Puzzles that are numbered from `first`, in the middle of a scene of this size.
fn sheet(
    puzzles: &[Puzzle],
    first: usize,
    across: usize,
    size: (f32, f32),
    wording: Wording,
) -> Scene {
    let is_key = puzzles.iter().all(|puzzle| puzzle.clues().queens().len() == puzzle.size());
    let heading = match is_key {
        true => choose(wording.language, "Answers", "答案"),
        false => choose(wording.language, "Queens puzzles", "皇后谜题"),
    };
    let mut scene = Scene::new(size.0, size.1, heading.to_owned());
    let left = (size.0 - across as f32 * SLOT.0 + SLOT.0 - SIDE) / 2.0;
    let top = if size == PAGE { 40.0 } else { PADDING };
    let corner = Point::new(left, top).moved(0.0, 18.0);
    scene.text(corner, 18.0, Anchor::Start, Colour::INK, heading.to_owned());
    if puzzles.iter().all(|puzzle| puzzle.kind() == puzzles[0].kind()) {
        let rules = words::rules(puzzles[0].kind(), wording).to_owned();
        scene.text(corner.moved(0.0, 22.0), LABEL_SIZE, Anchor::Start, Colour::MUTED, rules);
    }
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (right, down) = ((index % across) as f32 * SLOT.0, (index / across) as f32 * SLOT.1);
        let at = Point::new(left + right, top + HEADER + down + 28.0);
        let title = words::title(first + index, wording);
        let level =
            puzzle.difficulty().filter(|_| !is_key).map(|level| words::difficulty(level, wording));
        let after = at.moved(font::width(&title, 14.0) + 10.0, -9.0);
        scene.text(at.moved(0.0, -9.0), 14.0, Anchor::Start, Colour::INK, title);
        if let Some(level) = level {
            scene.text(after, LABEL_SIZE, Anchor::Start, Colour::MUTED, level.to_owned());
        }
        board(&mut scene, Layout::new(at, puzzle.size(), SIDE, 2.0), puzzle, wording);
    }
    scene
}

fn board(scene: &mut Scene, layout: Layout, puzzle: &Puzzle, wording: Wording) {
    match puzzle.regions() {
        Some(regions) => divide(scene, layout, regions),
        None => layout.squares(scene),
    }
    // A player pencils crosses, so a clue's square is filled in.
    puzzle.clues().blocked().for_each(|square| layout.fill(scene, square, Colour::MUTED));
    puzzle.clues().blocked().for_each(|square| layout.cross(scene, square, 0.2, Colour::PAPER));
    let clashes = puzzle.clashes(&[]);
    for square in puzzle.clues().queens().map(|queen| queen.square()) {
        let is_wrong = clashes.iter().any(|clash| clash.queens.contains(&square));
        layout.queen(scene, square, if is_wrong { Colour::BAD } else { Colour::INK });
    }
    layout.coordinates(scene, wording.coords);
}

fn divide(scene: &mut Scene, layout: Layout, regions: &Regions) {
    let Layout { size, cell, .. } = layout;
    let region = |row: usize, column: usize| regions.at(Square::new(row, column));
    let corner =
        |row: usize, column: usize| layout.at.moved(column as f32 * cell, row as f32 * cell);
    let (mut walls, mut letters) = (Vec::new(), Vec::new());
    for (row, column) in (0..=size).flat_map(|row| (0..=size).map(move |column| (row, column))) {
        let (own, at) = (region(row, column), corner(row, column));
        let above = own != region(row.wrapping_sub(1), column);
        let left = own != region(row, column.wrapping_sub(1));
        let (thick, colour) = ((cell / 10.0).clamp(2.0, 4.0), Colour::INK);
        let wall = |width: f32, height: f32| {
            let at = at.moved(-thick / 2.0, -thick / 2.0);
            Shape::Rect { at, width: width + thick, height: height + thick, colour }
        };
        walls.extend(
            above.then(|| wall(cell, 0.0)).into_iter().chain(left.then(|| wall(0.0, cell))),
        );
        if let Some(own) = own {
            layout.fill(scene, Square::new(row, column), Colour(TINTS[own % TINTS.len()]));
            letters
                .extend(regions.letter(own).filter(|_| above && left).map(|letter| (at, letter)));
        }
    }
    for index in 1..size {
        for (from, to) in
            [(corner(index, 0), corner(index, size)), (corner(0, index), corner(size, index))]
        {
            scene.shapes.push(Shape::Line { from, to, width: 0.5, colour: GRID });
        }
    }
    scene.shapes.extend(walls);
    for (at, letter) in letters {
        let at = at.moved(0.09 * cell, 0.28 * cell);
        scene.text(at, 0.24 * cell, Anchor::Start, Colour::MUTED, letter.to_string());
    }
}
