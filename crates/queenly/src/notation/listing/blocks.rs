//! Gathers pieces of one kind into blocks, and makes boards of each block.

use super::{line, shape, shape::Shape};
use crate::notation::Claim::{Alone, Count, Empty};
use crate::notation::build::{Builder, grid};
use crate::notation::{Between, Cell, Format, Kind::*, Piece, Result, Role, token};
use crate::notation::{count, cut_short, numbers, refuse, trimmed, unexpected};

/// Past this many rows a block ends with the next whole grid, so that a listing is not all kept.
const LONG: usize = 1024;

#[derive(Default)]
pub struct Listing<'a> {
    pub shape: Shape,
    pub build: Builder<'a>,
    /// The skeleton and the number of the last title, and how many boards came before it.
    pub title: (String, u128, usize),
    /// Whether the last line that was not blank is printed as the boards' titles are.
    pub is_under_title: bool,
    /// The label of the last line.
    pub last_label: String,
    /// Pieces of one kind that may be one board together, and whether a gap has followed them.
    pub block: Vec<Piece>,
    follows_gap: bool,
    /// The last row of a grid that was more than one mark repeated.
    model: Option<Piece>,
}

impl Listing<'_> {
    pub fn piece(&mut self, mut piece: Piece) -> Result<()> {
        let (hints, at, last) = (self.build.hints, piece.at, self.block.last().map(|it| &it.kind));
        let is_told = hints.format == Some(Format::Columns);
        if !is_told && !hints.expects_grids() && piece.between != Between::Nothing {
            self.find_pair(&mut piece);
        }
        let joins = match piece.kind {
            Row if is_told => piece.between == Between::Nothing && piece.is_ruling(),
            Row => piece.holds_data() && (hints.expects_grids() || !piece.is_list()),
            Pairs | Squares => piece.len() == 2,
            _ => matches!(piece.kind, Number | Column),
        };
        let is_grid = |it: &[Piece]| it.len() > 3 && it.iter().all(|row| row.len() == it.len());
        let rows = || self.block.chunk_by(|_, next| !next.follows_gap).next_back();
        let stays = match piece.kind {
            Gap if self.block.len() > LONG && rows().is_some_and(is_grid) => false,
            Gap => !matches!(last, Some(Number | Column)),
            _ => joins && last == Some(&piece.kind),
        };
        if !stays {
            self.close()?;
        }
        piece.follows_gap = std::mem::replace(&mut self.follows_gap, piece.kind == Gap) || !stays;
        match piece.kind {
            _ if joins => self.block.push(piece),
            Row if piece.is_empty() => self.build.say(0, Empty, at),
            Row | Gap if piece.holds_data() && piece.is_blank() => self.build.note(at, Role::Blank),
            Row => self.list(&piece)?,
            Pairs | Squares | Board(..) => self.build.board(&piece)?,
            Size(size) => self.build.state_size(size as u128, at),
            Total(count, claim) => self.build.say(count, claim, at),
            _ => {}
        }
        Ok(())
    }

    /// Makes a pair of a row of two numbers. Among pairs, one of them may be damaged or missing.
    fn find_pair(&self, row: &mut Piece) {
        let Shape { has_pairs, size, .. } = self.shape;
        let follows_pair = self.block.last().is_some_and(|last| last.kind == Pairs);
        let is_pair = match row.numbers_of_two() {
            // With a blank cell after them, they may be a row of a 3×3 sheet.
            2 => row.len() == 2 || has_pairs || (size < 3 && self.block.is_empty()),
            1 => has_pairs && (follows_pair || row.iter().any(|cell| cell.is_one_of("."))),
            _ => false,
        };
        if has_pairs && row.numbers_of_two() == 1 && row[1].is_blank() {
            // A number that a spreadsheet has padded.
            row.kind = Number;
        } else if is_pair {
            (row.kind, row.cells) = (Pairs, row[..2].to_vec());
        } else if follows_pair && row.holds_data() && row.is_blank() {
            row.kind = Gap;
        }
    }

    /// A row that counts 1, 2, 3… is a header if it is set in where the lists are not, or is ruled
    /// off at the top of a table, and so is one of letters. Any other is a list of columns.
    fn list(&mut self, row: &Piece) -> Result<()> {
        let Shape { lead, has_lists, is_indented, base, .. } = self.shape;
        let is_told = self.build.hints.format == Some(Format::Columns) && lead == 0;
        let is_header = has_lists && !is_told && row[0].is_blank() && row.is_header();
        let next = || self.build.text[row.at as usize..].lines().nth(1).unwrap_or_default();
        let is_ruled = || self.build.boards() == 0 && next().contains('|') && line::is_rule(next());
        if row.names_files() || (is_header && (!is_indented || is_ruled())) {
            self.build.note(row.at, Role::Title);
            return Ok(());
        }
        let cells = if lead == 0 { row } else { trimmed(row).get(lead..).unwrap_or_default() };
        cut_short(cells.is_empty().then_some(row.at))?;
        // Numbers that are too large for columns are boards, a digit a row: `["2413", "3142"]`.
        let text = self.build.text;
        let digits = |cell: &Cell| digits_at(text, cell.at);
        let (size, told) = (digits(&cells[0]).len(), self.build.size());
        let is_board = |it: &Cell| digits(it).len() == size && shape::is_all_small(digits(it));
        if (4..=10).contains(&size)
            && told.is_none_or(|it| it == size)
            && cells.iter().all(is_board)
        {
            let mut boards = cells.iter().map(|cell| Piece::spelled(digits(cell), cell.at));
            return boards.try_for_each(|board| self.build.columns(&board, None, board.at));
        }
        self.build.columns(cells, base, row.at)
    }

    /// Makes boards of the block.
    pub fn close(&mut self) -> Result<()> {
        let block = std::mem::take(&mut self.block);
        let (Some(first), hints) = (block.first(), self.build.hints) else { return Ok(()) };
        // Two numbers with nothing to mark them as a pair may be a size and its total, or a row.
        let is_told = matches!(hints.format, Some(Format::Squares | Format::Json));
        let are_bare = !is_told && block.iter().all(|piece| piece.between != Between::Nothing);
        let (size, at) = (self.build.size(), first.at);
        let is_count =
            hints.expects_count && first[0].number() == size && numbers(first).count() == 2;
        let is_matrix = || block.iter().flat_map(|row| numbers(row)).all(|number| number < 2);
        match (&first.kind, block.len()) {
            (Number, _) => self.numbers(block.iter().map(|piece| piece[0]).collect())?,
            (Column, _) => self.downward(&Vec::from_iter(block.iter().map(|piece| piece[0])))?,
            (Row, _) => self.rows(block)?,
            (Squares, 1) if !self.shape.has_chess => self.build.note(at, Role::Title),
            (_, 1) if are_bare && is_count => self.build.say(first[1].value.into(), Count, at),
            (_, 1) if are_bare && size != Some(1) => self.list(first)?,
            (_, 2) if are_bare && is_matrix() && size.unwrap_or(2) == 2 => self.rows(block)?,
            _ => self.build.places(&block)?,
        }
        Ok(())
    }

    /// Numbers, one a line. Many small ones are a list of columns, written downwards.
    fn numbers(&mut self, cells: Vec<Cell>) -> Result<()> {
        let (Shape { has_boards, digits, .. }, hints) = (&self.shape, self.build.hints);
        let least = if *has_boards || digits.is_some() || hints.expects_count { 4 } else { 2 };
        let (all, small) = (cells.len(), count(&cells, |cell| cell.number() <= Some(cells.len())));
        // The size as it was typed, and then no solutions.
        let is_echo = numbers(&cells).map(Some).eq([hints.size, Some(0)]);
        if all >= least && 2 * small > all && !is_echo {
            // Where the size is known, one number too many may be its echo.
            let size = self.build.size().filter(|&size| size > 3);
            let echoes = |size| {
                all % size == 1 && cells[0].number() == Some(size) && self.build.boards() == 0
            };
            let has_title = self.shape.lead > 0 && !has_boards;
            let (echo, cells) = cells.split_at(usize::from(has_title || size.is_some_and(echoes)));
            echo.iter().for_each(|echo| self.build.say(echo.value.into(), Alone, echo.at));
            return self.downward(cells);
        }
        for cell @ Cell { at, .. } in cells {
            let digits = digits_at(self.build.text, at);
            refuse(token::is_matrix_row(digits).then_some(at))?;
            match digits.parse() {
                Ok(number) => self.build.say(number, Alone, at),
                // A judge's -1 says that there is no solution.
                Err(_) if cell.is_one_of(".") => self.build.say(0, Empty, at),
                Err(_) => return Err(unexpected(at)),
            }
        }
        Ok(())
    }

    /// Columns, one a line: one list, or several of the known size with nothing between them.
    fn downward(&mut self, cells: &[Cell]) -> Result<()> {
        let size = self.build.size().filter(|&size| size > 3 && cells.len().is_multiple_of(size));
        let mut lists = cells.chunks(size.unwrap_or(cells.len()));
        lists.try_for_each(|list| self.build.columns(list, None, list[0].at))
    }

    /// Rows that are drawn, or could be: `0 1 0 0` and `1 2 3 4` are lists if no grid is around.
    fn rows(&mut self, rows: Vec<Piece>) -> Result<()> {
        let Shape { size, has_boards, has_lists, digits, is_matrix, .. } = self.shape;
        // `-1 -1 -1 -1` is the list of an empty board. So is `. . . .` at the boards' size, but not `....`.
        let is_dot = |cell: &Cell| self.build.text.as_bytes().get(cell.at as usize) == Some(&b'.');
        let is_empty = |row: &Piece| match row[0].mark().filter(|_| row.between != Between::Nothing)
        {
            Some('.') => row.len() == size || !has_boards || !is_dot(&row[0]),
            mark => matches!(mark, Some('_' | '?')) && has_lists && trimmed(row).len() == size,
        };
        let lists = rows.iter().filter(|it| !it.is_filler() || it[0].value == 0 || is_empty(it));
        let is_sparse = |it: &Piece| it.is_header() || count(numbers(it), |it| it > 0) == 1;
        let has_column = |row: &Piece| trimmed(row).len() > 1 && numbers(row).any(|it| it > 1);
        let are_sparse = lists.clone().all(is_sparse) && lists.clone().any(has_column);
        let may_be_lists = !self.build.hints.expects_grids()
            && lists.clone().all(Piece::is_numeric)
            && (has_lists || are_sparse || lists.clone().count() == 1);
        let lists: Vec<Piece> = lists.filter(|_| may_be_lists).cloned().collect();
        let is_short = matches!(&lists[..], [one] if one.len() < 16);
        let is_list = is_short && (has_lists || (digits.is_some() && !is_matrix));
        let spares = Vec::from_iter(rows.iter().map(Spare::of));
        let is_all = !has_boards && digits <= Some(1);
        let used: Vec<u32> = match grid::cut(rows, self.build.size(), &mut self.model, is_all) {
            Ok((grids, style, is_cut)) if lists.is_empty() || !(is_list || grids.is_empty()) => {
                // After the first board, a header with no grid might be a board.
                let header = spares.iter().find(|it| it.role == Role::Title && grids.is_empty());
                refuse(header.filter(|_| self.build.boards() > 0).map(|header| header.at))?;
                grids.iter().try_for_each(|rows| self.build.grid(rows, style, is_cut))?;
                grids.iter().flatten().map(|row| row.at).collect()
            }
            Err(misfit) if lists.is_empty() => return Err(misfit),
            _ => {
                self.model = None;
                lists.iter().map(|it| self.list(it).map(|()| it.at)).collect::<Result<_>>()?
            }
        };
        let is_spare = |row: &Spare| used.binary_search(&row.at).is_err();
        for run in spares
            .chunk_by(|row, next| row.width == next.width && is_spare(row) == is_spare(next))
            .filter(|run| is_spare(&run[0]))
        {
            // As many rules in a row as each is wide are a board with no queen.
            cut_short((4..=run.len()).contains(&run[0].width).then_some(run[0].at))?;
            run.iter().for_each(|row| self.build.note(row.at, row.role));
        }
        Ok(())
    }
}

fn digits_at(text: &str, at: u32) -> &str {
    token::digits(text.get(at as usize..).unwrap_or_default())
}

/// What a row is if no board takes it.
struct Spare {
    at: u32,
    role: Role,
    width: usize,
}

impl Spare {
    fn of(row: &Piece) -> Spare {
        let (role, width) = match row.between {
            Between::Commas if row.is_blank() => (Role::Blank, 0),
            Between::Bars if row.is_blank() => (Role::Blank, row.len().saturating_sub(2)),
            _ if row.is_blank() => (Role::Blank, row.len()),
            // A row that holds only its label may be of any board, so it gets the least width.
            _ if trimmed(row).len() == 1 && row.len() > 4 => (Role::Rule, 4),
            _ => (if row.is_header() { Role::Title } else { Role::Rule }, trimmed(row).len()),
        };
        Spare { at: row.at, role, width }
    }
}
