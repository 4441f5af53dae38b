//! Boards, printed for a terminal or a pipe.

mod drawn;
pub mod json;
pub mod puzzle;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenly::notation::{Format, WriteError, Writer};
use queenly::{Board, Queen, Solution};

pub use drawn::Drawing;

const CANNOT_WRITE: &str = "cannot write the output";
/// So many boards are passed on one by one; a listing that has more is a fast one.
const EAGER_BOARDS: u64 = 100;
const LONGEST_WAIT: Duration = Duration::from_millis(50);

#[derive(Clone, clap::Args)]
pub struct FormatArgs {
    /// How to write a board [default: drawn on a terminal, columns in a pipe]
    #[arg(long, short, value_parser = format_parser(), ignore_case = true)]
    format: Option<Format>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

/// Parses a format's name, and lists the names in the help.
pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

impl FormatArgs {
    /// The format that the user asked for, if any.
    pub fn format(&self) -> Option<Format> {
        self.format.or(self.json.then_some(Format::Json))
    }

    pub fn is_json(&self) -> bool {
        self.format() == Some(Format::Json)
    }
}

/// Streams boards to stdout. End with [`Printer::finish`].
pub struct Printer {
    writer: Writer<Box<dyn Write + Send>>,
    drawing: Option<Drawing>,
    many: bool,
    /// The board that the solutions complete, whose queens and blocked squares a drawing marks.
    given: Board,
    printed: u64,
    flushed: Instant,
}

impl Printer {
    /// For one solution of `board`. Make it before the work: it refuses a format that cannot
    /// hold a board of this size.
    pub fn one(args: &FormatArgs, board: &Board) -> anyhow::Result<Printer> {
        Printer::new(args, board, false)
    }

    /// For any number of solutions of `board`. Drawn ones are numbered.
    pub fn many(args: &FormatArgs, board: &Board) -> anyhow::Result<Printer> {
        Printer::new(args, board, true)
    }

    fn new(args: &FormatArgs, board: &Board, many: bool) -> anyhow::Result<Printer> {
        let (format, size) = (args.format().unwrap_or_default(), board.size());
        if size > format.max_size() {
            return Err(WriteError::TooLarge { format, size }.into());
        }
        let drawing = Drawing::for_stdout(size).filter(|_| args.format().is_none());
        check_memory(format, board)?;
        let marks_given = drawing.is_some() || matches!(format, Format::Grid | Format::Json);
        Ok(Printer {
            writer: if many { Writer::many } else { Writer::new }(stdout(), format),
            drawing,
            many,
            given: if marks_given { board.clone() } else { Board::new(size)? },
            printed: 0,
            flushed: Instant::now(),
        })
    }

    pub fn solution(&mut self, solution: &Solution) -> anyhow::Result<()> {
        self.columns(solution.columns())
    }

    /// Prints a solution from its 0-based columns.
    pub fn columns(&mut self, columns: &[usize]) -> anyhow::Result<()> {
        if self.drawing.is_none() && self.given.blocked().len() == 0 {
            self.writer.columns(columns)?;
            return self.pass_on();
        }
        let queens = columns.iter().enumerate().map(|(row, &column)| Queen::new(row, column));
        let mut board = Board::with_queens(columns.len(), queens)?;
        self.given.blocked().try_for_each(|square| board.block(square))?;
        self.board(&board)
    }

    /// Prints any board of the printer's size.
    pub fn board(&mut self, board: &Board) -> anyhow::Result<()> {
        let Some(drawing) = self.drawing else {
            self.writer.board(board)?;
            return self.pass_on();
        };
        self.printed += 1;
        let drawn = drawing.draw(board, |square| self.given.has_queen(square));
        match self.many {
            true => print(format_args!("Solution {}\n{drawn}\n", self.printed)),
            false => print(drawn),
        }
    }

    /// Passes on what is buffered. A slow listing calls it now and then, between solutions.
    pub fn flush(&mut self) -> anyhow::Result<()> {
        self.flushed = Instant::now();
        Ok(self.writer.flush()?)
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.writer.finish()?;
        Ok(())
    }

    fn pass_on(&mut self) -> anyhow::Result<()> {
        self.printed += 1;
        let is_due = self.printed <= EAGER_BOARDS
            || (self.printed.is_multiple_of(4) && self.flushed.elapsed() > LONGEST_WAIT);
        if is_due { self.flush() } else { Ok(()) }
    }
}

/// Refuses a board whose solution would have to be copied to be written, if there is no room for that.
fn check_memory(format: Format, board: &Board) -> anyhow::Result<()> {
    let bytes = board.size()
        * match format {
            Format::Json if board.blocked().len() > 0 => 34,
            Format::Squares => 18,
            _ => 0,
        };
    let mut room = Vec::<u8>::new();
    std::hint::black_box(&mut room).try_reserve_exact(bytes).ok().with_context(|| {
        format!("writing this board as {format} takes about {} MB of memory, which is more than is allowed", bytes >> 20)
    })
}

/// Stdout without its line buffer, which would search each block for a line end and split it there.
fn stdout() -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(handle) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(handle));
    }
    Box::new(io::stdout())
}

/// Writes text to stdout, with its colours only where they are wanted, and flushes it.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.to_string().as_bytes()).and_then(|()| out.flush()).context(CANNOT_WRITE)
}

/// Writes `note: …` to stderr. A note that cannot be written is no reason to stop.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "note: {text}");
}

/// The width of the terminal, if stdout is one.
fn terminal_width() -> Option<usize> {
    let width = || terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
    io::stdout().is_terminal().then(width)
}
