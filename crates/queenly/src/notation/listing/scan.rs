//! Cuts a text into records, giving each to the first parser that it suits.

use super::line::{self, Record};
use super::table::{self, Table};
use super::{banners, joins, prompts::Prompts, prose, prose::Fact, prose::Prose};
use crate::notation::error::MAX_DEPTH;
use crate::notation::formats::{csplib, csv, fen, json};
use crate::notation::{Claim, Format, Hints, Is, Kind, Piece, Problem, Result, Token};
use crate::notation::{count, cut_short, offset, row, token, words};

pub fn records<'a>(text: &'a str, hints: &'a Hints) -> impl Iterator<Item = Result<Record<'a>>> {
    let mut scanner = Scanner {
        text,
        hints,
        rest: text,
        later: Vec::new(),
        prompts: Prompts::of(text, hints),
        banner_end: 0,
        sheet: csv::open(text),
        header: None,
        table: None,
        size: None,
        pairs: None,
    };
    let mut prose = Prose::default();
    let records = std::iter::from_fn(move || {
        while scanner.rest.is_empty() {
            scanner.rest = scanner.later.pop()?;
        }
        Some(scanner.next())
    });
    records.map(move |record| Ok(describe(record?, &mut prose)))
}

/// Adds what a record's words say, and its figure.
fn describe<'a>(mut record: Record<'a>, prose: &mut Prose) -> Record<'a> {
    let (text, mut data) = (record.text, record.pieces.iter().filter(|piece| piece.holds_data()));
    let digits = |at: u32| text.get((at - record.at) as usize..).map(token::digits);
    record.figure = match (data.next(), data.next()) {
        (Some(piece), None) if piece.kind == Kind::Number => {
            digits(piece.at).filter(|it| !it.is_empty())
        }
        // A row of a matrix after its own number: `2 0100`.
        (Some(row), None) if row.numbers_of_two() == 2 => digits(row[1].at)
            .filter(|it| token::is_bits(it) && it.len() >= row[0].value.max(4) as usize),
        _ => None,
    };
    if !record.words.is_empty() || !record.label.is_empty() {
        let words = Vec::from_iter(record.words.iter().map(|it| words::split(it))).join(&",");
        (record.facts, record.skeleton) = (prose.facts(&words), line::skeleton(text));
        // A long number after a colon and with no unit, or else one at either end.
        let has_unit = |index: usize| words.get(index + 1).is_some_and(|it| prose::is_unit(it));
        let long = (1..words.len()).filter(|&it| {
            matches!(words[it - 1], ":" | "=") && words[it].len() > 3 && !has_unit(it)
        });
        let framed = words.iter().rfind(|it| !")]}>|*".contains(**it)).filter(|it| it.len() > 3);
        let ends =
            [words.iter().rfind(|&&it| it != "."), framed, words.first().filter(|it| it.len() > 4)];
        let mut figures = long.map(|it| words[it]).chain(ends.into_iter().flatten().copied());
        if let Some(figure) =
            figures.find(|it| words::integer(it).is_some() && is_free(&record, it))
        {
            record.label = line::skeleton(&text[..offset(text, figure) as usize]);
            record.figure = Some(figure);
        }
    }
    record
}

/// Whether a line's number could be a board. The line may state nothing but a size that is the
/// number's length, `N = 4: 2413`, or what may as well be a count: `sol = 2413`.
fn is_free(record: &Record, number: &str) -> bool {
    let size = (Claim::Size, Some(number.len() as u128));
    let line = pattern!(r"^( (n|x|queens|solution|0|\W))* [:=] 0$");
    let is_size = |it: &Fact| (it.claim, it.number) == size && line.is_match(&record.skeleton);
    let is_sol = || number.len() > 1 && matches!(record.skeleton.as_str(), " sol = 0" | " sol : 0");
    !record.holds_data()
        && record.facts.iter().all(|it| (number.len() > 3 && is_size(it)) || is_sol())
}

/// Invariant: every `&str` that it holds or takes is a part of `text`.
struct Scanner<'a> {
    text: &'a str,
    hints: &'a Hints,
    rest: &'a str,
    /// What follows `rest` where a line is cut into several, last first.
    later: Vec<&'a str>,
    prompts: Prompts<'a>,
    banner_end: usize,
    sheet: Option<csv::Sheet<'a>>,
    /// The last header with numbered names, the table that is open, and the size that it stated last.
    header: Option<&'a str>,
    table: Option<Table<'a>>,
    size: Option<usize>,
    pairs: Option<[usize; 2]>,
}

fn first_line(text: &str) -> &str {
    &text[..text.find('\n').unwrap_or(text.len())]
}

/// A text less the time that a log writes before each line's words or values.
fn after_time_stamp(text: &str) -> &str {
    let stamp = pattern!(
        r"^(\[?(\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d([.,]\d{3,})?Z?\]? +)([^\s\d]|\d+[^\s\d]|\d+ +\S)"
    );
    // Most lines are ruled out by their first bytes, with no search.
    let may_be_stamp = token::digits(text.strip_prefix('[').unwrap_or(text)).len() > 1
        && text.bytes().take(16).any(|byte| byte == b':');
    &text[may_be_stamp.then(|| stamp.captures(text)).flatten().map_or(0, |found| found[1].len())..]
}

impl<'a> Scanner<'a> {
    /// A record of the next `length` bytes. The line's end after them is passed too.
    fn take(&mut self, length: usize, pieces: Vec<Piece>) -> Record<'a> {
        let (text, rest) = self.rest.split_at(length);
        let end = rest.trim_start_matches([' ', '\t', ',', ';']);
        self.rest = end.strip_prefix('\n').unwrap_or(if end.is_empty() { end } else { rest });
        Record { text, at: offset(self.text, text), pieces, ..Record::default() }
    }

    fn next(&mut self) -> Result<Record<'a>> {
        self.rest = after_time_stamp(self.rest);
        let (line, at, hints) = (first_line(self.rest), offset(self.text, self.rest), self.hints);
        let (before, after) = (&self.text[..at as usize], &self.rest[line.len()..]);
        if at == 0 && csplib::is_param(self.text) {
            return Ok(self.take(self.text.len(), vec![csplib::read(self.text)?]));
        } else if self.table.is_none()
            && let Some(end) = joins::find(before, line, after)
        {
            return self.next_of_parts(&[&line[..end]], &self.rest[end..]);
        } else if self.table.is_none()
            && let Some(prints) = joins::repeats(line)
        {
            return self.next_of_parts(&prints, after.strip_prefix('\n').unwrap_or(after));
        } else if self.is_in_banner(at as usize) {
            return Ok(self.take(line.len(), vec![Piece::bare(Kind::Gap, at)]));
        } else if let Some((length, kind)) =
            self.prompts.read(line, self.rest, self.rest.len() == self.text.len())
        {
            return Ok(self.take(length, vec![Piece::bare(kind, at)]));
        } else if let Some(record) = self.table(line)? {
            return Ok(record);
        } else if banners::is_lone_title(before, line, after) {
            return Ok(Record { words: vec![line], ..self.take(line.len(), Vec::new()) });
        } else if banners::is_ellipsis(before, line, after) {
            return Ok(self.take(line.len(), vec![Piece::bare(Kind::Gap, at)]));
        }
        // A sheet's fields would run past the end of a line's part.
        let sheet = self.sheet.as_mut().filter(|_| !line.is_empty() && self.later.is_empty());
        let fields = sheet.and_then(|sheet| sheet.next(at, hints));
        let line = fields.as_ref().map_or(line, |fields| fields.0);
        if let Some(piece) = self.simple(line.trim_matches(' '))? {
            return Ok(self.take(line.len(), vec![piece]));
        }
        let (line, tokens) = match fields {
            Some(fields) => fields,
            None => match self.json(line)? {
                Some(record) => return Ok(record),
                None => self.extent(line).map(|line| (line, token::read(line, at, hints)))?,
            },
        };
        let mut record = self.take(line.len(), Vec::new());
        line::read(&mut record, tokens, hints).map(|()| record)
    }

    /// Reads each part of a line as a line of its own, and then goes on with `after`.
    fn next_of_parts(&mut self, parts: &[&'a str], after: &'a str) -> Result<Record<'a>> {
        self.later.push(after);
        self.later.extend(parts[1..].iter().rev());
        self.rest = parts[0];
        self.next()
    }

    fn is_in_banner(&mut self, at: usize) -> bool {
        if (self.banner_end..banners::REACH).contains(&at) {
            self.banner_end = at + banners::length(self.rest);
        }
        at < self.banner_end
    }

    /// A table's header, or the part of one of its lines that the header names for boards.
    fn table(&mut self, line: &'a str) -> Result<Option<Record<'a>>> {
        let at = offset(self.text, line);
        let is_early = (at as usize) < table::REACH;
        let is_numbered =
            self.header == Some(line) || (is_early && table::is_numbered(self.text, line));
        let may_open = is_numbered || (is_early && self.table.is_none());
        let table = may_open.then(|| Table::open(self.text, line, is_numbered)).flatten();
        if is_numbered || table.is_some() {
            (self.header, self.table) = (is_numbered.then_some(line), table);
            return Ok(Some(self.take(line.len(), vec![Piece::bare(Kind::End, at)])));
        }
        let table = self.table.as_mut().filter(|_| !line::is_rule(line));
        let Some(table::Line { text, body, size }) = table.map_or(Ok(None), |it| it.line(at))?
        else {
            return Ok(None);
        };
        // A new size is a record of its own, and the line is then read again.
        if let Some(size) = size.filter(|&size| self.size.replace(size) != Some(size)) {
            return Ok(Some(self.take(0, vec![Piece::bare(Kind::Size(size), at)])));
        } else if !text.contains(char::is_alphanumeric) && body.trim().is_empty() {
            return Ok(Some(self.take(text.len(), vec![Piece::bare(Kind::Gap, at)])));
        }
        let at = offset(self.text, body);
        let mut record = Record { text: body, at, ..self.take(text.len(), Vec::new()) };
        line::read(&mut record, token::read(body, at, self.hints), self.hints)?;
        cut_short(table::lacks_board(&record, size).then_some(at))?;
        Ok(Some(record))
    }

    /// A line that needs no tokens: a blank, a rule, a row of a table, or a plain list.
    fn simple(&mut self, line: &'a str) -> Result<Option<Piece>> {
        let at = offset(self.text, line);
        if line.is_empty() || line::is_rule(line) {
            Ok(Some(Piece::bare(Kind::Gap, at)))
        } else if self.text.len() < 30 && pattern!(r"^\s*\d+-\d+\s*$").is_match(self.text) {
            // A range of sizes, mistyped.
            Ok(Some(Piece::bare(Kind::End, at)))
        } else if self.hints.format == Some(Format::Fen) && matches!(line, "1" | "Q" | "q") {
            fen::read(line, at).map(Some)
        } else {
            Ok(table::pair(&mut self.pairs, line, at)?.or_else(|| row::plain(line, at)))
        }
    }

    /// A line that is a JSON array, or that holds an object with quoted keys.
    fn json(&mut self, line: &'a str) -> Result<Option<Record<'a>>> {
        let Some(start) = line.find(['[', '{']) else { return Ok(None) };
        let (label, text) = self.rest.split_at(start);
        let object = text.trim_start_matches(['[', ' ', '\t', '\n']).strip_prefix('{');
        // Its keys are in quotes, or are sizes: `{2: [], 3: [], 4: […]}`.
        let keys = pattern!(
            r#"^\s*(["'][^"']*["']\s*:|(1: \[0\], )?[1-3]: (\[[\[\]]|None, [34]: [N\[]))"#
        );
        let has_keys = object.is_some_and(|it| keys.is_match(it));
        // `[1] 2 4 1 3` is a numbered line.
        let is_all = |it: &str| first_line(&text[it.len()..]).chars().all(|it| " \t,".contains(it));
        let is_bare = label.trim().is_empty();
        let (at, words) = (offset(self.text, text), Vec::from_iter((!is_bare).then_some(label)));
        if is_bare
            && !has_keys
            && text.starts_with('[')
            && let Some(array) = json::array(text).ok().filter(|it| is_all(it))
        {
            let pieces = json::read_array(array, at, self.hints)?;
            return Ok(Some(self.take(start + array.len(), pieces)));
        } else if !(has_keys || is_bare && line.contains("\\u")) {
            return Ok(None);
        }
        let ((length, pieces), label) = (json::read(text, at, self.hints)?, line::skeleton(label));
        Ok(Some(Record { label, words, ..self.take(start + length, pieces) }))
    }

    /// A line, and those that follow it while a bracket of values stays open.
    fn extent(&self, first: &'a str) -> Result<&'a str> {
        let [opened, closed] = [b"[({", b"])}"].map(|of| count(first.bytes(), |b| of.contains(&b)));
        if opened == closed && opened < MAX_DEPTH {
            return Ok(first);
        }
        let (mut open, mut has_words) = (Vec::new(), false);
        for line in self.rest.split('\n') {
            let tokens = token::read(line, offset(self.text, line), self.hints);
            for (index, &Token { is, text, cell }) in tokens.iter().enumerate() {
                // The name of a type or of a setting, as in `array([…], dtype=int8)`, is no remark.
                let call = (Is::Open, cell.at + text.len() as u32);
                let follows_name = |it: &Token| it.is == Is::Colon || (it.is, it.cell.at) == call;
                let is_name = tokens.get(index + 1).is_some_and(follows_name);
                match is {
                    Is::Open if open.len() == MAX_DEPTH => return Err(Problem::TooDeep.at(cell.at)),
                    Is::Open => open.push(cell.at),
                    Is::Close => drop(open.pop()),
                    _ => has_words |= is == Is::Word && !is_name,
                }
                has_words &= !open.is_empty();
            }
            let start = offset(self.rest, line) as usize;
            if open.is_empty() || (start == 0 && (has_words || line.trim_end().ends_with(":("))) {
                return Ok(&self.rest[..start + line.len()]);
            } else if has_words {
                break;
            }
        }
        Err(Problem::Unclosed.at(open.pop().unwrap_or_default()))
    }
}
