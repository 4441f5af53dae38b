//! Lines of a ledger as other systems leave them, and their checksums.

use std::io::{self, BufRead, Read};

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

pub(super) struct Lines<R> {
    reader: R,
    pub encoding: Encoding,
    number: usize,
    after_return: bool,
    position: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(mut reader: R) -> io::Result<Lines<R>> {
        let (encoding, mark) = match reader.fill_buf()? {
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
            [0xFF, 0xFE, ..] => (Encoding::Utf16Little, 2),
            [0xFE, 0xFF, ..] => (Encoding::Utf16Big, 2),
            _ => (Encoding::Utf8, 0),
        };
        reader.consume(mark);
        Ok(Lines { reader, encoding, number: 0, after_return: false, position: mark as u64 })
    }

    /// The next line, blank or not. With `give_up`, one that is too long is not read to its end.
    pub fn next(&mut self, give_up: bool) -> io::Result<Option<Line>> {
        let (start, mut bytes, mut is_closed) = (self.position, Vec::new(), false);
        while !is_closed && (bytes.len() < LONGEST_LINE || !give_up) {
            let Some(byte) = self.character()? else { break };
            is_closed = byte == b'\n' || byte == b'\r';
            if bytes.len() < LONGEST_LINE {
                bytes.push(byte);
            }
        }
        // The second half of a CRLF is given as a blank line, under the same number.
        self.number += usize::from(!(self.after_return && bytes == b"\n"));
        self.after_return = bytes.ends_with(b"\r");
        let text = String::from_utf8_lossy(&bytes);
        // A byte-order mark lands inside a file when ledgers are joined; DOS `copy` adds a Ctrl-Z.
        let words = text.trim_matches(['\u{feff}', '\u{1a}']).split_whitespace();
        let text = words.collect::<Vec<&str>>().join(" ");
        let line = Line { number: self.number, text, end: self.position, is_closed };
        Ok((self.position > start).then_some(line))
    }

    /// The next byte; in UTF-16, the next character, with `?` for one that is not ASCII.
    fn character(&mut self) -> io::Result<Option<u8>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let unit = match self.encoding {
            Encoding::Utf8 => return Ok(Some(first)),
            Encoding::Utf16Little => self.byte()?.map(|second| u16::from_le_bytes([first, second])),
            Encoding::Utf16Big => self.byte()?.map(|second| u16::from_be_bytes([first, second])),
        };
        // Half a character at the very end is no part of any line.
        self.position -= u64::from(unit.is_none());
        Ok(unit.map(|unit| if unit < 0x80 { unit as u8 } else { b'?' }))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.reader.by_ref().bytes().next().transpose()?;
        self.position += u64::from(byte.is_some());
        Ok(byte)
    }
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
        let (text, checksum) = line.rsplit_once(' ')?;
        let checksum = u32::from_str_radix(checksum, 16).ok().filter(|_| checksum.len() == 8)?;
        (checksum == self.checksum(text)).then_some(text)
    }

    fn checksum(&self, text: &str) -> u32 {
        let mut hasher = self.0.clone();
        hasher.update(text.as_bytes());
        hasher.finalize()
    }
}
