//! Numbers that have a line to themselves.
//!
//! Many small ones are a list of columns, written downwards. A long one may be the digits of a
//! row, as in `0100` or `15863724`. The rest are a size, a title or a total, by where they stand.

use super::Assembler;
use crate::notation::Format;
use crate::notation::read::sheet::{Between, Cell, Kind, Piece, Sheet};
use crate::notation::read::{ReadError, Reader};

const ROW: Kind = Kind::Row(Between::Spaces);

fn digits<'a>(sheet: &Sheet<'a>, piece: &Piece) -> &'a str {
    let text = &sheet.text[sheet.cells(piece)[0].at as usize..];
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// Turns the lone numbers that are boards, or rows of one, into rows.
pub(super) fn gather(sheet: &mut Sheet, reader: &Reader) {
    let last_data = sheet.pieces.iter().rposition(|piece| !piece.cells.is_empty());
    let (mut index, mut width) = (0, None);
    while let Some(piece) = sheet.pieces.get(index) {
        let run = sheet.pieces[index..].iter().take_while(|piece| piece.kind == Kind::Lone).count();
        if run == 0 {
            width = Some(piece.cells.len()).filter(|&cells| cells > 0).or(width);
            index += 1;
            continue;
        }
        let is_whole_text = width.is_none() && last_data == Some(index + run - 1);
        if is_downward_list(sheet, &sheet.pieces[index..index + run], is_whole_text) {
            let end = sheet.pieces[index + run - 1].cells.end;
            sheet.pieces[index..index + run].iter_mut().for_each(|piece| {
                *piece = Piece {
                    kind: Kind::Gap,
                    at: piece.at,
                    cells: piece.cells.start..piece.cells.start,
                };
            });
            (sheet.pieces[index].kind, sheet.pieces[index].cells.end) = (ROW, end);
            width = Some(run);
        } else {
            let company = Company {
                run,
                is_whole_text,
                is_told: reader.base.is_some()
                    || reader.format.is_some_and(|it| it != Format::Json),
                may_be_smallest: reader.size.is_none_or(|size| size == 1),
            };
            for index in index..index + run {
                let digits = digits(sheet, &sheet.pieces[index]);
                let is_total =
                    last_data == Some(index) && width.is_some_and(|width| width != digits.len());
                if !is_total && company.is_row(digits, width.is_none()) {
                    spell_out(sheet, index, digits);
                    width = Some(digits.len());
                }
            }
        }
        index += run;
    }
}

/// What stands around a lone number.
struct Company {
    /// How many lone numbers follow each other here.
    run: usize,
    is_whole_text: bool,
    /// Whether the user has said how to read boards, and so that there is one.
    is_told: bool,
    may_be_smallest: bool,
}

impl Company {
    /// Whether a number is the digits of a row, given whether no row comes before it.
    fn is_row(&self, digits: &str, is_first: bool) -> bool {
        let is_bits = digits.bytes().all(|digit| digit <= b'1');
        let small = digits.bytes().filter(|digit| usize::from(digit - b'0') <= digits.len());
        match digits.len() {
            _ if self.is_whole_text && self.run == 1 && self.is_told => true,
            // The one solution for N = 1, unless it titles something larger.
            1 => digits == "1" && self.is_whole_text && is_first && self.may_be_smallest,
            length @ 2..4 => is_bits && self.run >= length,
            _ if is_bits => self.run > 1 || !self.is_whole_text,
            length => length <= 10 && 2 * small.count() > length,
        }
    }
}

fn is_downward_list(sheet: &Sheet, run: &[Piece], is_whole_text: bool) -> bool {
    let is_small = |piece: &&Piece| {
        let digits = digits(sheet, piece);
        sheet.cells(piece)[0].number() <= Some(run.len() as u32)
            && (digits.len() == 1 || !digits.starts_with('0'))
    };
    let is_one_and_its_total =
        run.len() == 2 && run.iter().all(|piece| digits(sheet, piece) == "1");
    run.len() >= if is_whole_text { 2 } else { 4 }
        && 2 * run.iter().filter(is_small).count() > run.len()
        && !is_one_and_its_total
        && run.windows(2).all(|pair| pair[0].cells.end == pair[1].cells.start)
}

fn spell_out(sheet: &mut Sheet, index: usize, digits: &str) {
    let (at, start) = (sheet.cells(&sheet.pieces[index])[0].at, sheet.cells.len() as u32);
    let cells =
        digits.bytes().zip(at..).map(|(digit, at)| Cell::of_number((digit - b'0').into(), at));
    sheet.cells.extend(cells);
    sheet.pieces[index] = Piece { kind: ROW, at, cells: start..sheet.cells.len() as u32 };
}

impl Assembler<'_> {
    pub(super) fn lone(&mut self, pieces: &[Piece]) -> Result<(), ReadError> {
        let at = pieces[0].at;
        let number: u128 =
            digits(self.sheet, &pieces[0]).parse().map_err(|_| self.unexpected(at))?;
        let boards = self.document.boards.len() as u128;
        let next = pieces[1..].iter().find(|piece| !piece.cells.is_empty());
        if boards == 0 && self.opening.is_none() {
            self.opening = Some((number, at));
        } else if next.is_none() || boards == 0 {
            // A total in words is the surer one.
            self.total = self.sheet.total.or(Some((number, at)));
        } else if number != boards && number != boards + 1 {
            return Err(self.unexpected(at));
        }
        Ok(())
    }
}
