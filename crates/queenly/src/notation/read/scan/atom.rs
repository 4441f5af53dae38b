//! Single words: numbers, marks and the names of squares.

use crate::notation::read::sheet::{Cell, is_queen};

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A word without the spaces, quotes and emphasis around it.
pub fn bare(word: &str) -> &str {
    let word = word.trim_matches([' ', '\t', '\n', '"', '\'', '`']);
    let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
    bold.filter(|inner| !inner.is_empty() && inner.chars().all(char::is_alphanumeric))
        .unwrap_or(word)
}

/// A whole number, also as a float prints it: `3`, `3.`, `3,0`, `3.000e+00`.
pub fn number(word: &str) -> Option<u64> {
    if is_digits(word) {
        return Some(word.parse().unwrap_or(u64::MAX));
    }
    if !word.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    // `1e2` is left out: it is as likely two things run together.
    let value: f64 =
        word.contains(['.', ',', '+']).then(|| word.replace(',', ".").parse().ok())??;
    (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
}

/// A word that fills one cell of a row.
pub fn cell(word: &str, at: u32) -> Option<Cell> {
    let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    if let Some(number) = number(word) {
        return Some(Cell::of_number(number, at));
    }
    let mut marks = word.chars();
    let mark = match (marks.next(), marks.as_str()) {
        (None, _) => ' ',
        (Some(mark), "") if !"()[]{}:=".contains(mark) => mark,
        // Numbered queens: Q1, Q2.
        (Some(mark), number) if is_queen(mark) && is_digits(number) && !number.starts_with('0') => {
            mark
        }
        _ if is(&["true"]) => return Some(Cell::of_number(1, at)),
        _ if is(&["false"]) => return Some(Cell::of_number(0, at)),
        _ if is(&["-1", "-1.", "-1.0", "none", "null", "nil", "nan"]) => '.',
        _ if is(&["皇后", "_q_", "(q)", "<q>"]) => 'Q',
        _ => return None,
    };
    Some(Cell::of_mark(mark, at))
}

/// Whether a word is several marks with nothing between them, such as `.Q..`.
pub fn is_run(word: &str) -> bool {
    let is_mark = |mark: char| match mark.is_alphanumeric() {
        true => is_queen(mark) || "xXoO01口〇十".contains(mark),
        false => !mark.is_whitespace() && !"()[]{}:=,;/\\\"'".contains(mark),
    };
    // Digits among marks must not make a number of some other kind, such as 0.01 or 1-10.
    let is_figure =
        word.contains('0') && !word.contains(|mark| is_queen(mark) || "xX*#".contains(mark));
    word.chars().nth(1).is_some() && word.chars().all(is_mark) && !is_figure && !is_digits(word)
}

/// The mark that a word repeats, as in `--`. Dots become an ellipsis, which no list may hold.
pub fn repeated(word: &str) -> Option<char> {
    let first = word.chars().next().filter(|&first| !is_queen(first))?;
    word.chars().all(|mark| mark == first).then_some(if first == '.' { '…' } else { first })
}

/// The 1-based number of a file: 1 for `a`, 27 for `aa`.
pub fn file(letters: &str) -> Option<u64> {
    let digit = |letter: u8| u64::from(letter.to_ascii_lowercase() - b'a') + 1;
    ((1..=6).contains(&letters.len()) && letters.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| letters.bytes().fold(0, |file, letter| file * 26 + digit(letter)))
}

/// The 1-based file and rank of `b4`, or of `Qb4` as chess players write it.
pub fn square(word: &str) -> Option<(u64, u64)> {
    let word = match word.as_bytes() {
        [b'Q', b'a'..=b'z', b'0'..=b'9', ..] => &word[1..],
        _ => word.trim_start_matches(['♛', '♕']),
    };
    let (letters, rank) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    let rank = rank.strip_suffix('.').unwrap_or(rank);
    // `Q000` is a row of a grid.
    let is_rank = is_digits(rank) && !(letters == "Q" && rank.starts_with('0'));
    Some((file(letters)?, number(rank).filter(|_| is_rank)?))
}
