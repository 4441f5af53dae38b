//! Squares that each have a frame of their own: `[ ][Q][ ][ ]`, `|0||1||0||0|`.

/// The mark in the brackets that start a text, as in `[Q]` or `[ ]`, and their length.
pub fn boxed(text: &str) -> Option<(char, usize)> {
    let (close, _) = text.char_indices().take(5).find(|&(_, mark)| ")]".contains(mark))?;
    let inner = text[1..close].trim();
    let mark = if inner.is_empty() { ' ' } else { inner.parse().ok()? };
    (mark != '[').then_some((mark, close + 1))
}

/// Whether a line's brackets hold one square each.
pub fn are_boxes(line: &str) -> bool {
    let is_round = !line.contains(|it: char| it == '[' || it.is_ascii_lowercase());
    let (open, empty, touching) = if is_round { ('(', "()", ")(") } else { ('[', "[]", "][") };
    let opens = line.match_indices(open).map(|(index, _)| &line[index..]);
    let mut boxes = opens.filter(|it| !it[1..].trim_start().starts_with(open)).map(boxed);
    // With nothing in them, brackets are squares only where they touch, or beside a queen.
    let are_lists = || line.contains(empty) && !line.contains(touching) && !line.contains("[Q]");
    boxes.clone().count() > 2 && boxes.all(|it| it.is_some()) && !line.contains('=') && !are_lists()
}

/// Whether two bars stand between squares. A space between them could be a blank square too.
pub fn are_doubled(line: &str) -> bool {
    let inner = line.split_once('|').and_then(|it| it.1.rsplit_once('|')).unwrap_or_default().0;
    let parts = || inner.split('|');
    let (squares, gaps) = (|| parts().step_by(2), || parts().skip(1).step_by(2));
    let touch = gaps().all(str::is_empty) && !squares().any(str::is_empty);
    let is_marked = |square: &str| matches!(square.trim(), "0" | "1" | "Q" | "." | "-");
    let are_spaced = || squares().all(is_marked) && gaps().all(|it| it.trim().is_empty());
    (touch || are_spaced())
        && parts().count() % 2 == 1
        && squares().count() > 3 - usize::from(touch)
}
