//! A puzzle of either kind, and the questions that the exact search and the deducer answer of it.

use std::fmt;

use super::deduce;
use super::error::PuzzleError;
use super::exact::{Answers, Exact};
use super::regions::Regions;
use super::rules::{Position, Rules};
use super::set::{MAX_SIZE, Set};
use super::terms::{Difficulty, Group, Kind};
use crate::{Board, BoardError, Control, Queen, Square};

/// A puzzle: its clues, and its regions if it has any. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    clues: Board,
    regions: Option<Regions>,
}

impl Puzzle {
    /// The puzzle of completing a board by the usual rules.
    ///
    /// # Errors
    /// If the board is past [`MAX_SIZE`].
    pub fn classic(clues: Board) -> Result<Puzzle, PuzzleError> {
        match clues.size() {
            ..=MAX_SIZE => Ok(Puzzle { clues, regions: None }),
            size => Err(PuzzleError::Size { size }),
        }
    }

    /// This puzzle with other given queens and blocked squares.
    ///
    /// # Errors
    /// If `clues` is of another size.
    pub fn with_clues(&self, clues: Board) -> Result<Puzzle, PuzzleError> {
        match clues.size() == self.size() {
            true => Ok(Puzzle { clues, regions: self.regions.clone() }),
            false => Err(PuzzleError::OtherSize { clues: clues.size(), size: self.size() }),
        }
    }

    /// This puzzle with a queen in each of these 0-based columns, in place of its given queens.
    ///
    /// # Errors
    /// If a queen is off the board or on a blocked square.
    pub fn answered(&self, columns: &[usize]) -> Result<Puzzle, PuzzleError> {
        let queens = columns.iter().enumerate().map(|(row, &column)| Queen::new(row, column));
        let mut board = Board::with_queens(self.size(), queens)?;
        self.clues.blocked().try_for_each(|square| board.block(square))?;
        self.with_clues(board)
    }

    /// N: the number of rows, of columns and of queens in a solution.
    pub fn size(&self) -> usize {
        self.clues.size()
    }

    /// The rules that it is played by.
    pub fn kind(&self) -> Kind {
        if self.regions.is_some() { Kind::Regions } else { Kind::Classic }
    }

    /// The given queens and the blocked squares. The board's own methods know nothing of regions.
    pub fn clues(&self) -> &Board {
        &self.clues
    }

    /// The regions, unless it is a classic puzzle.
    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    /// Whether a group holds this square.
    pub fn holds(&self, group: Group, square: Square) -> bool {
        match group {
            Group::Row(row) => square.row == row,
            Group::Column(column) => square.column == column,
            Group::Region(region) => self.regions().and_then(|all| all.at(square)) == Some(region),
        }
    }

    /// Every solution, in order of columns.
    pub fn solutions(&self) -> Answers {
        let (rules, start) = self.start();
        Answers::new(rules, start)
    }

    /// The number of solutions, or `most` if that is less: 2 is enough to tell whether there is
    /// exactly one.
    ///
    /// # Errors
    /// [`PuzzleError::Stopped`].
    pub fn count(&self, most: u64, control: &dyn Control) -> Result<u64, PuzzleError> {
        let (rules, start) = self.start();
        start.map_or(Ok(0), |start| Exact::new(&rules, control).count(&start, most))
    }

    /// One solution, as the 0-based column of each row's queen. None if there is none.
    ///
    /// # Errors
    /// [`PuzzleError::Stopped`].
    pub fn solve(&self, control: &dyn Control) -> Result<Option<Vec<usize>>, PuzzleError> {
        let (rules, Some(start)) = self.start() else { return Ok(None) };
        let queens = Exact::new(&rules, control).any(&start)?;
        Ok(queens.map(|queens| queens.iter().map(|cell| cell % rules.size).collect()))
    }

    /// The hardest rung that it needs. None if it needs a guess, as it does unless it has exactly
    /// one solution.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let (rules, start) = self.start();
        Some(deduce::effort(&rules, start?, Difficulty::Hard)?.difficulty())
    }

    /// The rules, and the position of the clues unless they break those.
    pub(super) fn start(&self) -> (Rules, Option<Position>) {
        let rules = Rules::new(self.size(), self.regions().map_or(&[], |all| &all.numbers));
        let queens = self.clues.queens().map(|queen| rules.cell(queen.square())).collect();
        let blocked = self.clues.blocked().map(|square| rules.cell(square)).collect();
        let start = rules.position(queens, blocked);
        (rules, start)
    }

    pub(super) fn cells(&self, squares: &[Square]) -> Result<Set, BoardError> {
        let size = self.size();
        let cell = |&square: &Square| match square.row.max(square.column) < size {
            true => Ok(square.row * size + square.column),
            false => Err(BoardError::OffBoard { square, size }),
        };
        squares.iter().map(cell).collect()
    }
}

/// The region puzzle that has no other clue.
impl From<Regions> for Puzzle {
    fn from(regions: Regions) -> Puzzle {
        let clues = Board::new(regions.size()).expect("regions have a board's size");
        Puzzle { clues, regions: Some(regions) }
    }
}

/// A classic puzzle's grid, or a region puzzle's letters.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.regions {
            Some(regions) => regions.fmt(f),
            None => self.clues.fmt(f),
        }
    }
}
