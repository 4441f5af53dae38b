//! The layout of one board, and of a sheet of boards.

use queenly::explain::{Coords, Wording, choose};
use queenly::{Board, Square, check};

use crate::font;
use crate::scene::{Anchor, Colour, Point, Scene, Shape};

/// More lines than this would hide the board.
const MOST_ATTACK_LINES: usize = 60;
pub const LABEL_SIZE: f32 = 13.0;
pub const PADDING: f32 = 12.0;
/// Below this width of a square a crown is a smudge, and a queen fills her square instead.
const SMALLEST_CROWN: f32 = 9.0;

/// Where the squares of a board lie in a scene.
#[derive(Clone, Copy)]
pub struct Layout {
    pub at: Point,
    pub cell: f32,
    pub size: usize,
}

impl Layout {
    /// A board about `side` wide, with squares of a whole width that is at least `least`.
    pub fn new(at: Point, size: usize, side: f32, least: f32) -> Layout {
        Layout { at, cell: (side / size as f32).floor().max(least), size }
    }

    /// The room that the names of the ranks take, to the left.
    pub fn label_width(size: usize) -> f32 {
        (font::width(&size.to_string(), LABEL_SIZE) + 7.0).ceil()
    }

    pub fn side(self) -> f32 {
        self.cell * self.size as f32
    }

    /// A point of a square, by shares of its side.
    pub fn point(self, square: Square, right: f32, down: f32) -> Point {
        let (x, y) = (square.column as f32 + right, square.row as f32 + down);
        self.at.moved(x * self.cell, y * self.cell)
    }

    pub fn squares(self, scene: &mut Scene) {
        let (at, side) = (self.at.moved(-1.0, -1.0), self.side() + 2.0);
        scene.shapes.push(Shape::Rect { at, width: side, height: side, colour: Colour::MUTED });
        scene.shapes.push(Shape::Squares { at: self.at, cell: self.cell, size: self.size });
    }

    /// The names of the rows and columns: all of them, or as many as have room.
    pub fn coordinates(self, scene: &mut Scene, coords: Coords) {
        let width = |column: usize| font::width(&coords.column(column), LABEL_SIZE) + 2.0;
        let widest = (0..self.size).map(width).fold(LABEL_SIZE, f32::max);
        let mut strides = [1, 2, 5, 10, 20, 50].into_iter();
        let stride = strides.find(|&stride| stride as f32 * self.cell >= widest);
        for index in (0..self.size).step_by(stride.unwrap_or(100)) {
            let row = if coords == Coords::Chess { self.size - 1 - index } else { index };
            let centre = self.point(Square::new(row, index), 0.5, 0.5);
            let left = Point::new(self.at.x - 7.0, centre.y + 0.37 * LABEL_SIZE);
            let under = Point::new(centre.x, self.at.y + self.side() + LABEL_SIZE + 3.0);
            scene.text(left, LABEL_SIZE, Anchor::End, Colour::MUTED, coords.row(row, self.size));
            scene.text(under, LABEL_SIZE, Anchor::Middle, Colour::MUTED, coords.column(index));
        }
    }

    pub fn fill(self, scene: &mut Scene, square: Square, colour: Colour) {
        let (at, width) = (self.point(square, 0.0, 0.0), self.cell);
        scene.shapes.push(Shape::Rect { at, width, height: width, colour });
    }

    pub fn queen(self, scene: &mut Scene, square: Square, colour: Colour) {
        let at = self.point(square, 0.0, 0.0);
        if self.cell >= SMALLEST_CROWN {
            scene.shapes.push(Shape::Queen { at, cell: self.cell, colour });
        } else {
            self.fill(scene, square, colour);
        }
    }

    /// A cross that reaches so far, as a share of the square, from its centre.
    pub fn cross(self, scene: &mut Scene, square: Square, reach: f32, colour: Colour) {
        let (near, far, width) = (0.5 - reach, 0.5 + reach, (self.cell / 18.0).clamp(0.7, 4.0));
        for (left, right) in [(near, far), (far, near)] {
            let (from, to) = (self.point(square, near, left), self.point(square, far, right));
            scene.shapes.push(Shape::Line { from, to, width, colour });
        }
    }

    /// The small mark of a square that a queen attacks.
    pub fn attacked(self, scene: &mut Scene, square: Square) {
        let width = (self.cell / 9.0).round().clamp(self.cell.min(6.0) / 2.0, 8.0);
        let at = self.point(square, 0.5, 0.5).moved(-width / 2.0, -width / 2.0);
        scene.shapes.push(Shape::Rect { at, width, height: width, colour: Colour::ATTACKED });
    }

    /// The bar on a square that was tried and given up.
    pub fn tried(self, scene: &mut Scene, square: Square) {
        let (width, height) = (0.46 * self.cell, (0.11 * self.cell).round().max(1.0));
        let at = self.point(square, 0.5, 0.5).moved(-width / 2.0, -height / 2.0);
        scene.shapes.push(Shape::Rect { at, width, height, colour: Colour::MUTED });
    }

    pub fn blocked(self, scene: &mut Scene, square: Square) {
        self.cross(scene, square, 0.32, Colour::MUTED);
    }

    pub fn line(self, scene: &mut Scene, from: Square, to: Square, colour: Colour) {
        let (from, to) = (self.point(from, 0.5, 0.5), self.point(to, 0.5, 0.5));
        scene.shapes.push(Shape::Line {
            from,
            to,
            width: (self.cell / 26.0).clamp(1.0, 3.0),
            colour,
        });
    }

    /// A board with its queens. Those that `given` holds stand out, and attacks are drawn as lines.
    fn board(self, scene: &mut Scene, board: &Board, given: Option<&Board>) {
        self.squares(scene);
        board.blocked().for_each(|square| self.blocked(scene, square));
        let attacks: Vec<_> = check::attacks(board).take(MOST_ATTACK_LINES).collect();
        for attack in &attacks {
            self.line(scene, attack.first.square(), attack.second.square(), Colour::BAD);
        }
        for queen in board.queens() {
            let colour =
                if attacks.iter().any(|attack| [attack.first, attack.second].contains(&queen)) {
                    Colour::BAD
                } else if given.is_some_and(|given| given.has_queen(queen.square())) {
                    Colour::ACCENT
                } else {
                    Colour::INK
                };
            self.queen(scene, queen.square(), colour);
        }
    }
}

/// One board with its coordinates, or several in rows, each with its number.
pub fn sheet(boards: &[Board], given: Option<&Board>, wording: Wording) -> Scene {
    let largest = boards.iter().map(Board::size).max().unwrap_or(1);
    let title = |count: usize| {
        let english = format!("{count} boards, up to {largest}×{largest}");
        choose(wording.language, english, format!("{count} 个棋盘，最大 {largest}×{largest}"))
    };
    if let [board] = boards {
        return single(board, given, wording);
    }
    let (across, gap) = (across(boards.len()), 2.0 * PADDING);
    let side = (1200.0 / across as f32).clamp(120.0, 280.0);
    let side = Layout::new(Point::new(0.0, 0.0), largest, side, 2.0).side();
    let (step_right, step_down) = (side + gap, side + gap + LABEL_SIZE);
    let (width, height) =
        (across as f32 * step_right, boards.len().div_ceil(across) as f32 * step_down);
    let mut scene = Scene::new(width, height, title(boards.len()));
    for (index, board) in boards.iter().enumerate() {
        let (right, down) =
            ((index % across) as f32 * step_right, (index / across) as f32 * step_down);
        let layout =
            Layout::new(Point::new(PADDING + right, PADDING + down), board.size(), side, 2.0);
        layout.board(&mut scene, board, given);
        let under = layout.at.moved(layout.side() / 2.0, layout.side() + LABEL_SIZE + 4.0);
        scene.text(under, LABEL_SIZE, Anchor::Middle, Colour::MUTED, (index + 1).to_string());
    }
    scene
}

/// How many boards stand in a row: a sheet is a little wider than high, with full rows if it can be.
fn across(count: usize) -> usize {
    let ideal = (1.3 * count as f32).sqrt().ceil() as usize;
    let is_even = |across: &usize| count.is_multiple_of(*across);
    (ideal..=ideal + 1).find(is_even).unwrap_or(ideal).clamp(1, count.max(1))
}

fn single(board: &Board, given: Option<&Board>, wording: Wording) -> Scene {
    let (size, Wording { language, coords }) = (board.size(), wording);
    let at = Point::new(PADDING + Layout::label_width(size), PADDING);
    let layout = Layout::new(
        at,
        size,
        (24.0 * size as f32).clamp(400.0, 1200.0).min(160.0 * size as f32),
        2.0,
    );
    let queens: Vec<String> =
        board.queens().take(30).map(|queen| coords.square(queen.square(), size)).collect();
    let more = if board.queens().len() > queens.len() { " …" } else { "" };
    let title =
        format!("{size}×{size} {} {}{more}", choose(language, "board", "棋盘"), queens.join(" "));
    let (width, height) =
        (at.x + layout.side() + PADDING, at.y + layout.side() + LABEL_SIZE + PADDING + 3.0);
    let mut scene = Scene::new(width, height, title.trim_end().to_owned());
    layout.board(&mut scene, board, given);
    layout.coordinates(&mut scene, coords);
    scene
}
