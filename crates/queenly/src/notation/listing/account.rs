//! Gives every record its role, in the light of the listing's shape.

use super::claims::Claims;
use super::prose::{self, Strength};
use super::shape::{self, Shape};
use super::{line, places, scraps};
use crate::notation::build::Builder;
use crate::notation::build::grid::{self, Row};
use crate::notation::document::{Document, Role};
use crate::notation::error::{Misfit, Problem};
use crate::notation::format::Format;
use crate::notation::hints::Hints;
use crate::notation::record::{Between, Cell, Kind, Piece, Record, trimmed};
use crate::notation::token;

/// Past this many pieces a block ends with the next whole grid, so that a long listing is not all kept.
const LONG_BLOCK: usize = 1024;

pub struct Account<'a> {
    hints: &'a Hints,
    shape: Shape,
    build: Builder<'a>,
    claims: Claims,
    /// Pieces of one kind that may be one board together, and the gaps among them.
    block: Vec<Piece>,
    /// The last row of a grid that was more than one mark repeated.
    model: Option<Row>,
}

impl<'a> Account<'a> {
    pub fn new(text: &'a str, hints: &'a Hints, shape: Shape) -> Account<'a> {
        let (build, mut claims) = (Builder::new(text, hints), Claims::default());
        claims.digits = shape.digits.or(shape.bits).unwrap_or(0);
        Account { hints, shape, build, claims, block: Vec::new(), model: None }
    }

    pub fn add(&mut self, mut record: Record) -> Result<(), Misfit> {
        if !record.words.is_empty() {
            self.words(&mut record)?;
        } else if self.is_total_in_thousands(&record) {
            self.close()?;
            self.claims.number(prose::integer(record.text.trim()).unwrap_or(0), record.at);
            return Ok(());
        } else if !record.holds_data() {
            let is_rule = matches!(record.pieces[..], [Piece { kind: Kind::Gap, .. }]);
            let role = if record.text.is_empty() {
                Role::Blank
            } else if is_rule {
                Role::Rule
            } else {
                Role::Remark
            };
            self.build.note(record.at, role);
        }
        if self.hints.format == Some(Format::Json)
            && record.holds_data()
            && !record.text.contains(['[', '(', '{'])
            && record.pieces[0].kind != Kind::Number
        {
            return Err(Misfit::new(Problem::OtherFormat { expected: Format::Json }, record.at));
        }
        self.claims.label(record.label, self.build.text)?;
        // One number where the boards' label is is what is left of a board.
        if let Some(piece) = record.pieces.iter().find(|piece| piece.kind == Kind::Number)
            && let Some(label) = &self.shape.label
            && (*label == prose::skeleton(record.text)
                || (self.shape.has_lists && *label == prose::skeleton(record.label)))
        {
            return Err(Misfit::new(Problem::CutShort, piece.at));
        }
        record.pieces.into_iter().try_for_each(|piece| self.piece(piece))
    }

    fn is_total_in_thousands(&self, record: &Record) -> bool {
        let text = record.text.trim();
        text.len() < 30
            && text.contains(',')
            && !self.shape.has_pairs
            && self.shape.size < 100
            && prose::words(text, true).len() == 1
            && prose::integer(text).is_some()
    }

    /// Accounts for a record's words. The shape may make a board of them.
    fn words(&mut self, record: &mut Record) -> Result<(), Misfit> {
        let at = record.at;
        // The sums under a spreadsheet's board are no board.
        let is_sum = prose::words(record.text, false)
            .first()
            .is_some_and(|word| prose::is_in("total totals sum 合计", word))
            && prose::words(record.text, false).iter().filter_map(|it| prose::integer(it)).count()
                > 2
            && record.text.matches(char::is_alphabetic).count() < 7
            && !self.block.is_empty();
        if is_sum {
            self.close()?;
            record.pieces.clear();
            self.build.note(at, Role::Remark);
            return Ok(());
        }
        if !record.holds_data() && self.board_in_words(record) {
            return Ok(());
        }
        scraps::refuse(record, &self.shape, self.hints)?;
        let text = record.words.join(" , ");
        let facts = prose::facts(&text);
        if facts.has_odd_total {
            let number = record
                .text
                .rfind([':', '='])
                .map_or(record.text, |colon| record.text[colon + 1..].trim_start());
            return Err(Misfit::unexpected(record.offset(number)));
        }
        let is_one_queen = matches!(&record.pieces[..], [Piece { kind: Kind::Pairs { .. } | Kind::Squares, cells, .. }] if cells.len() == 2);
        let is_title = record.label.contains(char::is_alphabetic)
            && !prose::names_a_row(record.label)
            && !is_one_queen;
        if is_title || !record.holds_data() {
            self.close()?;
        }
        self.claims.facts(&facts, &text, at, &mut self.build);
        if record.holds_data() || !facts.totals.is_empty() {
            return Ok(());
        }

        // A line with the boards' label is a board, whatever else it holds.
        let skeleton = prose::skeleton(record.text);
        let starts_a_board = self.shape.pairs.as_ref().is_some_and(|it| it.starts_with(&skeleton));
        if starts_a_board && skeleton.matches('#').count() > 1 {
            return Err(Misfit::new(Problem::CutShort, at));
        }
        let label = self.shape.label.as_deref().filter(|_| facts.are_none()).unwrap_or_default();
        let is_numbered = label.contains('#') && label.ends_with([':', '=', '.', ')', ']']);
        match skeleton.strip_prefix(label).filter(|_| !label.is_empty()) {
            Some("") if label.contains('#') => self.claims.announce(at)?,
            Some(body)
                if is_numbered
                    || (label.contains(char::is_alphabetic)
                        && body.starts_with('#')
                        && (body.len() > 1 || label.ends_with(':'))
                        && !body
                            .contains(|it: char| it.is_alphabetic() && !label.contains(it))) =>
            {
                return Err(Misfit::new(Problem::CutShort, at));
            }
            _ => {}
        }
        let figure = shape::figure(record)
            .or_else(|| prose::words(record.text, true).pop().filter(|_| facts.size.is_some()));
        let name = skeleton.strip_suffix('#').and_then(|rest| rest.strip_suffix([':', '=']));
        let is_answer =
            name.is_some_and(|name| prose::is_in("answer result output 答案 结果", name));
        match figure.and_then(prose::integer).filter(|&it| {
            Some(it) != facts.size.map(|size| size as u128)
                || skeleton.matches('#').count() > 1 && it == 1
        }) {
            Some(count)
                if is_answer
                    || (self.hints.expects_count
                        && !self.shape.has_boards
                        && prose::may_count(record.text)) =>
            {
                self.claims.total(count, at, Strength::Weak);
            }
            _ => {
                let role = self.claims.words(record.text, at)?;
                self.build.note(at, role);
            }
        }
        Ok(())
    }

    /// Makes the record's piece of words that have the boards' shape: `Row 3: 8`, `Answer: 2413`.
    fn board_in_words(&mut self, record: &mut Record) -> bool {
        if self.shape.assignment.as_ref().is_some_and(|it| *it == prose::skeleton(record.text)) {
            let cells = places::numbers(record);
            let is_pair = cells.len() == 2;
            record.pieces.extend(is_pair.then_some(Piece {
                kind: Kind::Pairs { is_sure: true },
                at: record.at,
                cells,
            }));
            return is_pair;
        }
        let Some(digits) = shape::figure(record).filter(|it| token::is_digits(it)) else {
            return false;
        };
        let at = record.offset(digits);
        let label = prose::skeleton(&record.text[..(at - record.at) as usize]);
        let is_board = match self.shape.digits {
            Some(1) => {
                label.ends_with([':', '='])
                    && digits < "2"
                    && digits.len() == 1
                    && prose::may_count(record.text)
            }
            Some(length) => {
                self.shape.label == Some(label)
                    || (digits.len() == length && shape::small_digits(digits) == length)
            }
            None => self.shape.bits == Some(digits.len()) && shape::is_bits(digits),
        };
        record.pieces.extend(is_board.then(|| Piece {
            kind: Kind::Number,
            at,
            cells: spelled(digits, at),
        }));
        if is_board && self.shape.digits.is_some() {
            record.pieces.iter_mut().for_each(|piece| piece.kind = Kind::Row(Between::Nothing));
            record.label = &record.text[..(at - record.at) as usize];
            record.pieces.insert(0, Piece::bare(Kind::End, at));
            record.pieces.push(Piece::bare(Kind::End, at));
        }
        is_board
    }

    fn piece(&mut self, mut piece: Piece) -> Result<(), Misfit> {
        let (at, mut is_list) = (piece.at, self.hints.format == Some(Format::Columns));
        if piece.kind == Kind::Number {
            let digits = token::digits(self.build.text.get(at as usize..).unwrap_or_default());
            let is_inside = self.block.last().is_some_and(|last| matches!(last.kind, Kind::Row(_)))
                && self.shape.bits.is_some_and(|it| {
                    !self
                        .block
                        .iter()
                        .rev()
                        .take_while(|it| it.kind != Kind::Gap)
                        .count()
                        .is_multiple_of(it)
                });
            let is_row = self.shape.bits.is_some_and(|it| {
                it == digits.len() || (digits.len() > 1 && (is_inside || digits.starts_with('0')))
            }) && shape::is_bits(digits);
            let is_board = self.shape.digits == Some(digits.len())
                && (digits.len() > 1 || self.build.size_of(0).is_none());
            if is_row || is_board {
                (piece.kind, piece.cells, is_list) = (
                    Kind::Row(Between::Nothing),
                    spelled(digits, at),
                    is_board && !self.hints.expects_grids(),
                );
            }
        } else if matches!(piece.kind, Kind::Pairs { is_sure: false })
            && (is_list || self.hints.expects_grids())
        {
            let row = |pair: &[Cell]| Piece {
                kind: Kind::Row(Between::Spaces),
                at: pair[0].at,
                cells: pair.to_vec(),
            };
            return piece.cells.chunks(2).try_for_each(|pair| self.piece(row(pair)));
        } else if let (Kind::Row(_), &[one, other]) = (&piece.kind, &piece.cells[..])
            && one.number().is_some() != other.number().is_some()
            && self.shape.has_pairs
            && !is_list
            && !self.hints.expects_grids()
        {
            if other.is_blank() {
                // A number that a spreadsheet has padded.
                return self.piece(Piece { kind: Kind::Number, at: one.at, cells: vec![one] });
            }
            self.half_pair(&mut piece, if one.number().is_some() { other } else { one })?;
        } else if !piece.cells.is_empty()
            && trimmed(&piece.cells).is_empty()
            && self.block.first().is_some_and(|first| matches!(first.kind, Kind::Pairs { .. }))
        {
            self.build.note(at, Role::Blank);
            piece = Piece::bare(Kind::Gap, at);
        }
        let joins = match piece.kind {
            Kind::Gap if self.block.len() > LONG_BLOCK && self.ends_in_a_grid() => false,
            Kind::Gap => self.block.first().is_some_and(|first| first.kind != Kind::Number),
            Kind::Row(_) => {
                !piece.cells.is_empty()
                    && !is_list
                    && (self.hints.expects_grids() || !grid::is_list(&piece.cells))
            }
            Kind::Pairs { .. } | Kind::Squares => piece.cells.len() == 2,
            Kind::Number => true,
            _ => false,
        };
        let kind = std::mem::discriminant(&piece.kind);
        if !joins
            || (piece.kind != Kind::Gap
                && self
                    .block
                    .first()
                    .is_some_and(|first| std::mem::discriminant(&first.kind) != kind))
        {
            self.close()?;
        }
        match piece.kind {
            _ if joins => self.block.push(piece),
            Kind::Row(_) if piece.cells.is_empty() => self.claims.empty_list(at),
            Kind::Row(_) if trimmed(&piece.cells).is_empty() => self.build.note(at, Role::Blank),
            Kind::Row(_)
                if self.shape.is_numbered
                    && piece.cells[0].is_blank()
                    && grid::is_header(&piece.cells) =>
            {
                self.build.note(at, Role::Title)
            }
            Kind::Row(_) => self.list(&piece.cells, at)?,
            Kind::Pairs { .. } | Kind::Squares => self.places(vec![piece])?,
            Kind::Board { size, blocked, style } => {
                self.build.board(size, &piece.cells, &blocked, style, at)?
            }
            Kind::Size(size) => self.build.state_size(size, at),
            Kind::Total(count) => self.claims.total(count, at, Strength::Sure),
            _ => {}
        }
        self.claims.catch_up(&mut self.build)
    }

    /// A number beside a mark is a pair with no queen or, after another pair, a slip.
    fn half_pair(&self, piece: &mut Piece, mark: Cell) -> Result<(), Misfit> {
        let follows_pair =
            self.block.last().is_some_and(|it| matches!(it.kind, Kind::Pairs { .. }));
        match mark.mark() {
            Some('.') => piece.kind = Kind::Pairs { is_sure: false },
            _ if !follows_pair => {}
            _ if mark.is_blank() => return Err(Misfit::new(Problem::CutShort, piece.at)),
            _ => return Err(Misfit::unexpected(mark.at)),
        }
        Ok(())
    }

    fn ends_in_a_grid(&self) -> bool {
        let mut paragraphs = self.block.rsplit(|piece| !matches!(piece.kind, Kind::Row(_)));
        let rows = paragraphs.next().unwrap_or_default();
        rows.len() > 3 && rows.iter().all(|row| row.cells.len() == rows.len())
    }

    fn list(&mut self, cells: &[Cell], at: u32) -> Result<(), Misfit> {
        let cells = if self.shape.is_numbered {
            trimmed(cells).get(1..).unwrap_or_default()
        } else {
            cells
        };
        self.build.columns(cells, self.shape.base, at)
    }

    /// Makes boards of the block.
    fn close(&mut self) -> Result<(), Misfit> {
        let block = std::mem::take(&mut self.block);
        match block.first().map(|first| &first.kind) {
            None => return Ok(()),
            Some(Kind::Number) => self.numbers(&block)?,
            Some(Kind::Row(_)) => self.rows(block)?,
            Some(_) => self.places(block)?,
        }
        self.claims.catch_up(&mut self.build)
    }

    /// Numbers, one a line. Many small ones are a list of columns, written downwards.
    fn numbers(&mut self, block: &[Piece]) -> Result<(), Misfit> {
        let cells: Vec<Cell> = block.iter().map(|piece| piece.cells[0]).collect();
        let small = cells.iter().filter(|cell| cell.number() <= Some(cells.len() as u32)).count();
        let is_alone =
            !self.shape.has_boards && self.shape.digits.is_none() && !self.hints.expects_count;
        let is_echo = self
            .hints
            .size
            .is_some_and(|size| cells.len() == 2 && cells[0].number() == Some(size as u32))
            && cells[1].number() == Some(0);
        if cells.len() >= if is_alone { 2 } else { 4 } && 2 * small > cells.len() && !is_echo {
            let size =
                self.build.size().filter(|&size| size > 3 && cells.len().is_multiple_of(size));
            return cells
                .chunks(size.unwrap_or(cells.len()))
                .try_for_each(|list| self.build.columns(list, None, list[0].at));
        }
        for piece in block {
            match token::digits(self.build.text.get(piece.at as usize..).unwrap_or_default())
                .parse()
            {
                Ok(number) => self.claims.number(number, piece.at),
                // A judge's -1 says that there is no solution.
                Err(_) if piece.cells[0].mark() == Some('.') => self.claims.empty_list(piece.at),
                Err(_) => return Err(Misfit::unexpected(piece.at)),
            }
        }
        Ok(())
    }

    fn places(&mut self, block: Vec<Piece>) -> Result<(), Misfit> {
        let (first, cells) = (&block[0], block.iter().flat_map(|piece| &piece.cells));
        let (at, count, size) = (
            first.at,
            block.iter().map(|piece| piece.cells.len()).sum::<usize>() / 2,
            self.build.size(),
        );
        let is_told = matches!(self.hints.format, Some(Format::Squares | Format::Json));
        let is_sure =
            is_told || block.iter().any(|piece| piece.kind == Kind::Pairs { is_sure: true });
        // `q1,q2,q3,q4` over lists of columns is their header.
        let is_header = || {
            let squares = first.cells.as_chunks::<2>().0;
            self.shape.has_lists
                && self.build.size_of(0).is_none()
                && count > 1
                && squares.windows(2).all(|it| {
                    it[0][0].reads_as(it[1][0])
                        && it[0][1].number().map(|rank| rank + 1) == it[1][1].number()
                })
        };
        match first.kind {
            Kind::Squares
                if (block.len() == 1 && is_header()) || (count == 1 && !self.shape.has_chess) =>
            {
                self.build.note(at, Role::Title);
                Ok(())
            }
            Kind::Pairs { .. } if !is_sure && count == 1 => match first.cells[1].number() {
                Some(total)
                    if self.hints.expects_count
                        && first.cells[0].number().map(|it| it as usize) == size =>
                {
                    self.claims.total(total.into(), at, Strength::Weak);
                    Ok(())
                }
                _ if size == Some(1) => self.build.places(&block, None),
                _ if self.shape.has_pairs
                    && size.is_none()
                    && cells.clone().any(|cell| cell.number() > Some(2)) =>
                {
                    Err(Misfit::new(Problem::CutShort, at))
                }
                _ => self.list(&first.cells, at),
            },
            Kind::Pairs { .. }
                if !is_sure
                    && count == 2
                    && size.is_none_or(|size| size == 2)
                    && cells.clone().all(|cell| cell.number() <= Some(1)) =>
            {
                let cells: Vec<Cell> = cells.copied().collect();
                self.rows(
                    cells
                        .chunks(2)
                        .map(|row| Piece {
                            kind: Kind::Row(Between::Spaces),
                            at: row[0].at,
                            cells: row.to_vec(),
                        })
                        .collect(),
                )
            }
            _ => self.build.places(&block, self.claims.last_number()),
        }
    }

    /// Rows that are drawn, or that could be: `0 1 0 0` and `1 2 3 4` are lists if no grid is around.
    fn rows(&mut self, block: Vec<Piece>) -> Result<(), Misfit> {
        let rows = grid::rows(block);
        let is_ornament = |row: &Row| {
            grid::is_filler(&row.cells)
                && row.cells[0].mark().is_some()
                && !(row.between == Between::Spaces
                    && row.cells[0].mark() == Some('.')
                    && (row.cells.len() == self.shape.size || !self.shape.has_boards))
        };
        let lists: Vec<&Row> = rows.iter().filter(|row| !is_ornament(row)).collect();
        let may_be_lists = !self.hints.expects_grids()
            && !lists.is_empty()
            && lists.iter().all(|row| {
                row.cells
                    .iter()
                    .all(|cell| cell.suits_a_list() || cell.mark() == Some(Cell::NEGATIVE))
            })
            && (lists.len() == 1
                || self.shape.has_lists
                || lists.iter().all(|row| {
                    grid::is_header(&row.cells)
                        || row.cells.iter().filter(|it| it.number() > Some(0)).count() == 1
                }) && lists.iter().any(|row| {
                    trimmed(&row.cells).len() > 1
                        && row.cells.iter().any(|it| it.number() > Some(1))
                }));
        let lists: Vec<Row> = lists.into_iter().filter(|_| may_be_lists).cloned().collect();
        let places: Vec<u32> = rows.iter().map(|row| row.at).collect();
        let is_list = (self.shape.digits.is_some() || self.shape.has_lists)
            && lists.len() == 1
            && lists[0].cells.len() < 16;
        match grid::cut(
            rows,
            self.build.size(),
            &mut self.model,
            !self.shape.has_boards && self.shape.digits <= Some(1),
        ) {
            Ok(cut) if !is_list && !cut.grids.is_empty() => self.build.grids(cut),
            Ok(cut) if !may_be_lists => {
                match cut.others.iter().find(|other| other.1 == Role::Title) {
                    // After the first board, a header with no grid might be a board.
                    Some(&(at, _)) if self.build.size_of(0).is_some() => {
                        Err(Misfit::unexpected(at))
                    }
                    _ => self.build.grids(cut),
                }
            }
            Err(misfit) if !may_be_lists => Err(misfit),
            _ => {
                self.model = None;
                let others = places
                    .into_iter()
                    .filter(|at| lists.binary_search_by_key(at, |list| list.at).is_err());
                others.for_each(|at| self.build.note(at, Role::Rule));
                for list in lists {
                    match self.heads_lists(&list) {
                        true => self.build.note(list.at, Role::Title),
                        false => self.list(&list.cells, list.at)?,
                    }
                }
                Ok(())
            }
        }
    }

    /// Whether a row that counts 1, 2, 3… is a header and no board: it is set in where the lists
    /// are not, or is ruled off at the top of a table.
    fn heads_lists(&self, row: &Row) -> bool {
        let next = self.build.text[row.at as usize..].lines().nth(1).unwrap_or_default();
        let is_ruled_off =
            self.build.size_of(0).is_none() && next.contains('|') && line::is_rule(next);
        self.shape.has_lists
            && row.cells[0].is_blank()
            && grid::is_header(&row.cells)
            && (is_ruled_off || !self.shape.are_lists_indented)
    }

    pub fn finish(mut self) -> Result<Document, Misfit> {
        self.close()?;
        self.claims.finish(self.build, self.shape.has_pairs)
    }
}

fn spelled(digits: &str, at: u32) -> Vec<Cell> {
    digits.chars().zip(at..).map(|(digit, at)| Cell::of_char(digit, at)).collect()
}
