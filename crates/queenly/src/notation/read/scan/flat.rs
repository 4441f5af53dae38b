//! Text without words or brackets: one row of cells, or several rows on one line.

use super::{Scanner, atom, fen};
use crate::notation::read::sheet::{Between, Cell, Kind};

/// The offset of a word that is no part of a board.
pub struct Unread(pub u32);

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', '\n', '|', ',', ';']).map(atom::bare).filter(|word| !word.is_empty())
}

impl Scanner<'_> {
    /// Adds the rows of a line or of a list in brackets, or on failure nothing.
    pub(super) fn flat(&mut self, text: &str, in_brackets: bool) -> Result<(), Unread> {
        let start = self.mark();
        if self.plain_numbers(text) {
            return Ok(());
        }
        self.rewind(start);
        self.split(text, in_brackets).inspect_err(|_| self.rewind(start))
    }

    /// The quick way for the longest inputs: numbers with spaces or single commas between them.
    fn plain_numbers(&mut self, text: &str) -> bool {
        let (start, offset, bytes) = (self.mark(), self.offset(text), text.as_bytes());
        let (mut index, mut after_number, mut commas) = (0, false, 0);
        while let Some(&byte) = bytes.get(index) {
            let first = index;
            index += 1;
            match byte {
                b' ' => {}
                b',' if after_number => (after_number, commas) = (false, commas + 1),
                b'0'..=b'9' => {
                    let mut number = u64::from(byte - b'0');
                    while let Some(digit @ b'0'..=b'9') = bytes.get(index) {
                        number = number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                        index += 1;
                    }
                    // Four digits with a zero in front may be a row of a matrix.
                    if index - first > 9 || (byte == b'0' && index - first > 3) {
                        return false;
                    }
                    self.sheet.cells.push(Cell::of_number(number, offset + first as u32));
                    after_number = true;
                }
                _ => return false,
            }
        }
        let numbers = self.sheet.cells.len() - start.cells;
        let is_row = numbers > 1 && (commas == 0 || commas == numbers - 1) && after_number;
        if is_row {
            self.close(Kind::Row(Between::Spaces), text, start);
        }
        is_row
    }

    fn split(&mut self, text: &str, in_brackets: bool) -> Result<(), Unread> {
        let start = self.mark();
        let count = |mark: u8| text.bytes().filter(|&byte| byte == mark).count();
        let separator = match () {
            // One or two bars are a frame.
            _ if count(b'|') > 2 => "|",
            _ if text.contains("\\n") => "\\n",
            _ if count(b';') > 0 => ";",
            _ if count(b'\t') >= count(b',').max(2) - 1 && !in_brackets => "\t",
            _ if count(b',') > 0 => ",",
            _ if count(b'/') > 0 && !fen::is_fen(atom::bare(text)) => "/",
            _ => " ",
        };
        if let Some(numbers) = chain(text) {
            return self.row(numbers, text, Between::Spaces);
        }
        if separator != " " {
            let fields = text.split(separator).map(atom::bare);
            let between = if separator == "|" { Between::Bars } else { Between::Commas };
            let holds_cells = !matches!(separator, "/" | "\\n");
            if holds_cells && self.row(fields.clone(), text, between).is_ok() {
                return Ok(());
            }
            self.rewind(start);
            let rows = fields.filter(|field| !field.is_empty());
            if separator != "|" && rows.clone().all(is_whole_row) {
                return self.rows(rows);
            }
        }
        match self.row(words(text), text, Between::Spaces) {
            Err(_) if words(text).all(is_whole_row) => {
                self.rewind(start);
                if words(text).nth(1).is_some() {
                    return self.rows(words(text));
                }
                let word = words(text).next().unwrap_or(text);
                let unread = Unread(self.offset(word));
                if fen::is_fen(word) { self.fen(word).map_err(|_| unread) } else { Err(unread) }
            }
            row => row,
        }
    }

    /// Rows that share a line. They are a board, or boards, apart from those on other lines.
    fn rows<'t>(&mut self, rows: impl Iterator<Item = &'t str>) -> Result<(), Unread> {
        let start = self.mark();
        for row in rows {
            self.flat(row, false)?;
        }
        self.set_apart_if_many(start);
        Ok(())
    }

    /// Adds one piece, of these words of `text`.
    pub(super) fn row<'t>(
        &mut self,
        words: impl Iterator<Item = &'t str> + Clone,
        text: &str,
        between: Between,
    ) -> Result<(), Unread> {
        let start = self.mark();
        let filled = words.clone().filter(|word| !word.is_empty());
        let (count, first) = (filled.clone().count(), filled.clone().next().unwrap_or(text));
        let is_alone = count == 1 && words.clone().nth(1).is_none();
        let length = |word: &str| word.chars().count();

        let kind = if are_files(filled.clone(), count) {
            Kind::Files
        } else if count > 0
            && filled.clone().all(|word| atom::square(word).is_some())
            // A numbered queen among blank cells is no square.
            && !(count == 1 && words.clone().nth(2).is_some())
        {
            for word in filled {
                let (file, rank) = atom::square(word).unwrap_or_default();
                self.push_numbers([file, rank], self.offset(word));
            }
            Kind::Squares
        } else if count > 1
            && filled.clone().all(|word| is_whole_row(word) && length(word) == count)
        {
            return Err(Unread(self.offset(first)));
        } else {
            // A run of marks is the whole row if nothing but labels stands beside it.
            let unlabelled = filled.filter(|word| !atom::is_digits(word)).count();
            let is_spelled_out = unlabelled == 1 && count <= 3 && between == Between::Spaces;
            for word in words {
                let at = self.offset(word);
                match atom::cell(word, at) {
                    // `True` or `None` on a line of its own is a remark.
                    Some(_) if is_alone && length(word) > 2 && atom::file(word).is_some() => {
                        return Err(Unread(at));
                    }
                    Some(cell) if !(is_alone && atom::is_run(word)) => self.sheet.cells.push(cell),
                    _ if !atom::is_run(word) => return Err(Unread(at)),
                    _ if is_spelled_out => self.spell_out(word),
                    _ => {
                        let mark = atom::repeated(word).ok_or(Unread(at))?;
                        self.sheet.cells.push(Cell::of_mark(mark, at));
                    }
                }
            }
            if is_alone && atom::is_digits(first) { Kind::Lone } else { Kind::Row(between) }
        };
        self.close(kind, text, start);
        Ok(())
    }

    fn spell_out(&mut self, run: &str) {
        let offset = self.offset(run);
        self.sheet.cells.extend(run.char_indices().map(|(index, mark)| {
            let at = offset + index as u32;
            mark.to_digit(2).map_or(Cell::of_mark(mark, at), |bit| Cell::of_number(bit.into(), at))
        }));
    }
}

/// Whether a field is more than one cell.
fn is_whole_row(field: &str) -> bool {
    let is_bits = field.len() > 3 && field.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    is_bits || words(field).nth(1).is_some() || atom::is_run(field) || fen::is_fen(field)
}

/// Whether the words are a, b, c and so on, in either direction, or that alphabet as one word.
fn are_files<'t>(words: impl Iterator<Item = &'t str> + Clone, count: usize) -> bool {
    let files = words.clone().map(atom::file);
    let alphabet = (1..=count as u64).map(Some);
    let is_run_together = |word: &str| {
        word.len() > 2
            && word.bytes().map(|letter| letter | 0x20).eq((b'a'..=b'z').take(word.len()))
    };
    count > 0
        && (files.clone().eq(alphabet.clone())
            || files.eq(alphabet.rev())
            || (count == 1 && words.clone().all(is_run_together)))
}

/// The numbers of `1-5-8-6` or `1 -> 5 -> 8 -> 6`.
fn chain(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let links = text.split(['-', '→']).map(|link| link.trim_start_matches('>').trim());
    let count = links.clone().take_while(|link| atom::is_digits(link)).count();
    let is_small = |link: &str| link.parse().is_ok_and(|number: usize| number <= count);
    (count >= 4 && links.clone().all(is_small) && !text.contains(" -1")).then_some(links)
}
