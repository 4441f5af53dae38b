//! Makes boards of cells: settles each one's size and base, and checks that its squares are on it.

pub mod grid;
mod marks;

use std::collections::BTreeSet;
use std::mem::{Discriminant, discriminant};

use super::document::{Base, Claim, Document, Doubt, Packed, Role, Style, Total, pack};
use super::error::{Misfit, Problem, line_ends, place, word_at};
use super::format::Format;
use super::hints::Hints;
use super::record::{Cell, Kind, Piece, trimmed};
use crate::{Board, BoardError, Square};

/// A row and a column, or a file and a rank.
type Place = [Cell; 2];

pub struct Builder<'a> {
    pub text: &'a str,
    pub hints: &'a Hints,
    /// The size that binds the next board, and where it is stated.
    pub stated: Option<(usize, u32)>,
    pub sizes_stated: usize,
    /// Set by every board, even one that only repeats the last in another notation.
    pub has_built: bool,
    document: Document,
    notes: Vec<(u32, Role)>,
    /// The base of the last board that showed its own.
    base: Option<Base>,
    /// The notations in which the last board has been seen.
    notations: Vec<Discriminant<Style>>,
    /// An offset and its line, to count lines from.
    known_line: (u32, usize),
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, hints: &'a Hints) -> Builder<'a> {
        let (document, notes, notations) = Default::default();
        Builder {
            text,
            hints,
            stated: None,
            sizes_stated: 0,
            has_built: false,
            document,
            notes,
            base: None,
            notations,
            known_line: (0, 1),
        }
    }

    /// The size that the user has given, or else the text.
    pub fn size(&self) -> Option<usize> {
        self.hints.size.or(self.stated.map(|stated| stated.0))
    }

    pub fn size_of(&self, board: usize) -> Option<usize> {
        self.document.boards.get(board).map(|board| board.size as usize)
    }

    pub fn state_size(&mut self, size: usize, at: u32) {
        self.sizes_stated += usize::from(self.document.size != Some(size));
        (self.stated, self.document.size) = (Some((size, at)), Some(size));
        self.note(at, Role::Size);
    }

    pub fn note(&mut self, at: u32, role: Role) {
        self.notes.push((at, role));
    }

    pub fn total(&mut self, count: u128, at: u32, claim: Claim) {
        let line = self.line(at);
        self.document.totals.push(Total { count, line, claim });
        self.note(at, Role::Total);
    }

    pub fn contradiction(&self, found: usize, stated: usize, at: u32) -> Misfit {
        Misfit::new(Problem::StatedSize { found, stated, line: place(self.text, at).line }, at)
    }

    /// A list of columns. `usual` is the base of the listing's other lists.
    pub fn columns(&mut self, whole: &[Cell], usual: Option<Base>, at: u32) -> Result<(), Misfit> {
        let filled = trimmed(whole);
        let fits = |cells: &[Cell]| {
            cells.iter().all(|cell| cell.number().is_some_and(|it| it as usize <= cells.len()))
        };
        // Blank cells at the ends are rows only if the list needs them.
        let needs_blanks = || {
            self.size().map_or_else(
                || {
                    filled
                        .iter()
                        .any(|cell| cell.is_blank() || cell.number() > Some(filled.len() as u32))
                },
                |size| size == whole.len(),
            )
        };
        let cells = if whole.len() > filled.len() && needs_blanks() { whole } else { filled };
        if let Some(cell) = cells.iter().find(|cell| !cell.suits_a_list()) {
            return Err(Misfit::unexpected(cell.at));
        }
        let size = match self.size() {
            Some(size) if cells.len() < size && !(self.hints.keeps_other_sizes && fits(cells)) => {
                size
            }
            _ => cells.len(),
        };
        self.check_size(size, at)?;
        let base = match usual.filter(|_| self.hints.base.is_none()) {
            Some(usual) => usual,
            None => self.base_of(cells, size, at)?,
        };
        let mut queens = Vec::with_capacity(cells.len());
        for (row, cell) in (0..).zip(cells) {
            let Some(number) = cell.number() else { continue };
            let column = number.wrapping_sub(base as u32);
            if column as usize >= size {
                let word = if number < Cell::HUGE {
                    number.to_string()
                } else {
                    word_at(self.text, cell.at)
                };
                return Err(Misfit::new(
                    Problem::OffBoard { found: format!("column {word}"), size },
                    cell.at,
                ));
            }
            queens.push(row * size as u64 + u64::from(column));
        }
        self.push(size, &queens, &[], Style::Columns(base), at)
    }

    /// Pairs or squares that follow each other: one board, or one after each gap, or one every N.
    /// `hint` is a number that stands alone before them.
    pub fn places(&mut self, block: &[Piece], hint: Option<usize>) -> Result<(), Misfit> {
        let is_chess = block[0].kind == Kind::Squares;
        if let [only] = block {
            return self.placed(only.cells.as_chunks().0, is_chess, hint);
        }
        let gather = |pieces: &[Piece]| -> Vec<Place> {
            pieces.iter().flat_map(|piece| piece.cells.as_chunks().0).copied().collect()
        };
        let all = gather(block);
        let size = extent(&all, if is_chess { Some(Base::One) } else { self.hints.base })
            .max(self.size().filter(|_| !self.hints.keeps_other_sizes).unwrap_or(1));
        if all.len() <= size {
            return self.placed(&all, is_chess, hint);
        }
        // Where every N lines name each row, or each column, a gap among them is a stray one.
        let is_whole = |places: &[Place]| {
            let named = |axis: usize| places.iter().filter_map(move |place| place[axis].number());
            (0..2).any(|axis| BTreeSet::from_iter(named(axis)).len() == size)
        };
        if size > 3 && all.chunks(size).all(is_whole) {
            return all.chunks(size).try_for_each(|places| self.placed(places, is_chess, None));
        }
        for part in block.split(|piece| piece.kind == Kind::Gap).map(gather) {
            // Without gaps, boards are told apart only if each takes the rows, or the columns, in one order.
            let repeats = |axis: usize| {
                part.iter()
                    .zip(part.iter().skip(size))
                    .all(|(one, next)| one[axis].reads_as(next[axis]))
            };
            let is_many = size > 3 && part.len() >= 2 * size && (repeats(0) || repeats(1));
            part.chunks(if is_many { size } else { usize::MAX })
                .try_for_each(|places| self.placed(places, is_chess, None))?;
        }
        Ok(())
    }

    fn placed(
        &mut self,
        places: &[Place],
        is_chess: bool,
        hint: Option<usize>,
    ) -> Result<(), Misfit> {
        let at = places[0][0].at.min(places[0][1].at);
        let size = self.open_size(
            places,
            if is_chess { Some(Base::One) } else { self.hints.base },
            hint,
            at,
        )?;
        let style = if is_chess {
            Style::Squares
        } else {
            Style::Pairs(self.base_of(places.as_flattened(), size, at)?)
        };
        let queens = self.queens(places, size, style, is_chess)?;
        self.push(size, &queens, &[], style, at)
    }

    /// A board of a strict format.
    pub fn board(
        &mut self,
        size: Option<u32>,
        queens: &[Cell],
        blocked: &[Cell],
        style: Style,
        at: u32,
    ) -> Result<(), Misfit> {
        let numbering = if style.is_chess() { Style::Json } else { style };
        let size = match size {
            Some(size) => {
                self.stated = None;
                self.sizes_stated +=
                    usize::from(self.document.boards.last().is_none_or(|last| last.size != size));
                self.check_size(size as usize, at).map(|()| size as usize)?
            }
            None => self.open_size(queens.as_chunks().0, Some(numbering.base()), None, at)?,
        };
        let (queens, mut squares) =
            (self.queens(queens.as_chunks().0, size, numbering, false)?, Vec::new());
        for place in blocked.as_chunks().0 {
            let index = self.index(place, size, numbering, false)?;
            if queens.binary_search(&index).is_ok() {
                return Err(Misfit::new(
                    Problem::Board(BoardError::Blocked { square: square(index, size), size }),
                    place[0].at,
                ));
            }
            squares.push(index);
        }
        squares.sort_unstable();
        squares.dedup();
        self.push(size, &queens, &squares, style, at)
    }

    pub fn grids(&mut self, cut: grid::Cut) -> Result<(), Misfit> {
        self.notes.extend(cut.others);
        for rows in &cut.grids {
            let (size, at) = (rows.len(), rows[0].at);
            self.check_size(size, at)?;
            if cut.has_margin {
                self.doubt(at, |line| Doubt::Margin { line, size });
            }
            let line = self.line(at);
            let drawing = marks::read(rows, self.hints, line)?;
            drawing.doubts.into_iter().for_each(|doubt| self.doubt(at, |_| doubt));
            self.push(size, &drawing.queens, &drawing.blocked, cut.style, at)?;
        }
        Ok(())
    }

    /// The size of a board that does not give its own. A row with no queen counts as a row.
    fn open_size(
        &mut self,
        places: &[Place],
        base: Option<Base>,
        hint: Option<usize>,
        at: u32,
    ) -> Result<usize, Misfit> {
        let (count, extent) = (places.len(), extent(places, base));
        let least = count.max(extent).clamp(1, Board::MAX_SIZE);
        let size = match self.size() {
            Some(size)
                if self.hints.keeps_other_sizes
                    && (extent > size || (count == extent && count > 0)) =>
            {
                least
            }
            Some(size) => size,
            None if count == least => least,
            None => hint.filter(|&hint| hint >= least).unwrap_or_else(|| {
                self.doubt(at, |line| Doubt::Size { line, least });
                least
            }),
        };
        self.check_size(size, at).map(|()| size)
    }

    fn check_size(&self, size: usize, at: u32) -> Result<(), Misfit> {
        Board::new(size).map_err(|error| Misfit::new(Problem::Board(error), at))?;
        let problem = match (self.hints.size, self.stated) {
            (Some(expected), _) if expected != size && !self.hints.keeps_other_sizes => {
                Problem::OtherSize { found: size, expected }
            }
            (None, Some((stated, at))) if stated != size => {
                Problem::StatedSize { found: size, stated, line: place(self.text, at).line }
            }
            _ => return Ok(()),
        };
        Err(Misfit::new(problem, at))
    }

    /// The base of a board's numbers: the user's, or the one that they show, or that of the last board.
    fn base_of(&mut self, cells: &[Cell], size: usize, at: u32) -> Result<Base, Misfit> {
        if let Some(base) = self.hints.base {
            return Ok(base);
        }
        let find = |number: usize| cells.iter().find(|cell| cell.number() == Some(number as u32));
        self.base = match (find(0), find(size)) {
            (Some(zero), Some(last)) => {
                return Err(Misfit::new(Problem::MixedBase { size }, zero.at.max(last.at)));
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

    /// The queens in reading order. A row whose column is `None` or -1 has none.
    fn queens(
        &self,
        places: &[Place],
        size: usize,
        style: Style,
        is_chess: bool,
    ) -> Result<Vec<u64>, Misfit> {
        let none = |place: &Place| place.iter().copied().find(|cell| cell.mark() == Some('.'));
        let filled = || places.iter().filter(|place| none(place).is_none());
        let mut queens = Vec::with_capacity(places.len());
        for place in filled() {
            queens.push(self.index(place, size, style, is_chess)?);
        }
        // A full board has no such row: to pass over one would pass the board.
        if queens.len() == size
            && let Some(cell) = places.iter().find_map(none)
        {
            return Err(Misfit::unexpected(cell.at));
        }
        queens.sort_unstable();
        let Some(&[twice, _]) = queens.windows(2).find(|pair| pair[0] == pair[1]) else {
            return Ok(queens);
        };
        let second = filled()
            .filter(|place| self.index(place, size, style, is_chess).ok() == Some(twice))
            .nth(1);
        let square = style.name(square(twice, size), size);
        Err(Misfit::new(Problem::Occupied { square }, second.unwrap_or(&places[0])[0].at))
    }

    fn index(
        &self,
        place: &Place,
        size: usize,
        style: Style,
        is_chess: bool,
    ) -> Result<u64, Misfit> {
        let [first, second] =
            place.map(|cell| cell.number().unwrap_or(Cell::HUGE).wrapping_sub(style.base() as u32));
        if first.max(second) as usize >= size {
            let name = |cell: Cell| {
                cell.number()
                    .filter(|&it| it < Cell::HUGE)
                    .map_or_else(|| word_at(self.text, cell.at), |it| it.to_string())
            };
            let found = if is_chess {
                word_at(self.text, place[0].at)
            } else {
                format!("({}, {})", name(place[0]), name(place[1]))
            };
            return Err(Misfit::new(Problem::OffBoard { found, size }, place[0].at));
        }
        let [row, column] =
            if is_chess { [size as u32 - 1 - second, first] } else { [first, second] };
        Ok(u64::from(row) * size as u64 + u64::from(column))
    }

    fn push(
        &mut self,
        size: usize,
        queens: &[u64],
        blocked: &[u64],
        style: Style,
        at: u32,
    ) -> Result<(), Misfit> {
        let suits = match (self.hints.format, style) {
            (Some(Format::Columns), style) => matches!(style, Style::Columns(_)),
            (Some(Format::Squares), style) => matches!(style, Style::Squares | Style::Pairs(_)),
            (Some(Format::Fen), style) => style == Style::Fen,
            (_, style) => {
                matches!(style, Style::Grid | Style::ChessGrid) || !self.hints.expects_grids()
            }
        };
        if let (Some(expected), false) = (self.hints.format, suits) {
            return Err(Misfit::new(Problem::OtherFormat { expected }, at));
        }
        let (line, size, start) = (self.line(at) as u32, size as u32, self.document.steps.len());
        let Document { steps, boards, .. } = &mut self.document;
        pack(queens, steps);
        pack(blocked, steps);
        // Many programs print each solution in two notations, such as a list and a picture.
        let is_same = boards
            .last()
            .is_some_and(|last| last.size == size && steps[last.start..start] == steps[start..]);
        if is_same && !self.notations.contains(&discriminant(&style)) {
            steps.truncate(start);
        } else {
            self.notations.clear();
            boards.push(Packed { start, size, line, style });
        }
        self.notations.push(discriminant(&style));
        self.has_built = true;
        Ok(())
    }

    fn doubt(&mut self, at: u32, doubt: impl FnOnce(usize) -> Doubt) {
        let doubt = doubt(self.line(at));
        if !self.document.doubts.iter().any(|known| discriminant(known) == discriminant(&doubt)) {
            self.document.doubts.push(doubt);
        }
    }

    fn line(&mut self, at: u32) -> usize {
        let ((known, line), at) = (self.known_line, at.min(self.text.len() as u32));
        let between = &self.text.as_bytes()[known.min(at) as usize..known.max(at) as usize];
        let ends = line_ends(between);
        self.known_line = (at, if at < known { line - ends } else { line + ends });
        self.known_line.1
    }

    pub fn finish(mut self) -> Document {
        let mut notes = std::mem::take(&mut self.notes);
        notes.sort_by_key(|note| note.0);
        notes.iter_mut().for_each(|note| note.0 = self.line(note.0) as u32);
        // A line that has two roles is known by the one that says more.
        notes.sort_by_key(|&(line, role)| (line, role != Role::Total, role != Role::Size));
        notes.dedup_by_key(|note| note.0);
        // `8`, `N = 8` and `8 queens` are empty boards, unlike a report that mentions a size.
        let known = ["", "n", "x", "size", "board", "queens", "皇后"];
        let mut words = self.text.split(|mark: char| !mark.is_alphabetic());
        let is_only_a_size = self.document.boards.is_empty()
            && self.document.totals.is_empty()
            && words.all(|word| known.iter().any(|known| word.eq_ignore_ascii_case(known)));
        let lines = self.line(self.text.len() as u32)
            - usize::from(self.text.is_empty() || self.text.ends_with('\n'));
        Document {
            roles: notes,
            lines,
            is_only_a_size,
            sizes_stated: self.sizes_stated,
            ..self.document
        }
    }
}

fn square(index: u64, size: usize) -> Square {
    Square::new((index / size as u64) as usize, (index % size as u64) as usize)
}

/// The least size that holds these places, if they count from 1 unless one of them is 0.
fn extent(places: &[Place], base: Option<Base>) -> usize {
    let all = || places.as_flattened().iter().filter_map(|cell| cell.number());
    let from_zero = base.map_or_else(|| all().any(|number| number == 0), |base| base == Base::Zero);
    all().max().map_or(0, |largest| largest as usize + usize::from(from_zero))
}
