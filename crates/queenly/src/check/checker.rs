//! Grades a listing against what was asked for.

use std::cell::LazyCell;
use std::collections::HashMap;

use super::attacks::faults;
use super::expect::Expect;
use super::report::{CheckedTotal, Coverage, Fault, Finding, Report};
use crate::count::{Counter, Solutions};
use crate::notation::{Claim, Document, Entry, Total};
use crate::{Board, Queen, Solution, Symmetry};

/// A puzzle has too many solutions for any text to list them all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a list or a count of the solutions can be checked for up to {} rows without a given queen, not {open_rows}",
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
    /// The columns that have no given queen.
    open_columns: Vec<usize>,
    /// If repeats are faults: the rank of each solution or class so far, with its number and line.
    seen: HashMap<u64, (u32, u32)>,
    /// If the first few are demanded: the puzzle's solutions, and how many have been taken.
    first: Option<(Solutions, usize)>,
    last_size: usize,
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
        Checker::expecting(puzzle, Expect::All)
    }

    /// As [`Checker::solutions_of`], and demands what an assignment asked for.
    ///
    /// ```
    /// # use queenly::{Board, check::{Checker, Expect}, notation::Reader};
    /// let grade = |text| -> Result<bool, Box<dyn std::error::Error>> {
    ///     let document = Reader::new().expected_size(8).read(text)?;
    ///     let mut checker = Checker::expecting(Board::new(8)?, Expect::First(1))?;
    ///     document.entries().for_each(|entry| checker.add(&entry));
    ///     Ok(checker.finish_with(&document).is_ok())
    /// };
    /// assert!(grade("1 5 8 6 3 7 2 4\nTotal: 92")?);
    /// assert!(!grade("1 5 8 6 3 7 2 4\nTotal: 91")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If more than one solution is asked for, and the puzzle has more than
    /// [`Checker::MAX_OPEN_ROWS`] rows to fill.
    pub fn expecting(puzzle: Board, expect: Expect) -> Result<Checker, TooManySolutions> {
        let (open_rows, mut open_columns) = (open_rows(&puzzle), Vec::new());
        if expect != Expect::One {
            if open_rows > Checker::MAX_OPEN_ROWS {
                return Err(TooManySolutions { open_rows });
            }
            let mut is_open = vec![true; puzzle.size()];
            puzzle.queens().for_each(|queen| is_open[queen.column()] = false);
            // Given queens that share a column leave more, but then no board is ranked.
            open_columns
                .extend((0..puzzle.size()).filter(|&column| is_open[column]).take(open_rows));
        }
        let report = Report { expect: Some(expect), ..Report::default() };
        Ok(Checker { open_columns, report, ..Checker::solutions_of(puzzle) })
    }

    /// Accepts boards with fewer than N queens, if none attacks another.
    pub fn partial(self, accepts_partial: bool) -> Checker {
        Checker { accepts_partial, ..self }
    }

    /// Grades the next board.
    pub fn add(&mut self, entry: &Entry) {
        let Entry { board, line, style, is_sample } = entry;
        (self.report.boards, self.last_size) = (self.report.boards + 1, board.size());
        let (number, mut faults) = (self.report.boards, self.faults(board));
        if *is_sample && self.report.expect == Some(Expect::Count) {
            faults.retain(|fault| !matches!(fault, Fault::OtherSize { .. }));
        }
        if faults.is_empty() && board.queens().len() == board.size() {
            faults.extend(self.misplaced(board, number, *line));
        }
        let so_far = match faults[..] {
            [] => return,
            [Fault::Repeats { .. } | Fault::SameClass { .. }] => &mut self.report.repeats,
            _ => &mut self.report.wrong,
        };
        *so_far += 1;
        if *so_far <= Report::KEPT {
            let finding =
                Finding { number, line: *line, size: board.size(), style: *style, faults };
            self.report.findings.push(finding);
        }
    }

    /// Why a solution should not stand at this place in the listing.
    fn misplaced(&mut self, board: &Board, number: usize, line: usize) -> Option<Fault> {
        let (puzzle, expect) = (self.puzzle.as_ref()?, self.report.expect?);
        let solution = || Solution::trusted(board.queens().map(Queen::column).collect());
        let rank = match expect {
            Expect::All => self.rank(board.queens().map(Queen::column)),
            Expect::Unique => self.class(&solution()),
            Expect::First(wanted) if number <= wanted => {
                let (search, taken) = self.first.get_or_insert_with(|| (puzzle.solutions(), 0));
                let expected = search.nth(number - 1 - std::mem::replace(taken, number))?;
                return (expected != solution()).then_some(Fault::OutOfOrder { expected });
            }
            _ => return None,
        };
        let first = *self.seen.entry(rank).or_insert((number as u32, line as u32));
        let (is_new, number, line) = (first.0 == number as u32, first.0 as usize, first.1 as usize);
        (!is_new).then_some(match expect {
            Expect::Unique => Fault::SameClass { number, line },
            _ => Fault::Repeats { number, line },
        })
    }

    /// A solution's place among the orders of the open columns. It is below 18!, and so fits.
    fn rank(&self, columns: impl Iterator<Item = usize>) -> u64 {
        let (mut left, mut rank) = ((1u32 << self.open_columns.len()) - 1, 0);
        for index in columns.filter_map(|column| self.open_columns.binary_search(&column).ok()) {
            rank = rank * u64::from(left.count_ones())
                + u64::from((left & ((1 << index) - 1)).count_ones());
            left &= !(1 << index);
        }
        rank
    }

    /// The least rank among a solution's turns and flips that solve the puzzle too.
    fn class(&self, solution: &Solution) -> u64 {
        let images = Symmetry::ALL.into_iter().map(|symmetry| solution.transformed(symmetry));
        let is_open = self.puzzle.as_ref().is_none_or(Board::is_empty);
        let solves = |image: &Solution| is_open || self.faults(&image.to_board()).is_empty();
        images
            .filter(solves)
            .map(|image| self.rank(image.columns().iter().copied()))
            .min()
            .unwrap_or(0)
    }

    /// The report. If all solutions are demanded, it counts them, and holds `stated` to that count.
    pub fn finish(self, stated: Option<Total>) -> Report {
        self.conclude(stated.as_slice())
    }

    /// As [`Checker::finish`], with every total that the document states.
    pub fn finish_with(self, document: &Document) -> Report {
        self.conclude(&document.totals)
    }

    fn conclude(self, stated: &[Total]) -> Report {
        let (boards, expect) = (self.report.boards, self.report.expect);
        let Some(puzzle) = self.puzzle.clone().or(Board::new(self.last_size).ok()) else {
            return self.report;
        };
        let is_leader = |solution: &Solution| {
            self.class(solution) == self.rank(solution.columns().iter().copied())
        };
        let solutions = LazyCell::new(|| {
            let count = || puzzle.count().unwrap_or_else(|_| puzzle.solutions().count() as u128);
            (open_rows(&puzzle) <= Checker::MAX_OPEN_ROWS).then(count)
        });
        let classes = LazyCell::new(|| match Counter::new(&puzzle).unique(true).run() {
            Ok(count) => count.count,
            Err(_) => puzzle.solutions().filter(is_leader).count() as u128,
        });

        // Where no total is asked for, only one that might be a damaged board is checked.
        let is_asked = !matches!(expect, None | Some(Expect::One));
        let is_checked = |total: &&Total| match total.claim {
            _ if is_asked => true,
            Claim::Alone => total.count != boards as u128,
            _ => boards == 0 && total.count > 0,
        };
        let (mut stated, others): (Vec<Total>, _) =
            stated.iter().partition(|total| total.size.is_none_or(|size| size == puzzle.size()));
        // The verdict speaks of the other sizes only if all of them can be counted.
        if others.iter().any(|total| total.size > Some(Checker::MAX_OPEN_ROWS)) {
            stated.iter_mut().for_each(|total| total.size = None);
        }
        let is_sole = stated.iter().all(|total| total.claim == Claim::Classes);
        let totals = stated.iter().filter(is_checked).map(|&stated| {
            // Programs say "unique" of all the solutions as well as of the classes.
            let may_be_classes = expect == Some(Expect::Unique)
                || (stated.claim == Claim::Classes && !(is_sole && expect == Some(Expect::Count)));
            let means_classes = is_asked
                && may_be_classes
                && Some(stated.count) != *solutions
                && (!is_sole || expect == Some(Expect::Unique) || stated.count == *classes);
            let expected = if means_classes { Some(*classes) } else { *solutions };
            CheckedTotal { stated, expected, is_right: expected == Some(stated.count) }
        });
        let total = totals
            .chain(is_asked.then(|| wrong_total(others)).flatten())
            .min_by_key(|total| (total.is_right, total.stated.claim == Claim::Classes));

        let (mut wanted, mut coverage) = (boards, None);
        match expect {
            Some(Expect::One) => wanted = usize::from(boards > 0 || puzzle.solve().is_ok()),
            Some(Expect::First(first)) => wanted = puzzle.solutions().take(first).count(),
            Some(kind @ (Expect::All | Expect::Unique)) => {
                let all = if kind == Expect::All { solutions.unwrap_or(0) } else { *classes };
                let missing = all - self.seen.len() as u128;
                let is_missing = |solution: &Solution| {
                    (kind == Expect::All || is_leader(solution))
                        && !self.seen.contains_key(&self.rank(solution.columns().iter().copied()))
                };
                coverage = Some(Coverage {
                    size: puzzle.size(),
                    solutions: all,
                    missing,
                    first_missing: puzzle
                        .solutions()
                        .filter(is_missing)
                        .take(missing.min(Report::KEPT as u128) as usize)
                        .collect(),
                    wrong_total: total.filter(|total| !total.is_right).map(|total| total.stated),
                });
            }
            _ => {}
        }
        Report {
            total,
            coverage,
            boards_wanted: (wanted != boards).then_some(wanted),
            ..self.report
        }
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

/// The least size's total that is wrong, of those that are for empty boards small enough to count.
fn wrong_total(mut totals: Vec<Total>) -> Option<CheckedTotal> {
    totals.sort_by_key(|total| total.size);
    totals.chunk_by(|total, next| total.size == next.size).find_map(|totals| {
        let checker = Checker::expecting(Board::new(totals[0].size?).ok()?, Expect::Count).ok()?;
        checker.conclude(totals).total.filter(|total| !total.is_right)
    })
}

fn open_rows(puzzle: &Board) -> usize {
    puzzle.size().saturating_sub(puzzle.queens().len())
}
