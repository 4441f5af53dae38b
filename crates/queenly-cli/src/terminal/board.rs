//! The board of a frame, with its coordinates.
//!
//! Every state of a square has a mark of its own, so colour only helps. A board that is too large
//! for its room scrolls, to keep the current square in sight.

use queenly::explain::Coords;
use queenly::search::Conflicts;
use queenly::timeline::{Frame, Mark, Marks};
use queenly::{Line, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

pub const QUEEN: char = '♛';
pub const GIVEN: char = '♕';
pub const REFUSED: char = '×';
pub const TRIED: char = '–';
pub const VACATED: char = '○';
pub const ATTACKED: char = '·';
pub const SAFE: char = '□';
pub const BLOCKED: char = '#';

/// The sizes of a square, in characters, largest first.
const CELLS: [Size; 4] = [Size::new(7, 3), Size::new(4, 2), Size::new(3, 1), Size::new(2, 1)];

/// Light and dark squares, as indices into the 256 colours.
type Ground = [u8; 2];
const WOOD: Ground = [223, 180];
const SOLVED: Ground = [194, 151];
const FOCUS: Ground = [227, 227];
const TROUBLE: Ground = [217, 217];
const BEST: Ground = [157, 157];
const WALL: Ground = [247, 247];
// A queen's glyph is small, so her whole square stands out.
const UNDER_QUEEN: Ground = [60, 60];
const UNDER_GIVEN: Ground = [23, 23];
const UNDER_ATTACKER: Ground = [RED, RED];

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 124;
const BROWN: u8 = 94;

/// How a square is drawn.
#[derive(Clone, Copy)]
struct Look {
    glyph: char,
    ink: u8,
    ground: Ground,
    /// The attacking pairs after a move here, in place of the glyph.
    number: Option<u64>,
}

/// How a board is laid out in its room.
#[derive(Clone, Copy)]
pub struct Plan {
    n: u16,
    coords: Coords,
    cell: Size,
    /// How many squares are in sight, across and down.
    shown: Size,
}

impl Plan {
    /// The largest squares with which the whole board fits, or else a part of it with the smallest.
    pub fn new(n: usize, coords: Coords, room: Size) -> Plan {
        let plan = |cell: Size| {
            let mut plan = Plan { n: n as u16, coords, cell, shown: Size::ZERO };
            let across = room.width.saturating_sub(plan.margin()) / cell.width;
            let down = room.height.saturating_sub(plan.label_rows()) / cell.height;
            plan.shown = Size::new(across.min(plan.n), down.min(plan.n));
            plan
        };
        CELLS.into_iter().map(plan).find(Plan::is_whole).unwrap_or(plan(CELLS[CELLS.len() - 1]))
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole_across() && self.shown.height == self.n
    }

    pub fn is_whole_across(&self) -> bool {
        self.shown.width == self.n
    }

    pub fn size(&self) -> Size {
        if self.shown.width == 0 || self.shown.height == 0 {
            return Size::ZERO;
        }
        Size::new(
            self.margin() + self.shown.width * self.cell.width,
            self.shown.height * self.cell.height + self.label_rows(),
        )
    }

    /// The width of a rank's number and the space after it.
    fn margin(&self) -> u16 {
        self.n.ilog10() as u16 + 2
    }

    /// Names of columns that would run together stand upright.
    fn label_rows(&self) -> u16 {
        let longest = self.coords.column(usize::from(self.n) - 1).len() as u16;
        if longest < self.cell.width { 1 } else { longest }
    }

    /// Where a square's mark stands within it.
    fn centre(&self) -> (u16, u16) {
        ((self.cell.width - 1) / 2, (self.cell.height - 1) / 2)
    }
}

pub struct BoardView {
    colour: bool,
    /// The top left square in sight.
    corner: Square,
}

impl BoardView {
    pub fn new(colour: bool) -> BoardView {
        BoardView { colour, corner: Square::new(0, 0) }
    }

    /// Draws into `area`, which has the plan's size.
    pub fn draw(
        &mut self,
        frame: &Frame,
        table: Option<Conflicts>,
        plan: Plan,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        if area.is_empty() {
            return;
        }
        self.scroll(frame, plan);
        let marks = Marks::of(frame);
        // A number needs a place beside it, for the star of a best move.
        let fits = |table: &Conflicts| {
            let most = frame.squares().filter_map(|square| table.after(square)).max();
            most.unwrap_or(0).to_string().len() < usize::from(plan.cell.width)
        };
        let looks = looks(&marks, table.filter(fits), self.colour);
        let Size { width, height } = plan.cell;
        for (down, across) in
            (0..plan.shown.height).flat_map(|down| (0..plan.shown.width).map(move |at| (down, at)))
        {
            let square = Square::new(
                self.corner.row + usize::from(down),
                self.corner.column + usize::from(across),
            );
            let (x, y) = (area.x + plan.margin() + across * width, area.y + down * height);
            let look = looks[square.row * frame.size + square.column];
            self.draw_square(&marks, square, look, plan, Rect::new(x, y, width, height), buffer);
        }
        self.draw_coordinates(plan, area, buffer);
    }

    fn scroll(&mut self, frame: &Frame, plan: Plan) {
        let follow = |first: usize, focus: Option<usize>, shown: u16| {
            let shown = usize::from(shown);
            // The squares beyond the current one are the next to be tried.
            let slack = 2.min((shown - 1) / 2);
            let in_sight = |focus: usize| {
                first.clamp((focus + slack + 1).saturating_sub(shown), focus.saturating_sub(slack))
            };
            focus.map_or(0, in_sight).min(frame.size - shown)
        };
        let focus = frame.focus();
        self.corner = Square::new(
            follow(self.corner.row, focus.map(|square| square.row), plan.shown.height),
            follow(self.corner.column, focus.map(|square| square.column), plan.shown.width),
        );
    }

    fn draw_square(
        &self,
        marks: &Marks,
        square: Square,
        look: Look,
        plan: Plan,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        if self.colour {
            // As on a chessboard, a1 is dark.
            let ground = look.ground[(marks.size - square.row + square.column) % 2];
            let style = Style::new().fg(Color::Indexed(look.ink)).bg(Color::Indexed(ground));
            buffer.set_style(area, style);
        }
        match marks.cut {
            Some([one, other]) if [one.row, other.row] == [square.row + 1; 2] => {
                let edge = Rect { y: area.bottom() - 1, height: 1, ..area };
                buffer.set_style(edge, Style::new().underlined());
            }
            Some([one, other]) if [one.column, other.column] == [square.column + 1; 2] => {
                (area.y..area.bottom())
                    .for_each(|y| _ = buffer[(area.right() - 1, y)].set_char('┃'));
            }
            _ => {}
        }
        let (x, y) = (area.x + plan.centre().0, area.y + plan.centre().1);
        if let Some(number) = look.number {
            let digits = number.to_string();
            let left = (x + 1).saturating_sub(digits.len() as u16).max(area.x);
            let star = if look.ground == BEST { "*" } else { "" };
            return buffer.set_string(left, y, digits + star, Style::new());
        }
        buffer[(x, y)].set_char(look.glyph);
        if marks.focus == Some(square) {
            if x > area.x {
                buffer[(x - 1, y)].set_char('[');
            }
            buffer[(x + 1, y)].set_char(if x > area.x { ']' } else { '<' });
        } else if look.ground == UNDER_ATTACKER {
            buffer[(x + 1, y)].set_char('!');
        }
    }

    fn draw_coordinates(&self, plan: Plan, area: Rect, buffer: &mut Buffer) {
        let (style, (centre_x, centre_y)) = (Style::new().dim(), plan.centre());
        let digits = usize::from(plan.margin()) - 1;
        for down in 0..plan.shown.height {
            let rank = plan.coords.row(self.corner.row + usize::from(down), plan.n.into());
            let y = area.y + down * plan.cell.height + centre_y;
            buffer.set_string(area.x, y, format!("{rank:>digits$}"), style);
        }
        let y = area.bottom() - plan.label_rows();
        for across in 0..plan.shown.width {
            let name = plan.coords.column(self.corner.column + usize::from(across));
            let left = area.x + plan.margin() + across * plan.cell.width;
            if plan.label_rows() == 1 {
                let x = left + centre_x.min(plan.cell.width - name.len() as u16);
                buffer.set_string(x, y, name, style);
                continue;
            }
            for (y, sign) in (y..).zip(name.chars()) {
                buffer[(left + centre_x, y)].set_char(sign).set_style(style);
            }
        }
    }
}

/// The look of every square, row after row.
fn looks(marks: &Marks, table: Option<Conflicts>, colour: bool) -> Vec<Look> {
    let wood = if marks.is_solved { SOLVED } else { WOOD };
    let look = |(square, mark): (Square, Mark)| {
        let under_queen = |ground| if marks.is_on_a_line(square) { UNDER_ATTACKER } else { ground };
        let (glyph, mut ink, mut ground) = match mark {
            // In colour the chequers show where the squares are.
            Mark::Safe | Mark::Plain if colour => (' ', BROWN, wood),
            Mark::Safe => (SAFE, BROWN, wood),
            Mark::Attacked | Mark::Plain => (ATTACKED, BROWN, wood),
            Mark::Blocked => (BLOCKED, BLACK, WALL),
            Mark::Refused => (REFUSED, RED, TROUBLE),
            Mark::Tried => (TRIED, BLACK, wood),
            Mark::Vacated => (VACATED, BLACK, wood),
            Mark::Queen => (QUEEN, WHITE, under_queen(UNDER_QUEEN)),
            Mark::Given => (GIVEN, WHITE, under_queen(UNDER_GIVEN)),
        };
        let table = table.as_ref().filter(|_| is_bare(mark));
        if marks.focus == Some(square) {
            let in_trouble = mark == Mark::Refused || ground == UNDER_ATTACKER;
            (ink, ground) = (if in_trouble { RED } else { BLACK }, FOCUS);
        } else if table.is_some_and(|table| table.is_best(square)) {
            (ink, ground) = (BLACK, BEST);
        }
        Look { glyph, ink, ground, number: table.and_then(|table| table.after(square)) }
    };
    let mut looks: Vec<Look> = marks.all().map(look).collect();

    for &[from, to] in marks.lines.iter().filter(|_| table.is_none()) {
        let glyph = match from.line_to(to) {
            Some(Line::Column) => '│',
            Some(Line::Diagonal) => '╲',
            Some(Line::AntiDiagonal) => '╱',
            _ => '─',
        };
        for on in between(from, to).filter(|&on| is_bare(marks.at(on))) {
            looks[on.row * marks.size + on.column] =
                Look { glyph, ink: RED, ground: wood, number: None };
        }
    }
    looks
}

/// Whether a line or a number may be drawn over this mark.
fn is_bare(mark: Mark) -> bool {
    matches!(mark, Mark::Safe | Mark::Attacked | Mark::Plain)
}

/// The squares strictly between two that share a line.
fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let length = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
    let along =
        move |from: usize, to: usize, steps: usize| (from * (length - steps) + to * steps) / length;
    (1..length).map(move |steps| {
        Square::new(along(from.row, to.row, steps), along(from.column, to.column, steps))
    })
}
