//! From a file's bytes to plain text, with one spelling for each digit, space and separator.

use std::borrow::Cow;

use super::Problem;

const NOT_TEXT: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook, a document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document"),
    (b"{\\rtf", "a formatted document"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "a gzip archive"),
];

/// The characters of the words that the reader knows, where Chinese has two forms. All are three bytes long.
const TRADITIONAL: &str =
    "個種組總數無沒請輸盤為時計選規獨質對稱點節結嘗試顯還狀態錯誤號繼續礙鍵長間後";
const SIMPLIFIED: &str =
    "个种组总数无没请输盘为时计选规独质对称点节结尝试显还状态错误号继续碍键长间后";

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if let Some(&(_, kind)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Problem::NotText { kind });
    }
    let text = crate::text::decode(bytes).0;
    let head = || text.bytes().take(1024);
    let is_binary = 2 * head().filter(|&byte| byte == 0).count() > head().len()
        || 200 * head().filter(|byte| (1..7).contains(byte)).count() > head().len();
    if is_binary { Err(Problem::NotText { kind: "a binary file" }) } else { Ok(text) }
}

/// A text with `\n` for line ends, one spelling for its marks, and nothing invisible.
/// What is seen keeps its line and column. For our own front ends: no part of the API.
pub fn normalize(text: &str) -> Cow<'_, str> {
    // `&` rather than `&&`, and no early exit, so that the compiler checks many bytes at once.
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n') | (byte == b'\t');
    if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return respell(Cow::Borrowed(text));
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = text.chars();
    while let Some(mark) = rest.next() {
        plain.push(match mark {
            ' '..='~' | '\n' | '\t' => mark,
            '\r' if rest.as_str().starts_with('\n') || rest.as_str().starts_with("\r\n") => {
                continue;
            }
            '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            // A terminal's control sequence, such as a change of colour.
            '\x1b' => {
                let is_long = matches!(rest.next(), Some('[' | '('));
                is_long.then(|| rest.find(|mark| !(' '..='?').contains(mark)));
                continue;
            }
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' => continue,
            _ if mark.is_control() => continue,
            _ if mark.is_whitespace() => ' ',
            '！'..='～' => char::from((mark as u32 - '！' as u32) as u8 + b'!'),
            '、' => ',',
            '。' => '.',
            '【' => '[',
            '】' => ']',
            '“' | '”' | '„' => '"',
            '‘' | '’' => '\'',
            '‐'..='―' | '−' => '-',
            '│' | '┃' | '║' | '┆' | '┊' | '¦' | '丨' => '|',
            _ => mark,
        });
    }
    respell(Cow::Owned(plain))
}

pub fn simplify(mark: char) -> char {
    let place = matches!(mark, '一'..='龥').then(|| TRADITIONAL.find(mark)).flatten();
    place.and_then(|at| SIMPLIFIED[at..].chars().next()).unwrap_or(mark)
}

/// A text with the reader's key words in Simplified Chinese. Every byte keeps its offset.
pub fn simplified(text: &str) -> Cow<'_, str> {
    let is_simple = text.is_ascii() || text.chars().all(|mark| simplify(mark) == mark);
    if is_simple { text.into() } else { text.chars().map(simplify).collect() }
}

/// Respells, at the same length, NumPy 2's `np.int64(3)` as `3`, and the indices `[0][1]` as `[0, 1]`.
fn respell(mut text: Cow<'_, str>) -> Cow<'_, str> {
    let is_digit = |it: char| it.is_ascii_digit();
    let is_pair = |&at: &usize| {
        let (row, column) = (&text[..at], &text[at + 2..]);
        let before = row.trim_end_matches(is_digit).strip_suffix('[');
        let after = column.trim_start_matches(is_digit).strip_prefix(']');
        (row.ends_with(is_digit) && column.starts_with(is_digit))
            && before.zip(after).is_some_and(|it| !it.0.ends_with(']') && !it.1.starts_with('['))
    };
    let joints = text.contains("][").then(|| text.match_indices("][")).into_iter().flatten();
    for at in Vec::from_iter(joints.map(|it| it.0).filter(is_pair)) {
        text.to_mut().replace_range(at..at + 2, ", ");
    }
    let number = |it: &regex_lite::Captures| format!("{:>1$} ", &it[1], it[0].len() - 1);
    let wrapped = pattern!(r"np\.(?:u?int|float)\d+\(([-+.\w]*)\)");
    if text.contains("np.") { wrapped.replace_all(&text, number).into_owned().into() } else { text }
}
