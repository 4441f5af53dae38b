//! Where each part goes, in a window of any size.
//!
//! The layout depends on the window and on N, never on the step, so nothing jumps as a search plays.

use queenly::explain::search::sentence;
use queenly::explain::{Coords, Wording};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::board::{BoardView, Plan};
use super::keys::Hints;
use super::panels::{self, flow};
use super::player::Player;

/// The room that the side panel wants, the least that it can use, and the gap before it.
const SIDE: Size = Size::new(39, 17);
const NARROW_SIDE: Size = Size::new(26, 5);
/// A local search has a plot too, and perhaps a family.
const LOCAL_SIDE_ROWS: u16 = 26;
const GAP: u16 = 3;

/// The room set aside for the longest sentence, heading and row of counters, in characters.
const SENTENCE: u16 = 130;
const HEADING: u16 = 76;
const COUNTERS: u16 = 90;

pub struct Screen {
    wording: Wording,
    colour: bool,
    board: BoardView,
    /// Whether the keys and marks are shown in place of the search.
    pub help: bool,
    /// Whether a local search shows the attacking pairs that each move would leave.
    pub numbers: bool,
}

impl Screen {
    pub fn new(wording: impl Into<Wording>, colour: bool) -> Screen {
        let (wording, board) = (wording.into(), BoardView::new(colour));
        Screen { wording, colour, board, help: false, numbers: true }
    }

    pub fn next_coords(&mut self) {
        let mut later = Coords::ALL.iter().skip_while(|&&coords| coords != self.wording.coords);
        self.wording.coords = later.nth(1).copied().unwrap_or(Coords::ALL[0]);
    }

    pub fn draw(&mut self, player: &Player, window: Rect, buffer: &mut Buffer) {
        let mut area = window.inner(Margin::new(u16::from(window.width >= 40), 0));
        if area.is_empty() {
            return;
        }
        if self.help {
            let lists =
                panels::help(self.colour, self.wording.language).map(|list| flow(list, area.width));
            return write(lists.join(&Line::default()), area, buffer);
        }
        let (timeline, wording, width) = (player.timeline(), self.wording, area.width);
        let Wording { language, coords } = wording;
        let frame = timeline.frame();
        // In a short window, the board comes before the words.
        let rows_for = |length: u16, most: u16| length.div_ceil(width).min(most);

        let mut keys = flow(panels::hints(Hints::Main, language), width);
        if keys.len() > usize::from(area.height / 6) {
            keys = flow(panels::hints(Hints::WayOut, language), width);
            keys.truncate(1);
        }
        let heading = take(&mut area, rows_for(HEADING, (window.height / 10).clamp(1, 2)));
        let sentence_rows = rows_for(SENTENCE, (window.height / 5).clamp(2, 4));
        let words = sentence_rows + keys.len() as u16;
        let room = Size::new(width, area.height.saturating_sub(words));

        let beside = plan_with_side(frame.size, coords, room);
        let counter_rows = if beside.is_some() { 0 } else { rows_for(COUNTERS, room.height / 5) };
        let room = Size::new(width, room.height - counter_rows);
        let plan = beside.unwrap_or(Plan::new(frame.size, coords, room));
        let wanted = if frame.method.is_exhaustive() { SIDE.height } else { LOCAL_SIDE_ROWS };
        let side_rows = if beside.is_some() { wanted.min(room.height) } else { 0 };
        let body_rows = plan.size().height.max(side_rows);
        let mut spare = room.height - body_rows;
        let mut blank = |area: &mut Rect| {
            take(area, spare.min(1));
            spare = spare.saturating_sub(1);
        };

        write(flow(panels::heading(player, plan.is_whole(), language), width), heading, buffer);
        blank(&mut area);
        let body = take(&mut area, body_rows);
        let table = self.numbers.then(|| frame.conflicts()).flatten();
        self.board.draw(&frame, table, plan, body.resize(plan.size()), buffer);
        if beside.is_some() {
            let left = plan.size().width + GAP;
            let side = Rect { x: body.x + left, width: width - left, ..body };
            write(panels::side(timeline, &frame, side.as_size(), wording), side, buffer);
        }
        let counters = flow(panels::brief_counters(timeline, &frame, language), width);
        write(counters, take(&mut area, counter_rows), buffer);
        blank(&mut area);
        let said = Paragraph::new(sentence(&frame, wording)).wrap(Wrap { trim: true });
        said.render(take(&mut area, sentence_rows), buffer);
        write(keys, area, buffer);
    }
}

/// The board's plan, if the side panel can stand beside it without hiding any of its files.
fn plan_with_side(n: usize, coords: Coords, room: Size) -> Option<Plan> {
    let beside = |side: Size| {
        let width = room.width.checked_sub(side.width + GAP)?;
        Some(Plan::new(n, coords, Size::new(width, room.height))).filter(Plan::is_whole_across)
    };
    beside(SIDE).or_else(|| beside(NARROW_SIDE)).filter(|_| room.height >= NARROW_SIDE.height)
}

/// Cuts up to `rows` off the top of `area`.
fn take(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

fn write(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(lines).render(area, buffer);
}

#[cfg(test)]
mod tests {
    use queenly::Board;
    use queenly::explain::Language;
    use queenly::search::Method;
    use queenly::timeline::Goal;

    use super::super::player::Action;
    use super::super::player::tests::player;
    use super::*;

    fn drawn(screen: &mut Screen, player: &Player, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        screen.draw(player, buffer.area, &mut buffer);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn current_square_and_way_out_are_in_sight_in_any_window() {
        let mut screen = Screen::new(Language::English, false);
        for (n, method) in [(1, Method::Brute), (8, Method::Backtrack), (30, Method::MinConflicts)]
        {
            let mut player = player(&Board::new(n).unwrap(), method);
            player.act(Action::Step(Goal::Play(28)));
            for width in [0, 1, 2, 3, 5, 9, 16, 20, 33, 40, 48, 62, 80, 93, 130] {
                for height in [0, 1, 2, 3, 4, 5, 6, 8, 9, 12, 15, 16, 17, 24, 40] {
                    let text = drawn(&mut screen, &player, width, height);
                    if width >= 16 && height >= 8 {
                        assert!(text.contains("q quit"), "{width}×{height}");
                        assert!(
                            ["♛]", "♛<", "○]", "○<"].iter().any(|mark| text.contains(mark))
                                || (n == 1 && text.contains('♛')),
                            "{width}×{height}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn a_local_search_shows_each_move_s_pairs_its_temperature_or_its_parents() {
        let mut screen = Screen::new(Language::English, false);
        for (method, shown) in [
            (Method::HillClimb, "*"),
            (Method::Anneal, "Temperature"),
            (Method::Genetic, "Parent 2"),
        ] {
            let mut player = player(&Board::new(8).unwrap(), method);
            player.act(Action::Step(Goal::Step(10)));
            let text = drawn(&mut screen, &player, 80, 24);
            assert!(text.contains(shown) && text.contains("0│█"), "{method}: {text}");
        }
    }

    #[test]
    fn help_fits_a_usual_window() {
        let mut screen = Screen { help: true, ..Screen::new(Language::English, false) };
        let text = drawn(&mut screen, &player(&Board::new(4).unwrap(), Method::Grid), 80, 24);
        assert!(text.contains("over the current subtree") && text.contains("a safe square"));
    }
}
