//! Spreadsheets, saved with commas, semicolons or tabs. A record becomes the tokens of a line.

use std::io::Cursor;

use csv::{Position, ReaderBuilder, StringRecord};

use crate::notation::{Cell, Hints, Is, Token, count, offset, token};

type Reader<'a> = csv::Reader<Cursor<&'a str>>;

pub struct Sheet<'a>(Reader<'a>, &'a str);

fn reader(text: &str, delimiter: u8) -> Reader<'_> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(Cursor::new(text))
}

/// The text as a sheet, if most of its first records have several fields of one cell or none.
pub fn open(text: &str) -> Option<Sheet<'_>> {
    const OPEN: [char; 3] = ['[', '(', '{'];
    let head = &text[..text.floor_char_boundary(1 << 16)];
    // Commas within brackets are a program's list, not a sheet's.
    let is_list = head.lines().any(|it| it.starts_with(OPEN) || it.trim_end().ends_with(OPEN));
    let opens = |field: &str| token::depth(field) > 0;
    let is_cell = |field: &str| !field.trim().contains(|it| " [](){}<>|/\n".contains(it));
    let is_row = |record: &StringRecord| count(record, is_cell) > 1 && count(record, opens) == 0;
    let suits = |&&delimiter: &&u8| {
        let records: Vec<_> = reader(head, delimiter).into_records().take(100).flatten().collect();
        records.len() > 1 && 2 * count(&records, is_row) > records.len()
    };
    let mut delimiters = b";\t,".iter().filter(|it| !is_list && head.as_bytes().contains(it));
    delimiters.find(suits).map(|&delimiter| Sheet::new(text, delimiter))
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Sheet<'a> {
        Sheet(reader(text, delimiter), text)
    }

    /// The record that starts at `start`, and its fields, as they stand in the text.
    pub fn fields(&mut self, start: u32) -> Option<(&'a str, Vec<&'a str>)> {
        let (Sheet(reader, text), mut fields) = (self, StringRecord::new());
        reader.seek(Position::new().set_byte(start.into()).clone()).ok()?;
        reader.read_record(&mut fields).ok()?.then_some(())?;
        let line = text.get(start as usize..reader.position().byte() as usize)?;
        let line = line.strip_suffix('\n').unwrap_or(line);
        let raw = |rest: &mut &'a str, field: &str| {
            // A field may be in quotes, with its own quotes doubled.
            let quotes = if rest.starts_with('"') { 2 + field.matches('"').count() } else { 0 };
            let (raw, after) = rest.split_at(rest.floor_char_boundary(field.len() + quotes));
            *rest = &after[after.ceil_char_boundary(1)..];
            Some(raw)
        };
        Some((line, fields.iter().scan(line, raw).collect()))
    }

    /// As [`Sheet::fields`], but a list in brackets is one field, though it has no quotes.
    pub fn values(&mut self, start: u32) -> Option<(&'a str, Vec<&'a str>)> {
        let ((line, fields), mut depth) = (self.fields(start)?, 0);
        let values = fields.split_inclusive(|field| {
            depth += if field.starts_with('"') { 0 } else { token::depth(field) };
            depth <= 0
        });
        let end = |field: &str| offset(line, field) as usize + field.len();
        let join = |it: &[&str]| &line[offset(line, it[0]) as usize..end(it[it.len() - 1])];
        Some((line, values.map(join).collect()))
    }

    /// The record that starts at `start`, and its tokens.
    pub fn next(&mut self, start: u32, hints: &Hints) -> Option<(&'a str, Vec<Token<'a>>)> {
        let ((line, fields), text, mut tokens) = (self.fields(start)?, self.1, Vec::new());
        let bare = |field: &'a str| field.trim_matches('"');
        let whole = |it| token::number(bare(it).trim().trim_end_matches('0').strip_suffix(',')?);
        let has_decimal_commas = fields.iter().all(|it| bare(it).is_empty() || whole(it).is_some());
        let token = |is, text, cell| Token { is, text, cell };
        for (index, &raw) in fields.iter().enumerate() {
            let after = &line[offset(line, raw) as usize + raw.len()..];
            let (at, end) = (offset(text, raw), Cell::of_mark(';', offset(text, after)));
            let own = match whole(raw).filter(|_| has_decimal_commas) {
                Some(number) => vec![token(Is::Number, raw, Cell::of_number(number, at))],
                None => token::cut(raw, at, hints),
            };
            // A remark in a later column is none of the row's, even if it starts with a number.
            // But words may follow the last column of a list: `2,4,1,3 ok`.
            let has_words = own.iter().any(|token| token.is == Is::Word && token.text != "and");
            let is_remark = has_words && index > 0 && !ends_list(&tokens, index, &own[0]);
            tokens.extend(is_remark.then(|| token(Is::Word, "", Cell::of_mark(' ', at))));
            tokens.extend(own);
            let gap = &after[..after.ceil_char_boundary(1)];
            tokens.extend((!gap.is_empty()).then(|| token(Is::Separator, gap, end)));
        }
        Some((line, token::settle(tokens, hints)))
    }
}

/// Whether the tokens of some fields are a list of columns, of which `next` could be one more.
fn ends_list(tokens: &[Token], fields: usize, next: &Token) -> bool {
    let numbers = tokens.iter().filter_map(|token| token.cell.number());
    let is_list = numbers.clone().count() >= fields.max(3) && count(numbers, |it| it == 0) < 2;
    is_list && next.cell.number().is_some_and(|column| column <= fields + 1)
}
