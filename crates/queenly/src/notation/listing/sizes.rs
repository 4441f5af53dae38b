//! Programs that go through the sizes. Their counts look like pairs, and their answers for N = 1 to 3
//! like damaged boards.

use super::{line::Record, shape};
use crate::notation::{Claim, Kind, Piece, count, numbers, words::integer};

/// The size and the count that start a line of a table, and the rest of it.
fn row(line: &str) -> Option<(usize, u128, &str)> {
    const SIZE: &str = r#"(?:[\s|("]*|\w+\(|For |[nN] ?= ?)(\d{1,9})(?:\.0)?"?"#;
    // After a comma, only quotes keep a count's thousands together.
    const COUNT: &str =
        r#"(?:, *(\d+)|(?:,"|[\s;|:)="]|->| queens[a-z ]*)+(\d+(?:,\d{3})*))(?:\.0)?"?"#;
    let [size, count, rest] =
        pattern!(&format!(r"^{SIZE}{COUNT}([\s,;|)].*|)$")).captures(line)?.extract().1;
    Some((size.parse().ok()?, integer(count)?, rest))
}

/// Whether the records have a header such as `n,solutions`, and no more fields than it.
fn has_header(records: &[Record]) -> bool {
    let header = pattern!(
        r#"(?i)^[\s|#"]*(n|(board )?size|queens|皇后数?)[\s,;|"]+(#|n(um)?_?)?(total|count|solutions|q\(n\)|解|方案)"#
    );
    let Some(header) = records.iter().find(|it| header.is_match(it.text)) else { return false };
    let names = count(header.skeleton.split(' '), |word| word.contains(char::is_alphabetic));
    // A time may have a decimal comma.
    records.iter().flat_map(|it| &it.pieces).all(|piece| numbers(piece).count() <= names + 1)
}

/// Makes a size and its total of each line of a table of counts. The sizes rise. With no header,
/// only a time may follow a count, and the lines could be no boards.
pub fn read_counts(records: &mut [Record]) {
    let has_header = has_header(records);
    let time = pattern!(r"^( solutions?| ways)?\W*(\d+\.\d.*)?$");
    let read = |record: &Record| {
        let (size, count, rest) = row(record.text)?;
        (has_header || time.is_match(rest)).then_some((size, count))
    };
    let lines = Vec::from_iter(records.iter().map(read));
    let rows = Vec::from_iter(lines.iter().flatten().copied());
    let fits = |it: &(usize, u128)| it.0 <= rows.len() && it.1 <= rows.len() as u128;
    let is_board = |digits: String| digits.len() > 3 && shape::is_all_small(&digits);
    let are_boards = rows.iter().all(fits) || rows.iter().all(|it| is_board(it.1.to_string()));
    // A damaged line, or a total of its own, leaves the text to the other rules.
    let is_odd = |it: &Record| {
        pattern!(r#"^([\s|("]*|\w+\()\d+(\.0)?[\s,;|:)"]"#).is_match(it.text)
            || it.facts.iter().any(|fact| fact.claim == Claim::Total)
    };
    let are_enough = if has_header { !rows.is_empty() } else { rows.len() > 1 && !are_boards };
    let is_table = are_enough
        && rows.is_sorted_by(|it, next| it.0 < next.0)
        && records.iter().zip(&lines).all(|(record, line)| line.is_some() || !is_odd(record));
    if !is_table {
        return;
    }
    for (record, line) in records.iter_mut().zip(lines) {
        if let Some((size, count)) = line {
            let kinds = [Kind::Size(size), Kind::Total(count, Claim::Total)];
            record.replace(kinds.map(|kind| Piece::bare(kind, record.at)).into());
        }
        record.pieces.retain(|piece| piece.is_empty() || !piece.is_blank());
    }
}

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
