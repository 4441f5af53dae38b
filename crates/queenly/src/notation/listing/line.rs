//! Parts one line of free text into its label, its body and its other words.
//!
//! Words and brackets cut a line into stretches of values. With no word in the line, every stretch
//! is a body. Among words, a stretch is one if it is long, or in brackets, or all that follows a
//! colon. What is left stays in the record, and must be accounted for.

use super::{places, prose};
use crate::notation::error::{Misfit, Problem};
use crate::notation::record::{Cell, Kind, Piece, Record, is_queen};
use crate::notation::row::{self, Within};
use crate::notation::token::{self, Kind as Is, Source, Token};

/// Whether a line is a rule that no row could be: `+---+`, `|:-:|`, `=====`, `├───┤`, or R's header.
pub fn is_rule(line: &str) -> bool {
    let is_box = |mark: char| ('─'..='╿').contains(&mark);
    line.starts_with("[,1]")
        || (line.chars().all(|mark| "-+=_~*#<>:|./\\` \t".contains(mark) || is_box(mark))
            && (line.contains(['=', '~', '<', '>', ':', '`'])
                || line.chars().all(|mark| "/\\".contains(mark))
                || (line.contains(is_box) && !line.contains(['*', '#', '.']))
                || (line.contains("--")
                    && line.contains(['+', '|'])
                    && !line.contains(['*', '#']))
                || line.starts_with("+-+")))
}

/// The length of the number that counts a line: `3.`, `3-`, `3)`, `(3)`, `# 3`, `-- 3 --`, or R's `[3,]`.
fn ordinal(line: &str) -> Option<usize> {
    if let [left, number, right] = line.split_whitespace().take(4).collect::<Vec<_>>()[..]
        && left == right
        && left.len() > 1
        && token::is_digits(number)
        && !left.contains(char::is_alphanumeric)
    {
        return Some(line.trim_end().len());
    }
    let number = line.trim_start().trim_start_matches(['#', '(', '[']).trim_start();
    let after =
        Some(&number[token::digits(number).len()..]).filter(|after| after.len() < number.len())?;
    let (opener, rest) = (line[..line.len() - number.len()].trim(), after.trim());
    let rest = match opener {
        "#" if rest.is_empty() => rest,
        "" => after
            .strip_prefix(')')
            .or(after.strip_prefix(". "))
            .or(after.strip_prefix(['.', '-']).filter(|it| it.is_empty()))?,
        "(" => after.strip_prefix(')')?,
        "[" => after.strip_prefix(",]").or(after.strip_prefix(']'))?,
        _ => return None,
    };
    // `0. 1. 0.` is a row of floats, `[1][0][0]` a row of squares, and `[1]` a list.
    let next = rest.split_whitespace().next().unwrap_or_default();
    let is_float = after.starts_with('.') && next.ends_with('.') && token::number(next).is_some();
    let is_list = opener == "["
        && (next.is_empty()
            || next.starts_with(',')
            || (next.starts_with('[') && next.contains(']')));
    (!is_float && !is_list).then_some(line.trim_end().len().min(line.len() - rest.len()))
}

pub fn record<'a>(source: Source<'a>, mut tokens: Vec<Token>) -> Result<Record<'a>, Misfit> {
    let (text, at) = (source.text, source.at);
    let mut record = Record::new(text, at, Vec::new());
    let end = at + text.len() as u32;
    if let Some(length) = ordinal(text) {
        let count = tokens.iter().take_while(|token| token.at < at + length as u32).count();
        tokens.splice(..count, [Token { kind: Is::Colon, at, end: at + length as u32 }]);
    }
    // `and` joins the last of a list to it, and is else a word.
    for index in (0..tokens.len()).rev() {
        if tokens[index].kind == Is::Separator(b'&') {
            let is_last = tokens.get(index + 1).is_some_and(Token::is_value)
                && index > 2
                && index + 3 > tokens.len();
            tokens[index].kind = if is_last { Is::Separator(b' ') } else { Is::Word };
        }
    }
    let has_words = tokens.iter().any(|token| matches!(token.kind, Is::Word | Is::Colon));
    let mut taken = at;
    if has_words && let Some(pieces) = places::among_words(&record) {
        (record.label, taken) =
            (source.between(at, pieces[0].at).trim_end_matches(['{', ' ']), end);
        record.pieces = pieces;
        tokens.clear();
    }

    let (mut index, is_in_brackets) = (0, tokens.iter().any(|token| token.kind == Is::Open));
    while index < tokens.len() {
        let (before, rest) = (index.checked_sub(1).map(|index| tokens[index]), &tokens[index..]);
        let is_chess = rest
            .iter()
            .find(|it| !it.is_separator())
            .is_some_and(|it| matches!(it.kind, Is::Square | Is::Fen));
        let belongs = |token: &&Token| {
            token.is_separator()
                || (token.is_value() && matches!(token.kind, Is::Square | Is::Fen) == is_chess)
        };
        let (mut stretch, after) = rest.split_at(rest.iter().take_while(belongs).count());
        let (before_kind, after_kind) = (before.map(|it| it.kind), after.first().map(|it| it.kind));
        index += stretch.len() + usize::from(!after.first().is_some_and(Token::is_value));
        let within = match (before.map(|token| source.of(&token)), before_kind, after_kind) {
            (Some("("), Some(Is::Open), Some(Is::Close)) => Within::Tuple,
            (_, Some(Is::Open), Some(Is::Close)) => Within::List,
            _ => Within::Line,
        };
        if within == Within::Line {
            // One separator on each side belongs to the word next to it.
            let is_spare =
                |token: &Token| token.is_separator() && token.kind != Is::Separator(b'|');
            stretch =
                &stretch[usize::from(before.is_some() && stretch.first().is_some_and(is_spare))..];
            stretch = &stretch[..stretch.len()
                - usize::from(!after.is_empty() && stretch.last().is_some_and(is_spare))];
            if row::starts_with_label(stretch, before_kind == Some(Is::Word)) {
                stretch = &stretch[2 - usize::from(stretch[1].number().is_some())..];
            }
        }
        let values = stretch.iter().filter(|token| token.is_value()).count();
        let label =
            source.between(at, stretch.first().or(after.first()).map_or(end, |first| first.at));
        let is_body = match within {
            Within::Line if !has_words && !is_in_brackets => {
                values > 0 || stretch.len() == tokens.len()
            }
            Within::Line => is_body(source, stretch, label, before_kind, after),
            _ if !has_words => true,
            _ => {
                let is_last = after.iter().all(|token| token.kind == Is::Close);
                let is_announced = label.trim_end_matches(['[', ' ']).ends_with([':', '=']);
                let is_list = within == Within::List;
                (values > 1
                    && stretch.iter().all(|token| token.cell().is_none_or(|it| !it.is_queen())))
                    || values > 3
                    || stretch.iter().any(|token| token.kind == Is::Run && has_queen(source, token))
                    || (is_list && values == 0 && record.holds_data())
                    || (is_list && is_last && is_announced)
            }
        };
        if is_body {
            let start = at + label.len() as u32;
            if taken == at {
                record.label = label.trim_end_matches(['[', '(', '{', '"', '\'', ' ']);
            }
            record.words.push(source.between(taken, start));
            taken = stretch.last().map_or(start, |last| last.end);
            let empty = Source { text: &text[..0], at: start, ..source };
            row::pieces(
                if stretch.is_empty() { empty } else { source },
                stretch,
                within,
                &mut record.pieces,
            )?;
        } else if values == 0
            && before_kind == after_kind
            && matches!(after_kind, Some(Is::Open | Is::Close))
        {
            record.pieces.push(Piece::bare(Kind::End, after[0].at));
        }
    }
    record.words.push(source.between(taken, end));
    record.words.retain(|words| words.contains(|mark: char| !" \t\n,;[](){}\"'".contains(mark)));
    if record.holds_data()
        && prose::names_an_obstacle(record.label)
        && record.pieces.iter().any(|it| matches!(it.kind, Kind::Pairs { .. } | Kind::Squares))
    {
        let label = record.label.trim_matches([' ', ':', '=']).chars().take(32).collect();
        return Err(Misfit::new(Problem::NotQueens { label }, at));
    }
    Ok(record)
}

fn has_queen(source: Source, token: &Token) -> bool {
    match token.kind {
        Is::Run => source.of(token).contains(is_queen),
        _ => token.cell().is_some_and(Cell::is_queen),
    }
}

/// Whether values among words are a board or a row, unlike a date, a size or an ornament.
fn is_body(
    source: Source,
    stretch: &[Token],
    label: &str,
    before: Option<Is>,
    after: &[Token],
) -> bool {
    let values: Vec<&Token> = stretch.iter().filter(|token| token.is_value()).collect();
    let blanks = stretch.windows(2).filter(|pair| pair.iter().all(Token::is_separator)).count();
    let Some(first) = values.first() else { return false };
    let width = match values.len() {
        1 if first.kind == Is::Run => source.of(first).chars().count(),
        count => count.max(1 + stretch.len() - count),
    };
    let is_announced = before == Some(Is::Colon) && after.is_empty();
    let is_row = label.len() < 100 && prose::names_a_row(label);
    let largest = values.len().max(source.hints.size.unwrap_or(0));
    let small = values
        .iter()
        .filter(|token| token.number().is_some_and(|it| it as usize <= largest))
        .count();
    match first.kind {
        Is::Fen => true,
        Is::Square => values.len() > 1 && (values.len() > 3 || after.is_empty()) || is_announced,
        _ if values.iter().any(|token| has_queen(source, token)) => width > 3 || is_announced,
        _ if blanks > 0 && small <= 1 => {
            width > 3 && (before.is_none() || is_row || first.number().is_none())
        }
        _ if values.iter().any(|token| token.number().is_some()) => {
            let is_short = is_announced
                && small == values.len()
                && !source.between(first.at, stretch[stretch.len() - 1].end).contains(['/', '-']);
            let is_pair = is_announced
                && values.len() == 2
                && prose::skeleton(label).contains('#')
                && !source.text.contains('/');
            (values.len() > 3 && (2 * small > values.len() || is_announced && small > 0))
                || (values.len() > 1 && is_short)
                || is_pair
        }
        // With no sure queen, only a second mark or a row's label tells a row from an ornament.
        _ => {
            let marks = source.between(first.at, values[values.len() - 1].end).replace(' ', "");
            width > 3
                && (is_row
                    || (marks.chars().any(|mark| !marks.starts_with(mark))
                        && (is_announced || values.len() > 3)))
        }
    }
}
