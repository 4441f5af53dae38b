//! The first three lines of a ledger: the format, the board, and its division into batches.

use super::lines::Seal;
use super::record::Record;
use crate::{Board, Queen, Square};

/// The first line is this, a space and the version. No later format may change that.
pub(super) const MAGIC: &str = "queenly-ledger";
pub(super) const VERSION: u64 = 1;

/// What a ledger is the record of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The board that is counted.
    pub board: Board,
    /// The name of the way in which its work is divided.
    pub scheme: String,
    /// How many batches that makes. They are numbered from 0.
    pub batches: usize,
}

impl Header {
    /// The text with which a new ledger starts.
    pub fn text(&self) -> String {
        let (board, plan) = (self.board_line(), self.plan_line());
        let first = Seal::default();
        format!("{MAGIC} {VERSION}\n{}{}", first.close(&board), first.after(&board).close(&plan))
    }

    /// Turns records into whole lines of this ledger.
    pub fn scribe(&self) -> impl Fn(&Record) -> String + Send + Sync + use<> {
        let seal = Seal::default().after(&self.board_line()).after(&self.plan_line());
        move |record| record.to_string().lines().map(|line| seal.close(line)).collect()
    }

    /// The board in words: "N = 8", "N = 8 with queens on b4,d5".
    pub fn describe(&self) -> String {
        let [queens, blocked] = self.square_lists();
        let size = self.board.size();
        match (queens.is_empty(), blocked.is_empty()) {
            (true, true) => format!("N = {size}"),
            (false, true) => format!("N = {size} with queens on {queens}"),
            (true, false) => format!("N = {size} with {blocked} blocked"),
            (false, false) => format!("N = {size} with queens on {queens} and {blocked} blocked"),
        }
    }

    /// The given queens and the blocked squares, each as chess names with commas between.
    pub fn square_lists(&self) -> [String; 2] {
        let names = |squares: &mut dyn Iterator<Item = Square>| {
            squares.map(|square| square.name(self.board.size())).collect::<Vec<String>>().join(",")
        };
        [names(&mut self.board.queens().map(Queen::square)), names(&mut self.board.blocked())]
    }

    fn board_line(&self) -> String {
        let or_dash = |list: String| if list.is_empty() { "-".to_owned() } else { list };
        let [queens, blocked] = self.square_lists().map(or_dash);
        format!("board {} queens {queens} blocked {blocked}", self.board.size())
    }

    fn plan_line(&self) -> String {
        format!("plan {} batches {}", self.scheme, self.batches)
    }
}

pub(super) fn parse_board(text: &str) -> Option<Board> {
    let words: Vec<&str> = text.split(' ').collect();
    let ["board", size, "queens", queens, "blocked", blocked] = words[..] else { return None };
    let mut board = Board::new(size.parse().ok()?).ok()?;
    for name in queens.split(',').filter(|&name| name != "-") {
        board.place(Queen::at(Square::from_name(name, board.size()).ok()?)).ok()?;
    }
    for name in blocked.split(',').filter(|&name| name != "-") {
        board.block(Square::from_name(name, board.size()).ok()?).ok()?;
    }
    Some(board)
}

pub(super) fn parse_plan(text: &str, board: Board) -> Option<Header> {
    let words: Vec<&str> = text.split(' ').collect();
    let ["plan", scheme, "batches", batches] = words[..] else { return None };
    Some(Header { board, scheme: scheme.to_owned(), batches: batches.parse().ok()? })
}
