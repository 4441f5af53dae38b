//! From a file's bytes to plain text, with one spelling for each digit, space and separator.

use std::borrow::Cow;
use std::str::Chars;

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

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if let Some(&(_, kind)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Problem::NotText { kind });
    }
    let head = &bytes[..bytes.len().min(1024)];
    // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    let zeros = |half| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros(1) > head.len() / 4 && zeros(0) < zeros(1) / 2 => u16::from_le_bytes,
        _ if zeros(0) > head.len() / 4 && zeros(1) < zeros(0) / 2 => u16::from_be_bytes,
        _ if zeros(0) + zeros(1) > head.len() / 2 => {
            return Err(Problem::NotText { kind: "a binary file" });
        }
        _ if head.iter().filter(|byte| (1..7).contains(*byte)).count() > head.len() / 200 => {
            return Err(Problem::NotText { kind: "a binary file" });
        }
        _ => return Ok(str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::Borrowed)),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    Ok(char::decode_utf16(units).map(|mark| mark.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

/// GBK if the bytes are valid as that, and else the Windows code page of Western Europe.
#[cfg(feature = "encodings")]
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    let chinese = encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes);
    chinese.unwrap_or_else(|| encoding_rs::WINDOWS_1252.decode(bytes).0)
}

#[cfg(not(feature = "encodings"))]
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// A text with `\n` for line ends, ASCII for its full-width and typographic twins, and nothing
/// invisible. What is seen keeps its line and column. For our own front ends: no part of the API.
pub fn normalize(text: &str) -> Cow<'_, str> {
    // `&` rather than `&&`, and no early exit, so that the compiler checks many bytes at once.
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n') | (byte == b'\t');
    if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return unwrap_numpy(Cow::Borrowed(text));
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
            '\x1b' => {
                skip_escape(&mut rest);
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
    unwrap_numpy(Cow::Owned(plain))
}

/// Skips the rest of a terminal's control sequence, such as a change of colour.
fn skip_escape(rest: &mut Chars) {
    match rest.next() {
        Some('[') => drop(rest.find(|mark| !(' '..='?').contains(mark))),
        Some('(') => drop(rest.next()),
        _ => {}
    }
}

/// NumPy 2 prints a number in a list as `np.int64(3)`. Spaces take the place of the wrapping.
fn unwrap_numpy(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains("np.") {
        return text;
    }
    let mut parts = text.split("np.");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let wrapped = part.split_once('(').and_then(|(kind, rest)| {
            let is_scalar = ["int", "uint", "float"]
                .iter()
                .any(|name| kind.strip_prefix(name).is_some_and(|bits| bits.parse::<u8>().is_ok()));
            Some((kind, rest.split_once(')').filter(|_| is_scalar)?))
        });
        plain += &match wrapped {
            Some((kind, (number, rest))) => format!("    {:1$}{number} {rest}", "", kind.len()),
            None => format!("np.{part}"),
        };
    }
    Cow::Owned(plain)
}
