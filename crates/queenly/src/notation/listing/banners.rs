//! Lines that are drawn as boards are, but are titles: large letters, spaced letters, a number in an ornament.

use std::collections::BTreeSet;

use regex_lite::Regex;

use crate::notation::count;

/// How far into a text a banner may start.
pub const REACH: usize = 2048;

/// The length of the banner that starts a text, or 0.
pub fn length(text: &str) -> usize {
    let lines = text[..text.floor_char_boundary(2 * REACH)].split_inclusive('\n');
    let made_of = |marks: &str| {
        let is_drawn = |line: &&str| line.trim_end().chars().all(|mark| marks.contains(mark));
        Vec::from_iter(lines.clone().take_while(|it| !it.trim().is_empty() && is_drawn(it)))
    };
    // None of these marks is a queen, and no grid has backslashes or such gaps between blocks.
    let (mut strokes, blocks) = (made_of(" _|/\\()<>-.,'`\"=:"), made_of(" #█▀▄░"));
    let shaded = made_of(" █▀▄═|╔╗╚╝");
    // An empty board may follow.
    strokes.truncate(strokes.iter().rposition(|it| it.contains('\\')).map_or(0, |last| last + 1));
    let has_gaps = |line: &&str| pattern!(r"\S{5} +\S|\S +\S{5}").is_match(line);
    let banner = match lines.clone().next() {
        _ if strokes.len() > 2 && strokes[0].contains('_') => strokes,
        _ if blocks.len() > 2 && count(&blocks, has_gaps) > 1 => blocks,
        _ if shaded.len() > 2 && shaded[0].contains("█╗") => shaded,
        line => Vec::from_iter(line.filter(|line| is_spaced_out(line))),
    };
    banner.iter().map(|line| line.len()).sum()
}

/// Whether a line is `Q U E E N S`: single letters, of which several are no marks and no files.
fn is_spaced_out(line: &str) -> bool {
    let words = line.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let Ok(letters) = words.map(str::parse).collect::<Result<Vec<char>, _>>() else { return false };
    let is_late =
        |it: &char| it.to_digit(36) > Some(9 + letters.len() as u32) && !"qxo".contains(*it);
    let late = BTreeSet::from_iter(letters.iter().map(char::to_ascii_lowercase).filter(is_late));
    letters.len() > 4 && late.len() > 2 && letters.iter().all(char::is_ascii_alphabetic)
}

/// Whether a line is a title such as `3/92`, `3 -` or `*****3*****`. A pair or a row stands next to its like.
pub fn is_lone_title(before: &str, line: &str, after: &str) -> bool {
    let is = |like: &Regex| like.is_match(line) && is_lone(before, like, after);
    let is_framed = || ["***", "---", "###"].iter().any(|it| line.trim().starts_with(it));
    (line.len() < 30 && line.contains('/') && is(pattern!(r"^\s*\d+/\d+\s*$")))
        || (line.len() < 30
            && line.trim_end().ends_with(" -")
            && is(pattern!(r"^\s*\d+ +(-|\d+)\s*$")))
        || (line.len() < 200 && is_framed() && is(pattern!(r"^\s*[*#-]*[1-9]\d*[*#-]*\s*$")))
}

/// Whether a line stands for boards that were left out: `...` that is no row of a 3×3 board.
pub fn is_ellipsis(before: &str, line: &str, after: &str) -> bool {
    matches!(line.trim(), "..." | "[...]" | "(...)")
        && is_lone(before, pattern!(r"^\s*[\[(]?\S{3}[\])]?\s*$"), after)
}

/// Whether more text follows, and neither of the lines around a place is `like` a pattern.
fn is_lone(before: &str, like: &Regex, after: &str) -> bool {
    let around = [before.trim_end().lines().next_back(), after.trim_start().lines().next()];
    around[1].is_some() && !around.iter().flatten().any(|it| it.len() < 200 && like.is_match(it))
}
