//! Queens whose row and column stand among words: `x[1]=2`, `row 1, column 2`, or in a table.

use super::prose::{self, is_in};
use crate::notation::error::{Misfit, Problem};
use crate::notation::record::{Cell, Kind, Piece, Record};
use crate::notation::token;

/// A row's or a column's number, or the word for none.
fn cell(record: &Record, word: &str) -> Option<Cell> {
    let at = record.offset(word);
    match token::number(word) {
        Some(number) => Some(Cell::of_number(number, at)),
        None if is_in("-1 none null nil", word) => Some(Cell::of_mark('.', at)),
        None => word
            .strip_prefix('-')
            .and_then(token::number)
            .map(|_| Cell::of_mark(Cell::NEGATIVE, at)),
    }
}

pub fn numbers(record: &Record) -> Vec<Cell> {
    prose::words(record.text, false).into_iter().filter_map(|word| cell(record, word)).collect()
}

/// The pairs of a line, if its words name rows and columns, or its numbers go in twos.
pub fn among_words(record: &Record) -> Option<Vec<Piece>> {
    let words = prose::words(record.text, false);
    let piece = |cells: Vec<Cell>| {
        let at = cells.iter().map(|cell| cell.at).min()?;
        Some(Piece { kind: Kind::Pairs { is_sure: true }, at, cells })
    };
    if let Some(cells) = named(record, &words) {
        return Some(vec![piece(cells)?]);
    }
    // Each map in braces is a board.
    let parts = words.split_inclusive(|word| *word == "}");
    let parts = parts.filter(|part| part.iter().any(|word| cell(record, word).is_some()));
    let pieces: Vec<Piece> =
        parts.map(|part| piece(in_twos(record, part)?)).collect::<Option<_>>()?;
    Some(pieces).filter(|pieces| !pieces.is_empty())
}

fn named(record: &Record, words: &[&str]) -> Option<Vec<Cell>> {
    let words: Vec<&str> = words.iter().copied().filter(|word| !is_in("= :", word)).collect();
    let has_ordinals = record.text.contains('第');
    let numbers = |names: &str, unit: char| -> Vec<Cell> {
        let numbers = words.windows(2).filter_map(|pair| match has_ordinals {
            true => pair[1].starts_with(unit).then_some(pair[0]),
            false => (is_in(names, pair[0]) || pair[0].ends_with(unit)).then_some(pair[1]),
        });
        numbers.filter_map(|word| cell(record, word)).collect()
    };
    let (rows, columns) = (numbers("row y", '行'), numbers("column col x", '列'));
    let pairs = rows.iter().zip(&columns).flat_map(|(&row, &column)| [row, column]);
    (!rows.is_empty() && rows.len() == columns.len()).then(|| pairs.collect())
}

/// Numbers with two kinds of gap between them in turn, the first of which is more than a comma.
fn in_twos(record: &Record, words: &[&str]) -> Option<Vec<Cell>> {
    let gaps: Vec<&[&str]> = words.split(|word| cell(record, word).is_some()).collect();
    let cells: Vec<Cell> = words.iter().filter_map(|word| cell(record, word)).collect();
    // With an odd number of them, the first is the board's own.
    let skip = cells.len() % 2;
    let is_map = words.last() == Some(&"}") && gaps.get(skip)?.contains(&"{");
    let gaps = gaps.get(skip + 1..gaps.len() - 1)?;
    let links = gaps
        .first()?
        .iter()
        .any(|word| is_in("= :", word) || word.starts_with(char::is_alphabetic));

    let alternate = gaps.iter().zip(gaps.iter().skip(2)).all(|(one, other)| one == other)
        && gaps.get(1) != gaps.first();
    (links && alternate && (gaps.len() > 4 || (is_map && gaps[0].len() == 1)))
        .then(|| cells[skip..].to_vec())
}

/// Under a header such as `queen,row,column`: which fields hold the row and the column.
#[derive(Default)]
pub struct Table(Option<[usize; 2]>);

impl Table {
    /// The pair of a line under such a header.
    pub fn row(&mut self, record: &Record) -> Result<Option<Piece>, Misfit> {
        let line = record.text;
        // Most lines are rows of grids, which these letters of "row" and "y" rule out quickly.
        let may_be_header = || {
            line.contains(['w', 'W', 'y', 'Y', '行'])
                && !line.contains(|mark: char| mark.is_ascii_digit())
        };
        if line.len() > 200 || (self.0.is_none() && !may_be_header()) {
            return Ok(None);
        }
        let is_spaced = !line.contains([',', ';', '\t', '|']);
        let fields = line.split(|mark| ",;\t|".contains(mark) || (is_spaced && mark == ' '));
        let fields = fields.map(|field| field.trim_matches([' ', '"']));
        let fields: Vec<&str> = fields.filter(|field| !is_spaced || !field.is_empty()).collect();
        let pair = self.0.map(|places| {
            places.map(|place| fields.get(place).copied().unwrap_or(&line[line.len()..]))
        });
        match pair.map(|pair| (pair, pair.map(|field| cell(record, field)))) {
            Some(_) if !prose::facts(line).totals.is_empty() => {}
            Some((_, [Some(row), Some(column)])) => {
                return Ok(Some(Piece {
                    kind: Kind::Pairs { is_sure: true },
                    at: record.at,
                    cells: vec![row, column],
                }));
            }
            // Without separators, half a pair is as likely a title: `Solution 2`.
            Some((pair, [row, column])) if !is_spaced && row.or(column).is_some() => {
                let field = pair[usize::from(row.is_some())];
                let problem = Problem::Unexpected { found: field.chars().take(32).collect() };
                return Err(Misfit::new(problem, record.offset(field)));
            }
            _ => {}
        }
        if line.contains(char::is_alphabetic) {
            let find = |names: &str| fields.iter().position(|field| is_in(names, field));
            let places =
                find("row y 行").zip(find("column col x 列")).filter(|_| fields.len() < 10);
            self.0 = places.map(Into::into);
            return Ok(self.0.map(|_| Piece::bare(Kind::End, record.at)));
        }
        Ok(None)
    }
}
