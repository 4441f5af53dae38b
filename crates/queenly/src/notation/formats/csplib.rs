//! The parameter files of CSPLib's problems 079 (completion) and 080 (blocked queens).
//!
//! | Key | Holds |
//! |---|---|
//! | `n` | the size |
//! | `blocks` | blocked squares as `[row, column]`, from 1 |
//! | `init` | given queens as `[row, column]`, from 0 |
//! | `diags`, `numdiags` | `[d, 1]` excludes row + column = d, and `[d, 0]` row − column + n − 1 = d |

use serde::de::DeserializeOwned;

use super::json;
use crate::notation::document::Style;
use crate::notation::error::{MAX_BLOCKED, Misfit, Problem};
use crate::notation::record::{Cell, Kind, Piece, offset};
use crate::notation::token;

const LISTS: [&str; 3] = ["blocks", "init", "diags"];

/// The key of the `letting key = …`, `letting key be …` or `key = …` that starts a text, and the rest.
fn statement(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix("letting ").unwrap_or(text).trim_start();
    let (key, rest) =
        text.split_at(text.find(|mark: char| !mark.is_alphanumeric() && mark != '_')?);
    let rest = rest.trim_start();
    Some((key, rest.strip_prefix('=').or(rest.strip_prefix("be"))?.trim_start()))
}

/// The text from its next statement on. A `$` starts a comment.
fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '\n', ';']);
        if !text.starts_with(['$', '%']) && !text.starts_with("language ") {
            return text;
        }
        text = &text[text.find('\n').unwrap_or(text.len())..];
    }
}

pub fn is_param(text: &str) -> bool {
    let text = skip_comments(text);
    let is_list =
        |line: &str| statement(line.trim_start()).is_some_and(|(key, _)| LISTS.contains(&key));
    statement(text).is_some()
        && (text.starts_with("letting ") || text.split(['\n', ';']).take(20).any(is_list))
}

fn malformed(reason: impl ToString, at: u32) -> Misfit {
    Misfit::new(Problem::Malformed { format: "CSPLib", reason: reason.to_string() }, at)
}

/// The value that starts `rest`, which moves past it.
fn value<T: DeserializeOwned>(rest: &mut &str, wanted: &str, at: u32) -> Result<T, Misfit> {
    // The published lists end in a spare comma, which JSON does not allow.
    let json = match rest.starts_with('[') {
        true => json::respelled(rest, at)?,
        false => token::digits(rest).to_owned(),
    };
    *rest = &rest[json.len()..];
    serde_json::from_str(&json).map_err(|_| malformed(wanted, at))
}

pub fn read(text: &str) -> Result<Piece, Misfit> {
    let mut rest = skip_comments(text);
    let (start, mut numbers, mut lists) = (offset(text, rest), [None; 2], [const { None }; 3]);
    while !rest.is_empty() {
        let at = offset(text, rest);
        let key;
        (key, rest) = statement(rest).ok_or(Misfit::unexpected(at))?;
        let is_twice = if let Some(index) = ["n", "numdiags"].iter().position(|&it| it == key) {
            let number: u32 = value(&mut rest, &format!("{key} must be a whole number"), at)?;
            numbers[index].replace(number).is_some()
        } else if let Some(index) = LISTS.iter().position(|&it| it == key) {
            let pairs: Vec<[u32; 2]> =
                value(&mut rest, &format!("{key} must be a list of pairs"), at)?;
            lists[index].replace((pairs, at)).is_some()
        } else {
            return Err(Misfit::new(
                Problem::UnknownKey { key: key.chars().take(32).collect() },
                at,
            ));
        };
        if is_twice {
            return Err(malformed(format!("{key} is given twice"), at));
        }
        rest = skip_comments(rest);
    }

    let size = numbers[0].ok_or_else(|| malformed("n is missing", start))?;
    let [blocks, queens, (diagonals, at)] = lists.map(Option::unwrap_or_default);
    let cells = |(pairs, at): (Vec<[u32; 2]>, u32), base: u32| -> Result<Vec<Cell>, Misfit> {
        if let Some([row, column]) =
            pairs.iter().find(|pair| pair.iter().any(|it| it.wrapping_sub(base) >= size))
        {
            let found = format!("[{row}, {column}], counted from {base},");
            return Err(Misfit::new(Problem::OffBoard { found, size: size as usize }, at));
        }
        Ok(pairs.as_flattened().iter().map(|it| Cell::of_number((it - base).into(), at)).collect())
    };
    let (queens, mut blocked) = (cells(queens, 0)?, cells(blocks, 1)?);
    if let Some(stated) = numbers[1].filter(|&stated| stated as usize != diagonals.len()) {
        return Err(malformed(
            format!("numdiags is {stated}, but diags holds {}", diagonals.len()),
            at,
        ));
    }
    let last = u64::from(size).saturating_sub(1);
    for [index, kind] in diagonals.into_iter().map(|pair| pair.map(u64::from)) {
        if index > 2 * last || kind > 1 {
            return Err(malformed(format!("[{index}, {kind}] is no diagonal for n = {size}"), at));
        }
        let rows = index.saturating_sub(last)..index.min(last) + 1;
        if blocked.len() as u64 / 2 + (rows.end - rows.start) > MAX_BLOCKED as u64 {
            return Err(Misfit::new(Problem::TooManyBlocked, at));
        }
        let squares =
            rows.flat_map(|row| [row, if kind == 1 { index - row } else { row + last - index }]);
        blocked.extend(squares.map(|number| Cell::of_number(number, at)));
    }
    // Chess names are the same whichever list a square came from.
    let kind = Kind::Board { size: Some(size), blocked, style: Style::Squares };
    Ok(Piece { kind, at: start, cells: queens })
}
