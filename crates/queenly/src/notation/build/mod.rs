//! Makes a document of boards, and of what the text says around them.

mod board;
mod claims;
pub mod grid;
mod marks;

use std::mem::{Discriminant, discriminant};

use super::document::{Packed, pack};
use super::{Base, Document, Doubt, Format, Hints, Problem, Result, Role, Style, error::line_ends};

#[derive(Default)]
pub struct Builder<'a> {
    pub text: &'a str,
    pub hints: Hints,
    /// The size that binds the next board, and the line that states it.
    pub stated: Option<(usize, usize)>,
    /// A title that no board has followed yet.
    pub announced: Option<u32>,
    /// Whether pairs are columns that each follow the number of their row: `Row 3: 8`.
    pub pairs_are_columns: bool,
    /// Whether each list has its grid, and so may give a row for each column.
    pub draws_lists: bool,
    document: Document,
    said: Vec<claims::Said>,
    /// The size that totals and empty lists are for: the last one stated, until a board has another.
    section: Option<usize>,
    /// How many boards in a row have had the last one's size.
    run: usize,
    /// The base of the last board that showed its own.
    base: Option<Base>,
    /// The notations in which the last board has been seen.
    notations: Vec<Discriminant<Style>>,
    /// An offset and the line ends before it, to count lines from.
    known_line: (u32, usize),
}

/// Whether a size has no solution, so that no board need follow it.
pub fn is_unsolvable(size: Option<usize>) -> bool {
    matches!(size, Some(2 | 3))
}

/// The packed board that has these queens' rows for its columns, and no blocked square.
fn transposed(queens: &[u64], size: u64) -> Vec<u8> {
    let mut queens = Vec::from_iter(queens.iter().map(|it| it % size * size + it / size));
    queens.sort_unstable();
    let mut steps = Vec::new();
    pack(&queens, &mut steps);
    pack(&[], &mut steps);
    steps
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, hints: Hints) -> Builder<'a> {
        Builder { text, hints, ..Builder::default() }
    }

    /// The size that the user has given, or else the text.
    pub fn size(&self) -> Option<usize> {
        self.hints.size.or(self.stated.map(|stated| stated.0))
    }

    pub fn boards(&self) -> usize {
        self.document.boards.len()
    }

    pub fn note(&mut self, at: u32, role: Role) {
        let line = self.line(at) as u32;
        self.document.roles.push((line, role));
    }

    /// Adds a board. Its squares are rising values of row × N + column.
    fn push(&mut self, size: usize, squares: [&[u64]; 2], style: Style, at: u32) -> Result<()> {
        let suits = |&format: &Format| match style {
            Style::Columns(_) => format == Format::Columns,
            Style::Pairs(_) if format == Format::Columns => self.pairs_are_columns,
            Style::Squares | Style::Pairs(_) => format == Format::Squares,
            Style::Fen => format == Format::Fen,
            _ => style != Style::Json && self.hints.expects_grids(),
        };
        if let Some(expected) = self.hints.format.filter(|it| *it != Format::Json && !suits(it)) {
            return Err(Problem::OtherFormat { expected }.at(at));
        }
        let (line, size, start) = (self.line(at) as u32, size as u32, self.document.steps.len());
        let Document { steps, boards, .. } = &mut self.document;
        squares.iter().for_each(|squares| pack(squares, steps));
        // Many programs print each solution in two notations, such as a list and a picture.
        let is_same = |it: &Packed| it.size == size && steps[it.start..start] == steps[start..];
        let is_turned = |it: &Packed| {
            (it.style == Style::Grid) != (style == Style::Grid)
                && it.size == size
                && squares[1].is_empty()
                && steps[it.start..start] == transposed(squares[0], size.into())
        };
        let last = boards.last().filter(|_| !self.notations.contains(&discriminant(&style)));
        if last.is_some_and(|it| is_same(it) || (self.draws_lists && is_turned(it))) {
            steps.truncate(start);
        } else {
            self.run = 1 + boards.last().filter(|last| last.size == size).map_or(0, |_| self.run);
            self.notations.clear();
            boards.push(Packed { start, size, line, style });
        }
        self.notations.push(discriminant(&style));
        self.announced = None;
        self.section.take_if(|section| *section != size as usize);
        Ok(())
    }

    fn doubt(&mut self, doubt: Option<Doubt>) {
        let doubts = &mut self.document.doubts;
        let is_new = |it: &Doubt| doubts.iter().all(|old| discriminant(old) != discriminant(it));
        doubts.extend(doubt.filter(is_new));
    }

    fn line(&mut self, at: u32) -> usize {
        let ((known, before), at) = (self.known_line, at.min(self.text.len() as u32));
        let ends = line_ends(&self.text.as_bytes()[known.min(at) as usize..known.max(at) as usize]);
        self.known_line = (at, if at < known { before - ends } else { before + ends });
        self.known_line.1 + 1
    }

    /// `may_be_part` says of a number alone, and a size, whether it could be part of such a board.
    pub fn finish(mut self, may_be_part: impl Fn(u128, u128) -> bool) -> Result<Document> {
        let said = std::mem::take(&mut self.said);
        let totals = match self.boards() {
            0 => self.totals_without_boards(said),
            _ => self.totals_among_boards(said, may_be_part)?,
        };
        self.keep_totals(totals);
        let (text, lines, mut document) = (self.text, self.line(u32::MAX), self.document);
        document.lines = lines - usize::from(text.is_empty() || text.ends_with('\n'));
        // A line that has two roles is known by the one that says more.
        document.roles.sort_by_key(|&(line, role)| (line, role != Role::Total, role != Role::Size));
        document.roles.dedup_by_key(|role| role.0);
        // `8`, `N = 8` and `8 queens` are empty boards, unlike a report that mentions a size.
        let size = pattern!(r"(?i)^([^a-z一-龥]|n|x|size|board|queens|皇后)*$");
        let is_empty = document.boards.is_empty() && document.totals.is_empty();
        document.is_only_a_size = is_empty && text.trim().len() < 200 && size.is_match(text.trim());
        Ok(document)
    }
}
