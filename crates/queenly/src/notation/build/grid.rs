//! Cuts drawn rows into square grids, less their frames, labels, margins and rules.
//!
//! The hard case is a filler, a row of one mark repeated. It is an empty row if it is drawn as the
//! other rows are, and else a rule.

use crate::notation::document::{Role, Style};
use crate::notation::error::{Misfit, Problem};
use crate::notation::record::{Between, Cell, Kind, Piece, trimmed};

#[derive(Clone)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub at: u32,
    pub between: Between,
    follows_gap: bool,
}

pub struct Cut {
    /// Each has as many rows as each row has cells.
    pub grids: Vec<Vec<Row>>,
    pub style: Style,
    /// Whether a spreadsheet's empty edges, which were left out, could be rows of a larger board.
    pub has_margin: bool,
    pub others: Vec<(u32, Role)>,
}

pub fn rows(block: Vec<Piece>) -> Vec<Row> {
    let mut follows_gap = true;
    let row = |Piece { kind, at, cells }| match (
        kind,
        std::mem::replace(&mut follows_gap, cells.is_empty()),
    ) {
        (Kind::Row(between), follows_gap) => Some(Row { cells, at, between, follows_gap }),
        _ => None,
    };
    block.into_iter().filter_map(row).collect()
}

/// Whether a row is a list of columns whatever stands around it. One of a grid may have a label at
/// either end, and one numbered queen.
pub fn is_list(cells: &[Cell]) -> bool {
    let cells = trimmed(cells);
    let [first, inner @ .., last] = cells else { return false };
    let numbers = || cells.iter().filter_map(|cell| cell.number());
    let is_column = |cell: &Cell| cell.number() > Some(1);
    let is_numeric = |cell: &Cell| cell.suits_a_list() || cell.mark() == Some(Cell::NEGATIVE);
    (inner.iter().any(is_column)
        || (is_column(last) && first.number().is_some() && !first.reads_as(*last)))
        && (2 * numbers().count() > cells.len() + 1 || cells.iter().all(is_numeric))
        && numbers().nth(1).is_some()
        && 2 * numbers().filter(|&number| number == 0).count() <= cells.len()
        && !is_header(cells)
}

/// Whether these are the numbers or the letters of the columns, perhaps with a mark in the corner.
pub fn is_header(cells: &[Cell]) -> bool {
    let cells = match trimmed(cells) {
        [corner, rest @ ..]
            if corner.mark().is_some_and(|mark| !mark.is_alphabetic()) && !corner.is_queen() =>
        {
            trimmed(rest)
        }
        cells => cells,
    };
    let labels = cells.iter().map(|&cell| label(cell));
    let counts_from = |first: u32| {
        let counted = (first..first + cells.len() as u32).map(Some);
        labels.clone().eq(counted.clone()) || labels.clone().eq(counted.rev())
    };
    (cells.len() > 2 && (counts_from(0) || counts_from(1)))
        || (!cells.is_empty() && counts_from('a' as u32))
}

fn label(cell: Cell) -> Option<u32> {
    cell.number().or(cell
        .mark()
        .filter(char::is_ascii_alphabetic)
        .map(|letter| letter.to_ascii_lowercase() as u32))
}

/// Whether a row is one mark repeated, or two in turn.
pub fn is_filler(cells: &[Cell]) -> bool {
    let period = if cells.len() > 4 && !cells.iter().any(|cell| cell.is_blank()) { 2 } else { 1 };
    cells.iter().take(2).all(|cell| !cell.is_queen() && cell.number() <= Some(0))
        && cells.iter().zip(cells.iter().skip(period)).all(|(one, next)| one.reads_as(*next))
}

/// `model` is a row of the last grid. If `is_all`, the text has no other boards than these rows may be.
pub fn cut(
    mut rows: Vec<Row>,
    size: Option<usize>,
    model: &mut Option<Row>,
    is_all: bool,
) -> Result<Cut, Misfit> {
    let mut cut =
        Cut { grids: Vec::new(), style: Style::Grid, has_margin: false, others: Vec::new() };
    let has_files = rows
        .iter()
        .any(|row| is_header(&row.cells) && row.cells.iter().all(|it| it.number().is_none()));
    cut.leave_out(&mut rows, Role::Title, |row| is_header(&row.cells));
    drop_frame(&mut rows);
    if drop_labels(&mut rows) && has_files {
        cut.style = Style::ChessGrid;
    }
    if rows
        .iter()
        .any(|row| row.between == Between::Commas && row.cells.iter().any(|cell| cell.is_blank()))
    {
        cut.drop_margins(&mut rows, size, is_all);
    }

    let filled = || rows.iter().filter(|row| !is_filler(&row.cells));
    let widest = filled().map(|row| row.cells.len()).max();
    *model = filled().next().cloned().or(model.take());
    let is_ground = |row: &Row| {
        model.as_ref().is_some_and(|it| it.cells.iter().any(|cell| cell.reads_as(row.cells[0])))
    };
    if let Some(model) = model.as_ref() {
        let (widest, is_new) = (widest.unwrap_or(model.cells.len()), widest.is_none());
        cut.leave_out(&mut rows, Role::Rule, |row| {
            let width = row.cells.len();
            is_filler(&row.cells)
                && is_rule_mark(row.cells[0], true)
                && ((row.between != model.between && width > 1)
                    || (width > widest && !is_new)
                    || (width != widest && !is_ground(row)))
        });
    }
    close_stray_gaps(&mut rows);
    for mut rows in paragraphs(rows) {
        let mut widths: Vec<usize> =
            rows.iter().filter(|row| !is_filler(&row.cells)).map(|row| row.cells.len()).collect();
        let (filled, fillers) = (widths.len(), rows.len() - widths.len());
        let is_square =
            rows.iter().all(|row| row.cells.len() == rows.len()) && (rows.len() > 1 || is_all);
        if filled == 0
            && !is_square
            && (rows.len() < 3 || rows[0].cells.len() > 1)
            && rows.iter().all(|row| is_rule_mark(row.cells[0], !is_ground(row)))
        {
            cut.leave_out(&mut rows, Role::Rule, |_| true);
            continue;
        }
        if filled == 0 {
            widths.push(model.as_ref().filter(|_| !is_square).unwrap_or(&rows[0]).cells.len());
        }
        widths.sort_unstable();
        let width = widths[widths.len() / 2];
        // Fillers as wide as the rows are rules if the boards are whole without them.
        let mut so_far = 0usize;
        let are_rules = rows.iter().all(|row| {
            so_far += usize::from(!is_filler(&row.cells));
            let parts_boards = filled >= 2 * width
                && fillers + 1 >= filled / width
                && so_far.is_multiple_of(width);
            !is_filler(&row.cells)
                || (is_rule_mark(row.cells[0], false)
                    && (!is_ground(row) || parts_boards || fillers + 1 >= filled))
        });
        if filled > 0 && filled.is_multiple_of(width) && are_rules {
            cut.leave_out(&mut rows, Role::Rule, |row| is_filler(&row.cells));
        }
        cut.tile(rows, width)?;
    }
    Ok(cut)
}

/// Whether rules are drawn with this mark. Dots and other ornaments count only if `is_any`.
fn is_rule_mark(cell: Cell, is_any: bool) -> bool {
    cell.mark().is_some_and(|mark| "-_*#+".contains(mark) || (is_any && !mark.is_alphanumeric()))
}

/// Gaps mean nothing within rows that make one square together.
fn close_stray_gaps(mut rest: &mut [Row]) {
    while let Some(first) = rest.first() {
        let width = if is_filler(&first.cells) { 1 } else { first.cells.len() };
        let Some((rows, after)) = rest.split_at_mut_checked(width) else { return };
        let stands_apart = rows[0].follows_gap && after.first().is_none_or(|it| it.follows_gap);
        let is_square = rows.iter().all(|row| row.cells.len() == width && !is_filler(&row.cells));
        if stands_apart && is_square && width > 3 {
            rows[1..].iter_mut().for_each(|row| row.follows_gap = false);
        }
        rest = after;
    }
}

/// The rows between gaps. Rows with a gap after each, as ruled grids have, stay together.
fn paragraphs(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut paragraphs: Vec<Vec<Row>> = Vec::new();
    let (mut rows, mut is_ruled) = (rows.into_iter().peekable(), false);
    while let Some(row) = rows.next() {
        let is_alone = row.follows_gap
            && rows.peek().is_none_or(|next| next.follows_gap)
            && row.cells.len() > 1;
        match paragraphs.last_mut() {
            Some(last) if !row.follows_gap => last.push(row),
            Some(last) if is_alone && is_ruled && last.len() != last[0].cells.len() => {
                last.push(row)
            }
            _ => paragraphs.push(vec![row]),
        }
        is_ruled = is_alone;
    }
    paragraphs
}

impl Cut {
    /// Takes some rows out, and leaves a gap for each.
    fn leave_out(&mut self, rows: &mut Vec<Row>, role: Role, is_out: impl Fn(&Row) -> bool) {
        let mut follows_gap = false;
        rows.retain_mut(|row| {
            row.follows_gap |= std::mem::replace(&mut follows_gap, is_out(row));
            self.others.extend(follows_gap.then_some((row.at, role)));
            !follows_gap
        });
    }

    fn tile(&mut self, mut rows: Vec<Row>, width: usize) -> Result<(), Misfit> {
        if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
            return Err(Misfit::new(
                Problem::Ragged { found: row.cells.len(), expected: width },
                row.at,
            ));
        }
        // Each row may be a whole board, if it has N² squares and more queens than a row would.
        let (side, height) = (width.isqrt(), rows.len());
        let others = |row: &Row| {
            let alike = row.cells.iter().filter(|cell| cell.reads_as(row.cells[0])).count();
            alike.min(width - alike)
        };
        if side > 3
            && side * side == width
            && height != width
            && rows.iter().map(others).sum::<usize>() > 2 * height
        {
            let split = |row: &Row| {
                row.cells
                    .chunks(side)
                    .map(|cells| Row { cells: cells.to_vec(), at: cells[0].at, ..*row })
                    .collect()
            };
            self.grids.extend(rows.iter().map(split));
        } else if !height.is_multiple_of(width) || (width == 1 && height > 1) {
            let whole = if height < 2 * width || width == 1 { 0 } else { height - height % width };
            return Err(Misfit::new(
                Problem::NotSquare { rows: height - whole, columns: width },
                rows[whole].at,
            ));
        } else {
            let mut rows = rows.drain(..);
            self.grids.extend((0..height / width).map(|_| rows.by_ref().take(width).collect()));
        }
        Ok(())
    }

    /// Cuts a spreadsheet's rows to the columns of its boards, and drops the blank rows around them.
    fn drop_margins(&mut self, rows: &mut Vec<Row>, size: Option<usize>, is_all: bool) {
        let is_blank = |row: &Row| trimmed(&row.cells).is_empty();
        self.leave_out(rows, Role::Rule, |row| {
            row.between == Between::Nothing && is_filler(&row.cells)
        });
        let filled = || rows.iter().filter(|row| !is_blank(row));
        let lead = |row: &Row| row.cells.iter().take_while(|cell| cell.is_blank()).count();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let left = filled().map(lead).min().unwrap_or(0);
        let right = filled().map(|row| lead(row) + trimmed(&row.cells).len()).max().unwrap_or(0);
        let (height, span) = (filled().count(), right - left);
        let marks_every_square = |row: &Row| {
            let cells = trimmed(&row.cells);
            cells.len() > 2
                && !cells.iter().any(|cell| cell.is_blank())
                && !cells.iter().all(|cell| cell.is_queen())
        };
        if filled().all(marks_every_square) && (height > 0 || !is_all) {
            self.leave_out(rows, Role::Blank, is_blank);
            return rows.iter_mut().for_each(|row| row.cells = trimmed(&row.cells).to_vec());
        }
        let (start, size) = match size.filter(|&size| span <= size && size <= rows.len()) {
            Some(size) => (if right <= size { 0 } else { left }, size),
            None if span > 3 && height.is_multiple_of(span) => {
                self.has_margin = span < width
                    && (rows.len() >= width || (rows.len() + 1 == width && span + 1 < width));
                (left, span)
            }
            // Each row may end in a spare separator.
            None => (0, width - usize::from(rows.len() + 1 == width && right < width)),
        };
        if height > 0 && height.is_multiple_of(size) {
            self.leave_out(rows, Role::Blank, is_blank);
        } else if let Some(spare) = rows.len().checked_sub(size) {
            let ends = if is_blank(&rows[0]) && height > 0 && !is_blank(&rows[rows.len() - 1]) {
                0..spare
            } else {
                size..rows.len()
            };
            // With blank rows both above and below, the board could slide, and it is refused.
            if rows[ends.clone()].iter().all(is_blank)
                && (ends.start == 0 || height == 0 || !is_blank(&rows[0]))
            {
                self.others.extend(rows.drain(ends).map(|row| (row.at, Role::Blank)));
            }
        }
        // A blank line parts boards, but not the rows of a sheet's only one.
        let is_one_board = rows.len() == size;
        for row in rows {
            row.follows_gap &= !is_one_board;
            row.cells.resize(start + size, Cell::of_mark(' ', row.at));
            (row.cells, row.between) = (row.cells.split_off(start), Between::Commas);
        }
    }
}

/// Drops the blank cells outside the outer bars.
fn drop_frame(rows: &mut [Row]) {
    let is_blank = |cell: Option<&Cell>| cell.is_some_and(|cell| cell.is_blank());
    let framed = || rows.iter().filter(|row| row.between == Between::Bars);
    let left = usize::from(framed().all(|row| is_blank(row.cells.first())));
    let right = usize::from(framed().all(|row| is_blank(row.cells.last())));
    for row in rows.iter_mut().filter(|row| row.between == Between::Bars && row.cells.len() > 2) {
        row.cells = row.cells[left..row.cells.len() - right].to_vec();
    }
}

/// Drops the labels at either end of the rows. Says whether they count down, as ranks do.
fn drop_labels(rows: &mut [Row]) -> bool {
    let mut counts_down = false;
    for is_left in [true, false] {
        let end = |row: &Row| if is_left { 0 } else { row.cells.len() - 1 };
        let labelled = || rows.iter().filter(|row| !is_filler(&row.cells));
        let labels: Option<Vec<u32>> = labelled()
            .map(|row| label(row.cells[end(row)]).filter(|_| row.cells.len() > 1))
            .collect();
        let Some(labels) = labels.filter(|labels| !labels.is_empty()) else { continue };
        let counts = labels.windows(2).enumerate().all(|(index, pair)| {
            pair[0].abs_diff(pair[1]) == 1
                || (index > 0 && pair[0] != pair[1] && (pair[1] == labels[0] || pair[0] == 1))
        });
        // Labels of 0 and 1 alone may be the squares of a matrix.
        let is_matrix = labels.iter().all(|&label| label <= 1)
            && labelled().any(|row| row.cells.iter().all(|cell| cell.number().is_some()));
        // One label shows no counting, so it must be the 1 of the smallest board.
        let is_smallest = labels == [1] && rows.len() == 1 && rows[0].cells.len() == 2;
        if counts && !is_matrix && (labels.len() > 1 || is_smallest) {
            counts_down |= labels.len() == 1 || labels[0] > labels[1];
            for row in rows.iter_mut().filter(|row| !is_filler(&row.cells)) {
                row.cells.remove(end(row));
            }
        }
    }
    counts_down
}
