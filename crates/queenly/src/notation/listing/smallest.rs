//! The 1×1 board. One square shows no shape, so where the size is known to be 1, the one line that
//! holds just a square is the board.
//!
//! A bare `0` or `1` is left to the other rules: it may be a title or a total too.

use super::line::Record;
use crate::notation::build::claims::Meaning;
use crate::notation::{Base, Cell, Hints, Kind, Piece, Style};

/// Reads the records again, if the size is 1.
pub fn read(records: &mut [Record], hints: &Hints) {
    let facts = records.iter().flat_map(|record| &record.facts);
    let sizes = facts.filter(|fact| fact.meaning == Meaning::Size).filter_map(|fact| fact.number);
    if hints.size.map(|size| size as u128).or(sizes.max()) != Some(1) {
        return;
    }
    let is_alone = records.iter().filter_map(style).count() == 1;
    for record in records {
        let (text, at, word) = (record.text, record.at, record.text.trim());
        if let Some(style) = style(record).filter(|_| is_alone) {
            let square = vec![Cell::of_number(style.base() as u64, at); 2];
            let board = Piece::new(Kind::Board(Some(1), Vec::new(), style), at, square);
            *record = Record { text, at, pieces: vec![board], ..Record::default() };
        } else if matches!(word, "0" | "1") {
            // Tabs around it do not make it a row of a sheet.
            let number = Piece { kind: Kind::Number, ..Piece::spelled(word, record.offset(word)) };
            (record.pieces, record.figure) = (vec![number], Some(word));
        }
    }
}

/// How a line shows a queen, or a column in a frame or after a label: `(0)`, `| 1 |`, `1. 0`, `0,`.
fn style(record: &Record) -> Option<Style> {
    let column = pattern!(r"^(?:[^\[({<|]*[\[({<|] *([01]) *,? *[\])}>|]|\D*1[. ]-? ([01])|(0),)$");
    let text = Some(record.text.trim()).filter(|_| record.facts.is_empty())?;
    match column.captures(text).map(|found| found.extract().1) {
        Some([digit]) => Some(Style::Columns(if digit == "0" { Base::Zero } else { Base::One })),
        None => ["Q1", "1\tQ", "X", "*", "■", "True"].contains(&text).then_some(Style::Grid),
    }
}
