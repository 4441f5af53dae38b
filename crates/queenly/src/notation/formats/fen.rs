//! Forsyth–Edwards Notation, with queens only, at any size.

use crate::notation::{Cell, Kind, Piece, Problem, Result, Style, offset, unexpected};

/// The length of the FEN that starts a text, if its first word is meant as one, rather than as a
/// date, a fraction or a path.
pub fn length(text: &str) -> Option<usize> {
    let end = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'/').count();
    let (word, rest) = text.split_at(end);
    let ranks = word.contains('/').then(|| word.split('/').count())?;
    let is_empty = word.split('/').all(|rank| rank.parse() == Ok(ranks));
    let others = word.bytes().filter(|it| !b"0123456789/pnbrqk".contains(&it.to_ascii_lowercase()));
    let has_queens = word.contains(['Q', 'q']) && 4 * others.count() < word.len();
    // The side to move, castling, the en passant square and two clocks.
    let fields = pattern!(r"^ [wb]\b( (-|[KQkq]+\b)( (-|[a-h][36]\b)( \d+\b){0,2})?)?");
    let is_fen = (is_empty || has_queens) && !rest.starts_with(['.', '-', '_']);
    is_fen.then(|| end + fields.find(rest).map_or(0, |fields| fields.len()))
}

pub fn read(text: &str, at: u32) -> Result<Piece> {
    let word = text.split(' ').next().unwrap_or(text).trim_end_matches('/');
    let (size, mut cells) = (word.split('/').count(), Vec::new());
    for (row, rank) in word.split('/').zip((1..=size as u64).rev()) {
        let (start, mut file, mut empty) = (at + offset(text, row), 0u64, 0u64);
        for (byte, at) in row.bytes().zip(start..) {
            match byte {
                b'0'..=b'9' => empty = (empty * 10 + u64::from(byte - b'0')).min(Cell::HUGE.into()),
                b'Q' | b'q' => {
                    file += std::mem::take(&mut empty) + 1;
                    cells.extend([file, rank].map(|number| Cell::of_number(number, at)));
                }
                _ => return Err(unexpected(at)),
            }
        }
        let found = (file + empty) as usize;
        if found != size {
            return Err(Problem::Ragged { found, expected: size }.at(start));
        }
    }
    Ok(Piece::new(Kind::Board(Some(size), Vec::new(), Style::Fen), at, cells))
}
