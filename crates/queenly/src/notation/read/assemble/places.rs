//! Boards that list where their queens are: pairs, chess squares, FENs and JSON objects.

use super::Assembler;
use crate::notation::Format;
use crate::notation::read::document::Spot;
use crate::notation::read::error::word_at;
use crate::notation::read::sheet::{Cell, Kind, Piece, trimmed};
use crate::notation::read::{Base, Doubt, Problem, ReadError, Style};
use crate::{Board, BoardError, Square};

/// Two numbers: a row and a column, or a file and a rank.
type Place = [Cell; 2];

fn numbers(place: &Place) -> [u32; 2] {
    place.map(|cell| cell.number().unwrap_or(Cell::HUGE))
}

/// The least size that holds these places, if they count from 1 unless one of them is 0.
fn extent(places: &[Place], base: Option<Base>) -> usize {
    let all = || places.iter().flat_map(numbers);
    let from_zero = base.map_or_else(|| all().any(|number| number == 0), |base| base == Base::Zero);
    all().max().map_or(0, |largest| largest as usize + usize::from(from_zero))
}

impl Assembler<'_> {
    /// How many of the first pieces are pairs, and gaps among them.
    pub(super) fn count_pairs(&self, pieces: &[Piece]) -> usize {
        let cells = |piece| trimmed(self.sheet.cells(piece));
        let is_pair = |piece| matches!(cells(piece), [one, other] if one.number().and(other.number()).is_some());
        let run = pieces.iter().take_while(|&piece| match piece.kind {
            Kind::Pair | Kind::Row(_) => cells(piece).is_empty() || is_pair(piece),
            kind => kind == Kind::Gap,
        });
        let pairs = run.clone().filter(|piece| is_pair(piece));
        let count = pairs.clone().count();
        let are_bits = pairs.clone().flat_map(cells).all(|cell| cell.number() <= Some(1));
        let is_told = matches!(self.reader.format, Some(Format::Squares | Format::Json));
        let may_be_matrix = are_bits && self.reader.size.is_none_or(|size| size == 2);
        let are_pairs = pairs.clone().any(|piece| piece.kind == Kind::Pair)
            || (count > 0 && is_told)
            || (count > 1 && !may_be_matrix && !self.expects_grids());
        if are_pairs { run.count() } else { 0 }
    }

    pub(super) fn pairs(&mut self, pieces: &[Piece]) -> Result<(), ReadError> {
        self.lines_of_places(pieces, false)
    }

    /// Gives how many pieces it took: one with many squares, or many with one each.
    pub(super) fn squares(&mut self, pieces: &[Piece]) -> Result<usize, ReadError> {
        let places = self.sheet.cells(&pieces[0]).as_chunks().0;
        let is_single = |piece: &&Piece| {
            piece.kind == Kind::Gap || (piece.kind == Kind::Squares && piece.cells.len() == 2)
        };
        let count = pieces.iter().take_while(is_single).count().max(1);
        // `q1,q2,q3,q4` over a list of columns is its header.
        let is_header = places.len() > 1
            && matches!(pieces.get(1), Some(Piece { kind: Kind::Row(_), .. }))
            && places.windows(2).all(|pair| {
                let ([file, rank], [next_file, next_rank]) = (numbers(&pair[0]), numbers(&pair[1]));
                file == next_file && rank + 1 == next_rank
            });
        if !is_header {
            self.lines_of_places(&pieces[..count], true)?;
        }
        Ok(count)
    }

    /// Places that follow each other: one board, or one after each gap, or one every N places.
    fn lines_of_places(&mut self, pieces: &[Piece], is_chess: bool) -> Result<(), ReadError> {
        let sheet = self.sheet;
        let gather = |pieces: &[Piece]| -> Vec<Place> {
            let cells = pieces.iter().map(|piece| trimmed(sheet.cells(piece)));
            cells.flat_map(|cells| cells.as_chunks().0).copied().collect()
        };
        let base = if is_chess { Some(Base::One) } else { self.reader.base };
        let all = gather(pieces);
        let size = self.reader.size.unwrap_or_else(|| extent(&all, base)).max(1);
        if all.len() < 2 * size || pieces.len() == 1 {
            return self.places(&all, is_chess);
        }
        for part in pieces.split(|piece| piece.kind == Kind::Gap).map(gather) {
            // Without gaps, boards are told apart only if each takes the rows in their order.
            let starts_again =
                |index: usize| numbers(&part[index])[0] == numbers(&part[index % size])[0];
            let is_many =
                size >= 4 && part.len().is_multiple_of(size) && (0..part.len()).all(starts_again);
            for places in part.chunks(if is_many { size } else { usize::MAX }) {
                self.places(places, is_chess)?;
            }
        }
        Ok(())
    }

    fn places(&mut self, places: &[Place], is_chess: bool) -> Result<(), ReadError> {
        let at = places[0][0].at;
        let size =
            self.size_of(places, if is_chess { Some(Base::One) } else { self.reader.base }, at)?;
        let style = match is_chess {
            true => Style::Squares,
            false => Style::Pairs(self.base_of(places.as_flattened(), size, at)?),
        };
        self.add_queens(places, size, style)?;
        self.board(at, size, places.len(), style)
    }

    /// The size of a board that does not give its own.
    fn size_of(
        &mut self,
        places: &[Place],
        base: Option<Base>,
        at: u32,
    ) -> Result<usize, ReadError> {
        let (count, extent) = (places.len(), extent(places, base));
        let opening = self.opening.and_then(|(size, _)| usize::try_from(size).ok());
        let stated = self.stated_size.or(opening.filter(|_| count < extent));
        let least = count.max(extent).clamp(1, Board::MAX_SIZE);
        let size = self.reader.size.or(stated.filter(|&size| size >= extent));
        if size.is_none() && count < least {
            self.doubt(at, |line| Doubt::Size { line, least });
        }
        let size = size.unwrap_or(least);
        self.check_size(at, size)?;
        Ok(size)
    }

    pub(super) fn fen(&mut self, piece: &Piece, size: usize) -> Result<(), ReadError> {
        let places = self.sheet.cells(piece).as_chunks().0;
        self.document.spots.extend(places.iter().map(numbers));
        self.board(piece.at, size, places.len(), Style::Fen)
    }

    /// A size past `Cell::HUGE` stands for none.
    pub(super) fn object(
        &mut self,
        piece: &Piece,
        blocked: &Piece,
        size: u32,
    ) -> Result<(), ReadError> {
        let [queens, blocked] = [piece, blocked].map(|piece| self.sheet.cells(piece).as_chunks().0);
        let base = self.reader.base.unwrap_or(Base::Zero);
        let style = if base == Base::Zero { Style::Json } else { Style::Pairs(base) };
        let size = match size {
            ..=Cell::HUGE => size as usize,
            _ => self.size_of(queens, Some(base), piece.at)?,
        };
        self.check_size(piece.at, size)?;
        let start = self.document.spots.len();
        self.add_queens(queens, size, style)?;
        for place in blocked {
            let spot = self.spot(place, size, style)?;
            if self.document.spots[start..][..queens.len()].binary_search(&spot).is_ok() {
                let square = Square::new(spot[0] as usize, spot[1] as usize);
                return Err(
                    self.error(Problem::Board(BoardError::Blocked { square, size }), place[0].at)
                );
            }
            self.add(spot);
        }
        self.board(piece.at, size, queens.len(), style)
    }

    /// Adds the queens in reading order.
    fn add_queens(&mut self, places: &[Place], size: usize, style: Style) -> Result<(), ReadError> {
        let start = self.document.spots.len();
        for place in places {
            self.add(self.spot(place, size, style)?);
        }
        self.document.spots[start..].sort_unstable();
        let Some(&[twice, _]) =
            self.document.spots[start..].windows(2).find(|pair| pair[0] == pair[1])
        else {
            return Ok(());
        };
        let second =
            places.iter().filter(|place| self.spot(place, size, style) == Ok(twice)).nth(1);
        let square = style.name(Square::new(twice[0] as usize, twice[1] as usize), size);
        Err(self.error(Problem::Occupied { square }, second.unwrap_or(&places[0])[0].at))
    }

    fn spot(&self, place: &Place, size: usize, style: Style) -> Result<Spot, ReadError> {
        let [first, second] = numbers(place).map(|number| number.wrapping_sub(style.base() as u32));
        if first.max(second) as usize >= size {
            let [one, other] = place.map(|cell| word_at(self.sheet.text, cell.at));
            let found = if style.is_chess() { one } else { format!("({one}, {other})") };
            return Err(self.error(Problem::OffBoard { found, size }, place[0].at));
        }
        Ok(if style.is_chess() { [size as u32 - 1 - second, first] } else { [first, second] })
    }
}
