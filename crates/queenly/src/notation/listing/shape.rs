//! How a listing prints its boards, as its first records show it.
//!
//! A program prints every board alike, so the shape settles what a line alone leaves open. It
//! looks at lengths, labels and the range of numbers, and never at whether a board is right.

use super::{line::Record, prose};
use crate::notation::{Base, Cell, Format, Hints, Kind::*, Piece, Style, count, numbers, trimmed};
use crate::notation::{document::tally, token, token::is_bits, words};

#[derive(Debug, Default)]
pub struct Shape {
    /// How many rows most boards have, or 0.
    pub size: usize,
    /// The skeletons of the label that most boards have, and of most of their lines with words.
    pub label: String,
    pub line: String,
    /// The skeleton of all that stands before the first cell of most boards' lines: `0 : list (`.
    pub head: String,
    /// The skeleton of the line that most boards stand under.
    pub title: String,
    /// The base that most lists of columns show.
    pub base: Option<Base>,
    pub has_boards: bool,
    pub has_lists: bool,
    /// Whether one line holds all the boards.
    pub is_one_line: bool,
    /// Whether each list has its grid, and so may give a row for each column.
    pub draws_lists: bool,
    /// Whether lists start with a blank cell, so that one tells no header from a board.
    pub is_indented: bool,
    /// How many cells at the start of each list only count the lists: a bullet, or a number and
    /// perhaps a dash.
    pub lead: usize,
    pub has_pairs: bool,
    /// Whether each `line` gives one row its column: `Row 3: 8`.
    pub assigns: bool,
    /// Whether each `line` gives the next row its column: `Place a queen at position 3`.
    pub descends: bool,
    /// Whether boards are chess squares or FENs, so that a word such as `Q3` is part of one.
    pub has_chess: bool,
    /// Whether boards have slashes, so that a word such as `1/3` is part of one.
    pub has_slashes: bool,
    /// The length of the numbers that are boards, a digit a row, or else rows of a matrix.
    pub digits: Option<usize>,
    pub is_matrix: bool,
}

/// The commonest item, and how often it comes.
fn commonest<T: Ord + Default>(items: impl IntoIterator<Item = T>) -> (T, usize) {
    tally(items).into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// How many of a number's digits could be columns of a board that has a row for each digit.
fn small_digits(digits: &str) -> usize {
    count(digits.chars().flat_map(|it| it.to_digit(10)), |it| it as usize <= digits.len())
}

pub fn is_all_small(digits: &str) -> bool {
    small_digits(digits) == digits.len()
}

/// Whether digits could be a board that has a solution, a digit a row.
pub fn spells_a_board(digits: &str) -> bool {
    digits.len() > 3 && is_all_small(digits)
}

/// Whether digits could be a date or a student's number.
pub fn starts_with_year(digits: &str) -> bool {
    digits.starts_with("201") || digits.starts_with("202")
}

pub fn is_mostly_small(digits: &str) -> bool {
    2 * small_digits(digits) > digits.len()
}

/// The numbers of a line of words that states no size and no total, if it has `K` of them. Two may
/// give one row its column: `Row 3: 8`.
pub fn cells<const K: usize>(record: &Record) -> Option<[Cell; K]> {
    let is_words = !record.holds_data() && !record.words.is_empty() && record.facts.is_empty();
    let is_title = [" 0 of 0", "solution 0 / 0"].iter().any(|it| record.skeleton.contains(it));
    let is_title = is_title || record.skeleton == " 0 / 0";
    let words = (is_words && !is_title).then(|| words::split(record.text))?.into_iter();
    Vec::from_iter(words.filter_map(|word| token::cell(word, record.offset(word)))).try_into().ok()
}

/// The figures that may be boards. One among words is a student's number or a date, unless its
/// label recurs or announces it.
fn figures<'r, 'a>(records: &'r [Record<'a>]) -> Vec<(&'a str, &'r Record<'a>)> {
    let all = records.iter().filter_map(|record| Some((record.figure?, record)));
    let labels = tally(all.clone().map(|(_, record)| record.label.as_str()));
    let announces = |it: &str| {
        it.ends_with([':', '=']) || matches!(it, " 0 ." | " 0 )") || prose::names_a_board(it)
    };
    let is_label = |it: &str| labels[it] > 1 || (announces(it) && prose::may_count(it));
    let is_bare = |figure: &str, it: &Record| {
        it.holds_data() || (it.skeleton == " ( 0 )" && figure.len() > 4)
    };
    all.filter(|(figure, it)| is_bare(figure, it) || is_label(&it.label)).collect()
}

/// The skeleton of what precedes the first cell of a line, unless that is a rule or a lone number.
fn head(record: &Record) -> Option<String> {
    let piece = record.pieces.iter().find(|it| it.len() > 1 && !it.is_filler());
    let first = piece.map(|it| it[0].at);
    let end = first.or(record.figure.filter(|it| it.len() > 3).map(|it| record.offset(it)))?;
    Some(words::skeleton_of(record.text.get(..(end - record.at) as usize)?))
}

/// How many queens are listed, if as many rows are drawn, and else 0. The sample may end between a
/// list and its grid.
fn listed_and_drawn<'a>(records: &[Record], figures: impl Iterator<Item = &'a str>) -> usize {
    let (mut listed, mut drawn) = (0, 0);
    figures.for_each(|it| if is_bits(it) { drawn += 1 } else { listed += it.len() });
    for piece in records.iter().flat_map(|record| &record.pieces) {
        match piece.kind {
            Pairs | Squares => listed += piece.len() / 2,
            Row if piece.is_list() => listed += trimmed(piece).len(),
            _ => drawn += usize::from(piece.kind == Row && !piece.is_filler()),
        }
    }
    if drawn >= listed - listed / 64 { listed } else { 0 }
}

impl Shape {
    pub fn of(records: &[Record], hints: &Hints) -> Shape {
        let pieces = records.iter().flat_map(|record| &record.pieces);
        let is_pair = |it: &Piece| it.kind == Pairs || it.numbers_of_two() == 2;
        let (size, _) = commonest(pieces.clone().filter_map(|piece| match piece.kind {
            Row if !is_pair(piece) && !piece.is_filler() => Some(piece.len()),
            Pairs | Squares if piece.len() > 2 => Some(piece.len() / 2),
            Board(size, ..) => size,
            _ => None,
        }));
        let has = |is: &dyn Fn(&Piece) -> bool| pieces.clone().any(is);
        let lists = pieces.clone().filter(|it| it.kind == Row && !is_pair(it) && it.is_list());
        let squares = count(pieces.clone(), |piece| piece.kind == Squares);
        let has_pairs = count(pieces.clone(), is_pair) > 1;
        let slashes =
            records.iter().filter(|it| it.holds_data()).flat_map(|it| it.text.matches('/'));
        let mut shape = Shape {
            size: hints.size.unwrap_or(size),
            has_boards: size > 0 || has_pairs || squares > 1 || has(&|it| it.kind == Pairs),
            has_lists: lists.clone().count() > 0,
            is_indented: lists.clone().any(|list| list[0].is_blank()),
            has_pairs,
            is_one_line: count(records, Record::holds_data) == 1,
            has_chess: has(&|it| matches!(it.kind, Board(.., Style::Fen)))
                || has(&|it| it.kind == Squares && (it.len() > 2 || size == 0)),
            has_slashes: slashes.count() > 3,
            ..Shape::default()
        };
        let runs = records.split(|it| !matches!(it.pieces[..], [Piece { kind: Number, .. }]));
        let runs = runs.filter(|run| run.len() > 4 && !shape.has_boards);
        let downward =
            Vec::from_iter(runs.map(|run| Vec::from_iter(run.iter().map(|it| it.pieces[0][0]))));
        let lists = lists.map(|list| trimmed(list)).chain(downward.iter().map(Vec::as_slice));
        shape.learn_lists(lists.collect(), hints);
        let assignment = shape.learn_assignments(records);
        let figures = figures(records);
        shape.digits = shape.learn_digits(records, &figures, hints);
        shape.size = shape.size.max(shape.digits.filter(|_| !shape.is_matrix).unwrap_or(0));
        let assignment = assignment.or_else(|| shape.learn_descent(records, hints));
        let spelled =
            figures.iter().filter(|it| it.0.len() > 1 && Some(it.0.len()) == shape.digits);
        // One list of four shows nothing: read by column, it is the other solution.
        let listed = listed_and_drawn(records, spelled.clone().map(|it| it.0));
        shape.draws_lists |= listed > 4;
        // A grid shows its own damage, so beside grids the lines to match are those of the lists.
        let is_grid = |it: &Record| it.pieces.iter().any(|it| it.kind == Row && !it.is_list());
        let boards = records.iter().filter(|it| it.holds_data() && (listed < 4 || !is_grid(it)));
        let boards = boards.chain(spelled.map(|it| it.1));
        let usual = |part: for<'r> fn(&'r Record) -> &'r str| {
            commonest(boards.clone().map(part).filter(|skeleton| !skeleton.is_empty())).0
        };
        let line = assignment.unwrap_or(usual(|record| &record.skeleton));
        let label = assignment.and_then(|line| Some(line.rsplit_once(" 0")?.0));
        let filled = Vec::from_iter(records.iter().filter(|record| !record.text.trim().is_empty()));
        let starts = filled.windows(2).filter(|it| !it[0].holds_data() && it[1].holds_data());
        let is_board = |it: &str| shape.digits.map_or(!shape.has_boards, |size| it.len() == size);
        let starts = starts.filter(|pair| pair[1].figure.is_none_or(is_board));
        shape.title = commonest(starts.map(|pair| pair[0].skeleton.as_str())).0.into();
        let head = label.map_or_else(|| commonest(boards.clone().filter_map(head)).0, Into::into);
        let label = label.unwrap_or(usual(|it| &it.label)).into();
        Shape { line: line.into(), label, head, ..shape }
    }

    /// Whether a number alone could be a row's or a column's, or the digits of a board or a row.
    pub fn may_be_part(&self, number: u128, size: u128) -> bool {
        let length = number.to_string().len();
        number <= size + u128::from(self.has_pairs)
            || (size > 3 && length as u128 == size)
            || self.digits.is_some_and(|it| it > 1 && (length <= it + 1 || !self.is_matrix))
    }

    /// Whether digits are like the boards' own, wherever they stand.
    pub fn is_spelled(&self, digits: &str) -> bool {
        self.digits == Some(digits.len()) && !self.is_matrix && spells_a_board(digits)
    }

    /// Lists have a lead if their first cells count up or are bullets, and the rest fit a smaller board.
    fn learn_lists(&mut self, lists: Vec<&[Cell]>, hints: &Hints) {
        let (all, (width, _)) = (lists.len(), commonest(lists.iter().map(|list| list.len())));
        let counts = |first| lists.iter().zip(first..).all(|(list, it)| list[0].value == it);
        let is_dashed = |list: &&[Cell]| list.get(1).is_some_and(|cell| cell.is_one_of("-"));
        let lead = 1 + usize::from(all > 1 && lists.iter().all(is_dashed));
        let fits = |it: &[Cell], base| numbers(it).all(|n| n >= base && n + lead < base + width);
        let most_fit = (0..2).any(|base| 4 * count(&lists, |it| fits(&it[1..], base)) > 3 * all);
        let is_told =
            |size| size + lead == width && (all > 1 || hints.keeps_other_sizes && most_fit);
        let suits = hints.size.map_or(all > 1 && most_fit, is_told);
        let are_bullets = all > 1 && lists.iter().all(|list| list[0].is_one_of("-*+"));
        let have_lead = counts(0) || counts(1) || are_bullets;
        self.lead = if width > 3 + lead && have_lead && suits { lead } else { 0 };
        let lists = lists.iter().map(|list| &list[self.lead..]);
        let (has, told) = (|list, it| numbers(list).any(|n| n == it), hints.size.unwrap_or(0));
        let shown = lists.filter(|list| has(list, 0) != has(list, told.max(list.len())));
        let (base, count) = commonest(shown.map(|list| usize::from(!has(list, 0))));
        self.base = (2 * count > all.max(2)).then_some([Base::Zero, Base::One][base]);
    }

    /// The skeleton of four lines alike with two numbers each: one that counts up, and a small one.
    fn learn_assignments<'r>(&mut self, records: &'r [Record]) -> Option<&'r str> {
        let lines = records.iter().filter_map(|record| Some((record, cells::<2>(record)?)));
        let (skeleton, all) = commonest(lines.clone().map(|line| line.0.skeleton.as_str()));
        let alike = lines.filter(|line| line.0.skeleton == skeleton);
        let rows: Vec<usize> = alike.clone().filter_map(|line| line.1[0].number()).collect();
        rows.windows(4).find(|run| matches!(run, [0, 1, 2, 3] | [1, 2, 3, 4]))?;
        // Titles have boards between them: `Solution 2 (start = 3)`.
        let is_line = |it: &Record| it.skeleton == skeleton;
        records.split(Record::holds_data).find(|between| count(*between, is_line) > 1)?;
        // A search's log goes back to rows in the middle, and a listing only to the first.
        let is_in_order = rows.windows(2).all(|it| it[1] == it[0] + 1 || it[1] == rows[0]);
        let size = rows.into_iter().max()?;
        let is_padded = |it: &Record| it.figure.is_some_and(|it| it > "0" && it.starts_with('0'));
        let small =
            count(alike.clone(), |it| it.1[1].number() <= Some(2 * size) && !is_padded(it.0));
        let are_small = 2 * small > all;
        // A "position" may be a row, or a square's place among all N².
        let is_position = words::has(skeleton, "position 位置");
        let is_column = prose::places_a_queen(skeleton) && (!is_position || are_small);
        let is_named = (prose::names_a_row(skeleton) || (is_column && is_in_order))
            && !alike.clone().flat_map(|it| it.0.figure).any(token::is_matrix_row);
        let is_spelled = |it: &str| spells_a_board(it) && !is_bits(it);
        let spelled = count(records, |it| it.holds_data() && it.figure.is_some_and(is_spelled));
        // Beside other boards, a unit shows statistics: `Row 3: 120 tries`.
        let has_no_unit = || prose::may_count(skeleton.rsplit('0').next().unwrap_or_default());
        let has_others = self.has_boards || spelled > 1;
        if has_others { is_named && has_no_unit() } else { is_named || are_small }.then_some(())?;
        self.draws_lists = is_position;
        (self.assigns, self.has_boards, self.size) = (true, true, self.size.max(size));
        Some(skeleton)
    }

    /// The skeleton of four lines alike with a queen's column each, if no other line is a board.
    fn learn_descent<'r>(&mut self, records: &'r [Record], hints: &Hints) -> Option<&'r str> {
        (!self.has_boards && self.digits.is_none() && !hints.expects_count).then_some(())?;
        let lines = records.iter().filter(|record| cells::<1>(record).is_some());
        let skeletons = lines.map(|record| record.skeleton.as_str());
        let (skeleton, all) = commonest(skeletons.filter(|it| prose::places_a_queen(it)));
        self.descends = all > 3;
        self.descends.then_some(skeleton)
    }

    /// The length of the numbers that are boards, or rows of a matrix.
    fn learn_digits(
        &mut self,
        records: &[Record],
        figures: &[(&str, &Record)],
        hints: &Hints,
    ) -> Option<usize> {
        let all_figures: Vec<&str> = records.iter().filter_map(|record| record.figure).collect();
        let is_row = |it: &Record| prose::is_row_number(&it.label) || prose::names_a_row(&it.label);
        let is_bare =
            |it: &Record| it.holds_data() || (is_row(it) && it.figure.is_some_and(is_bits));
        let bare = Vec::from_iter(figures.iter().filter(|it| is_bare(it.1)).map(|it| it.0));
        let is_free = !self.has_boards && !hints.expects_count;
        let is_only = all_figures.len() == 1 && bare.len() == 1;
        // A user who says how to read boards says that there is one.
        let is_told = hints.base.is_some() || hints.format.is_some_and(|it| it != Format::Json);
        if is_only && is_free && is_told {
            self.is_matrix = hints.expects_grids();
            return Some(bare[0].len());
        }

        // Rows of a matrix. Short ones must be most of the text: a column may be 10 or 11.
        let (length, all) = commonest(bare.iter().map(|digits| digits.len()).filter(|&it| it > 1));
        let bits = count(&bare, |digits| digits.len() == length && is_bits(digits));
        let are_short_rows = bits >= length && 2 * all > bare.len() && !self.has_boards;
        let are_rows = if length < 4 { are_short_rows } else { all > 1 || length >= 16 };
        // Among pairs, only a zero in front tells a row from a large column.
        let are_rows = are_rows && (!self.has_pairs || bare.iter().any(|it| it.starts_with('0')));
        if 2 * bits > all && are_rows && hints.format != Some(Format::Columns) {
            (self.is_matrix, self.has_boards) = (true, true);
            return Some(length);
        }

        // Boards, a digit a row.
        let is_long = |it| (4..=10).contains(&it) || (it > 1 && hints.size == Some(it));
        let is_board = |it: &str| is_mostly_small(it) && !(is_only && is_bits(it));
        let is_cost = |it: &Record| {
            self.has_boards && !it.label.contains('0') && !prose::may_count(&it.label)
        };
        let lengths =
            figures.iter().filter(|it| is_board(it.0) && !is_cost(it.1)).map(|it| it.0.len());
        let rows = records.iter().flat_map(|it| &it.pieces).filter(|it| it.kind == Row);
        let widths = tally(rows.filter(|row| !row.is_list()).map(Piece::squares));
        let fits = |length| {
            !self.has_boards || [1, length].contains(&self.size) || widths.contains_key(&length)
        };
        let (length, all) = commonest(lengths.filter(|&length| is_long(length) && fits(length)));
        let is_named =
            |it: &(&str, &Record)| it.0.len() == length && prose::names_columns(&it.1.label);
        // Where words say that there is no solution, a number among others is no board unless it is named so.
        let is_denied = || is_free && bare.is_empty() && records.iter().any(Record::states_none);
        let suits = match all {
            0 => false,
            1 if self.has_boards || is_denied() => figures.iter().any(is_named),
            1 => is_free && hints.size.is_none_or(|size| size == length || all_figures.len() == 1),
            _ => true,
        };
        // The columns of a large board, one a line, have every digit.
        let others = count(&bare, |it| it.len() != length || !is_all_small(it));
        if suits && 2 * others <= bare.len().max(100) {
            return Some(length);
        }

        // The smallest board, and perhaps its title or its total.
        let is_sole = figures.len() == 1;
        let is_listed = |it: &Record| it.text.contains("[0]") && (it.holds_data() || is_sole);
        let shows_one = matches!(all_figures[..], ["1"] | ["1", "1"])
            || figures.iter().any(|(_, record)| is_listed(record));
        (is_free && !self.has_chess && hints.size.map_or(shows_one, |size| size == 1)).then_some(1)
    }
}
