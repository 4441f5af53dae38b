//! The shapes that all calls share.

use queenly::explain::{Coords, Language, Wording};
use queenly::{Board, BoardError, Queen, Square};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsError;

pub fn json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

/// Something said in each language and with each way to name squares, so that a change of either
/// needs no call.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Text<Said = String> {
    chess: Both<Said>,
    #[serde(rename = "0")]
    zero: Both<Said>,
    #[serde(rename = "1")]
    one: Both<Said>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Both<Said> {
    en: Said,
    zh: Said,
}

impl<Said> Text<Said> {
    pub fn of(say: &dyn Fn(Wording) -> Said) -> Text<Said> {
        let both = |coords| Both {
            en: say(Wording::new(Language::English, coords)),
            zh: say(Wording::new(Language::Chinese, coords)),
        };
        Text { chess: both(Coords::Chess), zero: both(Coords::Zero), one: both(Coords::One) }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Setup {
    pub size: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
}

impl Setup {
    pub fn board(&self) -> Result<Board, BoardError> {
        board(self.size, &self.queens, &self.blocked)
    }
}

pub fn board(size: usize, queens: &[Square], blocked: &[Square]) -> Result<Board, BoardError> {
    let mut board = Board::new(size)?;
    queens.iter().try_for_each(|&square| board.place(Queen::at(square)))?;
    blocked.iter().try_for_each(|&square| board.block(square))?;
    Ok(board)
}

pub fn squares(queens: impl IntoIterator<Item = Queen>) -> Vec<Square> {
    queens.into_iter().map(Queen::square).collect()
}

/// The board of a [`Setup`] in JSON.
pub fn read(setup: &str) -> Result<Board, JsError> {
    Ok(serde_json::from_str::<Setup>(setup)?.board()?)
}
