//! Words, and the skeleton that the lines of one print statement have in common.

use std::borrow::Cow;

use super::token::digits;

/// Whether a word is in a list of them. Chinese has no spaces, so there a part of the word will do.
pub fn is_in(list: &str, word: &str) -> bool {
    if !word.is_ascii() {
        return list.split(' ').any(|it| !it.is_ascii() && word.contains(it));
    }
    let mut known = list.as_bytes().split(|byte| matches!(byte, b' ' | b'|'));
    known.any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// Numbers with their signs and decimals, runs of Latin or of other letters, and single marks.
pub fn split(text: &str) -> Vec<&str> {
    let (mut words, mut start) = (Vec::new(), 0);
    let mut marks = text.char_indices().peekable();
    let is_name = |it: char| it.is_alphanumeric() && !"第共有为是".contains(it);
    while let Some((index, mark)) = marks.next() {
        let (end, next) = marks.peek().copied().unwrap_or((text.len(), ' '));
        // Decimals and thousands, but not the next key of `{99:1,100:5}`.
        let is_inside = |rest: &str| match (rest.as_bytes()[0], digits(&rest[1..]).len()) {
            (b'.', size @ 1..) | (b',', size @ 3) => !rest[1 + size..].starts_with([':', '=']),
            _ => false,
        };
        let joins = match (mark, next) {
            ('0'..='9', '0'..='9') => true,
            ('0'..='9', '.' | ',') => is_inside(&text[end..]),
            ('.' | ',', '0'..='9') => index > start,
            // A hyphen is no minus sign, and nor is the end of an ornament: `---92 solutions---`.
            ('-', '0'..='9') => match text[..index].strip_suffix('-') {
                Some(before) => before.ends_with(|it: char| it.is_ascii_digit()),
                None => !text[..index].ends_with(is_name),
            },
            // A capital parts a name such as `solutionCount`.
            ('a'..='z', 'A'..='Z') => false,
            _ => mark.is_alphabetic() && next.is_alphabetic() && (mark < '⺀') == (next < '⺀'),
        };
        if !joins {
            words.extend((!mark.is_whitespace()).then(|| &text[start..end]));
            start = end;
        }
    }
    words
}

pub fn is_number(word: &str) -> bool {
    word.ends_with(|last: char| last.is_ascii_digit())
}

pub fn integer(word: &str) -> Option<u128> {
    word.strip_suffix(".0").unwrap_or(word).replace(',', "").parse().ok()
}

/// A clause with a colon for every way to tie its number `N` to a label: `is`, `:-`, `-->`, `...`.
pub fn tied(clause: &str) -> Cow<'_, str> {
    pattern!(r"( (is|are|was|为|[:=→~]|(- )?[-=>] >|\. \.)( [-.>])*)+ N").replace(clause, " : N")
}

/// Whether a number below zero, or not whole, is a total gone wrong in a clause where it is `N`.
/// A fraction after a bare `Total:` may be a time, and `ans = -1` says that there is no solution.
pub fn is_bad_total(clause: &str, number: &str) -> bool {
    let noun = pattern!(
        r"( (solutions|ways|count|cnt)|(解|方案)\S{0,2}数.?)( found| \W| _)* N|N(( \w+)? (solutions|ways) ($|[^:=])| [个种组])"
    );
    noun.is_match(&tied(clause))
        || (number.starts_with('-') && (number != "-1" || has(clause, "total 总 共")))
}

/// Words in small letters, each after a space, with `0` for each number: ` solution 0 :`.
pub fn skeleton(words: &[&str]) -> String {
    let words = words.iter().take(100).flat_map(|&it| [" ", if is_number(it) { "0" } else { it }]);
    words.collect::<String>().to_lowercase()
}

/// The skeleton of the start of a text.
pub fn skeleton_of(text: &str) -> String {
    skeleton(&split(&text[..text.floor_char_boundary(200)]))
}

/// Whether a skeleton has one of a list of words.
pub fn has(skeleton: &str, list: &str) -> bool {
    skeleton.split_whitespace().any(|word| is_in(list, word))
}
