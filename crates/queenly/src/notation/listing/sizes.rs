//! Programs that go through the sizes. Their counts look like pairs, and their answers for N = 1 to 3
//! like damaged boards.

use super::{line::Record, shape};
use crate::notation::{Claim, Kind, Piece, count, numbers, words::integer};

/// Makes a size and its total of each line of a table of counts, where a count is asked for. The
/// sizes rise. With no header, only a time may follow a count, and the lines could be no boards.
pub fn read_counts(records: &mut [Record]) {
    let header = pattern!(
        r"(?i)^[\s|#]*(n|(board )?size|queens|皇后数?)[\s,;|]+(#|n(um)?_?)?(total|count|solutions|q\(n\)|解|方案)"
    );
    let row = pattern!(
        r"^(?:[\s|(]*|\w+\(|For |[nN] ?= ?)(\d{1,9})(?:, *(\d+)|(?:[\s;|:)=]|->| queens[a-z ]*)+(\d+(?:,\d{3})*))([\s,;|)].*|)$"
    );
    let header = records.iter().find(|record| header.is_match(record.text));
    let names =
        header.map(|it| count(it.skeleton.split(' '), |it| it.contains(char::is_alphabetic)));
    let most = records.iter().flat_map(|it| &it.pieces).map(|piece| numbers(piece).count()).max();
    let has_header = names.is_some() && names >= most;
    let is_total = |it: &Record| it.facts.iter().any(|fact| fact.claim == Claim::Total);
    let has_total = records.iter().any(|it| is_total(it) && !row.is_match(it.text));
    let lines = count(&*records, |it| pattern!(r"^([\s|(]*|\w+\()\d+[\s,;|:)]").is_match(it.text));
    let rows = Vec::from_iter(records.iter_mut().filter_map(|record| {
        let [size, count, rest] = row.captures(record.text)?.extract().1;
        (has_header || pattern!(r"^( solutions?| ways)?\W*(\d+\.\d.*)?$").is_match(rest))
            .then_some(())?;
        Some((size.parse::<usize>().ok()?, integer(count)?, record))
    }));
    let fits = |it: &(usize, u128, _)| it.0 <= rows.len() && it.1 <= rows.len() as u128;
    let rise = rows.len() > usize::from(!has_header) && rows.is_sorted_by(|it, next| it.0 < next.0);
    let is_board = |digits: String| digits.len() > 3 && shape::is_all_small(&digits);
    let are_boards = || rows.iter().all(fits) || rows.iter().all(|it| is_board(it.1.to_string()));
    // A damaged line is left for the other rules to refuse.
    if rise && rows.len() >= lines && !has_total && (has_header || !are_boards()) {
        for (size, count, record) in rows {
            let kinds = [Kind::Size(size), Kind::Total(count, Claim::Total)];
            record.replace(kinds.map(|kind| Piece::bare(kind, record.at)).into());
        }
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
    let answers = Vec::from_iter(before.iter().map(|it| it.text).filter(|it| none.is_match(it)));
    let ends_at_three = answers.len() == 2 || matches!(answers[..], [it] if it.starts_with('3'));
    let are_in_order = is_four && ends_at_three && before.iter().all(|it| it.size().is_none());
    let mut last = "";
    for (index, record) in records.iter_mut().enumerate() {
        let text = record.text;
        let is_early = are_in_order && index < first && (none.is_match(text) || one.is_match(text));
        let is_called = text.ends_with("[]") && (call.is_match(text) || call.is_match(last));
        // `N = 1: 1` may be the board or the count.
        let is_one =
            record.size() == Some(1) && !record.facts.is_empty() && last_one.is_match(text);
        if is_early || is_called || (is_one && index < first) {
            record.replace(Vec::new());
        }
        last = text;
    }
}
