//! The first field of Forsyth–Edwards Notation, at any size.

use super::Scanner;
use crate::notation::read::error::unexpected;
use crate::notation::read::sheet::{Cell, Kind};
use crate::notation::read::{Problem, ReadError};

/// Whether a word is meant as a FEN, rather than a date, a fraction or a path.
pub fn is_fen(word: &str) -> bool {
    let is_chess = |byte: u8| b"0123456789/pnbrqk".contains(&byte.to_ascii_lowercase());
    if !word.contains('/') || !word.bytes().all(is_chess) {
        return false;
    }
    let ranks = word.split('/').count();
    word.split('/').all(|rank| rank.parse() == Ok(ranks))
        || (word.contains(['Q', 'q']) && !word.starts_with('/'))
}

impl Scanner<'_> {
    pub(super) fn fen(&mut self, word: &str) -> Result<(), ReadError> {
        let (word, start) = (word.trim_end_matches('/'), self.mark());
        let size = word.split('/').count();
        for (row, rank) in word.split('/').enumerate() {
            let (mut column, mut empty) = (0u64, 0u64);
            for (offset, byte) in rank.bytes().enumerate() {
                let at = self.offset(rank) + offset as u32;
                match byte {
                    b'0'..=b'9' => {
                        empty = (empty * 10 + u64::from(byte - b'0')).min(Cell::HUGE.into())
                    }
                    b'Q' | b'q' => {
                        column += std::mem::take(&mut empty);
                        self.push_numbers([row as u64, column], at);
                        column += 1;
                    }
                    _ => return Err(unexpected(self.sheet.text, at)),
                }
            }
            if column + empty != size as u64 {
                let problem = Problem::Ragged { found: (column + empty) as usize, expected: size };
                return Err(problem.at(self.sheet.text, self.offset(rank)));
            }
        }
        self.close(Kind::Fen { size: size as u32 }, word, start);
        Ok(())
    }
}
