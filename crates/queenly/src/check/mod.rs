//! Whether boards are solutions, and what is wrong with those that are not.
//!
//! For one board, [`Board::is_solved`], [`faults`] and [`attacks`] do. A [`Checker`] grades all
//! that a program printed.

mod attacks;
mod report;

use std::collections::HashMap;

pub use attacks::{attacks, count_attacks};
pub use report::{Coverage, Fault, Finding, Report};

use crate::notation::{Entry, Total};
use crate::{Board, Queen};

/// Why a board is no solution: nothing, if it is one. It takes linear time.
///
/// ```
/// # use queenly::check::{self, Fault};
/// assert_eq!(check::faults(&"2 4 1 3".parse()?), []);
/// assert_eq!(check::faults(&"2 4 . 3".parse()?), [Fault::Incomplete { queens: 3, empty_row: 2 }]);
/// # Ok::<(), queenly::notation::ReadError>(())
/// ```
pub fn faults(board: &Board) -> Vec<Fault> {
    let mut faults = Vec::new();
    let first: Vec<_> = attacks(board).take(Report::KEPT).collect();
    if !first.is_empty() {
        faults.push(Fault::Attacks { first, count: count_attacks(board) });
    }
    let queens = board.queens().len();
    if queens < board.size() {
        let next_empty = |empty: usize, queen: Queen| empty + usize::from(queen.row() == empty);
        faults.push(Fault::Incomplete { queens, empty_row: board.queens().fold(0, next_empty) });
    }
    faults
}

/// A puzzle has too many solutions for any text to list them all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a list of all solutions can be checked for up to {} rows without a given queen, not {open_rows}",
    Checker::MAX_OPEN_ROWS
)]
pub struct TooManySolutions {
    open_rows: usize,
}

/// Grades boards, one after another.
///
/// ```
/// # use queenly::{Board, check::Checker, notation::Reader};
/// let document = Reader::new().read("2 4 1 3\nTotal: 1")?;
/// let mut checker = Checker::all_solutions_of(Board::new(4)?)?;
/// document.entries().for_each(|entry| checker.add(&entry));
/// let coverage = checker.finish(document.total()).coverage.unwrap();
/// assert_eq!(coverage.first_missing[0].to_string(), "3 1 4 2");
/// assert!(coverage.wrong_total.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Checker {
    puzzle: Option<Board>,
    accepts_partial: bool,
    /// If all solutions are demanded: the columns of each one so far, with its number and line.
    seen: Option<HashMap<Vec<usize>, (usize, usize)>>,
    report: Report,
}

impl Checker {
    /// The most rows without a given queen in a puzzle whose solutions are all demanded. With one
    /// more, a list of those of an empty board is far past what a reader takes.
    pub const MAX_OPEN_ROWS: usize = 18;

    /// Demands that each board be a solution, of any size.
    pub fn new() -> Checker {
        Checker::default()
    }

    /// Demands that each board be a solution that has the puzzle's size, keeps its queens and
    /// avoids its blocked squares.
    pub fn solutions_of(puzzle: Board) -> Checker {
        Checker { puzzle: Some(puzzle), ..Checker::new() }
    }

    /// As [`Checker::solutions_of`], and demands every solution, once each.
    ///
    /// # Errors
    /// If the puzzle has more than [`Checker::MAX_OPEN_ROWS`] rows to fill.
    pub fn all_solutions_of(puzzle: Board) -> Result<Checker, TooManySolutions> {
        let open_rows = puzzle.size().saturating_sub(puzzle.queens().len());
        if open_rows > Checker::MAX_OPEN_ROWS {
            return Err(TooManySolutions { open_rows });
        }
        Ok(Checker { seen: Some(HashMap::new()), ..Checker::solutions_of(puzzle) })
    }

    /// Accepts boards with fewer than N queens, if none attacks another.
    pub fn partial(self, accepts_partial: bool) -> Checker {
        Checker { accepts_partial, ..self }
    }

    /// Grades the next board.
    pub fn add(&mut self, entry: &Entry) {
        let Entry { board, line, style } = entry;
        self.report.boards += 1;
        let (number, mut faults) = (self.report.boards, self.faults(board));
        let is_full = board.queens().len() == board.size();
        let so_far = if !faults.is_empty() {
            &mut self.report.wrong
        } else if let Some(seen) = self.seen.as_mut().filter(|_| is_full) {
            let columns = board.queens().map(Queen::column).collect();
            match *seen.entry(columns).or_insert((number, *line)) {
                (first, _) if first == number => return,
                (number, line) => faults.push(Fault::Repeats { number, line }),
            }
            &mut self.report.repeats
        } else {
            return;
        };
        *so_far += 1;
        if *so_far <= Report::KEPT {
            let finding =
                Finding { number, line: *line, size: board.size(), style: *style, faults };
            self.report.findings.push(finding);
        }
    }

    /// The report. If all solutions are demanded, it counts them, and holds `stated` to that count.
    pub fn finish(mut self, stated: Option<Total>) -> Report {
        if let (Some(puzzle), Some(seen)) = (self.puzzle, self.seen) {
            let solutions = puzzle.count().unwrap_or_else(|_| puzzle.solutions().count() as u128);
            let missing = solutions - seen.len() as u128;
            let unseen =
                puzzle.solutions().filter(|solution| !seen.contains_key(solution.columns()));
            self.report.coverage = Some(Coverage {
                size: puzzle.size(),
                solutions,
                missing,
                first_missing: unseen.take(missing.min(Report::KEPT as u128) as usize).collect(),
                wrong_total: stated.filter(|total| total.count != solutions),
            });
        }
        self.report
    }

    fn faults(&self, board: &Board) -> Vec<Fault> {
        let mut found = faults(board);
        found.retain(|fault| !(self.accepts_partial && matches!(fault, Fault::Incomplete { .. })));
        match &self.puzzle {
            None => {}
            Some(puzzle) if puzzle.size() != board.size() => {
                found.insert(0, Fault::OtherSize { expected: puzzle.size() });
            }
            Some(puzzle) => {
                let blocked = puzzle.blocked().find(|&square| board.has_queen(square));
                let lacking =
                    puzzle.queens().map(Queen::square).find(|&square| !board.has_queen(square));
                found.extend(blocked.map(|square| Fault::OnBlocked { square }));
                found.extend(lacking.map(|square| Fault::LacksGiven { square }));
            }
        }
        found
    }
}
