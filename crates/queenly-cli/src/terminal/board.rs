//! The board of a frame, with its coordinates.
//!
//! Every state of a square has a mark of its own, so colour only helps. A board that is too large
//! for its room scrolls, to keep the current square in sight.

use queenly::search::Event;
use queenly::timeline::{Frame, Refusal};
use queenly::{Line, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

pub const QUEEN: char = '♛';
pub const GIVEN: char = '♕';
pub const REFUSED: char = '×';
pub const VACATED: char = '○';
pub const ATTACKED: char = '·';
pub const SAFE: char = '□';
pub const BLOCKED: char = '#';

/// The sizes of a square, in characters, largest first.
const CELLS: [Size; 4] = [Size::new(7, 3), Size::new(4, 2), Size::new(3, 1), Size::new(2, 1)];

/// Past this many refusals in a step their lines would hide the board, so only the last is drawn.
const MOST_LINES: usize = 8;

/// Light and dark squares, as indices into the 256 colours.
type Ground = [u8; 2];
const WOOD: Ground = [223, 180];
const SOLVED: Ground = [194, 151];
const FOCUS: Ground = [227, 227];
const TROUBLE: Ground = [217, 217];
const WALL: Ground = [247, 247];
// A queen's glyph is small, so her whole square stands out.
const UNDER_QUEEN: Ground = [60, 60];
const UNDER_GIVEN: Ground = [23, 23];
const UNDER_ATTACKER: Ground = [RED, RED];

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 124;
const BROWN: u8 = 94;

#[derive(Clone, Copy)]
struct Mark {
    glyph: char,
    ink: u8,
    ground: Ground,
}

/// How a board is laid out in its room.
#[derive(Clone, Copy)]
pub struct Plan {
    n: u16,
    cell: Size,
    /// How many squares are in sight, across and down.
    shown: Size,
}

impl Plan {
    /// The largest squares with which the whole board fits, or else a part of it with the smallest.
    pub fn new(n: usize, room: Size) -> Plan {
        let plan = |cell: Size| {
            let mut plan = Plan { n: n as u16, cell, shown: Size::ZERO };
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

    /// Two-letter files stand upright under the narrowest squares.
    fn label_rows(&self) -> u16 {
        if self.n > 26 && self.cell.width < 3 { 2 } else { 1 }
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
    pub fn draw(&mut self, frame: &Frame, plan: Plan, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        self.scroll(frame, plan);
        let marks = marks(frame, self.colour);
        let Size { width, height } = plan.cell;
        for (down, across) in
            (0..plan.shown.height).flat_map(|down| (0..plan.shown.width).map(move |at| (down, at)))
        {
            let square = Square::new(
                self.corner.row + usize::from(down),
                self.corner.column + usize::from(across),
            );
            let (x, y) = (area.x + plan.margin() + across * width, area.y + down * height);
            let mark = marks[square.row * frame.size + square.column];
            self.draw_square(frame, square, mark, plan, Rect::new(x, y, width, height), buffer);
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
        frame: &Frame,
        square: Square,
        mark: Mark,
        plan: Plan,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        if self.colour {
            // As on a chessboard, a1 is dark.
            let ground = mark.ground[(frame.size - square.row + square.column) % 2];
            let style = Style::new().fg(Color::Indexed(mark.ink)).bg(Color::Indexed(ground));
            buffer.set_style(area, style);
        }
        let (x, y) = (area.x + plan.centre().0, area.y + plan.centre().1);
        buffer[(x, y)].set_char(mark.glyph);
        if frame.focus() == Some(square) {
            if x > area.x {
                buffer[(x - 1, y)].set_char('[');
            }
            buffer[(x + 1, y)].set_char(if x > area.x { ']' } else { '<' });
        } else if mark.ground == UNDER_ATTACKER {
            buffer[(x + 1, y)].set_char('!');
        }
    }

    fn draw_coordinates(&self, plan: Plan, area: Rect, buffer: &mut Buffer) {
        let (style, (centre_x, centre_y)) = (Style::new().dim(), plan.centre());
        let digits = usize::from(plan.margin()) - 1;
        for down in 0..plan.shown.height {
            let rank = usize::from(plan.n - down) - self.corner.row;
            let y = area.y + down * plan.cell.height + centre_y;
            buffer.set_string(area.x, y, format!("{rank:>digits$}"), style);
        }
        let y = area.bottom() - plan.label_rows();
        for across in 0..plan.shown.width {
            let file = Square::file_name(self.corner.column + usize::from(across));
            let x = area.x + plan.margin() + across * plan.cell.width + centre_x;
            let (upper, lower) = file.split_at(if plan.label_rows() == 2 { 1 } else { file.len() });
            buffer.set_string(x, y, upper, style);
            if !lower.is_empty() {
                buffer.set_string(x, y + 1, lower, style);
            }
        }
    }
}

/// The mark of every square, row after row.
fn marks(frame: &Frame, colour: bool) -> Vec<Mark> {
    let wood = if frame.solution().is_some() { SOLVED } else { WOOD };
    let plain = |&attacked: &bool| {
        // In colour the chequers show where the squares are.
        let safe = if colour { ' ' } else { SAFE };
        let dot = if colour && wood == SOLVED { ' ' } else { ATTACKED };
        Mark { glyph: if attacked { dot } else { safe }, ink: BROWN, ground: wood }
    };
    let mut marks: Vec<Mark> = frame.attacked.iter().map(plain).collect();
    let at = |square: Square| square.row * frame.size + square.column;

    let attacks = attacks_to_show(frame);
    for &(from, to) in &attacks {
        let glyph = match from.line_to(to) {
            Some(Line::Column) => '│',
            Some(Line::Diagonal) => '╲',
            Some(Line::AntiDiagonal) => '╱',
            _ => '─',
        };
        between(from, to).for_each(|on| marks[at(on)] = Mark { glyph, ink: RED, ground: wood });
    }
    for square in refusals(frame).iter().map(|refusal| refusal.square).chain(dead_end(frame)) {
        marks[at(square)] = Mark { glyph: REFUSED, ink: RED, ground: TROUBLE };
    }
    for &square in &frame.blocked {
        marks[at(square)] = Mark { glyph: BLOCKED, ink: BLACK, ground: WALL };
    }
    if let Some(Event::Remove { square } | Event::Move { from: square, .. }) = frame.action {
        marks[at(square)] = Mark { glyph: VACATED, ink: BLACK, ground: wood };
    }
    for (turn, queen) in frame.queens.iter().enumerate() {
        let (glyph, ground) =
            if turn < frame.given { (GIVEN, UNDER_GIVEN) } else { (QUEEN, UNDER_QUEEN) };
        marks[at(queen.square())] = Mark { glyph, ink: WHITE, ground };
    }
    for square in attacks.iter().flat_map(|&(from, to)| [from, to]) {
        if matches!(marks[at(square)].glyph, QUEEN | GIVEN) {
            marks[at(square)].ground = UNDER_ATTACKER;
        }
    }
    if let Some(square) = frame.focus().filter(|_| frame.solution().is_none()) {
        let mark = &mut marks[at(square)];
        let in_trouble = mark.glyph == REFUSED || mark.ground == UNDER_ATTACKER;
        (mark.ink, mark.ground) = (if in_trouble { RED } else { BLACK }, FOCUS);
    }
    marks
}

/// The refused squares to mark. A solution is shown clean.
fn refusals(frame: &Frame) -> &[Refusal] {
    if frame.solution().is_some() { &[] } else { &frame.refused }
}

/// The two ends of each line of attack that explains this step.
fn attacks_to_show(frame: &Frame) -> Vec<(Square, Square)> {
    let refusals = refusals(frame);
    let lines = match frame.show_tries {
        true => usize::from(matches!(frame.action, Some(Event::Reject { .. }))),
        false if refusals.len() > MOST_LINES => 1,
        false => refusals.len(),
    };
    let refusals = &refusals[refusals.len() - lines..];
    // Brute force does not see its attacks until it checks, and then only the first.
    let pairs = match &frame.verdict {
        Some(Event::Refuse { attack }) => std::slice::from_ref(attack),
        _ if !frame.method.is_exhaustive() || frame.action.is_none() => &frame.attacks[..],
        _ => &[],
    };
    let refusals = refusals.iter().map(|refusal| (refusal.by.square(), refusal.square));
    refusals.chain(pairs.iter().map(|pair| (pair.first.square(), pair.second.square()))).collect()
}

/// The squares of the row or file that was found to have no safe one.
fn dead_end(frame: &Frame) -> Vec<Square> {
    let Some(Event::DeadEnd { line, index }) = frame.verdict else { return Vec::new() };
    let square = |at: usize| if line == Line::Row { (index, at) } else { (at, index) };
    (0..frame.size).map(|at| square(at).into()).collect()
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
