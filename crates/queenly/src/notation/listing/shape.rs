//! How a listing prints its boards, as its first records show it.
//!
//! A program prints every board alike, so the shape settles what a line alone leaves open. It
//! looks at lengths, labels and the range of numbers, and never at whether a board is right.

use std::collections::BTreeMap;

use super::{places, prose};
use crate::notation::build::grid;
use crate::notation::document::{Base, Style};
use crate::notation::format::Format;
use crate::notation::hints::Hints;
use crate::notation::record::{Cell, Kind, Piece, Record, trimmed};
use crate::notation::token;

#[derive(Debug, Default)]
pub struct Shape {
    /// How many rows most boards have, or 0.
    pub size: usize,
    /// The skeleton of the label that most boards have.
    pub label: Option<String>,
    /// The skeleton of most lines that hold pairs.
    pub pairs: Option<String>,
    /// The base that most lists of columns show.
    pub base: Option<Base>,
    pub has_boards: bool,
    pub has_lists: bool,
    /// Whether lists start with a blank cell, so that one tells no header from a board.
    pub are_lists_indented: bool,
    pub has_pairs: bool,
    /// Whether boards are chess squares or FENs, so that a word such as `Q3` is part of one.
    pub has_chess: bool,
    /// Whether the first number of each list only counts the lists.
    pub is_numbered: bool,
    /// The length of the numbers that are boards, a digit a row.
    pub digits: Option<usize>,
    /// The length of the numbers that are rows of a matrix.
    pub bits: Option<usize>,
    /// The skeleton of lines that give one row its column: `Row #:#`.
    pub assignment: Option<String>,
}

fn commonest<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count)
}

/// The number that stands alone on a line or after its label, unless it is a size or a total.
pub fn figure<'a>(record: &Record<'a>) -> Option<&'a str> {
    let mut data = record.pieces.iter().filter(|piece| piece.holds_data());
    match (data.next(), data.next()) {
        (Some(Piece { kind: Kind::Number, at, .. }), None) => {
            Some(token::digits(record.text.get((at - record.at) as usize..)?))
                .filter(|it| !it.is_empty())
        }
        (None, _) if !record.words.is_empty() && prose::facts(record.text).are_none() => {
            let words = prose::words(record.text, true);
            let last = words.iter().rev().find(|word| **word != ".").copied();
            let after_colon = words
                .windows(2)
                .filter(|pair| prose::is_in(": =", pair[0]) && pair[1].len() > 3)
                .map(|pair| pair[1]);
            after_colon.chain(last).find(|word| prose::integer(word).is_some())
        }
        _ => None,
    }
}

pub fn is_bits(digits: &str) -> bool {
    digits.bytes().all(|digit| b"01".contains(&digit))
}

/// How many of a number's digits could be columns of a board that has a row for each digit.
pub fn small_digits(digits: &str) -> usize {
    digits
        .chars()
        .filter(|digit| digit.to_digit(10).is_some_and(|it| it as usize <= digits.len()))
        .count()
}

impl Shape {
    pub fn of(records: &[Record], hints: &Hints) -> Shape {
        let pieces = || records.iter().flat_map(|record| &record.pieces);
        let rows = pieces().filter(|piece| matches!(piece.kind, Kind::Row(_)));
        let lists: Vec<&[Cell]> =
            rows.filter(|row| grid::is_list(&row.cells)).map(|row| trimmed(&row.cells)).collect();
        let sizes = pieces().filter_map(|piece| match piece.kind {
            Kind::Row(_) if !grid::is_filler(&piece.cells) => Some(piece.cells.len()),
            Kind::Pairs { .. } | Kind::Squares if piece.cells.len() > 2 => {
                Some(piece.cells.len() / 2)
            }
            Kind::Board { size, .. } => size.map(|size| size as usize),
            _ => None,
        });
        let count = |is: fn(&Kind) -> bool| pieces().filter(|piece| is(&piece.kind)).count();
        let size = commonest(sizes).map(|(size, _)| size);
        let is_chess = |piece: &Piece| match piece.kind {
            Kind::Squares => piece.cells.len() > 2,
            Kind::Board { style, .. } => style == Style::Fen,
            _ => false,
        };
        let has_pairs = count(|kind| matches!(kind, Kind::Pairs { .. })) > 1;
        let squares = count(|kind| *kind == Kind::Squares);
        let has_pair = |record: &&Record| {
            record.pieces.iter().any(|it| it.kind == Kind::Pairs { is_sure: true })
        };
        let mut shape = Shape {
            size: hints.size.or(size).unwrap_or(0),
            has_boards: size.is_some()
                || has_pairs
                || squares > 1
                || count(|kind| *kind == Kind::Pairs { is_sure: true }) > 0,
            has_lists: !lists.is_empty(),
            are_lists_indented: pieces()
                .any(|it| grid::is_list(&it.cells) && it.cells[0].is_blank()),
            pairs: commonest(records.iter().filter(has_pair).map(|it| prose::skeleton(it.text)))
                .map(|it| it.0),
            has_pairs,
            has_chess: pieces().any(is_chess) || (size.is_none() && squares > 0),
            ..Shape::default()
        };
        shape.learn_lists(&lists, hints);
        shape.learn_assignments(records);
        shape.learn_digits(records, hints);
        let label = |record: &Record| match figure(record) {
            _ if record.holds_data() => Some(prose::skeleton(record.label)),
            Some(digits) if Some(digits.len()) == shape.digits => {
                Some(prose::skeleton(&record.text[..(record.offset(digits) - record.at) as usize]))
            }
            _ => None,
        };
        let assignment =
            shape.assignment.as_ref().and_then(|it| Some(it[..it.rfind('#')?].to_owned()));
        shape.label = assignment
            .or(commonest(records.iter().filter_map(label).filter(|it| !it.is_empty()))
                .map(|it| it.0));
        shape
    }

    fn learn_lists(&mut self, lists: &[&[Cell]], hints: &Hints) {
        let Some((width, _)) = commonest(lists.iter().map(|list| list.len())) else { return };
        let counts_from = |first: u32| {
            lists.iter().zip(first..).all(|(list, index)| list[0].number() == Some(index))
        };
        let fit = |base: u32| {
            lists.iter().filter(move |list| {
                list[1..]
                    .iter()
                    .filter_map(|it| it.number())
                    .all(|it| (base..base + width as u32 - 1).contains(&it))
            })
        };
        self.is_numbered = width > 4
            && (counts_from(0) || counts_from(1))
            && match hints.size {
                Some(size) => {
                    size + 1 == width
                        && (lists.len() > 1
                            || hints.keeps_other_sizes && fit(0).count() + fit(1).count() > 0)
                }
                None => lists.len() > 1 && 4 * fit(0).count().max(fit(1).count()) > 3 * lists.len(),
            };
        let base = |list: &&[Cell]| {
            let list = &list[usize::from(self.is_numbered)..];
            let has = |number: usize| list.iter().any(|cell| cell.number() == Some(number as u32));
            Some(has(0))
                .filter(|&has_zero| has_zero != has(hints.size.unwrap_or(0).max(list.len())))
        };
        let most = commonest(lists.iter().filter_map(base))
            .filter(|&(_, count)| count > 1 && 2 * count > lists.len());
        self.base = most.map(|(has_zero, _)| if has_zero { Base::Zero } else { Base::One });
    }

    /// Four lines alike with two numbers each, of which the first counts up and the second is small.
    fn learn_assignments(&mut self, records: &[Record]) {
        let is_candidate = |record: &&Record| {
            !record.holds_data() && !record.words.is_empty() && record.text.len() < 200
        };
        let lines =
            records.iter().filter(is_candidate).filter_map(|record| {
                match places::numbers(record)[..] {
                    [row, column] if prose::facts(record.text).totals.is_empty() => {
                        Some((prose::skeleton(record.text), row.number()?, column.number(), record))
                    }
                    _ => None,
                }
            });
        let lines: Vec<_> = lines.collect();
        let Some((skeleton, count)) = commonest(lines.iter().map(|line| &line.0)) else { return };
        let alike: Vec<_> = lines.iter().filter(|line| line.0 == *skeleton).collect();
        let counts = alike
            .windows(4)
            .any(|run| run[0].1 < 2 && run.iter().zip(run[0].1..).all(|(line, row)| line.1 == row));
        let rows = alike.iter().map(|line| line.1).max().unwrap_or(0);
        let is_small = |line: &&&(String, u32, Option<u32>, &Record)| {
            line.2 <= Some(2 * rows)
                && figure(line.3).is_none_or(|it| it.len() == 1 || !it.starts_with('0'))
        };
        let is_named = prose::names_a_row(skeleton);
        if counts
            && (is_named || !self.has_boards)
            && (is_named || 2 * alike.iter().filter(is_small).count() > count)
        {
            (self.assignment, self.has_boards, self.size) =
                (Some(skeleton.clone()), true, self.size.max(rows as usize));
        }
    }

    fn learn_digits(&mut self, records: &[Record], hints: &Hints) {
        let figures: Vec<(&str, bool)> = records
            .iter()
            .filter_map(|record| Some((figure(record)?, record.holds_data())))
            .collect();
        let bare = || figures.iter().filter(|figure| figure.1).map(|figure| figure.0);
        // A user who says how to read boards says that there is one.
        let is_told =
            hints.base.is_some() || hints.format.is_some_and(|format| format != Format::Json);
        if let ([(only, true)], true, false) =
            (&figures[..], is_told && !hints.expects_count, self.has_boards)
        {
            *if hints.expects_grids() { &mut self.bits } else { &mut self.digits } =
                Some(only.len());
            return;
        }
        if let Some((length, count)) =
            commonest(bare().filter(|digits| digits.len() > 1).map(str::len))
            && hints.format != Some(Format::Columns)
            && (length > 3 || !self.has_boards)
            && 2 * bare().filter(|digits| digits.len() == length && is_bits(digits)).count() > count
            && (count >= if length < 4 { length } else { 2 } || length >= 16)
        {
            (self.bits, self.has_boards) = (Some(length), true);
            return;
        }
        let may_be_board = |&&(digits, is_bare): &&(&str, bool)| {
            let is_long = (4..=10).contains(&digits.len())
                || (digits.len() > 1 && hints.size == Some(digits.len()));
            is_long
                && 2 * small_digits(digits) > digits.len()
                && !(is_bare && figures.len() == 1 && is_bits(digits))
        };
        let boards = commonest(figures.iter().filter(may_be_board).map(|figure| figure.0.len()));
        // The columns of a large board, one a line, have every digit.
        let is_downward = |length: usize| {
            2 * bare().filter(|it| it.len() != length || small_digits(it) < length).count()
                > bare().count().max(100)
        };
        self.digits = boards.and_then(|(length, count)| {
            let suits = match self.has_boards {
                // Beside other boards, one long number is a student's or a date.
                true => length == self.size && count > 1,
                false => {
                    count > 1
                        || hints.size == Some(length)
                        || (!hints.expects_count && (hints.size.is_none() || figures.len() == 1))
                }
            };
            (suits && !is_downward(length)).then_some(length)
        });
        let is_smallest = match hints.size {
            Some(size) => size == 1,
            None => {
                figures.len() < 3
                    && figures.iter().any(|it| it.0 == "1")
                    && figures.iter().all(|it| it.0 == "1")
                    || records
                        .iter()
                        .any(|record| record.text.contains("[0]") && figure(record).is_some())
            }
        };
        if is_smallest
            && !self.has_boards
            && !self.has_chess
            && !hints.expects_count
            && self.digits.is_none()
        {
            self.digits = Some(1);
        }
        self.size = self.size.max(self.digits.unwrap_or(0));
    }
}
