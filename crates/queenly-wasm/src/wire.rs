//! The shapes that all calls share.

use queenly::explain::Language;
use queenly::{Board, BoardError, Queen, Square};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsError;

/// A square as `[row, column]`.
pub type Pair = (usize, usize);

pub fn pair(square: impl Into<Square>) -> Pair {
    let square = square.into();
    (square.row, square.column)
}

pub fn json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

/// Something in both languages, so that a change of language needs no call.
#[derive(Serialize)]
pub struct Both<T> {
    en: T,
    zh: T,
}

impl<T> Both<T> {
    pub fn of(say: impl Fn(Language) -> T) -> Both<T> {
        Both { en: say(Language::English), zh: say(Language::Chinese) }
    }
}

#[derive(Deserialize)]
pub struct Setup {
    size: usize,
    queens: Vec<Pair>,
    blocked: Vec<Pair>,
}

impl Setup {
    pub fn board(&self) -> Result<Board, BoardError> {
        let mut board = Board::new(self.size)?;
        self.queens.iter().try_for_each(|&(row, column)| board.place(Queen::new(row, column)))?;
        self.blocked.iter().try_for_each(|&square| board.block(square.into()))?;
        Ok(board)
    }
}

/// The board of a [`Setup`] in JSON.
pub fn read(setup: &str) -> Result<Board, JsError> {
    Ok(serde_json::from_str::<Setup>(setup)?.board()?)
}
