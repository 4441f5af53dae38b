//! The board that a command works on, from its arguments.

#![allow(dead_code)]

use std::ffi::OsString;
use std::ops::RangeInclusive;

use anyhow::{Context, bail, ensure};
use queenly::notation::Format;
use queenly::{Board, Queen, Square};

use crate::output::format_parser;

const MOST_SIZES: usize = 10_000;

#[derive(Clone, clap::Args)]
pub struct BoardArgs {
    /// A size (8), a file (- for stdin), or the board itself ("2 4 1 3", "b4 d5", a FEN)
    #[arg(value_name = "BOARD", allow_negative_numbers = true)]
    board: OsString,
    /// Queens to add, as chess squares with a1 at the bottom left: b4,d5
    #[arg(long, value_name = "SQUARES", help_heading = "Board")]
    queens: Vec<String>,
    /// Squares that may hold no queen: a1,h8
    #[arg(long, value_name = "SQUARES", help_heading = "Board")]
    blocked: Vec<String>,
    /// The board's size, where its text does not give it
    #[arg(long, value_name = "N", value_parser = size, allow_negative_numbers = true, help_heading = "Board")]
    size: Option<usize>,
    /// The format of the board, where it could be read in two ways
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(), ignore_case = true, help_heading = "Board")]
    from: Option<Format>,
    /// Whether the board's numbers count from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1), help_heading = "Board")]
    base: Option<u8>,
}

impl BoardArgs {
    /// The one board that the arguments describe.
    pub fn board(&self) -> anyhow::Result<Board> {
        ensure!(!self.is_range(), "this takes one board, not the range {}", self.text());
        self.furnish(Board::new(size(&self.text())?)?)
    }

    /// A board for each size of a range such as `4..12`, or else the one board. Never none.
    pub fn boards(&self) -> anyhow::Result<Vec<Board>> {
        match self.range() {
            Some(sizes) => sizes?.map(|size| self.furnish(Board::new(size)?)).collect(),
            None => Ok(vec![self.board()?]),
        }
    }

    /// Whether BOARD is written as a range, even one of a single size.
    pub fn is_range(&self) -> bool {
        self.range().is_some()
    }

    fn text(&self) -> String {
        self.board.to_string_lossy().trim().to_owned()
    }

    fn range(&self) -> Option<anyhow::Result<RangeInclusive<usize>>> {
        let text = self.text();
        let (first, last) = text.split_once("..=").or_else(|| text.split_once(".."))?;
        (is_number(first) && is_number(last)).then(|| {
            let (first, last) = (size(first)?, size(last)?);
            ensure!(first <= last, "the range {text} runs backwards: write {last}..{first}");
            ensure!(last - first < MOST_SIZES, "a range holds at most {MOST_SIZES} sizes");
            Ok(first..=last)
        })
    }

    /// Adds `--queens` and `--blocked` to a board.
    fn furnish(&self, mut board: Board) -> anyhow::Result<Board> {
        let size = board.size();
        for name in names(&self.queens) {
            let square = Square::from_name(name, size).context("--queens")?;
            board.place(Queen::at(square)).context("--queens")?;
        }
        for name in names(&self.blocked) {
            let square = Square::from_name(name, size).context("--blocked")?;
            board.block(square).context("--blocked")?;
        }
        Ok(board)
    }
}

fn names(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| list.split([',', ';', ' '])).filter(|name| !name.is_empty())
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn size(text: &str) -> anyhow::Result<usize> {
    match text.parse() {
        Ok(size @ 1..=Board::MAX_SIZE) => Ok(size),
        _ => bail!("a board's size must be from 1 to {}, not {text}", Board::MAX_SIZE),
    }
}
