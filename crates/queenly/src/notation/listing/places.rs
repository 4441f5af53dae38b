//! Queens whose row and column stand among words: `x[1]=2`, `row 1, column 2`, or in a table.

use super::line::{self, Record};
use crate::notation::words::{self, is_in};
use crate::notation::{Cell, Kind, Piece, Problem, Result, count, error::quoted, offset, token};

/// The pairs of a line, if its words name rows and columns, or its numbers go in twos.
pub fn among_words(text: &str, at: u32) -> Option<Vec<Piece>> {
    let (words, cell) = (words::split(text), |it: &&str| token::cell(it, at + offset(text, it)));
    let piece = |it: Vec<Cell>| Some(Piece::new(Kind::Pairs, it.iter().map(|it| it.at).min()?, it));
    // In Chinese the number may come before its name: `第1行`.
    let name = usize::from(text.contains('第'));
    let bare: Vec<&str> = words.iter().copied().filter(|word| !["=", ":"].contains(word)).collect();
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
    // Each map in braces is a board.
    let parts = words.split_inclusive(|word| *word == "}");
    let parts = parts.filter(|part| part.iter().any(|word| cell(word).is_some()));
    parts.map(in_twos).collect::<Option<Vec<_>>>().filter(|pieces| !pieces.is_empty())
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

/// Whether a text starts with one name whose numbers count, `row1,row2,row3,row4`, over a line of
/// numbers. Names that could be a board's squares are left to the listing's shape.
pub fn starts_with_header(text: &str) -> bool {
    let mut lines = text[..text.floor_char_boundary(4096)].lines();
    let words = words::split(lines.next().unwrap_or_default());
    let gaps = Vec::from_iter(words.split(|word| words::is_number(word)));
    let Some(names @ [name, _, _, ..]) = gaps.get(1..gaps.len() - 1) else { return false };
    let numbers = words.iter().filter_map(|word| words::integer(word));
    let counted = |first| first..=first + names.len() as u128;
    let counts = |it| numbers.clone().eq(counted(it)) || numbers.clone().rev().eq(counted(it));
    let is_file = name.last().is_some_and(|it| pattern!("^[a-pA-P]$").is_match(it));
    let is_name = !is_file && name.concat().contains(char::is_alphabetic);
    let next = lines.find(|it| !it.is_empty() && !line::is_rule(it)).unwrap_or_default();
    let fields = next.split([',', ';', '\t', '|', ' ', '"']);
    let is_table = count(fields, |field| !token::digits(field).is_empty()) > 1;
    is_name && is_table && names.iter().all(|it| it == name) && (counts(0) || counts(1))
}

/// The pair of a line under a header such as `queen,row,column`, or the end of a board if it is
/// such a header. `table` says which fields hold the row and the column.
pub fn in_table(table: &mut Option<[usize; 2]>, line: &str, at: u32) -> Result<Option<Piece>> {
    // Most lines are rows of grids, which these letters of "row" and "y" rule out quickly.
    if line.len() > 200 || (table.is_none() && !line.contains(['w', 'W', 'y', 'Y', '行'])) {
        return Ok(None);
    }
    let is_spaced = !line.contains([',', ';', '\t', '|']);
    let fields = line.split(|mark| ",;\t|".contains(mark) || (is_spaced && mark == ' '));
    let fields = fields.map(|field| field.trim_matches([' ', '"']));
    let fields: Vec<&str> = fields.filter(|field| !is_spaced || !field.is_empty()).collect();
    let is_total = fields.iter().any(|field| words::has(field, "total count solutions 总 共"));
    if let Some(places) = table.filter(|_| !is_total) {
        let pair = places.map(|place| fields.get(place).copied().unwrap_or(&line[line.len()..]));
        let cells = pair.map(|field| token::cell(field, at + offset(line, field)));
        let odd = pair[usize::from(cells[0].is_some())];
        match cells {
            [Some(y), Some(x)] => return Ok(Some(Piece::new(Kind::Pairs, at, vec![y, x]))),
            // Without separators, half a pair is as likely a title: `Solution 2`.
            [row, column] if !is_spaced && row.or(column).is_some() => {
                return Err(Problem::Unexpected { found: quoted(odd) }.at(at + offset(line, odd)));
            }
            _ if !line.contains(char::is_alphabetic) => return Ok(None),
            _ => {}
        }
    }
    let is_header = fields.len() < 10 && !line.contains(|mark: char| mark.is_ascii_digit());
    let find = |names| fields.iter().position(|field| is_header && is_in(names, field));
    *table = find("row y 行").zip(find("column col x 列")).map(Into::into);
    Ok(table.map(|_| Piece::bare(Kind::End, at)))
}
