//! The parameter files of CSPLib's problems 079 (completion) and 080 (blocked queens).
//!
//! `n` is the size. `blocks` holds blocked squares from 1, and `init` queens from 0. In `diags`,
//! `[d, 1]` excludes row + column = d, and `[d, 0]` row − column + n − 1 = d.

use std::collections::BTreeMap;

use super::json;
use crate::notation::error::{MAX_BLOCKED, quoted};
use crate::notation::{Cell, Kind, Piece, Problem, Result, Style, offset, unexpected};

/// The text from its next statement on. A `$` starts a comment.
fn skip_comments(text: &str) -> &str {
    &text[pattern!(r"^([\s;]|(\$|%|language ).*)*").find(text).map_or(0, |it| it.len())..]
}

pub fn is_param(text: &str) -> bool {
    let key = pattern!(r"^(letting +\w+ *(=|be)|(\w+\s*=(?s:.*)[\n;]\s*)?(blocks|init|diags) *=)");
    key.is_match(skip_comments(&text[..text.floor_char_boundary(1 << 14)]))
}

pub fn read(text: &str) -> Result<Piece> {
    let malformed = |reason: String, at| Problem::Malformed { format: "CSPLib", reason }.at(at);
    let mut rest = skip_comments(text);
    let (start, mut values) = (offset(text, rest), BTreeMap::new());
    while !rest.is_empty() {
        let at = offset(text, rest);
        let statement = pattern!(r"^(?:letting +)?(\w+)\s*(?:=|be)\s*(\d*)").captures(rest);
        let (whole, [key, number]) = statement.ok_or(unexpected(at))?.extract();
        rest = &rest[whole.len()..];
        let value = if ["n", "numdiags"].contains(&key) {
            let number = number.parse::<u32>().map(|number| vec![[number; 2]]);
            number.map_err(|_| malformed(format!("{key} must be a whole number"), at))?
        } else if ["blocks", "init", "diags"].contains(&key) {
            // The published lists end in a spare comma, which JSON does not allow.
            let (list, quotes) = json::respelled(rest, at)?;
            rest = &rest[list.len() - quotes.len()..];
            let pairs = serde_json::from_str(&(number.to_owned() + &list));
            pairs.map_err(|_| malformed(format!("{key} must be a list of pairs"), at))?
        } else {
            return Err(Problem::UnknownKey { key: quoted(key) }.at(at));
        };
        if values.insert(key, (value, at)).is_some() {
            return Err(malformed(format!("{key} is given twice"), at));
        }
        rest = skip_comments(rest);
    }

    let number = |key| values.get(key).map(|(value, _)| u64::from(value[0][0]));
    let list = |key| values.get(key).map_or((&[][..], start), |(pairs, at)| (&pairs[..], *at));
    let size = number("n").ok_or_else(|| malformed("n is missing".into(), start))?;
    // Chess names are the same whichever list a square came from.
    let square = |y: u64, x: u64, at| [x + 1, size - y].map(|it| Cell::of_number(it, at));
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (cells, key, base) in [(&mut queens, "init", 0), (&mut blocked, "blocks", 1)] {
        let (pairs, at) = list(key);
        for pair in pairs {
            let [row, column] = pair.map(|it| u64::from(it).wrapping_sub(base));
            if row.max(column) >= size {
                let found = format!("{pair:?}, counted from {base},");
                return Err(Problem::OffBoard { found, size: size as usize }.at(at));
            }
            cells.extend(square(row, column, at));
        }
    }
    let ((diagonals, at), last) = (list("diags"), size.saturating_sub(1));
    let count = diagonals.len() as u64;
    if let Some(stated) = number("numdiags").filter(|&stated| stated != count) {
        return Err(malformed(format!("numdiags is {stated}, but diags holds {count}"), at));
    }
    for [index, kind] in diagonals.iter().map(|pair| pair.map(u64::from)) {
        let rows = index.saturating_sub(last)..(index + 1).min(size);
        if rows.is_empty() || kind > 1 {
            return Err(malformed(format!("[{index}, {kind}] is no diagonal for n = {size}"), at));
        } else if blocked.len() as u64 / 2 + (rows.end - rows.start) > MAX_BLOCKED as u64 {
            return Err(Problem::TooManyBlocked.at(at));
        }
        let column = |row| if kind == 1 { index - row } else { row + last - index };
        blocked.extend(rows.flat_map(|row| square(row, column(row), at)));
    }
    Ok(Piece::new(Kind::Board(Some(size as usize), blocked, Style::Squares), start, queens))
}
