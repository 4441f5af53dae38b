//! The 1×1 board. One square shows no shape, so where the size is known to be 1, the one line that
//! holds just a square is the board.
//!
//! A bare `0` or `1` may be a title or a total too, so it is mostly left to the other rules.

use super::{line::Record, prose::Fact, shape};
use crate::notation::{Base, Cell, Claim, Hints, Kind, Piece, Style, count, numbers};

/// Reads again the records that the size 1 binds.
pub fn read(records: &mut [Record], hints: &Hints) {
    let largest = records.iter().filter_map(Record::size).max();
    let is_total = |it: &Fact| matches!(it.claim, Claim::Total | Claim::Count);
    let has_total = |part: &[Record]| part.iter().any(|it| it.facts.iter().any(is_total));
    if hints.size.map_or(largest == Some(1), |size| size == 1) {
        read_part(records, has_total(records), hints);
    } else if hints.size.is_none() {
        let parts = records.chunk_by_mut(|_, next| next.size().is_none());
        let parts =
            parts.filter(|it| it[0].size() == Some(1) && (!hints.expects_count || has_total(it)));
        parts.for_each(|part| read_part(part, true, hints));
    }
}

/// If it `is_no_total`, a number that is all of this part's data is a column.
fn read_part(records: &mut [Record], is_no_total: bool, hints: &Hints) {
    let is_data = |it: &Record| {
        it.pieces.iter().any(|piece| piece.holds_data() && (piece.len() < 3 || !piece.is_filler()))
    };
    let is_column = is_no_total && count(&*records, is_data) == 1;
    let mark = hints.queen_mark.filter(|mark| !mark.is_alphanumeric());
    let is_queen = |it: &Record| mark.is_some_and(|mark| it.text.trim().parse() == Ok(mark));
    let style = |it: &Record| style(it, is_column).or(is_queen(it).then_some(Style::Grid));
    let styles = Vec::from_iter(records.iter().map(style));
    let mut pieces = records.iter().flat_map(|record| &record.pieces);
    let are_small =
        pieces.all(|it| it.kind == Kind::Squares || numbers(it).all(|number| number < 2));
    // `x[1] = 1` may be the first of a larger board's rows.
    let has_rows = records.iter().filter_map(shape::cells::<2>).count() > 3;
    let is_alone = are_small && !has_rows && count(&styles, Option::is_some) == 1;
    for (record, style) in records.iter_mut().zip(styles) {
        let (at, word) = (record.at, record.text.trim());
        if let Some(style) = style.filter(|_| is_alone) {
            let square = vec![Cell::of_number(style.base() as u64, at); 2];
            let board = Piece::new(Kind::Board(Some(1), Vec::new(), style), at, square);
            let size = record.facts.first().map(|_| Piece::bare(Kind::Size(1), at));
            record.replace(size.into_iter().chain([board]).collect());
        } else if matches!(word, "0" | "1") {
            // Tabs around it do not make it a row of a sheet.
            let number = Piece { kind: Kind::Number, ..Piece::spelled(word, record.offset(word)) };
            (record.pieces, record.figure) = (vec![number], Some(word));
        }
    }
}

/// How a line shows a queen, or a column in a frame or after a label: `(0)`, `1. 0`, `x[0] = 0`, `0,`.
fn style(record: &Record, is_column: bool) -> Option<Style> {
    let column = pattern!(
        r"^(?:[^\[({<|]*[\[({<|]+ *([01])[\s,-]*[\])}>|]+|\D*1[.) ](?:->?)? ([01])|\D*0\D+(0)(?:列| column)?|\D*1\D*(?:[Cc]ol|=|第)\D*(1)列?|\D*1\D+(1) column|(0)[,;])$"
    );
    let mark = pattern!(r"^(Q1|((Row )?[01]:?)?[\s|\[]*([X*■●]|True)|[01][\s|\[]+[Q♛])[\s,|\]]*$");
    let is_own = |it: &Fact| it.claim == Claim::Size && record.text.trim().ends_with(']');
    let text = Some(record.text.trim()).filter(|_| record.facts.iter().all(is_own))?;
    let framed = column.captures(text).map(|found| found.extract::<1>().1[0]);
    match framed.or(Some(text).filter(|_| is_column && matches!(text, "0" | "1"))) {
        Some(digit) => Some(Style::Columns(if digit == "0" { Base::Zero } else { Base::One })),
        None => mark.is_match(text).then_some(Style::Grid),
    }
}
