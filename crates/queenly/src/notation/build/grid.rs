//! Cuts drawn rows into square grids, less their frames, labels, margins and rules.
//!
//! The hard case is a filler, a row of one mark repeated. It is an empty row if it is drawn as the
//! other rows are, and else a rule.

use crate::notation::{Between, Cell, Piece, Problem, Result, Style, count, numbers, trimmed};

type Rows = Vec<Piece>;
/// The grids, their style, and whether empty edges were left out that could be part of them.
type Cut = Result<(Vec<Rows>, Style, bool)>;

impl Piece {
    /// Whether this is a list of columns whatever stands around it. A row of a grid may have a
    /// label at either end, and one numbered queen.
    pub fn is_list(&self) -> bool {
        let cells @ [first, inner @ .., last] = trimmed(self) else { return false };
        let ends_in_column = first.number().is_some() && first.value != last.value;
        let filled = numbers(cells).count();
        (numbers(inner).any(|it| it > 1) || (ends_in_column && last.number() > Some(1)))
            && (2 * filled > cells.len() + 1 || (filled > 1 && self.is_numeric()))
            && 2 * count(cells, |cell| cell.value == 0) <= cells.len()
            && !self.is_header()
    }

    /// How many squares a drawn row has, less its frame and the numbers that label it.
    pub fn squares(&self) -> usize {
        let cells = if marks_every_square(self) { trimmed(self) } else { self };
        let ends = [cells.first(), cells.last()].into_iter().flatten();
        let is_frame = |it: &Cell| it.is_blank() && self.between == Between::Bars;
        cells.len().saturating_sub(count(ends, |it| is_frame(it) || it.number() > Some(1)))
    }

    pub fn is_numeric(&self) -> bool {
        self.iter().all(|cell| cell.suits_a_list() || cell.mark() == Some(Cell::NEGATIVE))
    }

    /// Whether these are the numbers or the letters of the columns, perhaps after a corner's mark.
    pub fn is_header(&self) -> bool {
        let cells = match trimmed(self) {
            [corner, rest @ ..] if label(corner).is_none() && !corner.is_queen() => trimmed(rest),
            cells => cells,
        };
        let (labels, counted) = (cells.iter().map(label), |it| (it..it + cells.len()).map(Some));
        let counts = |it| labels.clone().eq(counted(it)) || labels.clone().eq(counted(it).rev());
        (cells.len() > 2 && (counts(0) || counts(1))) || (!cells.is_empty() && counts('a' as usize))
    }

    /// Whether this is a header of letters.
    pub fn names_files(&self) -> bool {
        numbers(self).next().is_none() && self.is_header()
    }

    /// Whether this is one mark repeated, or two in turn.
    pub fn is_filler(&self) -> bool {
        let period = 1 + usize::from(self.len() > 4 && !self.iter().any(Cell::is_blank));
        let is_odd = |cell: &Cell| cell.is_queen() || cell.mark() == Some(Cell::NEGATIVE);
        self.iter().take(2).all(|cell| !is_odd(cell) && cell.number() <= Some(0))
            && self.windows(period + 1).all(|cells| cells[0].value == cells[period].value)
    }

    /// Whether this is a filler of a mark that people draw rules with.
    pub fn is_ruling(&self) -> bool {
        self.first().is_some_and(|cell| cell.is_one_of("-_*#+")) && self.is_filler()
    }
}

fn label(cell: &Cell) -> Option<usize> {
    let letter = cell.mark().filter(char::is_ascii_alphabetic);
    cell.number().or(letter.map(|letter| letter.to_ascii_lowercase() as usize))
}

fn filled(rows: &[Piece]) -> impl Iterator<Item = &Piece> + Clone {
    rows.iter().filter(|row| !row.is_filler())
}

/// Whether a row has a mark for its empty squares, so that blank cells at its ends are none of them.
fn marks_every_square(row: &Piece) -> bool {
    let cells = trimmed(row);
    cells.len() > 2 && !cells.iter().any(Cell::is_blank) && !cells.iter().all(Cell::is_queen)
}

/// Takes some rows out, and leaves a gap for each.
fn leave_out(rows: &mut Rows, is_out: impl Fn(&Piece) -> bool) {
    let mut was_out = false;
    rows.retain_mut(|row| {
        row.follows_gap |= std::mem::replace(&mut was_out, is_out(row));
        !was_out
    });
}

/// `model` is a row of the last grid. If `is_all`, the text has no other boards than these.
pub fn cut(mut rows: Rows, size: Option<usize>, model: &mut Option<Piece>, is_all: bool) -> Cut {
    let has_files = rows.iter().any(Piece::names_files);
    let is_all = is_all || rows.iter().any(Piece::is_header);
    leave_out(&mut rows, Piece::is_header);
    drop_frame(&mut rows);
    let style = if drop_labels(&mut rows) && has_files { Style::ChessGrid } else { Style::Grid };
    let is_sheet = |row: &Piece| row.between == Between::Commas && row.iter().any(Cell::is_blank);
    let has_margin = rows.iter().any(is_sheet) && drop_margins(&mut rows, size, is_all);

    let middle =
        rows.get(rows.len() / 2).filter(|it| rows.len() > 2 && (is_all || it[0].value == 0));
    *model = filled(&rows).next().or(model.as_ref()).or(middle).cloned();
    let ground = model.as_deref().unwrap_or_default();
    let is_ground = |row: &Piece| ground.iter().any(|cell| cell.value == row[0].value);
    let is_ornament = |it: &Piece| it.is_filler() && !it[0].mark().is_none_or(char::is_alphabetic);
    let widest = filled(&rows).map(|row| row.len()).max().or(middle.map(|row| row.len()));
    leave_out(&mut rows, |row| match model.as_ref().filter(|_| is_ornament(row)) {
        Some(model) if row.between != model.between && row.len() > 1 => true,
        Some(model) if !is_ground(row) => row.len() != widest.unwrap_or(model.len()),
        model => model.and(widest).is_some_and(|widest| row.len() > widest),
    });
    let (mut grids, mut rest) = (Vec::new(), rows.into_iter());
    while rest.len() > 0 {
        let height = paragraph(rest.as_slice());
        let mut rows: Rows = rest.by_ref().take(height).collect();
        let is_square = rows.iter().all(|row| row.len() == height) && (height > 1 || is_all);
        let is_lone_rule = |row: &Piece| row.is_ruling() || (is_ornament(row) && !is_ground(row));
        if !is_square && (height < 3 || rows[0].len() > 1) && rows.iter().all(is_lone_rule) {
            continue;
        }
        let mut widths: Vec<usize> = filled(&rows).map(|row| row.len()).collect();
        widths.sort_unstable();
        let usual = model.as_ref().filter(|_| !is_square).unwrap_or(&rows[0]).len();
        let (full, width) = (widths.len(), widths.get(widths.len() / 2).copied().unwrap_or(usual));
        // Other fillers are rules if the boards are whole without them, and if they differ from the
        // rows in mark or in width, or part each board or each row from the next.
        let are_boards = rows.split(Piece::is_filler).all(|run| [0, width].contains(&run.len()));
        let parts = (are_boards && full > width) || height + 1 >= 2 * full;
        let is_rule = |it: &Piece| it.is_ruling() && (parts || !is_ground(it) || it.len() != width);
        if full > 0 && full % width == 0 && full + count(&rows, is_rule) == height {
            rows.retain(|row| !row.is_filler());
        }
        tile(rows, width, &mut grids)?;
    }
    Ok((grids, style, has_margin))
}

/// How many rows belong with the first: those up to a gap. Gaps mean nothing if there is one after
/// each row, as in a ruled grid, or within rows that make one square together.
fn paragraph(rows: &[Piece]) -> usize {
    let (width, ends) = (rows[0].len(), |it: usize| rows.get(it).is_none_or(|it| it.follows_gap));
    let ruled = rows.iter().zip(1..=width).take_while(|&(row, next)| ends(next) && row.len() > 1);
    let full = count(filled(&rows[..width.min(rows.len())]), |row| row.len() == width);
    let least = if width > 3 && full == width && ends(width) { width } else { ruled.count() };
    (least.max(1)..).find(|&index| ends(index)).unwrap_or(least)
}

fn tile(rows: Rows, width: usize, grids: &mut Vec<Rows>) -> Result<()> {
    // Each row may be a whole board, if it has N² squares and more queens than a row would.
    let (side, height) = (width.isqrt(), rows.len());
    let alike = rows.iter().map(|row| count(row.iter(), |cell| cell.value == row[0].value));
    let is_flat = side > 3 && side * side == width && height != width;
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        return Err(Problem::Ragged { found: row.len(), expected: width }.at(row.at));
    } else if is_flat && alike.map(|it| it.min(width - it)).sum::<usize>() > 2 * height {
        let part = |row: &Piece, cells: &[Cell]| Piece::new(row.kind.clone(), row.at, cells.into());
        grids.extend(rows.iter().map(|row| row.chunks(side).map(|it| part(row, it)).collect()));
    } else if height % width > 0 || (width == 1 && height > 1) {
        let whole = if height < 2 * width || width == 1 { 0 } else { height - height % width };
        return Err(Problem::NotSquare { rows: height - whole, columns: width }.at(rows[whole].at));
    } else {
        let mut rows = rows.into_iter();
        grids.extend((0..height / width).map(|_| rows.by_ref().take(width).collect()));
    }
    Ok(())
}

/// Cuts a spreadsheet's rows to the columns of its boards, and drops the blank rows around them.
/// Says whether what is dropped could be part of a larger board.
fn drop_margins(rows: &mut Rows, size: Option<usize>, is_all: bool) -> bool {
    leave_out(rows, |row| row.between == Between::Nothing && row.is_filler());
    let (all, used) = (rows.len(), rows.iter().filter(|row| !row.is_blank()));
    let columns = used.clone().flat_map(|row| (0..row.len()).filter(|&it| !row[it].is_blank()));
    let (left, right) = (columns.clone().min().unwrap_or(0), columns.max().map_or(0, |it| it + 1));
    let above = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let below = rows.iter().rev().take_while(|row| row.is_blank()).count();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let (height, span) = (used.clone().count(), right - left);
    let marked = count(used.clone(), marks_every_square);
    // Where most rows mark their empty squares, one that stops early is cut short, not padded.
    let is_short = |row: &Piece| row.len() < width && trimmed(row).len() < span;
    let are_marked = marked == height || (2 * marked > height && used.clone().any(is_short));
    if are_marked && (height > 0 || !is_all) {
        leave_out(rows, Piece::is_blank);
        rows.iter_mut().for_each(|row| row.cells = trimmed(row).to_vec());
        return false;
    }
    // Blank rows among the others are stray ones, unless they make the sheet square.
    let is_full = span > 3 && height % span == 0 && (all != width || above + height + below == all);
    let (start, size, has_margin) = match size.filter(|&size| span <= size && size <= all) {
        Some(size) => (if right <= size { 0 } else { left }, size, false),
        None if is_full => (left, span, span < width.min(all) && all + 1 >= width),
        // Each row may end in a spare separator.
        None => (0, width - usize::from(all + 1 == width && right < width), false),
    };
    // With blank rows both above and below, a board with empty rows could slide, and it is refused.
    match all.saturating_sub(size) {
        _ if height > 0 && height % size == 0 => leave_out(rows, Piece::is_blank),
        spare if below == 0 && above >= spare => drop(rows.drain(..spare)),
        spare if above == 0 && below >= spare => rows.truncate(size),
        _ => {}
    }
    // A blank line parts boards, but not the rows of a sheet's only one.
    let is_one_board = rows.len() == size;
    for row in rows {
        row.follows_gap &= !is_one_board;
        row.cells.resize(start + size, Cell::of_mark(' ', row.at));
        (row.cells, row.between) = (row.cells.split_off(start), Between::Commas);
    }
    has_margin
}

/// Drops the blank cells outside the outer bars.
fn drop_frame(rows: &mut [Piece]) {
    let framed = rows.iter().filter(|row| row.between == Between::Bars);
    let left = usize::from(framed.clone().all(|row| row[0].is_blank()));
    let right = usize::from(framed.clone().all(|row| row[row.len() - 1].is_blank()));
    // Where every square is marked, the frame may be double.
    let are_marked = framed.clone().all(marks_every_square);
    for row in rows.iter_mut().filter(|row| row.between == Between::Bars && row.len() > 2) {
        row.cells = if are_marked { trimmed(row) } else { &row[left..row.len() - right] }.to_vec();
    }
}

/// Drops the labels at either end of the rows. Says whether they count down, as ranks do.
fn drop_labels(rows: &mut [Piece]) -> bool {
    let mut counts_down = false;
    for is_left in [true, false] {
        let end = |row: &Piece| if is_left { 0 } else { row.len() - 1 };
        let labels = filled(rows).map(|row| label(&row[end(row)]).filter(|_| row.len() > 1));
        let Some(labels) = labels.collect::<Option<Vec<usize>>>() else { continue };
        let steps = |pair: &[usize]| pair[0].abs_diff(pair[1]) == 1;
        let is_last = |label: usize| label == 1 && labels[0] > 1;
        let restarts = |it: &[usize]| it[0] != it[1] && (it[1] == labels[0] || is_last(it[0]));
        let counts = labels.get(..2).is_some_and(steps)
            && labels.windows(2).all(|pair| steps(pair) || restarts(pair));
        // Labels of 0 and 1 alone may be the squares of a matrix.
        let is_matrix = labels.iter().all(|&label| label <= 1)
            && filled(rows).any(|row| numbers(row).count() == row.len());
        // One label shows no counting, so it must be the 1 of the smallest board.
        let is_smallest = labels == [1] && matches!(&*rows, [only] if only.len() == 2);
        if (counts || is_smallest) && !is_matrix {
            counts_down |= is_smallest || labels[0] > labels[1];
            for row in rows.iter_mut().filter(|row| !row.is_filler()) {
                row.cells.remove(end(row));
            }
        }
    }
    counts_down
}
