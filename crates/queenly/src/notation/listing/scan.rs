//! Cuts a text into records, giving each to the first parser that it suits.

use super::line;
use super::places::Table;
use crate::notation::error::{MAX_DEPTH, Misfit, Problem};
use crate::notation::format::Format;
use crate::notation::formats::{csplib, csv, fen, json};
use crate::notation::hints::Hints;
use crate::notation::record::{Kind, Piece, Record, offset};
use crate::notation::row;
use crate::notation::token::{self, Kind as Is, Source, Token};

pub type Records<'a> = Box<dyn Iterator<Item = Result<Record<'a>, Misfit>> + 'a>;

pub fn records<'a>(text: &'a str, hints: &'a Hints) -> Records<'a> {
    let mut scanner = Scanner { text, hints, rest: text, table: Table::default() };
    if csplib::is_param(text) {
        let record = csplib::read(text).map(|piece| Record::new(text, 0, vec![piece]));
        Box::new([record].into_iter())
    } else if let Some(delimiter) = csv::delimiter(text) {
        let records = csv::records(text, delimiter, hints);
        Box::new(records.map(move |(line, tokens)| match scanner.simple(line)? {
            Some(record) => Ok(record),
            None => line::record(scanner.source(line), tokens),
        }))
    } else {
        Box::new(std::iter::from_fn(move || (!scanner.rest.is_empty()).then(|| scanner.next())))
    }
}

/// Invariant: every `&str` that it holds or takes is a part of `text`.
struct Scanner<'a> {
    text: &'a str,
    hints: &'a Hints,
    rest: &'a str,
    table: Table,
}

fn first_line(text: &str) -> &str {
    &text[..text.find('\n').unwrap_or(text.len())]
}

impl<'a> Scanner<'a> {
    fn source(&self, text: &'a str) -> Source<'a> {
        Source { text, at: offset(self.text, text), hints: self.hints }
    }

    /// The next `length` bytes. The line's end after them is passed too.
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        let blanks = rest.trim_start_matches([' ', '\t', ',', ';']);
        self.rest =
            blanks.strip_prefix('\n').unwrap_or(if blanks.is_empty() { blanks } else { rest });
        taken
    }

    fn next(&mut self) -> Result<Record<'a>, Misfit> {
        let line = first_line(self.rest);
        if let Some(record) = self.simple(line)? {
            self.take(line.len());
            return Ok(record);
        }
        if let Some(record) = self.prompt(line) {
            return Ok(record);
        }
        if let Some(record) = self.json(line)? {
            return Ok(record);
        }
        let length = self.extent(line)?;
        let text = self.take(length);
        let source = self.source(text);
        line::record(source, source.tokens())
    }

    /// A line that needs no tokens: a blank, a rule, a row of a table, or a plain list.
    fn simple(&mut self, line: &'a str) -> Result<Option<Record<'a>>, Misfit> {
        let content = line.trim_matches(' ');
        let mut record = Record::new(content, offset(self.text, content), Vec::new());
        let piece = if content.is_empty() || line::is_rule(content) {
            Some(Piece::bare(Kind::Gap, record.at))
        } else if content
            .split_once('-')
            .is_some_and(|range| token::is_digits(range.0) && token::is_digits(range.1))
            && content == self.text.trim()
        {
            // A range of sizes, mistyped.
            Some(Piece::bare(Kind::End, record.at))
        } else if self.hints.format == Some(Format::Fen) && matches!(content, "1" | "Q" | "q") {
            Some(fen::read(content, record.at)?)
        } else {
            self.table.row(&record)?.or_else(|| row::plain(content, record.at))
        };
        record.pieces.extend(piece);
        Ok(Some(record).filter(|record| !record.pieces.is_empty()))
    }

    /// A prompt. What follows it is the size that was typed or, from a pipe, the next line.
    fn prompt(&mut self, line: &'a str) -> Option<Record<'a>> {
        let (prompt, answer) =
            line.split_at(line.bytes().take(200).position(|mark| b":?".contains(&mark))? + 1);
        let lowercase = prompt.to_lowercase();
        if !["enter ", "input", "how many", "输入"].iter().any(|word| lowercase.contains(word)) {
            return None;
        }
        let typed = token::number(answer.trim())
            .filter(|_| !answer.trim().starts_with('0'))
            .map(|size| size as usize);
        let size =
            typed.filter(|&size| self.hints.size.is_none_or(|told| told == size && size > 1));
        let is_done = size.is_some() || answer.trim().is_empty();
        let text = self.take(if is_done { line.len() } else { prompt.len() });
        let at = offset(self.text, text);
        Some(Record::new(text, at, vec![Piece::bare(size.map_or(Kind::End, Kind::Size), at)]))
    }

    /// A line that starts with JSON, or that holds an object with quoted keys.
    fn json(&mut self, line: &'a str) -> Result<Option<Record<'a>>, Misfit> {
        let Some(start) = line.find(['[', '{']) else { return Ok(None) };
        let (label, source) = (&line[..start], self.source(&self.rest[start..]));
        let opened = source.text.trim_start_matches(['[', ' ', '\t', '\n']).strip_prefix('{');
        let key = opened.and_then(|rest| rest.trim_start().strip_prefix(['"', '\'']));
        let has_keys = key
            .and_then(|key| key.split_once(['"', '\'']))
            .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'));
        if !has_keys && !label.trim().is_empty() {
            return Ok(None);
        }
        let respelled;
        let value = match json::value(source) {
            // `[1] 2 4 1 3` is a numbered line.
            Ok(value)
                if has_keys
                    || first_line(&source.text[value.text.len()..])
                        .trim_matches([' ', '\t', ','])
                        .is_empty() =>
            {
                value
            }
            Err(_) if has_keys || line.contains("\\u") => {
                respelled = json::respelled(source.text, source.at)?;
                json::value(Source { text: &respelled, ..source })?
            }
            _ => return Ok(None),
        };
        let text = self.take(start + value.text.len());
        let pieces = json::pieces(value, source)?;
        let words = Vec::from_iter(Some(label).filter(|label| !label.trim().is_empty()));
        Ok(Some(Record { label, words, ..Record::new(text, offset(self.text, text), pieces) }))
    }

    /// The length of a line, and of those that follow it while a bracket of values stays open.
    fn extent(&self, line: &'a str) -> Result<usize, Misfit> {
        let (mut open, mut length, mut line): (Vec<u32>, _, _) = (Vec::new(), line.len(), line);
        let count = |marks: &[u8]| line.bytes().filter(|mark| marks.contains(mark)).count();
        if count(b"[({") == count(b"])}") && count(b"[({") < MAX_DEPTH {
            return Ok(length);
        }
        let (mut has_values, mut has_words) = (false, false);
        loop {
            let tokens = self.source(line).tokens();
            for (index, &Token { kind, at, end }) in tokens.iter().enumerate() {
                // The name of a type or of a setting, as in `array([…], dtype=int8)`.
                let is_name = |next: &Token| {
                    (next.kind == Is::Open && next.at == end) || next.kind == Is::Colon
                };
                match kind {
                    Is::Open if open.len() == MAX_DEPTH => {
                        return Err(Misfit::new(Problem::TooDeep, at));
                    }
                    Is::Open => open.push(at),
                    Is::Close => drop(open.pop()),
                    Is::Word => {
                        has_words |= !tokens.get(index + 1).is_some_and(is_name) && !open.is_empty()
                    }
                    _ => has_values |= tokens[index].is_value() && !open.is_empty(),
                }
                (has_values, has_words) =
                    (has_values && !open.is_empty(), has_words && !open.is_empty());
            }
            let is_first = length == line.len();
            let is_remark =
                is_first && (has_words || (!has_values && line.trim_end().ends_with(":(")));
            match open.last() {
                Some(&at) if !is_remark && (has_words || length == self.rest.len()) => {
                    return Err(Misfit::new(Problem::Unclosed, at));
                }
                Some(_) if !is_remark => line = first_line(&self.rest[length + 1..]),
                _ => return Ok(length),
            }
            length += 1 + line.len();
        }
    }
}
