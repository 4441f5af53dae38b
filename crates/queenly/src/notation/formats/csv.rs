//! Spreadsheets, saved with commas, semicolons or tabs. A record becomes the tokens of a line.

use crate::notation::hints::Hints;
use crate::notation::record::{Cell, offset};
use crate::notation::token::{self, Kind, Source, Token};

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The delimiter, if most of the first records have several fields of one cell or none.
pub fn delimiter(text: &str) -> Option<u8> {
    let head = &text[..text.floor_char_boundary(1 << 16)];
    [b';', b'\t', b','].into_iter().filter(|&it| head.contains(char::from(it))).find(|&delimiter| {
        let records: Vec<_> = reader(head, delimiter).into_records().take(100).flatten().collect();
        let is_cell =
            |field: &&str| !field.trim().contains([' ', '[', ']', '(', ')', '{', '}', '|', '\n']);
        let is_row = |record: &&csv::StringRecord| {
            // Commas within brackets are a program's list, not a sheet's.
            let opens = |field: &str| {
                field.matches(['[', '(', '{']).count() > field.matches([']', ')', '}']).count()
            };
            record.iter().filter(is_cell).count() > 1 && !record.iter().any(opens)
        };
        // A bracket that spans lines is a program's list, not a sheet.
        let is_list = head.lines().any(|line| {
            line.trim_end().ends_with(['[', '(', '{']) || line.starts_with(['[', '(', '{'])
        });
        !is_list && records.len() > 1 && 2 * records.iter().filter(is_row).count() > records.len()
    })
}

/// Each record's text with its tokens, and each blank line with none.
pub fn records<'a>(
    text: &'a str,
    delimiter: u8,
    hints: &'a Hints,
) -> impl Iterator<Item = (&'a str, Vec<Token>)> {
    let (mut reader, mut fields, mut start) =
        (reader(text, delimiter), csv::StringRecord::new(), 0);
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        if rest.starts_with('\n') {
            start += 1;
            return Some((&rest[..0], Vec::new()));
        }
        // A text in memory, with rows of any length, gives no error.
        reader.read_record(&mut fields).ok()?.then_some(())?;
        let line = &text[std::mem::replace(&mut start, reader.position().byte() as usize)..start];
        let line = line.strip_suffix('\n').unwrap_or(line);
        let source = Source { text: line, at: offset(text, line), hints };
        Some((line, tokens(source, &fields)))
    })
}

fn tokens<'a>(line: Source<'a>, fields: &csv::StringRecord) -> Vec<Token> {
    let whole = |field: &str| token::number(field.trim().trim_end_matches('0').strip_suffix(',')?);
    let has_decimal_commas = fields.iter().all(|field| field.is_empty() || whole(field).is_some());
    let (mut tokens, mut at) = (Vec::new(), line.at);
    for (index, field) in fields.iter().enumerate() {
        let rest = &line.text[(at - line.at) as usize..];
        // As it stands in the text: in quotes, with its own quotes doubled.
        let quotes = if rest.starts_with('"') { 2 + field.matches('"').count() } else { 0 };
        let raw = &rest[..rest.floor_char_boundary(field.len() + quotes)];
        let (first, end) = (tokens.len(), at + raw.len() as u32);
        match whole(field).filter(|_| has_decimal_commas) {
            Some(number) => {
                tokens.push(Token { kind: Kind::Cell(Cell::of_number(number, at)), at, end })
            }
            None => Source { text: raw, at, ..line }.cut(&mut tokens),
        }
        // A remark in a later column is none of the row's, even if it starts with a number.
        if index > 0 && tokens[first..].iter().any(|token| token.kind == Kind::Word) {
            tokens.insert(first, Token { kind: Kind::Word, at, end: at });
        }
        at = end + rest[raw.len()..].chars().next().map_or(0, char::len_utf8) as u32;
        if index + 1 < fields.len() {
            tokens.push(Token { kind: Kind::Separator(b';'), at: end, end: at });
        }
    }
    line.settle(&mut tokens);
    tokens
}
