//! Brackets, as JSON, Python, NumPy, Java and their like print them.
//!
//! No tree is built: an innermost list is a row, and a list of lists sets its rows apart.

use super::flat::Unread;
use super::{Scanner, Start, atom, prose};
use crate::notation::read::error::unexpected;
use crate::notation::read::sheet::{Between, Cell, Kind};
use crate::notation::read::{Problem, ReadError, Reader};

pub const OPENERS: [char; 3] = ['[', '(', '{'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];
const SPACES: [char; 3] = [' ', '\t', '\n'];
const SIZE_KEYS: [&str; 4] = ["n", "size", "board_size", "boardsize"];
const BOARD_KEYS: [&str; 14] = [
    "queen",
    "solution",
    "board",
    "col",
    "position",
    "placement",
    "grid",
    "matrix",
    "result",
    "answer",
    "fen",
    "data",
    "squares",
    "rows",
];

/// Why brackets could not be read. It has no line and column yet: most turn out to be a remark's.
pub enum Failure {
    Unexpected(u32),
    Unclosed(u32),
    TooDeep(u32),
}

impl Failure {
    pub fn into_error(self, text: &str) -> ReadError {
        match self {
            Failure::Unexpected(at) => unexpected(text, at),
            Failure::Unclosed(at) => Problem::Unclosed.at(text, at),
            Failure::TooDeep(at) => Problem::TooDeep.at(text, at),
        }
    }
}

impl From<Unread> for Failure {
    fn from(Unread(at): Unread) -> Failure {
        Failure::Unexpected(at)
    }
}

/// What an object has said so far.
#[derive(Default)]
struct Members {
    size: Option<u32>,
    row: Option<Cell>,
    column: Option<Cell>,
    /// Cells, if the member was a list of pairs.
    queens: Option<std::ops::Range<u32>>,
    blocked: Option<std::ops::Range<u32>>,
}

impl<'a> Scanner<'a> {
    /// Adds what the bracket at the start of `text` holds, and gives the text after its close.
    pub(super) fn group(&mut self, text: &'a str, depth: usize) -> Result<&'a str, Failure> {
        let (opened, inside) = (self.offset(text), &text[1..]);
        if depth >= Reader::MAX_DEPTH {
            return Err(Failure::TooDeep(opened));
        }
        if key(inside).is_some() {
            return self.object(text, depth);
        }
        let (items, rest) =
            inside.split_at(inside.find(BRACKETS).ok_or(Failure::Unclosed(opened))?);
        if !rest.starts_with(OPENERS) {
            self.innermost(items, text.starts_with('('), depth)?;
            return Ok(&rest[1..]);
        }
        self.push(Kind::End, text);
        let mut rest = inside;
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\n', ',', ';']);
            // The name of a type, as in `array([…])` or `vec![…]`.
            let named =
                rest.trim_start_matches(|mark: char| mark.is_alphabetic() || "_!".contains(mark));
            rest = match rest.chars().next() {
                None => return Err(Failure::Unclosed(opened)),
                Some(']' | ')' | '}') => break,
                _ if named.starts_with(OPENERS) => self.group(named, depth + 1)?,
                // A setting, as in `dtype=int8`.
                _ => match key(rest) {
                    Some((_, value)) => self.skip(value, depth)?.1,
                    None => return Err(Failure::Unexpected(self.offset(rest))),
                },
            };
        }
        self.push(Kind::End, rest);
        Ok(&rest[1..])
    }

    fn innermost(&mut self, items: &str, is_tuple: bool, depth: usize) -> Result<(), Unread> {
        let trimmed = items.trim_end_matches(SPACES);
        // Java prints a row of blank cells as `[ , Q,  ]`, so there a last comma is no spare one.
        let has_blanks = || trimmed.split(',').rev().skip(1).any(|item| item.trim().is_empty());
        let items = trimmed.strip_suffix(',').filter(|_| !has_blanks()).unwrap_or(trimmed);
        if items.is_empty() {
            return Ok(());
        }
        let start = self.mark();
        self.flat(items, true)?;
        if let [piece] = &mut self.sheet.pieces[start.pieces..] {
            let cells = &self.sheet.cells[start.cells..];
            piece.kind = match (piece.kind, cells.iter().map(|cell| cell.number()).max().flatten())
            {
                (Kind::Lone, Some(0 | 1)) => Kind::Row(Between::Spaces),
                // `[[0, 1], [1, 0]]` may be a matrix.
                (Kind::Row(_), Some(largest))
                    if cells.len() == 2
                        && cells.iter().all(|cell| cell.number().is_some())
                        && (is_tuple || (depth > 0 && largest > 1)) =>
                {
                    Kind::Pair
                }
                (kind, _) => kind,
            };
        }
        Ok(())
    }

    fn object(&mut self, text: &'a str, depth: usize) -> Result<&'a str, Failure> {
        let (start, mut members, mut rest) = (self.mark(), Members::default(), &text[1..]);
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\n', ',']);
            match (rest.chars().next(), key(rest)) {
                (None, _) => return Err(Failure::Unclosed(self.offset(text))),
                (Some(']' | ')' | '}'), _) => break,
                (_, Some((key, value))) => rest = self.member(key, value, &mut members, depth)?,
                (_, None) => return Err(Failure::Unexpected(self.offset(rest))),
            }
        }
        let (at, has_pieces) = (self.offset(text), self.sheet.pieces.len() > start.pieces);
        let piece = |kind, cells| super::Piece { kind, at, cells };
        match members {
            Members { row: Some(row), column: Some(column), .. } => {
                let start = self.mark();
                self.sheet.cells.extend([row, column]);
                self.close(Kind::Pair, text, start);
            }
            Members { queens: None, blocked: Some(blocked), .. }
                if has_pieces && !blocked.is_empty() =>
            {
                let first = self.sheet.pieces[start.pieces..].iter().find(|p| !p.cells.is_empty());
                return Err(Failure::Unexpected(first.map_or(at, |piece| piece.at)));
            }
            Members { size, queens, blocked, .. }
                if queens.is_some() || (blocked.is_some() && !has_pieces) =>
            {
                let size = size.unwrap_or(Cell::HUGE + 1);
                self.sheet.pieces.push(piece(Kind::Object { size }, queens.unwrap_or_default()));
                self.sheet.pieces.push(piece(Kind::Blocked, blocked.unwrap_or_default()));
            }
            Members { size, .. } => {
                let kind = size.map_or(Kind::End, |size| Kind::Size { size });
                self.sheet.pieces.insert(start.pieces, piece(kind, 0..0));
                self.push(Kind::End, rest);
            }
        }
        Ok(&rest[1..])
    }

    /// Takes in the value at the start of `text`, and gives the text after it.
    fn member(
        &mut self,
        key: &str,
        text: &'a str,
        members: &mut Members,
        depth: usize,
    ) -> Result<&'a str, Failure> {
        let (start, name) = (self.mark(), key.to_ascii_lowercase());
        let name = name.as_str();
        let holds_boards =
            atom::is_digits(name) || BOARD_KEYS.iter().any(|known| name.starts_with(known));
        if text.starts_with(OPENERS) && (holds_boards || name == "blocked") {
            let rest = self.group(text, depth + 1)?;
            match (name, name == "queens" || name == "blocked") {
                ("blocked", _) => {
                    let pairs = self.take_pairs(start);
                    members.blocked = Some(pairs.ok_or(Failure::Unexpected(self.offset(text)))?);
                }
                (_, true) => members.queens = self.take_pairs(start),
                _ => self.push(Kind::End, rest),
            }
            return Ok(rest);
        }
        let (value, rest) = self.skip(text, depth)?;
        let at = self.offset(value);
        let number = atom::number(value).map(|number| Cell::of_number(number, at));
        match (name, number) {
            (_, None) if SIZE_KEYS.contains(&name) => return Err(Failure::Unexpected(at)),
            (_, Some(size)) if SIZE_KEYS.contains(&name) => members.size = size.number(),
            ("row" | "r" | "y", _) => members.row = Some(number.ok_or(Unread(at))?),
            ("column" | "col" | "c" | "x", _) => members.column = Some(number.ok_or(Unread(at))?),
            // A map from row to column.
            (_, Some(column)) if atom::is_digits(name) => {
                let row = Cell::of_number(atom::number(name).unwrap_or(0), self.offset(key));
                self.sheet.cells.extend([row, column]);
                self.close(Kind::Pair, key, start);
            }
            (_, Some(_)) => {
                let total = prose::facts(&format!("{} {value}", name.replace('_', " "))).total;
                self.sheet.total = total.map(|count| (count, at)).or(self.sheet.total);
            }
            ("blocked" | "queens", None) if value == "null" => return Err(Unread(at).into()),
            (_, None) if holds_boards && text.starts_with(['"', '\'']) => {
                let board = value.split(' ').next().filter(|word| super::fen::is_fen(word));
                self.flat(board.unwrap_or(value), false).or_else(|unread| match name {
                    "queens" | "board" | "solution" | "fen" => Err(unread),
                    _ => Ok(()),
                })?;
            }
            _ => {}
        }
        Ok(rest)
    }

    /// The cells of the pieces since `start`, in place of those pieces, if they are all pairs.
    fn take_pairs(&mut self, start: Start) -> Option<std::ops::Range<u32>> {
        let pieces = &self.sheet.pieces[start.pieces..];
        // Without the `End` of an outer list, two numbers are the columns of a 2×2 board.
        let are_pairs = pieces.first().is_none_or(|first| first.kind == Kind::End)
            && pieces.iter().all(|piece| match piece.kind {
                Kind::Pair | Kind::Row(_) => piece.cells.len() == 2,
                kind => kind == Kind::End,
            })
            && self.sheet.cells[start.cells..].iter().all(|cell| cell.number().is_some());
        are_pairs.then(|| {
            self.sheet.pieces.truncate(start.pieces);
            start.cells as u32..self.sheet.cells.len() as u32
        })
    }

    /// The value at the start of `text`, without its quotes, and the text after it.
    fn skip(&self, text: &'a str, depth: usize) -> Result<(&'a str, &'a str), Failure> {
        let (mut open, mut quote, mut is_escaped) = (0, None, false);
        for (index, mark) in text.char_indices() {
            match (quote, mark) {
                _ if std::mem::take(&mut is_escaped) => {}
                (Some(_), '\\') => is_escaped = true,
                (Some(opening), _) => quote = quote.filter(|_| mark != opening),
                (None, '"' | '\'') => quote = Some(mark),
                (None, '[' | '(' | '{') if depth + open + 1 >= Reader::MAX_DEPTH => {
                    return Err(Failure::TooDeep(self.offset(&text[index..])));
                }
                (None, '[' | '(' | '{') => open += 1,
                (None, ',' | '\n' | ']' | ')' | '}') if open == 0 => {
                    return Ok((atom::bare(&text[..index]), &text[index..]));
                }
                (None, ']' | ')' | '}') => open -= 1,
                _ => {}
            }
        }
        Ok((atom::bare(text), &text[text.len()..]))
    }
}

/// The key of `"key": value` or `key=value` at the start of a text, and the text from its value on.
fn key(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(SPACES);
    let (key, rest) = match text.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split_once(&text[..1])?,
        None => text.split_at(text.find(|mark: char| !mark.is_alphanumeric() && mark != '_')?),
    };
    let value = rest.trim_start_matches(' ').strip_prefix([':', '='])?;
    // `[12:30]` is a time of day.
    let is_time = atom::is_digits(key)
        && !text.starts_with(['"', '\''])
        && rest.starts_with(':')
        && value.bytes().take_while(u8::is_ascii_digit).count() == 2
        && key.len() == 2;
    (!key.is_empty() && !is_time)
        .then(|| (key, value.trim_start_matches('>').trim_start_matches(SPACES)))
}
