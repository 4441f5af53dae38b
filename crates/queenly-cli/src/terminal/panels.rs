//! The text around the board.

use queenly::explain::search::{choose, family, labels, lit_line, pseudocode, title};
use queenly::explain::{Language, Wording};
use queenly::search::{By, Method};
use queenly::timeline::{Frame, Timeline};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::{ATTACKED, BLOCKED, GIVEN, QUEEN, REFUSED, SAFE, TRIED, VACATED};
use super::keys::Hints;
use super::local;
use super::player::{Player, State};
use crate::progress::percent;
use crate::table::grouped;

/// The width of a counter with its label.
const COUNTER_WIDTH: usize = 30;
/// The lines that the solutions get before the pseudocode gets any.
const FEWEST_SOLUTIONS: usize = 2;

/// What is being searched, and how the player is going.
pub fn heading(player: &Player, whole: bool, language: Language) -> Vec<Line<'static>> {
    let timeline = player.timeline();
    let (n, method, options) = (timeline.board().size(), timeline.method(), timeline.options());
    let state = match player.state() {
        State::Playing => choose(language, "playing", "播放中"),
        State::Paused => choose(language, "paused", "已暂停"),
        State::Seeking => choose(language, "seeking…", "查找中…"),
        State::Ended => choose(language, "finished", "已结束"),
    };
    let mut items = vec![
        title(method, language).bold().into(),
        format!("{n}×{n}").into(),
        state.bold().into(),
        player.speed().text(language).into(),
    ];
    let seed = format!("{} {}", choose(language, "seed", "种子"), options.seed);
    let modes = [
        (options.by == By::File, choose(language, "by file", "按列")),
        (!method.is_exhaustive(), &seed),
        (timeline.start().is_some(), choose(language, "your start", "自定开局")),
        (timeline.shows_tries(), choose(language, "tries shown", "显示尝试")),
        (!player.holds(), choose(language, "no hold", "不停留")),
        (!whole, choose(language, "board in part", "仅显示局部")),
    ];
    items.extend(modes.into_iter().filter(|(on, _)| *on).map(|(_, mode)| mode.to_owned().into()));
    items
}

/// Each counter's label and value.
fn counters(timeline: &Timeline, frame: &Frame, language: Language) -> [(&'static str, String); 5] {
    let labels = labels(language);
    let last = timeline.last_step().map(|last| format!(" / {}", grouped(last)));
    [
        (labels.step, grouped(frame.step) + &last.unwrap_or_default()),
        (labels.tries, grouped(frame.counters.tries)),
        (labels.placements, grouped(frame.counters.placements)),
        match frame.temperature() {
            Some(temperature) => (labels.temperature, temperature.to_string()),
            None => (labels.solutions, grouped(frame.counters.solutions)),
        },
        match frame.fraction {
            Some(fraction) => (labels.done, percent(fraction)),
            None => (labels.conflicts, grouped(frame.attacks.len())),
        },
    ]
}

/// The counters as short items, for a window with no room beside the board.
pub fn brief_counters(
    timeline: &Timeline,
    frame: &Frame,
    language: Language,
) -> Vec<Line<'static>> {
    let item =
        |(label, value): (&'static str, String)| label.dim() + Span::raw(format!(" {value}"));
    counters(timeline, frame, language).map(item).into()
}

/// What stands beside the board: the counters, the pseudocode if it fits, and the latest solutions.
pub fn side(
    timeline: &Timeline,
    frame: &Frame,
    room: Size,
    wording: Wording,
) -> Vec<Line<'static>> {
    let language = wording.language;
    let (width, height) = (usize::from(room.width), usize::from(room.height));
    let counter = |(label, value): (&'static str, String)| {
        let rest = COUNTER_WIDTH.min(width).saturating_sub(label.width() + 1);
        label.dim() + format!(" {value:>rest$}").into()
    };
    let mut lines: Vec<Line> = counters(timeline, frame, language).map(counter).into();
    if !frame.method.is_exhaustive() {
        lines.extend(local::plot(&frame.history, width.min(2 * COUNTER_WIDTH)));
    }
    if frame.method == Method::Genetic {
        let family = family(frame, wording).map(|family| local::family(&family));
        let fitting = family.filter(|lines| lines.iter().all(|line| line.width() <= width));
        lines.extend(fitting.unwrap_or(vec![Line::default(); 3]));
    }
    lines.push(Line::default());

    let code = code(frame, wording);
    let solutions_rows = if frame.method.is_exhaustive() { 1 + FEWEST_SOLUTIONS } else { 0 };
    let fits = lines.len() + code.len() + solutions_rows <= height;
    if fits && code.iter().all(|line| line.width() <= width) {
        lines.extend(code);
        lines.push(Line::default());
    }
    lines.extend(solutions(timeline, width, height.saturating_sub(lines.len()), language));
    lines
}

fn code(frame: &Frame, wording: Wording) -> Vec<Line<'static>> {
    let lit = lit_line(frame);
    let line = |(at, text): (usize, String)| match Some(at) == lit {
        true => format!("> {text}").bold().into(),
        false => format!("  {text}").dim().into(),
    };
    pseudocode(frame.method, frame.by, wording).into_iter().enumerate().map(line).collect()
}

/// The latest solutions, by their columns.
fn solutions(
    timeline: &Timeline,
    width: usize,
    most: usize,
    language: Language,
) -> Vec<Line<'static>> {
    let found = timeline.solutions();
    let mut lines = Vec::new();
    for found in &found[found.len().saturating_sub(most)..] {
        let label = format!("{} {}", choose(language, "Solution", "解"), grouped(found.number));
        let label = format!("{label:0$}  ", choose(language, 11, 4));
        let (mut columns, room) = (found.solution.to_string(), width.saturating_sub(label.width()));
        if columns.len() > room {
            columns.truncate(columns[..room].rfind(' ').unwrap_or(0));
            columns.push('…');
        }
        lines.push(label.dim() + columns.into());
    }
    let unlisted = timeline.counters().solutions - found.len() as u64;
    if let Some(last) = lines.last_mut().filter(|_| unlisted > 0) {
        let more = grouped(unlisted + 1);
        *last =
            choose(language, format!("and {more} more"), format!("还有 {more} 个")).dim().into();
    }
    lines
}

pub fn hints(hints: Hints, language: Language) -> Vec<Line<'static>> {
    let item = |(key, does): (&'static str, &'static str)| key.bold() + Span::raw(" ") + does.dim();
    hints.list(language).into_iter().map(item).collect()
}

/// Every key, and then every mark, as items of one width.
pub fn help(colour: bool, language: Language) -> [Vec<Line<'static>>; 2] {
    let item = |name: String, meaning: &'static str| {
        let padding = " ".repeat(26usize.saturating_sub(meaning.width()));
        format!("{name:>5}  ").bold() + Span::raw(meaning) + Span::raw(padding)
    };
    let keys = Hints::All.list(language).into_iter().map(|(key, does)| item(key.into(), does));
    let mut marks = vec![
        (QUEEN.to_string(), "a queen", "皇后"),
        (GIVEN.to_string(), "a given queen", "给定的皇后"),
        ("[ ] <".to_owned(), "the square of this step", "这一步的格子"),
        (REFUSED.to_string(), "a refused square", "被否决的格子"),
        (format!("{QUEEN}! ╲"), "an attacker, and her line", "发起攻击的皇后及其路线"),
        (TRIED.to_string(), "tried, and given up", "试过又放弃的格子"),
        ("12*".to_owned(), "pairs after a move; a best", "移过去后的冲突数；最好"),
        (VACATED.to_string(), "a queen has just left", "皇后刚刚离开"),
        (ATTACKED.to_string(), "an attacked square", "受攻击的格子"),
        (BLOCKED.to_string(), "a blocked square", "禁用格"),
    ];
    if !colour {
        marks.push((SAFE.to_string(), "a safe square", "安全的格子"));
    }
    let mark = |(mark, english, chinese)| item(mark, choose(language, english, chinese));
    [keys.collect(), marks.into_iter().map(mark).collect()]
}

/// Sets items side by side, on as many lines as they need.
pub fn flow(items: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    const GAP: &str = "   ";
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + item.width() <= usize::from(width) => {
                line.push_span(Span::raw(GAP));
                line.extend(item);
            }
            _ => lines.push(item),
        }
    }
    lines
}
