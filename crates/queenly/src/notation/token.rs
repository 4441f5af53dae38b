//! Cuts text into tokens: cells, squares, words, brackets and separators.

use super::formats::fen;
use super::hints::Hints;
use super::record::{Cell, is_queen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number or one mark.
    Cell(Cell),
    /// Marks with nothing between them, such as `.Q..`.
    Run,
    Square,
    Fen,
    /// Anything else, dates and decimals included.
    Word,
    Open,
    Close,
    /// `:` or `=`.
    Colon,
    Separator(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub at: u32,
    pub end: u32,
}

impl Token {
    pub fn number(&self) -> Option<u32> {
        self.cell()?.number()
    }

    pub fn cell(&self) -> Option<Cell> {
        if let Kind::Cell(cell) = self.kind { Some(cell) } else { None }
    }

    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Cell(_) | Kind::Run | Kind::Square | Kind::Fen)
    }

    pub fn is_separator(&self) -> bool {
        matches!(self.kind, Kind::Separator(_))
    }
}

/// A text, and the offset of its start in the whole input.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub at: u32,
    pub hints: &'a Hints,
}

impl<'a> Source<'a> {
    pub fn between(&self, at: u32, end: u32) -> &'a str {
        &self.text[(at - self.at) as usize..(end - self.at) as usize]
    }

    pub fn of(&self, token: &Token) -> &'a str {
        self.between(token.at, token.end)
    }

    pub fn tokens(&self) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.cut(&mut tokens);
        self.settle(&mut tokens);
        tokens
    }

    /// Adds the tokens, each as it reads alone.
    pub fn cut(&self, tokens: &mut Vec<Token>) {
        let text = self.text;
        // One or two bars are a frame. Between more, anything may shade a square.
        let bars = text.find('|').zip(text.rfind('|')).filter(|_| text.matches('|').count() > 2);
        let has_tabs = !text.contains([',', ';', '|', '[', '(', '{']);
        let mut boxes = text.match_indices('[').map(|(index, _)| boxed(&text[index..]));
        let is_boxed = boxes.clone().count() > 2 && boxes.all(|it| it.is_some());
        let (is_boxed, has_slash) = (is_boxed && !text.contains('='), text.contains('/'));
        let mut index = 0;
        while let Some(first) = text[index..].chars().next() {
            let (rest, at) = (&text[index..], self.at + index as u32);
            let is_shaded = bars.is_some_and(|(left, right)| (left..right).contains(&index));
            let follows_digit = text[..index].ends_with(|last: char| last.is_ascii_digit());
            let (kind, length) = match first {
                '\t' if has_tabs => (Some(Kind::Separator(b'\t')), 1),
                '|' if bars.is_some() => (Some(Kind::Separator(b'|')), 1),
                ' ' | '\t' | '\n' | '"' | '\'' | '`' | '|' => (None, 1),
                '<' | '>' if follows_digit || !digits(rest[1..].trim_start()).is_empty() => {
                    (None, 1)
                }
                '>' if index == 0 && rest.starts_with("> ") => (None, 1),
                ',' | ';' => (Some(Kind::Separator(first as u8)), 1),
                '/' if !is_shaded => (Some(Kind::Separator(b'/')), 1),
                '\\' if rest.starts_with("\\n") => (Some(Kind::Separator(b'n')), 2),
                '-' | '=' if rest[1..].starts_with('>') => (Some(Kind::Separator(b'>')), 2),
                '→' => (Some(Kind::Separator(b'>')), first.len_utf8()),
                '-' if follows_digit => (Some(Kind::Separator(b'-')), 1),
                ':' | '=' if !is_shaded => (Some(Kind::Colon), 1),
                '[' | '(' | '{' => match boxed(rest).filter(|it| is_boxed || is_queen(it.0)) {
                    Some((mark, length)) => (Some(Kind::Cell(Cell::of_char(mark, at))), length),
                    None => (Some(Kind::Open), 1),
                },
                ']' | ')' | '}' => (Some(Kind::Close), 1),
                _ => {
                    let starts_word = !is_shaded && !text[..index].ends_with(['-', '/']);
                    let figure = figure(rest).map(|length| (Kind::Word, length));
                    // `2/2` is an empty board only by itself.
                    let is_fen = |length: &usize| {
                        !rest.starts_with("2/2")
                            || *length == text.trim().len()
                            || rest[..*length].contains(['w', 'b', 'Q'])
                    };
                    let fen = || {
                        has_slash.then(|| Some((Kind::Fen, fen::length(rest).filter(is_fen)?)))?
                    };
                    let whole = starts_word.then(|| figure.or_else(fen)).flatten();
                    let (kind, length) = whole.unwrap_or_else(|| {
                        let (word, after) = rest.split_at(word_length(rest, is_shaded));
                        let is_prose = word == "皇后" && after.starts_with(is_chinese);
                        (if is_prose { Kind::Word } else { self.kind(word, at) }, word.len())
                    });
                    (Some(kind), length)
                }
            };
            tokens.extend(kind.map(|kind| Token { kind, at, end: at + length as u32 }));
            index += length;
        }
    }

    fn kind(&self, word: &str, at: u32) -> Kind {
        let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
        let word = bold.filter(|word| word.starts_with(char::is_alphanumeric)).unwrap_or(word);
        let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        let mark = |mark| Kind::Cell(Cell::of_mark(mark, at));
        let mut marks = word.chars();
        match (number(word), word.strip_prefix('-').and_then(number), marks.next(), marks.next()) {
            (Some(number), ..) => Kind::Cell(Cell::of_number(number, at)),
            (_, Some(1), ..) => mark('.'),
            (_, Some(2..), ..) => mark(Cell::NEGATIVE),
            (_, _, Some(only), None) if !is_chinese(only) || self.hints.names_mark(only) => {
                mark(only)
            }
            _ if is(&["true", "false"]) => Kind::Cell(Cell::of_number(is(&["true"]).into(), at)),
            _ if is(&["none", "null", "nil", "nan"]) => mark('.'),
            _ if word == "皇后" => mark('Q'),
            _ if is(&["and", "和"]) => Kind::Separator(b'&'),
            _ if square(word).is_some() => Kind::Square,
            _ if self.is_run(word) => Kind::Run,
            _ => Kind::Word,
        }
    }

    fn is_run(&self, word: &str) -> bool {
        let is_letter = |mark: &char| {
            mark.is_alphanumeric() && !is_queen(*mark) && !self.hints.names_mark(*mark)
        };
        let letters = || word.chars().filter(is_letter);
        // `0.01`, `100%` and `#1` are figures, and one stray letter does not make `.K..` a word.
        let is_figure =
            word.contains('0') && !word.contains(|it| is_queen(it) || "xX*#".contains(it));
        let is_title =
            word.strip_prefix('#').is_some_and(|it| is_digits(it) && !it.starts_with('0'));
        let has_one_slip = letters().count() == 1 && word.chars().count() > 3;
        !is_figure
            && !is_title
            && word.chars().nth(1).is_some()
            && (letters().all(|mark| "xXoO01口〇十".contains(mark))
                || (has_one_slip && !word.contains(|mark: char| mark.is_ascii_digit())))
    }

    /// Settles the tokens whose kind depends on their company.
    pub fn settle(&self, tokens: &mut [Token]) {
        let values = tokens.iter().filter(|token| token.is_value()).count();
        let is_numbered =
            |token: &Token| self.of(token).strip_prefix(is_queen).is_some_and(is_digits);
        let has_ground = tokens.iter().any(|token| matches!(token.kind, Kind::Cell(_) | Kind::Run))
            || (values == 1 && tokens.len() > 2 && !tokens.iter().any(|it| it.kind == Kind::Word));
        let is_drawn = has_ground
            && tokens.iter().all(|token| token.kind != Kind::Colon && token.number() <= Some(0));
        let largest = self.hints.size.unwrap_or(0).max(702) as u64;
        for token in tokens.iter_mut() {
            let text = self.of(token);
            let is_name = text.chars().count() > 1 && text.chars().all(char::is_alphabetic);
            token.kind = match token.kind {
                Kind::Square if is_drawn && is_numbered(token) => {
                    Kind::Cell(Cell::of_mark('Q', token.at))
                }
                // Only a large board has a square such as `win32`.
                Kind::Square if values < 27 && square(text).is_some_and(|it| it[0] > largest) => {
                    let is_alone = text.len() == self.text.trim().len() && text.len() < 10;
                    if is_alone && text.to_lowercase() == text { Kind::Square } else { Kind::Word }
                }
                // `0.0`, `True` or `None` alone is a remark, and `8 皇后` a title.
                Kind::Cell(_) if text == self.text.trim() && text.starts_with("0.0") => Kind::Word,
                Kind::Cell(cell) if is_name && values < if cell.is_queen() { 4 } else { 2 } => {
                    Kind::Word
                }
                kind => kind,
            };
        }
        let has_words = tokens.iter().any(|token| matches!(token.kind, Kind::Word | Kind::Colon));
        for token in tokens.iter_mut().filter(|_| has_words) {
            let is_letter = |mark: char| {
                mark.is_alphabetic()
                    && !is_queen(mark)
                    && !"xXoO口〇十".contains(mark)
                    && !self.hints.names_mark(mark)
            };
            // Among words, a letter is one too.
            if token.cell().and_then(Cell::mark).is_some_and(is_letter) {
                token.kind = Kind::Word;
            }
        }
    }
}

fn is_chinese(mark: char) -> bool {
    mark >= '\u{2e80}' && mark.is_alphabetic() && !"口〇十皇后".contains(mark)
}

fn word_length(text: &str, is_shaded: bool) -> usize {
    if text.starts_with(is_chinese) {
        return text
            .find(|mark: char| mark.is_ascii() || !mark.is_alphabetic())
            .unwrap_or(text.len());
    }
    let digits = digits(text).len();
    if digits > 0
        && text[digits..].strip_prefix('-').is_some_and(|rest| !self::digits(rest).is_empty())
    {
        return digits;
    }
    let ends = |&(index, mark): &(usize, char)| match mark {
        ' ' | '\t' | '\n' | '"' | '\'' | '`' | '|' | ',' | ';' | '→' => true,
        '[' | '(' | '{' | ']' | ')' | '}' => true,
        '/' | '\\' | ':' | '=' => !is_shaded,
        '-' => text[index..].starts_with("->"),
        '>' => index == digits,
        _ => is_chinese(mark),
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(index, _)| index)
}

/// The mark in the brackets that start a text, as in `[Q]` or `[ ]`, and their length.
fn boxed(text: &str) -> Option<(char, usize)> {
    let (close, _) = text.char_indices().take(5).find(|&(_, mark)| ")]".contains(mark))?;
    let mut marks = text[1..close].trim().chars();
    let mark = marks.next().or((close > 1).then_some(' ')).filter(|&mark| mark != '[')?;
    marks.next().is_none().then_some((mark, close + 1))
}

/// The length of the date, the time of day or the size such as `8 x 8` that starts a text.
fn figure(text: &str) -> Option<usize> {
    let first = Some(digits(text)).filter(|first| !first.is_empty())?;
    let rest = &text[first.len()..];
    if let Some(other) = rest.trim_start_matches(' ').strip_prefix(['x', 'X', '×', '*']) {
        let other = other.trim_start_matches(' ');
        let is_size =
            digits(other) == first && number(first) > Some(1) && first.contains(|it| it > '1');
        return is_size.then_some(text.len() - other.len() + first.len());
    }
    let link = rest.chars().next().filter(|link| "-/:".contains(*link))?;
    let second = digits(&rest[1..]);
    let rest = rest[1 + second.len()..].strip_prefix(link)?;
    let (third, rest) = rest.split_at(digits(rest).len());
    let is_figure = (1..3).contains(&second.len())
        && (link == ':' || first.len() == 4 || third.len() == 4)
        && !rest.starts_with(link);
    is_figure.then_some(text.len() - rest.len())
}

/// The digits that start a text.
pub fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && digits(word).len() == word.len()
}

/// A whole number, also as a float prints it: `3`, `3.`, `3.000e+00`.
pub fn number(word: &str) -> Option<u64> {
    if is_digits(word) {
        return Some(word.parse().unwrap_or(u64::MAX));
    }
    // `1e2` is left out: it is as likely two things run together.
    let is_float = !digits(word).is_empty() && word.contains(['.', '+']);
    let value: f64 = is_float.then(|| word.parse().ok())??;
    (value.fract() == 0.0).then_some(value as u64)
}

/// The 1-based number of a file: 1 for `a`, 27 for `aa`.
pub fn file(letters: &str) -> Option<u64> {
    let digit = |letter: u8| u64::from(letter.to_ascii_lowercase() - b'a') + 1;
    ((1..=6).contains(&letters.len()) && letters.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| letters.bytes().fold(0, |file, letter| file * 26 + digit(letter)))
}

/// The 1-based file and rank of `b4`, or of `Qb4` as chess players write it.
pub fn square(word: &str) -> Option<[u64; 2]> {
    let word = match word.as_bytes() {
        [b'Q', b'a'..=b'z', b'0'..=b'9', ..] => &word[1..],
        _ => word.trim_start_matches(['♛', '♕']),
    };
    let (letters, rank) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    let rank = rank.strip_suffix('.').unwrap_or(rank);
    // `Q000` is a row of a grid.
    let is_rank =
        is_digits(rank) && !(rank.starts_with('0') && letters.starts_with(['Q', 'X', 'x']));
    Some([file(letters)?, number(rank).filter(|_| is_rank)?])
}
