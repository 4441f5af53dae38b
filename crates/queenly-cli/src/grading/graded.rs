//! One text, read and checked.

use anstyle::{AnsiColor, Style as Ink};
use queenly::Board;
use queenly::check::{Checker, Expect, Report};
use queenly::explain::{Coords, Language, check as explain, choose, reading};
use queenly::notation::{Base, Document, Doubt, Entry, Format, Problem, ReadError, Style};

use crate::input::BoardArgs;

#[derive(Clone, Copy)]
pub struct Demand {
    pub expect: Option<Expect>,
    pub is_partial: bool,
    /// How faults name their squares, if not as the text itself did.
    pub coords: Option<Coords>,
}

/// Why a text got no verdict.
pub enum Failure {
    Unreadable(ReadError),
    /// The flags do not suit the text's boards.
    Usage(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Failure {
        match error.into().downcast() {
            Ok(error) => Failure::Unreadable(error),
            Err(error) => Failure::Usage(error),
        }
    }
}

pub struct Graded {
    pub document: Document,
    pub report: Report,
    /// The size that the boards have or should have, unless they may differ and do.
    pub size: Option<usize>,
    /// The notations of the boards, each once.
    pub styles: Vec<Style>,
    /// The reader's choices that may have changed the verdict.
    pub doubts: Vec<Doubt>,
    /// How many boards have N queens.
    full: usize,
}

fn style_of(coords: Coords) -> Style {
    match coords {
        Coords::Chess => Style::Squares,
        Coords::Zero => Style::Columns(Base::Zero),
        Coords::One => Style::Columns(Base::One),
    }
}

impl Graded {
    /// Takes the bytes, so that a long listing is not held twice.
    pub fn of(bytes: Vec<u8>, input: &BoardArgs, demand: Demand) -> Result<Graded, Failure> {
        let (document, is_bare) = read(bytes, input, demand)?;
        let size = input.size().or(document.size());
        // Only an assignment's answer may have no board, as that for N = 3 has, and then N must be known.
        let (Some(size), true) = (size, demand.expect.is_some() || document.entries().len() > 0)
        else {
            return Err(ReadError::from(Problem::NoBoard).into());
        };
        let is_bound = input.size().is_some() || input.has_blocked() || document.has_short_board();
        let mut puzzle = Board::new(size)?;
        let checker = match demand.expect {
            None if is_bound => Checker::solutions_of(input.add_blocked(puzzle)?),
            None => Checker::new(),
            Some(expect) => {
                // A listing that shows blocked squares is of the puzzle that has them.
                if let Some(Entry { board, .. }) =
                    document.entries().find(|it| it.board.size() == size)
                {
                    board.blocked().try_for_each(|square| puzzle.block(square))?;
                }
                Checker::expecting(input.furnish(puzzle)?, expect)?
            }
        };
        let mut checker = checker.partial(demand.is_partial);
        let (mut styles, mut full, mut is_one_size) = (Vec::new(), 0, true);
        for mut entry in document.entries() {
            if demand.expect.is_none() || is_bare {
                entry.board = input.add_queens(entry.board)?;
            }
            if is_bare {
                entry.style = Style::Squares;
            }
            checker.add(&entry);
            full += usize::from(entry.board.queens().len() == entry.board.size());
            is_one_size &= entry.board.size() == size;
            styles.extend(Some(entry.style).filter(|style| !styles.contains(style)));
        }
        // Shifting all the queens changes no attack, so the base matters only beside other squares.
        let has_squares = input.has_queens() || input.has_blocked();
        let doubts =
            document.doubts().iter().filter(|it| has_squares || !matches!(it, Doubt::Base { .. }));
        let (doubts, size) =
            (doubts.copied().collect(), (is_one_size || input.size().is_some()).then_some(size));
        let mut report = checker.finish_with(&document);
        if let Some(style) = demand.coords.map(style_of) {
            report.findings.iter_mut().for_each(|finding| finding.style = style);
        }
        Ok(Graded { report, document, size, styles, doubts, full })
    }

    pub fn verdict(&self, language: Language) -> String {
        explain::verdict(&self.report, self.size, self.full, language)
    }

    /// What was read, in brackets.
    pub fn summary(&self, language: Language) -> String {
        reading::summary(&self.document, &self.report, &self.styles, language)
    }

    pub fn details(&self, language: Language) -> Vec<String> {
        explain::details(&self.report, self.styles.last().copied().unwrap_or(Style::Grid), language)
    }

    /// What follows the verdict in a row: the first fault, or else what was read.
    pub fn grounds(&self, language: Language) -> String {
        let reason =
            self.reason(language).map(|it| format!("{}{it}", choose(language, "; ", "；")));
        reason.unwrap_or_else(|| self.summary(language))
    }

    /// The first fault, on one line.
    pub fn reason(&self, language: Language) -> Option<String> {
        let details = self.details(language);
        let is_heading = details.first()?.ends_with([':', '：']);
        Some(
            details
                .iter()
                .take(1 + usize::from(is_heading))
                .map(|it| it.trim())
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

/// The boards, and whether they are only the empty board of a size, for `--queens` to fill.
fn read(bytes: Vec<u8>, input: &BoardArgs, demand: Demand) -> Result<(Document, bool), Failure> {
    let mut reader = input.reader();
    if demand.expect == Some(Expect::Count) {
        reader = reader.expect_count();
    }
    // A list that is to be completed may stop short of the last row.
    let is_open = demand.is_partial || (input.has_queens() && demand.expect.is_none());
    if let Some(size) = input.size() {
        reader = if is_open { reader.size(size) } else { reader.expected_size(size) };
    }
    match input.bare_size() {
        Some(size) if input.has_queens() => {
            let empty = Format::Json.text(&Board::new(size?)?)?;
            let document = reader.format(Format::Json).read(&empty);
            Ok((document.map_err(|error| error.problem)?, true))
        }
        Some(_) if demand.expect == Some(Expect::Count) => Ok((reader.read_bytes(&bytes)?, false)),
        Some(Err(error)) if !input.is_digits() => Err(error.into()),
        _ => Ok((reader.read_bytes(&bytes)?, false)),
    }
}

/// A verdict in green or in red.
pub fn inked(verdict: &str, is_ok: bool) -> String {
    let colour = if is_ok { AnsiColor::Green } else { AnsiColor::Red };
    let ink = Ink::new().bold().fg_color(Some(colour.into()));
    format!("{ink}{verdict}{ink:#}")
}
