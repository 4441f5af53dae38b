//! Answers so slight that a text may give them by accident: one square, or no board at all.

use super::{line, prompts};
use crate::notation::{Document, Hints, Role, Style, count, offset, words};
use crate::notation::{document::Packed, formats::json};

/// A text with more remarks than this is not about its one square.
const MOST_REMARKS: usize = 5;

/// Where a text shows that its only board, of one square, is none. Unless the user gives the size,
/// words in its line must name a board: not `Fitness: 1`, nor `return list[0]` among a program's lines.
pub fn label(document: &Document, text: &str, hints: &Hints) -> Option<u32> {
    let [Packed { size: 1, line, style, .. }] = document.boards[..] else { return None };
    let line = text.lines().nth(line as usize - 1).filter(|_| hints.size.is_none())?.trim_start();
    let line = &line[prompts::length(line).unwrap_or(0)..];
    let (label, body) = line.rsplit_once([':', '=']).unwrap_or_default();
    let is_sure = document.size == Some(1)
        || matches!(style, Style::Pairs(_))
        || (style == Style::Grid && body.contains('['));
    let is_long = count(document.roles(), |role| role == Role::Remark) > MOST_REMARKS;
    let is_unsure = (is_long && pattern!("[a-z]{2}|=").is_match(line))
        || (!is_sure && label.contains(char::is_alphabetic));
    let names = |list| words::has(&line::skeleton(line), list);
    let is_named = names(json::BOARDS) || names("sol row 解 方案 皇后 位置 行 列");
    (is_unsure && !is_named).then(|| offset(text, line.trim_start()))
}

/// Where a text reports a crash, if its answer is one that a crash could give: no board, or one square.
pub fn crash(document: &Document, text: &str) -> Option<u32> {
    let report = pattern!(
        r"(?m)Traceback \(|[\w.]*[a-z](Error|Exception)(:|$)|\bpanic(:|ked at)|[Ss]egmentation fault|\w+\.\w+(:\d+)+: error"
    );
    let is_slight = document.boards.iter().all(|board| board.size == 1)
        && (!document.boards.is_empty() || document.totals.iter().all(|total| total.count == 0));
    is_slight.then(|| report.find(text))?.map(|found| found.start() as u32)
}
