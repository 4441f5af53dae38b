//! Tables whose header says what each field holds: `row,col`, `n,id,q1,q2,q3,q4`, `id,board,time`.

use std::ops::Range;

use super::{line, line::Record, shape};
use crate::notation::formats::{csv::Sheet, json};
use crate::notation::words::{self, is_in};
use crate::notation::{Hints, Is, Kind, Piece, Problem, Result, Token};
use crate::notation::{count, error::quoted, offset, token, token::has_digits};

/// How far into a text a new header may start, and how far from there it and its first lines reach.
pub const REACH: usize = 4096;

/// A table that has other fields than its boards. Of those, only `n` is read.
pub struct Table<'a> {
    sheet: Sheet<'a>,
    /// How many fields the header has, which of them hold a board or a row, and which the size.
    width: usize,
    body: Range<usize>,
    size: Option<usize>,
    /// A field for blocked squares, which must be empty.
    obstacles: Option<usize>,
    /// Whether the lines start with a name. If not, one that does is a remark.
    is_named: bool,
}

/// A line of a table, the part of it that is a board or a row, and the size that it states.
pub struct Line<'a> {
    pub text: &'a str,
    pub body: &'a str,
    pub size: Option<usize>,
}

/// What parts the fields of a header, unless spaces do.
pub fn delimiter(header: &str) -> Option<u8> {
    b"\t|;,".iter().copied().find(|it| header.as_bytes().contains(it))
}

fn unquoted(field: &str) -> &str {
    field.trim_matches([' ', '"'])
}

fn tokens(field: &str) -> Vec<Token<'_>> {
    token::read(field, 0, &Hints::default())
}

fn is_total(field: &str) -> bool {
    words::has(field, "total count solutions 总 共")
}

/// The lines after the first of a text, less those that have no letter or digit.
fn under_header(text: &str) -> impl Iterator<Item = &str> {
    let lines = text[..text.floor_char_boundary(REACH)].lines().skip(1);
    lines.filter(|line| line.contains(char::is_alphanumeric))
}

fn values(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it| ",;\t| \"[(".contains(it))
}

/// Whether `line`, a part of `text`, is one name whose numbers count, `row1,row2,row3,row4`, over values.
pub fn is_numbered(text: &str, line: &str) -> bool {
    let words = words::split(&line[..line.floor_char_boundary(REACH)]);
    let gaps = Vec::from_iter(words.split(|word| words::is_number(word)));
    let Some(names @ [name, _, _, ..]) = gaps.get(1..gaps.len() - 1) else { return false };
    let numbers = words.iter().filter_map(|word| words::integer(word));
    let counted = |first| first..=first + names.len() as u128;
    let counts = |it| numbers.clone().eq(counted(it)) || numbers.clone().rev().eq(counted(it));
    let next = under_header(&text[offset(text, line) as usize..]).next().unwrap_or_default();
    let is_name = name.concat().contains(char::is_alphabetic);
    // `a1 a2 a3 a4` is a board, unless it is over named rows, or over numbers where no board is squares.
    let is_file = name.last().is_some_and(|it| pattern!("^[a-pA-P]$").is_match(it));
    let is_chess = |line| {
        let files = Vec::from_iter(values(line).filter_map(token::square).map(|[file, _]| file));
        files.len() > 3 && files.iter().any(|&file| file != files[0])
    };
    let has_chess = || text[..text.floor_char_boundary(2 * REACH)].lines().any(is_chess);
    let is_value = |it| !token::digits(it).is_empty() || (!is_file && token::square(it).is_some());
    let is_table = || match count(values(next), is_value) {
        _ if pattern!(r"^\W*[rR][01]\b").is_match(next) => true,
        values if is_file => values > names.len() && !has_chess(),
        values => values > 1,
    };
    is_name && names.iter().all(|it| it == name) && (counts(0) || counts(1)) && is_table()
}

/// Whether a field holds a board or a square. `solution` may be a board's number, and `result` a word.
fn holds_board(name: &str, value: &str) -> bool {
    let tokens = tokens(value);
    let is_spelled = shape::spells_a_board(value);
    let is_named = json::names(json::BOARDS, name) || is_in("state 解 位置", name);
    let is_board = (count(&tokens, Token::is_value) > 3 && !token::has(&tokens, &[Is::Word]))
        || token::has(&tokens, &[Is::Fen])
        || (is_spelled && is_named && !token::is_bits(value) && !is_in("col column", name))
        || (token::square(value).is_some() && is_in("square position", name));
    is_board && name.contains(char::is_alphabetic) && !is_obstacle(name)
}

fn is_obstacle(name: &str) -> bool {
    words::has(&line::skeleton(name), line::OBSTACLES)
}

/// Whether a field is words or one value, unlike one that may hold a board or change the rules.
fn is_aside(name: &str, value: &str) -> bool {
    let tokens = tokens(value);
    count(&tokens, Token::is_value) < 2
        && !tokens.iter().any(|it| it.is == Is::Fen || it.has_queen())
        && !words::has(&line::skeleton(name), json::RULES)
}

impl<'a> Table<'a> {
    /// The table whose header is `line`, a part of `text`. The boards are in the fields that are
    /// numbered, or else in the one that holds a board.
    pub fn open(text: &'a str, line: &str, is_numbered: bool) -> Option<Table<'a>> {
        let delimiter = delimiter(line)?;
        let is_drawn = || tokens(line).iter().any(|it| it.is == Is::Run || it.has_queen());
        (is_numbered || !(has_digits(line) || line.contains(':') || is_drawn())).then_some(())?;
        let mut lines = under_header(&text[offset(text, line) as usize..]);
        let mut sheet = Sheet::new(text, delimiter);
        let mut fields =
            |it| Some(Vec::from_iter(sheet.values(offset(text, it))?.1.into_iter().map(unquoted)));
        let (names, values) = (fields(line)?, fields(lines.next()?)?);
        // The first board may be damaged.
        let second = lines.next().and_then(fields).filter(|it| it.len() == names.len());
        let width = Some(names.len()).filter(|&width| width == values.len())?;
        let holds = |&it: &usize| match is_numbered {
            true => has_digits(names[it]),
            false => second.iter().chain([&values]).any(|row| holds_board(names[it], row[it])),
        };
        let body = (0..width).find(holds)?..(0..width).rfind(holds)? + 1;
        let others = (0..width).filter(|it| !body.contains(it) && !names[*it].is_empty());
        let obstacles = others.clone().find(|&it| is_obstacle(names[it]));
        let are_asides = others.clone().all(|it| is_aside(names[it], values[it]));
        // An `n` that starts from 0 or 1 may count the boards.
        let is_size =
            |&it: &usize| is_in("n size", names[it]) && token::number(values[it]) > Some(1);
        let (size, is_named) =
            ((0..width).find(is_size), values[0].starts_with(char::is_alphabetic));
        // Decimal commas are for the sheet to read.
        let are_cells = is_numbered && !values[body.clone()].concat().contains(',');
        let suits = (are_cells || body.len() == 1) && (are_asides || obstacles.is_some());
        let has_others = others.count() > 0;
        (suits && has_others).then_some(Table { sheet, width, body, size, obstacles, is_named })
    }

    /// The line that starts at `at`, unless it is a title, a total or a remark.
    pub fn line(&mut self, at: u32) -> Result<Option<Line<'a>>> {
        let Some((text, fields)) = self.sheet.values(at) else { return Ok(None) };
        let is_remark = !self.is_named && unquoted(fields[0]).starts_with(char::is_alphabetic);
        let is_blank = fields.iter().all(|field| unquoted(field).is_empty());
        if fields.len() < 2 || is_remark || is_blank || fields.iter().copied().any(is_total) {
            return Ok(None);
        }
        let (Range { start, end }, width) = (self.body.clone(), self.width);
        if fields.len() < end || fields.iter().skip(width).any(|field| has_digits(field)) {
            let reason =
                format!("this line has {} fields, but its header has {width}", fields.len());
            return Err(Problem::Malformed { format: "CSV", reason }.at(at));
        }
        let blocked = self.obstacles.and_then(|it| fields.get(it)).map(|it| unquoted(it));
        if let Some(field) = blocked.filter(|&it| it != "0" && it.contains(char::is_alphanumeric)) {
            return Err(Problem::NotQueens { label: quoted(field) }.at(at + offset(text, field)));
        }
        let [start, last] = [start, end - 1].map(|it| offset(text, fields[it]) as usize);
        let size = self.size.and_then(|it| token::number(unquoted(fields.get(it)?)));
        let size = size.map(|size| size.try_into().unwrap_or(usize::MAX));
        Ok(Some(Line { text, body: &text[start..last + fields[end - 1].len()], size }))
    }
}

/// Whether the record of a [`Line`]'s body lacks the board that its size calls for. One cell in a
/// board's place is no total, and no 1×1 board.
pub fn lacks_board(body: &Record, size: Option<usize>) -> bool {
    let is_long = token::digits(unquoted(body.text)).len() > 3;
    let is_short = |it: &Piece| it.len() == 1 && !(it.kind == Kind::Number && is_long);
    let is_lost = !body.holds_data() || matches!(&body.pieces[..], [one] if is_short(one));
    is_lost && !matches!(size, Some(1..=3))
}

/// The pair of a line under a header such as `queen,row,column`, or the end of a board if it is
/// such a header. `table` says which fields hold the row and the column.
pub fn pair(table: &mut Option<[usize; 2]>, line: &str, at: u32) -> Result<Option<Piece>> {
    // Most lines are rows of grids, which these letters of "row" and "y" rule out quickly.
    if line.len() > 200 || (table.is_none() && !line.contains(['w', 'W', 'y', 'Y', '行'])) {
        return Ok(None);
    }
    let is_spaced = !line.contains([',', ';', '\t', '|']);
    let fields = line.split(|mark| ",;\t|".contains(mark) || (is_spaced && mark == ' '));
    let fields = fields.map(unquoted);
    let fields: Vec<&str> = fields.filter(|field| !is_spaced || !field.is_empty()).collect();
    if let Some(places) = table.filter(|_| !fields.iter().copied().any(is_total)) {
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
    let is_header = fields.len() < 10 && !has_digits(line);
    let find = |names| fields.iter().position(|field| is_header && is_in(names, field));
    *table = find("row y 行").zip(find("column col x 列")).map(Into::into);
    Ok(table.map(|_| Piece::bare(Kind::End, at)))
}
