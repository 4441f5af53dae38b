//! Lines of a ledger as other systems leave them, and their checksums.

use std::io::{self, BufRead};

/// No true line is longer: a board with every square blocked takes 4 KB.
const LONGEST_LINE: usize = 16 * 1024;

/// How a ledger's characters, which are all ASCII, are stored. Windows PowerShell copies text as
/// UTF-16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    fn standard(self) -> &'static encoding_rs::Encoding {
        match self {
            Encoding::Utf8 => encoding_rs::UTF_8,
            Encoding::Utf16Little => encoding_rs::UTF_16LE,
            Encoding::Utf16Big => encoding_rs::UTF_16BE,
        }
    }

    /// The bytes with which to append `text` to a ledger in this encoding.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

pub(super) struct Line {
    /// From 1.
    pub number: usize,
    /// Its words, with one space between each two.
    pub text: String,
    /// The bytes of the file up to the end of this line.
    pub end: u64,
    /// Whether it has a line end. Only the last line may not.
    pub is_closed: bool,
}

/// The file is cut into lines before they become text, since a resume needs each one's place in it.
pub(super) struct Lines<R> {
    reader: R,
    pub encoding: Encoding,
    /// A line feed and a carriage return, as bytes.
    ends: [Vec<u8>; 2],
    number: usize,
    after_return: bool,
    position: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(mut reader: R) -> io::Result<Lines<R>> {
        let (marked, mark) = encoding_rs::Encoding::for_bom(reader.fill_buf()?).unzip();
        let wide = [Encoding::Utf16Little, Encoding::Utf16Big];
        let encoding =
            wide.into_iter().find(|it| Some(it.standard()) == marked).unwrap_or_default();
        let (ends, mark) = (["\n", "\r"].map(|end| encoding.encode(end)), mark.unwrap_or(0));
        reader.consume(mark);
        Ok(Lines { reader, encoding, ends, number: 0, after_return: false, position: mark as u64 })
    }

    /// The next line, blank or not. With `give_up`, one that is too long is not read to its end.
    pub fn next(&mut self, give_up: bool) -> io::Result<Option<Line>> {
        let (start, mut bytes, mut is_closed) = (self.position, Vec::new(), false);
        let unit = &mut [0; 2][..self.ends[0].len()];
        while !is_closed && (bytes.len() < LONGEST_LINE || !give_up) {
            match self.reader.read_exact(unit) {
                // Half a character at the very end is no part of any line.
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break,
                other => other?,
            }
            self.position += unit.len() as u64;
            is_closed = self.ends.iter().any(|end| end.iter().eq(&*unit));
            if bytes.len() < LONGEST_LINE {
                bytes.extend_from_slice(unit);
            }
        }
        let (text, _) = self.encoding.standard().decode_without_bom_handling(&bytes);
        // The second half of a CRLF is given as a blank line, under the same number.
        self.number += usize::from(!(self.after_return && text == "\n"));
        self.after_return = text.ends_with('\r');
        // A byte-order mark lands inside a file when ledgers are joined; DOS `copy` adds a Ctrl-Z.
        let is_padding =
            |mark: char| mark.is_whitespace() || ['\u{feff}', '\u{1a}'].contains(&mark);
        let words = text.trim_matches(is_padding).split_whitespace();
        let text = words.collect::<Vec<&str>>().join(" ");
        let line = Line { number: self.number, text, end: self.position, is_closed };
        Ok((self.position > start).then_some(line))
    }
}

/// The text of a line and the checksum that it ends in, good or not.
pub(super) fn split_checksum(line: &str) -> Option<(&str, u32)> {
    let (text, checksum) = line.rsplit_once(' ')?;
    Some((text, u32::from_str_radix(checksum, 16).ok().filter(|_| checksum.len() == 8)?))
}

/// A CRC-32 that has already taken in some lines, so that a line fits only the ledger it came from.
#[derive(Clone, Debug, Default)]
pub(super) struct Seal(crc32fast::Hasher);

impl Seal {
    /// The seal of the lines that follow this one.
    pub fn after(&self, text: &str) -> Seal {
        let mut hasher = self.0.clone();
        hasher.update(text.as_bytes());
        hasher.update(b"\n");
        Seal(hasher)
    }

    /// The whole line for this text: with its checksum and its line feed.
    pub fn close(&self, text: &str) -> String {
        format!("{text} {:08x}\n", self.checksum(text))
    }

    /// The text of a line, if its checksum is good.
    pub fn open<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (text, checksum) = split_checksum(line)?;
        (checksum == self.checksum(text)).then_some(text)
    }

    fn checksum(&self, text: &str) -> u32 {
        let mut hasher = self.0.clone();
        hasher.update(text.as_bytes());
        hasher.finalize()
    }
}
