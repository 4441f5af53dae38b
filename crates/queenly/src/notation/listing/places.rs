//! Queens whose row and column stand among words: `x[1]=2`, `row 1, column 2`.

use super::line::Record;
use crate::notation::words::{self, is_in};
use crate::notation::{Cell, Hints, Kind, Piece, numbers, offset, token};

/// The pairs of a line, if its words name rows and columns, or its numbers go in twos.
pub fn among_words(text: &str, at: u32) -> Option<Vec<Piece>> {
    let (words, cell) = (words::split(text), |it: &&str| token::cell(it, at + offset(text, it)));
    let piece = |it: Vec<Cell>| Some(Piece::new(Kind::Pairs, it.iter().map(|it| it.at).min()?, it));
    // In Chinese the number may come before its name: `第1行`.
    let name = usize::from(text.contains('第'));
    // The x of `5x5` names no column.
    let is_times =
        |it: &str| it == "x" && text[..offset(text, it) as usize].ends_with(char::is_numeric);
    let bare =
        Vec::from_iter(words.iter().copied().filter(|&it| !is_in("= :", it) && !is_times(it)));
    let [rows, columns] = ["row y 行", "column col x 列"].map(|names| {
        let value = |it: &[&str]| cell(&it[1 - name]).filter(|_| is_in(names, it[name]));
        bare.windows(2).filter_map(value).collect::<Vec<Cell>>()
    });
    if rows.len() == columns.len() && !rows.is_empty() {
        return Some(vec![piece(
            rows.into_iter().zip(columns).flat_map(<[_; 2]>::from).collect(),
        )?]);
    }
    // Two kinds of gap in turn, the first of which is more than a comma.
    let in_twos = |words: &[&str]| {
        let gaps: Vec<&[&str]> = words.split(|word| cell(word).is_some()).collect();
        // The board's own number may come first, or two before a colon: `Solution 1 of 2:`.
        let is_counted = gaps.len() > 8 && gaps[2].starts_with(&[":"]) && gaps[2] != gaps[4];
        let skip = if gaps.len().is_multiple_of(2) { 1 } else { 2 * usize::from(is_counted) };
        let is_map = words.last() == Some(&"}") && gaps[skip].contains(&"{");
        let gaps @ [link, ..] = gaps.get(skip + 1..gaps.len() - 1)? else { return None };
        let links = link.iter().any(|it| is_in("= : >", it) || it.starts_with(char::is_alphabetic));
        let alternate = gaps.windows(3).all(|it| it[0] == it[2]) && gaps.get(1) != Some(link);
        (links && alternate && (gaps.len() > 4 || (is_map && link.len() == 1))).then_some(())?;
        piece(words.iter().filter_map(cell).skip(skip).collect())
    };
    // Each map in braces is a board. Two numbers before it, or one after the last, are its label.
    let has_more = |words: &[&str], than| words.iter().filter_map(cell).nth(than).is_some();
    let parts = words.split_inclusive(|word| *word == "}").filter_map(|part| {
        let is_map = part.ends_with(&["}"]);
        let open =
            part.iter().position(|it| *it == "{").filter(|&it| is_map && !has_more(&part[..it], 2));
        let is_tail = !is_map && part.len() < words.len();
        has_more(part, usize::from(is_tail)).then(|| &part[open.unwrap_or(0)..])
    });
    parts.map(in_twos).collect::<Option<Vec<_>>>().filter(|pieces| !pieces.is_empty())
}

/// The words before and after the pairs of a whole board, if they may state a size or a total.
pub fn words_around<'a>(record: &Record<'a>) -> Vec<&'a str> {
    let starts =
        record.pieces.iter().flat_map(|it| it.iter()).map(|it| (it.at - record.at) as usize);
    let (Some(first), Some(last)) = (starts.clone().min(), starts.clone().max()) else {
        return Vec::new();
    };
    let tail =
        record.text[last..].trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '-');
    let is_whole = starts.count() > 4;
    [&record.text[..first], tail]
        .into_iter()
        .filter(|it| is_whole && token::has_digits(it))
        .collect()
}

/// Parts the pairs of a line into boards, if they take the same N rows, or the same N columns,
/// again and again. Brackets around them all make them one board.
pub fn part_boards(record: &mut Record, hints: &Hints) {
    let mut data = record.pieces.iter().filter(|piece| piece.holds_data());
    let (Some(all @ Piece { kind: Kind::Pairs, .. }), None) = (data.next(), data.next()) else {
        return;
    };
    let size = |axis: usize| {
        let lines = || all.iter().skip(axis).step_by(2).map(|cell| cell.value);
        let size = 1 + lines().skip(1).position(|it| it == all[axis].value)?;
        let suits = size > 3 && 4 * size <= all.len() && hints.size.is_none_or(|it| it == size);
        let repeat = || lines().skip(size).zip(lines()).all(|it| it.0 == it.1);
        (suits && repeat() && numbers(all).all(|it| it <= size)).then_some(size)
    };
    let list = pattern!(r"[\[({]\s*[\[({<]|^[^\[({]*[\[({][^\])}]*[\])}]\W*$");
    if let Some(size) = size(0).or_else(|| size(1)).filter(|_| !list.is_match(record.text)) {
        let board = |cells: &[Cell]| Piece::new(Kind::Pairs, cells[0].at, cells.into());
        record.pieces = all.chunks(2 * size).map(board).collect();
    }
}

/// Makes a remark of the square that a search starts from, `First queen at (0, 1)`, if it stands
/// before the boards and no other pair stands alone.
pub fn pass_over_start(records: &mut [Record]) {
    let is_pair = |it: &Record| matches!(&it.pieces[..], [it] if it.len() == 2);
    let mut data = records.iter_mut().filter(|record| record.holds_data()).peekable();
    if let Some(first) = data.next().filter(|it| is_pair(it) && it.pieces[0].kind == Kind::Pairs)
        && words::has(&first.skeleton, "first start starting initial 初始 起始")
        && !words::has(&first.skeleton, "solution answer board queens [ 解")
        && data.peek().is_some()
        && data.all(|record| !is_pair(record))
    {
        first.pieces.clear();
    }
}
