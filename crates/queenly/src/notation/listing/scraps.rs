//! Whether the words that no board took might be a damaged one.

use super::prose;
use super::shape::Shape;
use crate::notation::error::Misfit;
use crate::notation::hints::Hints;
use crate::notation::record::{Cell, Record, is_queen};
use crate::notation::token::{self, Kind, Source, Token};

/// Refuses a line that is a board with a slip in it, such as `3 one 4 2`, and names the slip.
pub fn refuse(record: &Record, shape: &Shape, hints: &Hints) -> Result<(), Misfit> {
    let source = |text| Source { text, at: record.offset(text), hints };
    let mut scraps = record.words.iter().map(|&words| source(words));
    let Some(suspect) = scraps.find(|&scrap| might_be_board(scrap, record, shape)) else {
        return Ok(());
    };
    let (line, label) =
        (source(record.text), suspect.text.rfind(':').map_or(0, |colon| colon as u32));
    let tokens = line.tokens();
    let is_odd = |token: &&Token| {
        token.kind == Kind::Word || token.cell().is_some_and(|cell| !cell.suits_a_list())
    };
    let after_label = tokens.iter().filter(|token| token.at >= suspect.at + label).find(is_odd);
    Err(Misfit::unexpected(
        after_label.or(tokens.iter().find(is_odd)).map_or(suspect.at, |odd| odd.at),
    ))
}

fn might_be_board(scrap: Source, record: &Record, shape: &Shape) -> bool {
    let tokens = scrap.tokens();
    let largest = shape.size.max(2 * tokens.iter().filter(|token| token.is_value()).count()) as u32;
    let is_small = |token: &Token| match token.kind {
        Kind::Square => shape.has_chess || shape.size == 0,
        _ => token.cell().is_some_and(|cell| {
            cell.number().is_some_and(|it| it <= largest) || cell.mark() == Some(Cell::NEGATIVE)
        }),
    };
    let is_gap = |token: &Token| matches!(token.kind, Kind::Separator(b',' | b';' | b'\t' | b'|'));
    let runs = tokens.split(|token| !is_small(token) && !is_gap(token));
    let runs: Vec<usize> =
        runs.map(|run| run.iter().filter(|token| is_small(token)).count()).collect();
    let states_something = || !prose::facts(scrap.text).are_none();

    // Columns side by side. Two will do where a board would start or go on.
    let opens = runs[0] > 1 || (record.holds_data() && scrap.at > record.at && runs.contains(&2));
    let has_columns = runs.iter().any(|&run| run > 2) || (opens && !states_something());
    // A pair with a slip in it: `2,abc` or `0.5,2`. A word in front makes a title.
    let is_figure = |token: &Token| scrap.of(token).starts_with(|it: char| it.is_ascii_digit());
    let is_half_a_pair = shape.has_pairs
        && matches!(&tokens[..], [row, gap, column] if is_figure(row) && is_gap(gap) && row.number().or(column.number()).is_some())
        && prose::facts(&scrap.text.replace([',', ';'], " ")).are_none();
    // As many numbers as a list has, however large: a program's uninitialised array.
    let mut figures = tokens.split(|token| token.number().is_none() && !is_gap(token));
    let has_garbage = shape.has_lists
        && shape.size > 3
        && figures.any(|run| run.iter().filter(|it| it.is_value()).count() >= shape.size);
    // Far more small numbers than words, whatever stands between them.
    let words = prose::words(scrap.text, false);
    let small = words
        .iter()
        .filter(|word| token::number(word).is_some_and(|it| it <= largest.into()))
        .count();
    let names = words.iter().filter(|word| word.starts_with(char::is_alphabetic)).count();
    let has_figures = tokens
        .iter()
        .any(|it| it.kind == Kind::Word && !scrap.of(it).contains(char::is_alphabetic));
    let is_mostly_numbers =
        small > 2 && small > 2 * names && !(has_figures && runs.iter().sum::<usize>() < 3);
    let has_every_row = shape.size > 3
        && (small >= shape.size && small >= names && !has_figures
            || tokens.len() == shape.size
                && tokens.iter().all(|it| scrap.of(it).parse::<f64>().is_ok()));
    // A row of a grid, or one word that is nearly a board's.
    let is_row = |token: &Token| {
        token.kind == Kind::Run && scrap.of(token).contains(is_queen) && token.end - token.at > 3
    };
    let marks = tokens
        .iter()
        .filter_map(Token::cell)
        .filter(|cell| cell.is_queen() || cell.mark() == Some('.'))
        .count();
    let has_marks = tokens.iter().any(is_row)
        || (marks > 2
            && marks + 1 == shape.size
            && tokens.iter().all(|it| scrap.of(it).chars().count() < 6));
    let word = scrap.text.trim();
    let slips = word
        .chars()
        .filter(|&mark| !(mark.is_ascii_digit() || (shape.has_chess && "Qq/".contains(mark))))
        .count();
    let is_garbled = (shape.digits > Some(3) || shape.has_chess)
        && word == record.text.trim()
        && slips < 2
        && word.len() > 2 * slips + 1
        && !word.starts_with('#')
        && !word.starts_with("0.")
        && !word.ends_with([':', '.', ')']);
    has_columns
        || has_garbage
        || ((is_mostly_numbers || has_every_row || is_half_a_pair) && !states_something())
        || has_marks
        || is_garbled
}
