//! Cuts a text into pieces, line by line: rows of cells, lists of squares, and breaks between them.
//!
//! A line is tried as data first. One that holds words gives up the data after its label, and what
//! it states. It is a remark only if it does not look like a board with a slip in it.

mod atom;
mod fen;
mod flat;
mod labelled;
mod nested;
mod prose;

use flat::Unread;
use nested::OPENERS;

use super::sheet::{Between, Cell, Kind, Piece, Sheet};
use super::{Problem, ReadError, Reader};
use crate::notation::Format;

pub(super) fn scan<'a>(text: &'a str, reader: &Reader) -> Result<Sheet<'a>, ReadError> {
    let sheet = Sheet { text, pieces: Vec::new(), cells: Vec::new(), total: None, skipped: None };
    let mut scanner = Scanner { sheet, reader: *reader, table: None };
    let mut rest = text;
    while !rest.is_empty() {
        rest = scanner.line(rest)?;
    }
    Ok(scanner.sheet)
}

/// Invariant: every `&str` that its methods take is a part of `sheet.text`.
struct Scanner<'a> {
    sheet: Sheet<'a>,
    reader: Reader,
    /// Under a header such as `queen,row,column`: which fields hold the row and the column.
    table: Option<[usize; 2]>,
}

/// How far the sheet had got, to go back to.
#[derive(Clone, Copy)]
struct Start {
    pieces: usize,
    cells: usize,
}

/// A text's first line, and the text after that line's end.
fn first_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, &text[text.len()..]))
}

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_spaced = !line.contains([',', ';', '\t', '|']);
    let fields = line.split(move |mark| ",;\t|".contains(mark) || (is_spaced && mark == ' '));
    fields.map(atom::bare).filter(move |field| !is_spaced || !field.is_empty())
}

impl<'a> Scanner<'a> {
    /// Takes in the first line, or more if brackets stay open, and gives the text that is left.
    fn line(&mut self, text: &'a str) -> Result<&'a str, ReadError> {
        let (line, rest) = first_line(text);
        let content = line.trim_matches(' ');
        // R heads a matrix with `[,1] [,2]`.
        if content.is_empty() || is_rule(content) || content.starts_with("[,1]") {
            self.push(Kind::Gap, line);
        } else if self.table_row(content)? {
            // It was a table's header, or one of its pairs.
        } else if self.reader.format == Some(Format::Fen) && matches!(content, "1" | "Q" | "q") {
            self.fen(content)?;
        } else if self.data(without_number(content)).is_ok() {
            // It was a row, a list or a whole board, with no words.
        } else if is_comment(content) {
            self.remark(content);
        } else if let Some(word) = fen_in(content) {
            self.fen(word)?;
        } else if let Some(rest) = self.brackets(text, line)? {
            return Ok(rest);
        } else {
            self.words(content)?;
        }
        Ok(rest)
    }

    /// A line that is data and nothing else.
    fn data(&mut self, line: &str) -> Result<(), Unread> {
        let start = self.mark();
        if line.ends_with(']') {
            // Each square in brackets of its own: `[ ][Q][ ][ ]`.
            let squares = line.split('[').map(|square| square.trim().trim_end_matches(']').trim());
            if squares.clone().skip(1).all(|square| square.chars().nth(1).is_none())
                && squares.clone().count() > 3
            {
                return self.row(squares, line, Between::Bars).inspect_err(|_| self.rewind(start));
            }
        }
        if let Some(bracket) = line.strip_prefix(OPENERS) {
            return Err(Unread(self.offset(bracket) - 1));
        }
        self.flat(line, false)?;
        // `python3` or `No1` alone is a word, unless it goes on from a list of squares.
        let before = self.sheet.pieces[..start.pieces].last().map(|piece| piece.kind);
        if let ([Piece { kind: Kind::Squares, .. }], [file, _]) =
            (&self.sheet.pieces[start.pieces..], &self.sheet.cells[start.cells..])
            && file.number() > Some(self.reader.size.unwrap_or(0).max(26) as u32)
            && before != Some(Kind::Squares)
        {
            self.rewind(start);
            return Err(Unread(self.offset(line)));
        }
        Ok(())
    }

    /// A header that names a row and a column, or a line under one.
    fn table_row(&mut self, line: &str) -> Result<bool, ReadError> {
        let Some(places) = self.table else { return Ok(self.table_header(line)) };
        let fields = places.map(|place| fields(line).nth(place).unwrap_or(&line[line.len()..]));
        let cells =
            fields.map(|field| Some(Cell::of_number(atom::number(field)?, self.offset(field))));
        match cells {
            _ if prose::facts(line).total.is_some() => Ok(self.table_header(line)),
            [Some(row), Some(column)] => {
                let start = self.mark();
                self.sheet.cells.extend([row, column]);
                self.close(Kind::Pair, line, start);
                Ok(true)
            }
            [None, None] => Ok(self.table_header(line)),
            // Without separators, this is as likely a title: `Solution 2`.
            _ if !line.contains([',', ';', '\t', '|']) => Ok(self.table_header(line)),
            [row, _] => {
                let field = fields[usize::from(row.is_some())];
                let problem = Problem::Unexpected { found: field.chars().take(32).collect() };
                Err(problem.at(self.sheet.text, self.offset(field)))
            }
        }
    }

    fn table_header(&mut self, line: &str) -> bool {
        if line.len() > 200 || !line.contains(char::is_alphabetic) {
            return false;
        }
        let find = |names: &[&str]| {
            fields(line).position(|field| names.iter().any(|name| field.eq_ignore_ascii_case(name)))
        };
        let is_header =
            !line.contains(|mark: char| mark.is_ascii_digit()) && fields(line).count() < 10;
        let places = find(&["row", "y", "行"]).zip(find(&["column", "col", "x", "列"]));
        self.table = places.filter(|_| is_header).map(Into::into);
        if self.table.is_some() {
            self.push(Kind::End, line);
        }
        self.table.is_some()
    }

    /// Puts breaks around the pieces since `start`, if there are several.
    fn set_apart_if_many(&mut self, start: Start) {
        if let [first, .., last] = &self.sheet.pieces[start.pieces..] {
            let [before, after] =
                [first.at, last.at].map(|at| Piece { kind: Kind::End, at, cells: 0..0 });
            self.sheet.pieces.insert(start.pieces, before);
            self.sheet.pieces.push(after);
        }
    }

    fn offset(&self, part: &str) -> u32 {
        (part.as_ptr().addr() - self.sheet.text.as_ptr().addr()) as u32
    }

    fn mark(&self) -> Start {
        Start { pieces: self.sheet.pieces.len(), cells: self.sheet.cells.len() }
    }

    fn rewind(&mut self, start: Start) {
        self.sheet.pieces.truncate(start.pieces);
        self.sheet.cells.truncate(start.cells);
    }

    fn push_numbers(&mut self, numbers: impl IntoIterator<Item = u64>, at: u32) {
        self.sheet.cells.extend(numbers.into_iter().map(|number| Cell::of_number(number, at)));
    }

    /// Makes a piece of the cells since `start`.
    fn close(&mut self, kind: Kind, text: &str, start: Start) {
        let at = self.offset(text.trim_start_matches([' ', '\n']));
        let cells = start.cells as u32..self.sheet.cells.len() as u32;
        self.sheet.pieces.push(Piece { kind, at, cells });
    }

    fn push(&mut self, kind: Kind, text: &str) {
        self.close(kind, text, self.mark());
    }
}

/// Whether a line is a rule that no row could be: `+---+`, `|:-:|`, `=====`, `├───┤`.
fn is_rule(line: &str) -> bool {
    let is_box = |mark: char| ('─'..='╿').contains(&mark);
    line.chars().all(|mark| "-+=_~*#<>:|. \t".contains(mark) || is_box(mark))
        && (line.contains(['=', '~', '<', '>', ':'])
            || (line.contains(is_box) && !line.contains(['*', '#', '.']))
            || (line.contains("--") && line.contains(['+', '|']) && !line.contains(['*', '#']))
            || line.starts_with("+-+"))
}

fn is_comment(line: &str) -> bool {
    let remark =
        line.strip_prefix("//").or(line.strip_prefix("```")).or(line.strip_prefix(['%', '$']));
    remark.is_some()
        || line.strip_prefix("# ").is_some_and(|text| !text.to_lowercase().starts_with("solution"))
}

/// A line without the number in front of it: `3:`, `3.`, `3)`, `(3)`, `#3`, or R's `[3,]`.
fn without_number(line: &str) -> &str {
    let opened = line.strip_prefix(['#', '(', '[']);
    let number = opened.unwrap_or(line);
    let after = number.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let rest = [":", ")", ",]", "]", ". "].iter().find_map(|end| after.strip_prefix(end));
    let rest = rest.or(after.strip_prefix(' ').filter(|_| line.starts_with('#')));
    let Some(rest) = rest.filter(|_| after.len() < number.len()) else { return line };
    let rest = rest.trim_start_matches(' ');
    // `0. 1. 0.` is a row of floats, `12:30` a time, and `# 1 . .` or `[1][0][0]` a row of squares.
    let first = rest.split([' ', '\t']).next().unwrap_or_default();
    let is_float = after.starts_with('.') && first.ends_with('.') && atom::number(first).is_some();
    let is_time = after.starts_with(':') && first.len() == 2 && after[1..].starts_with(first);
    if rest.is_empty() || is_float || is_time || rest.starts_with('[') { line } else { rest }
}

fn fen_in(line: &str) -> Option<&str> {
    let words = line.split([' ', '\t', '"', '\'', ',', ';', ':', '=']);
    let mut fens = words.filter(|word| fen::is_fen(word));
    fens.next().filter(|_| !line.starts_with('{') && fens.next().is_none())
}
