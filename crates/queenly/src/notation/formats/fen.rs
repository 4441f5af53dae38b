//! Forsyth–Edwards Notation, with queens only, at any size.

use crate::notation::document::Style;
use crate::notation::error::{Misfit, Problem};
use crate::notation::record::{Cell, Kind, Piece, offset};

/// The length of the FEN that starts a text, if its first word is meant as one, rather than as a
/// date, a fraction or a path.
pub fn length(text: &str) -> Option<usize> {
    let end = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'/').count();
    let (word, mut rest) = text.split_at(end);
    let ranks = word.split('/').count();
    let is_empty = word.split('/').all(|rank| rank.parse() == Ok(ranks));
    let others =
        word.bytes().filter(|byte| !b"0123456789/pnbrqk".contains(&byte.to_ascii_lowercase()));
    let has_queens = word.contains(['Q', 'q']) && 4 * others.count() < word.len();
    if ranks < 2 || !(is_empty || has_queens) || rest.starts_with(['.', '-', '_']) {
        return None;
    }
    // The side to move, castling, the en passant square and two clocks.
    if rest.starts_with(" w") || rest.starts_with(" b") {
        for allowed in ["wb", "-KQkq", "-abcdefgh36", "0123456789", "0123456789"] {
            let Some(field) = rest.strip_prefix(' ') else { break };
            let after = field.trim_start_matches(|mark| allowed.contains(mark));
            if after.len() == field.len() || after.starts_with(char::is_alphanumeric) {
                break;
            }
            rest = after;
        }
    }
    Some(text.len() - rest.len())
}

pub fn read(text: &str, at: u32) -> Result<Piece, Misfit> {
    let word = text.split(' ').next().unwrap_or(text).trim_end_matches('/');
    let (size, mut cells) = (word.split('/').count(), Vec::new());
    for (row, rank) in word.split('/').enumerate() {
        let (start, mut column, mut empty) = (at + offset(text, rank), 0u64, 0u64);
        for (byte, at) in rank.bytes().zip(start..) {
            match byte {
                b'0'..=b'9' => empty = (empty * 10 + u64::from(byte - b'0')).min(Cell::HUGE.into()),
                b'Q' | b'q' => {
                    column += std::mem::take(&mut empty);
                    cells.extend([row as u64, column].map(|number| Cell::of_number(number, at)));
                    column += 1;
                }
                _ => return Err(Misfit::unexpected(at)),
            }
        }
        if column + empty != size as u64 {
            let found = (column + empty) as usize;
            return Err(Misfit::new(Problem::Ragged { found, expected: size }, start));
        }
    }
    let kind = Kind::Board { size: Some(size as u32), blocked: Vec::new(), style: Style::Fen };
    Ok(Piece { kind, at, cells })
}
