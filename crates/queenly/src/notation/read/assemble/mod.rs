//! Makes boards of a sheet's pieces.

mod columns;
mod grid;
mod lone;
mod marks;
mod places;
mod tiling;

use super::document::{Packed, Spot};
use super::error::unexpected;
use super::sheet::{Cell, Kind, Piece, Sheet};
use super::{Base, Document, Doubt, Problem, ReadError, Reader, Style, Total};
use crate::Board;
use crate::notation::Format;

pub(super) fn assemble(mut sheet: Sheet, reader: &Reader) -> Result<Document, ReadError> {
    lone::gather(&mut sheet, reader);
    columns::drop_numbering(&mut sheet);
    let mut assembler = Assembler {
        sheet: &sheet,
        reader: *reader,
        document: Document::default(),
        stated_size: None,
        opening: None,
        total: sheet.total,
        base: None,
        known_line: (0, 1),
    };
    let mut rest = sheet.pieces.as_slice();
    while !rest.is_empty() {
        rest = &rest[assembler.take(rest)?..];
    }
    Ok(assembler.finish())
}

struct Assembler<'a> {
    sheet: &'a Sheet<'a>,
    reader: Reader,
    document: Document,
    /// The size that a remark last stated.
    stated_size: Option<usize>,
    /// A number before the first board, which is a size or a total, and its offset.
    opening: Option<(u128, u32)>,
    total: Option<(u128, u32)>,
    /// The base of the last board that showed its own.
    base: Option<Base>,
    /// An offset and its line, to count lines from.
    known_line: (u32, usize),
}

impl Assembler<'_> {
    /// Makes boards of the first piece and of those that belong with it. Gives how many it took.
    fn take(&mut self, pieces: &[Piece]) -> Result<usize, ReadError> {
        let (piece, cells) = (&pieces[0], self.sheet.cells(&pieces[0]));
        match piece.kind {
            Kind::Gap | Kind::End | Kind::Blocked => {}
            Kind::Size { size } => self.stated_size = Some(size as usize),
            Kind::Lone => self.lone(pieces)?,
            Kind::Fen { size } => self.fen(piece, size as usize)?,
            Kind::Object { size } => self.object(piece, &pieces[1], size)?,
            Kind::Squares => return self.squares(pieces),
            Kind::Row(_) if self.reader.format == Some(Format::Columns) => {
                if !cells.iter().all(|cell| cell.is_blank()) {
                    self.columns(piece)?;
                }
            }
            Kind::Pair | Kind::Row(_) | Kind::Files => {
                return match self.count_pairs(pieces) {
                    0 if self.is_list(piece) => self.columns(piece).map(|()| 1),
                    0 => self.grids(pieces),
                    count => self.pairs(&pieces[..count]).map(|()| count),
                };
            }
        }
        Ok(1)
    }

    /// Whether the user has said that the boards are drawn square by square.
    fn expects_grids(&self) -> bool {
        matches!(self.reader.format, Some(Format::Grid | Format::Matrix | Format::LeetCode))
    }

    /// Makes a board of the squares added since the last one: `queens` queens, then blocked ones.
    fn board(
        &mut self,
        at: u32,
        size: usize,
        queens: usize,
        style: Style,
    ) -> Result<(), ReadError> {
        self.check_size(at, size)?;
        let suits = match (self.reader.format, style) {
            (Some(Format::Columns), style) => matches!(style, Style::Columns(_)),
            (Some(Format::Squares), style) => matches!(style, Style::Squares | Style::Pairs(_)),
            (Some(Format::Fen), style) => style == Style::Fen,
            (_, Style::Grid | Style::ChessGrid) => true,
            _ => !self.expects_grids(),
        };
        if let (Some(expected), false) = (self.reader.format, suits) {
            return Err(self.error(Problem::OtherFormat { expected }, at));
        }
        let last = self.document.boards.last().copied();
        let start = last.map_or(0, |last| last.start + last.queens + last.blocked);
        let (line, queens) = (self.line(at) as u32, queens as u32);
        let blocked = self.document.spots.len() as u32 - start - queens;
        let board = Packed { size: size as u32, line, start, queens, blocked, style };
        // Many programs print each solution twice, as a list and as a picture.
        let is_picture = |board: &Packed| matches!(board.style, Style::Grid | Style::ChessGrid);
        if last.is_some_and(|last| {
            (last.size, last.queens) == (board.size, queens)
                && is_picture(&last) != is_picture(&board)
                && self.document.squares(&last) == self.document.squares(&board)
        }) {
            self.document.spots.truncate(start as usize);
        } else {
            self.document.boards.push(board);
        }
        Ok(())
    }

    fn check_size(&self, at: u32, size: usize) -> Result<(), ReadError> {
        Board::new(size).map_err(|error| self.error(Problem::Board(error), at))?;
        match self.reader.size.filter(|&expected| expected != size) {
            Some(expected) => Err(self.error(Problem::OtherSize { found: size, expected }, at)),
            None => Ok(()),
        }
    }

    /// The base of a board's numbers: the user's, or the one that they show, or that of the last board.
    fn base_of(&mut self, cells: &[Cell], size: usize, at: u32) -> Result<Base, ReadError> {
        if let Some(base) = self.reader.base {
            return Ok(base);
        }
        let find = |number: usize| cells.iter().find(|cell| cell.number() == Some(number as u32));
        self.base = match (find(0), find(size)) {
            (Some(zero), Some(last)) => {
                return Err(self.error(Problem::MixedBase { size }, zero.at.max(last.at)));
            }
            (Some(_), None) => Some(Base::Zero),
            (None, Some(_)) => Some(Base::One),
            (None, None) => self.base,
        };
        if self.base.is_none() && cells.iter().any(|cell| cell.number().is_some()) {
            self.doubt(at, |line| Doubt::Base { line });
        }
        Ok(self.base.unwrap_or(Base::One))
    }

    fn add(&mut self, spot: Spot) {
        self.document.spots.push(spot);
    }

    fn doubt(&mut self, at: u32, doubt: impl FnOnce(usize) -> Doubt) {
        let doubt = doubt(self.line(at));
        self.document.doubt(doubt);
    }

    fn line(&mut self, at: u32) -> usize {
        let (known, line) = self.known_line;
        let between = &self.sheet.text.as_bytes()[known.min(at) as usize..known.max(at) as usize];
        let ends = between.iter().filter(|&&byte| byte == b'\n').count();
        self.known_line = (at, if at < known { line - ends } else { line + ends });
        self.known_line.1
    }

    fn error(&self, problem: Problem, at: u32) -> ReadError {
        problem.at(self.sheet.text, at)
    }

    fn unexpected(&self, at: u32) -> ReadError {
        unexpected(self.sheet.text, at)
    }

    fn finish(mut self) -> Document {
        let first_size = self.document.boards.first().map(|board| u128::from(board.size));
        match self.opening {
            // Alone, a number is a size, unless that is known; but no board has the size 0.
            Some((size @ 1.., _)) if first_size.is_none() && self.reader.size.is_none() => {
                self.stated_size = self.stated_size.or(Some(size.try_into().unwrap_or(usize::MAX)));
            }
            Some((number, _)) if first_size.is_some_and(|size| number == size || number <= 1) => {}
            opening => self.total = self.total.or(opening),
        }
        if let Some(at) = self.sheet.skipped {
            self.doubt(at, |line| Doubt::Skipped { line });
        }
        self.document.total = self.total.map(|(count, at)| Total { count, line: self.line(at) });
        self.document.size = self.stated_size;
        self.document.is_only_a_size =
            first_size.is_none() && self.total.is_none() && has_only_words_of_size(self.sheet.text);
        self.document
    }
}

/// Whether a text is like `8`, `N = 8` or `8 queens`, unlike a report that mentions a size.
fn has_only_words_of_size(text: &str) -> bool {
    let known = ["", "n", "x", "size", "board", "queens", "皇后"];
    let mut words = text.split(|mark: char| !mark.is_alphabetic());
    words.all(|word| known.iter().any(|known| word.eq_ignore_ascii_case(known)))
}
