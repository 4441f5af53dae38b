//! Makes boards of cells: settles each one's size and base, and checks that its squares are on it.

use super::Builder;
use crate::notation::document::{square_at, tally};
use crate::notation::{Base, Cell, Doubt, Kind, Piece, Problem, Result, Style, error::word_at};
use crate::notation::{numbers, refuse, trimmed};
use crate::{Board, BoardError};

impl Builder<'_> {
    /// A list of columns. `usual` is the base of the listing's other lists.
    pub fn columns(&mut self, whole: &[Cell], usual: Option<Base>, at: u32) -> Result<()> {
        let fits = |it: &[Cell]| it.iter().all(|cell| cell.number().is_some_and(|n| n <= it.len()));
        // Blank cells at the ends are rows only if the list needs them.
        let (filled, told) = (trimmed(whole), self.size());
        let is_open = filled.iter().any(|it| it.is_blank() || it.number() > Some(filled.len()));
        let is_open = is_open || (filled.len() == 1 && whole.len() > 2);
        let cells = if told.map_or(is_open, |size| size == whole.len()) { whole } else { filled };
        refuse(cells.iter().find(|cell| !cell.suits_a_list()).map(|cell| cell.at))?;
        let told = told.filter(|_| !(self.hints.keeps_other_sizes && fits(cells)));
        let size = self.checked(told.unwrap_or(0).max(cells.len()), at)?;
        let base = self.hints.base.or(usual).map_or_else(|| self.base_of(cells, size, at), Ok)?;
        let column = |cell: &Cell| cell.number().map(|number| number.wrapping_sub(base as usize));
        if let Some(cell) = cells.iter().find(|cell| column(cell) >= Some(size)) {
            let found = format!("column {}", self.name(cell));
            return Err(Problem::OffBoard { found, size }.at(cell.at));
        }
        let index = |(row, cell): (u64, _)| Some(row * size as u64 + column(cell)? as u64);
        let queens: Vec<u64> = (0..).zip(cells).filter_map(index).collect();
        self.push(size, [&queens, &[]], Style::Columns(base), at)
    }

    /// Pairs or squares, one a line: one board, or one every N, or one after each gap.
    pub fn places(&mut self, block: &[Piece]) -> Result<()> {
        let cells = |lines: &[Piece]| Vec::from_iter(lines.iter().flat_map(|it| it.cells.clone()));
        let base = if block[0].kind == Kind::Squares { Some(Base::One) } else { self.hints.base };
        let size = self.size().filter(|_| !self.hints.keeps_other_sizes).unwrap_or(1);
        let size = size.max(extent(&cells(block), base));
        let mut board = |it: &[Piece]| self.board(&Piece { cells: cells(it), ..it[0].clone() });
        // Where every N lines name each row, or each column, a gap among them is a stray one.
        let named = |it: &[Piece], axis: usize| tally(it.iter().flat_map(|it| it[axis].number()));
        let is_whole = |lines: &[Piece]| (0..2).any(|axis| named(lines, axis).len() == size);
        if block.len() <= size || (size > 3 && block.chunks(size).all(is_whole)) {
            return block.chunks(size).try_for_each(board);
        }
        // Without gaps, boards part only if each takes the rows, or the columns, in one order.
        block.chunk_by(|_, next| !next.follows_gap).try_for_each(|part| {
            let is_alike = |it: &[Piece], axis: usize| it[0][axis].value == it[size][axis].value;
            let repeats = |axis| part.windows(size + 1).all(|lines| is_alike(lines, axis));
            let is_many = size > 3 && part.len() >= 2 * size && (repeats(0) || repeats(1));
            part.chunks(if is_many { size } else { part.len() }).try_for_each(&mut board)
        })
    }

    /// A board whose squares are given by row and column, or by file and rank.
    pub fn board(&mut self, &Piece { ref kind, at, ref cells, .. }: &Piece) -> Result<()> {
        let (own, blocked, style) = match kind {
            Kind::Board(size, blocked, style) => (*size, &blocked[..], Some(*style)),
            _ => (None, &[][..], (*kind == Kind::Squares).then_some(Style::Squares)),
        };
        let last = self.document.boards.last().map(|last| last.size as usize);
        self.document.sizes_stated += usize::from(own.is_some() && own != last);
        self.stated.take_if(|_| own.is_some() && style != Some(Style::Fen));
        let base = style.map(Style::base).or(self.hints.base);
        let size = own.unwrap_or_else(|| self.open_size(cells, base, at));
        self.checked(size, at)?;
        let style = style.map_or_else(|| self.base_of(cells, size, at).map(Style::Pairs), Ok)?;

        // A row whose column is `None` or -1 has no queen. A full board has no such row.
        let is_none = |cell: &Cell| cell.mark() == Some('.');
        let mut filled = cells.chunks(2).filter(|place| !place.iter().any(is_none));
        let index = |place: &[Cell]| self.index(place, size, style);
        let mut queens = filled.clone().map(index).collect::<Result<Vec<_>>>()?;
        refuse(cells.iter().find(|it| is_none(it) && queens.len() == size).map(|it| it.at))?;
        queens.sort_unstable();
        if let Some(&[twice, _]) = queens.windows(2).find(|pair| pair[0] == pair[1]) {
            let at = filled.rfind(|it| index(it).ok() == Some(twice)).map_or(at, |it| it[0].at);
            let square = style.name(square_at(twice, size as u64), size);
            return Err(Problem::Occupied { square }.at(at));
        }
        let mut squares = blocked.chunks(2).map(index).collect::<Result<Vec<_>>>()?;
        if let Some(both) = squares.iter().position(|it| queens.binary_search(it).is_ok()) {
            let error = BoardError::Blocked { square: square_at(squares[both], size as u64), size };
            return Err(Problem::Board(error).at(blocked[2 * both].at));
        }
        squares.sort_unstable();
        squares.dedup();
        self.push(size, [&queens, &squares], style, at)
    }

    /// The size of a board that does not give its own. A row with no queen counts as a row.
    fn open_size(&mut self, cells: &[Cell], base: Option<Base>, at: u32) -> usize {
        let (count, extent, line) = (cells.len() / 2, extent(cells, base), self.line(at));
        let least = count.max(extent).clamp(1, Board::MAX_SIZE);
        let is_own = |size| extent > size || (count == extent && count > 0);
        let size = match self.size() {
            Some(size) if !(self.hints.keeps_other_sizes && is_own(size)) => Some(size),
            None if count < least => self.last_number().filter(|&number| number >= least),
            _ => Some(least),
        };
        self.doubt(size.is_none().then_some(Doubt::Size { line, least }));
        size.unwrap_or(least)
    }

    pub(super) fn checked(&self, found: usize, at: u32) -> Result<usize> {
        let problem = match (Board::new(found), self.hints.size, self.stated) {
            (Err(error), ..) => Problem::Board(error),
            _ if self.hints.keeps_other_sizes || self.size() == Some(found) => return Ok(found),
            (_, Some(expected), _) => Problem::OtherSize { found, expected },
            (.., Some((stated, line))) => Problem::StatedSize { found, stated, line },
            _ => return Ok(found),
        };
        Err(problem.at(at))
    }

    /// The base of a board's numbers: the user's, or the one that they show, or the last board's.
    fn base_of(&mut self, cells: &[Cell], size: usize, at: u32) -> Result<Base> {
        let find = |number| cells.iter().find(|it| it.number() == Some(number)).map(|it| it.at);
        let (zero, last, line) = (find(0), find(size), self.line(at));
        if let (None, Some(zero), Some(last)) = (self.hints.base, zero, last) {
            return Err(Problem::MixedBase { size }.at(zero.max(last)));
        }
        let shown = zero.and(Some(Base::Zero)).or(last.and(Some(Base::One)));
        self.base = self.hints.base.or(shown).or(self.base);
        let is_open = self.base.is_none() && numbers(cells).next().is_some();
        self.doubt(is_open.then_some(Doubt::Base { line }));
        Ok(self.base.unwrap_or(Base::One))
    }

    /// A square as row × N + column.
    fn index(&self, place: &[Cell], size: usize, style: Style) -> Result<u64> {
        refuse(place.iter().find(|cell| cell.number().is_none()).map(|cell| cell.at))?;
        let [one, other] = [0, 1].map(|it| place[it].value.wrapping_sub(style.base() as u32));
        let (one, other, side) = (u64::from(one), u64::from(other), size as u64);
        if one.max(other) >= side {
            let pair = format!("({}, {})", self.name(&place[0]), self.name(&place[1]));
            let found = if style.is_chess() { word_at(self.text, place[0].at) } else { pair };
            return Err(Problem::OffBoard { found, size }.at(place[0].at));
        }
        Ok(if style.is_chess() { (side - 1 - other) * side + one } else { one * side + other })
    }

    fn name(&self, cell: &Cell) -> String {
        if cell.value < Cell::HUGE { cell.value.to_string() } else { word_at(self.text, cell.at) }
    }
}

/// The least size that holds these numbers, if they count from 1 unless one of them is 0.
fn extent(cells: &[Cell], base: Option<Base>) -> usize {
    let from_zero = base.map_or_else(|| numbers(cells).any(|it| it == 0), |it| it == Base::Zero);
    numbers(cells).max().map_or(0, |largest| largest + usize::from(from_zero))
}
