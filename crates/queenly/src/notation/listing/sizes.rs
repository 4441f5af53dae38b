//! Programs that go through the sizes. Their answers for N = 1 to 3 look like damaged boards.

use super::line::Record;

/// How many cells a record's board or row has, unless they are too few to show a shape.
fn width(record: &Record) -> Option<usize> {
    record.pieces.iter().map(|piece| piece.len()).find(|&width| width > 2)
}

/// Makes remarks of those answers, where larger boards follow and nothing else explains them. They
/// stand in order before the boards of 4 (`[0]`, `[]`, `[]`), or after a call such as `solve(3)`.
pub fn pass_over_smallest(records: &mut [Record]) {
    let none = pattern!(
        r"^((\D*[23]\D+(0\W+)?|\s*)(\[\]|None|False|-1|[Nn]o sol[a-z ]*\.?|无解)|[23]:)\s*$"
    );
    let one = pattern!(r#"^(\D*1\D+(1\W+)?|\s*)\[[\[("']*([01Q]|0, 0)[\])"' ]*\]\s*$"#);
    let last_one = pattern!(r"1(\D.*)?[:=] (1|\[+[01]\]+)\s*$");
    let call = pattern!(r"(?i)(solve\w*|queens)\([23]\)|\b[23] queens");
    let Some(first) = records.iter().position(|it| width(it).is_some()) else { return };
    let (before, is_four) = (&records[..first], matches!(width(&records[first]), Some(4 | 8)));
    let ends_at_three = || {
        let answers =
            Vec::from_iter(before.iter().map(|it| it.text).filter(|it| none.is_match(it)));
        answers.len() == 2 || matches!(answers[..], [it] if it.starts_with('3'))
    };
    let are_in_order = is_four && before.iter().all(|it| it.size().is_none()) && ends_at_three();
    let mut last = "";
    for (index, record) in records.iter_mut().enumerate() {
        let text = record.text;
        let is_early = are_in_order && index < first && (none.is_match(text) || one.is_match(text));
        let is_reply =
            || pattern!(r"^(Out\[\d+\]: |\D*)\[\]$").is_match(text) && call.is_match(last);
        let is_called = text.ends_with("[]") && (call.is_match(text) || is_reply());
        // `N = 1: 1` may be the board or the count.
        let is_one =
            record.size() == Some(1) && !record.facts.is_empty() && last_one.is_match(text);
        if is_early || is_called || (is_one && index < first) {
            record.replace(Vec::new());
        }
        last = text;
    }
}
