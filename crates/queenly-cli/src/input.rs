//! The board that a command works on, from its arguments.

use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use queenly::explain::reading as explain;
use queenly::notation::{Document, Format, Problem, ReadError, Reader, normalize};
use queenly::{Board, Queen, Square};

use crate::language;
use crate::output::note;
use crate::reading::{ReadingArgs, note_doubts, say};

const MOST_SIZES: usize = 10_000;
const FIRST_BLOCK: usize = 4096;

#[derive(Clone, Default, clap::Args)]
pub struct BoardArgs {
    /// A size (8), a file (- for stdin), or the board itself ("2 4 1 3", "b4 d5", a FEN)
    #[arg(value_name = "BOARD", allow_negative_numbers = true)]
    board: OsString,
    /// Whether BOARD names a file even if it reads as a size, as a student's number does.
    #[arg(skip)]
    is_named: bool,
    /// Queens to add, as chess squares with a1 at the bottom left: b4,d5
    #[arg(long, value_name = "SQUARES", help_heading = "Board")]
    queens: Vec<String>,
    /// Squares that may hold no queen: a1,h8
    #[arg(long, value_name = "SQUARES", help_heading = "Board")]
    blocked: Vec<String>,
    /// The board's size, where its text does not give it
    #[arg(long, value_name = "N", value_parser = size, allow_negative_numbers = true, help_heading = "Board")]
    size: Option<usize>,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl BoardArgs {
    /// The one board that the arguments describe.
    pub fn board(&self) -> anyhow::Result<Board> {
        let board = match self.bare_size() {
            Some(size) => self.empty(size?)?,
            None => {
                let document = self.document()?;
                let board = document.board().map_err(|error| self.explain(error))?;
                note_doubts(&document, |_| true);
                board
            }
        };
        self.furnish(board)
    }

    /// A board for each size of a range such as `4..12`, or else the one board. Never none.
    pub fn boards(&self) -> anyhow::Result<Vec<Board>> {
        match self.range() {
            Some(sizes) => sizes?.map(|size| self.furnish(self.empty(size)?)).collect(),
            None => Ok(vec![self.board()?]),
        }
    }

    /// Another board of this size, whose numbers are read as these arguments say.
    pub fn another(&self, board: OsString, size: usize) -> BoardArgs {
        let reading = self.reading.in_any_format();
        BoardArgs { board, size: Some(size), reading, ..BoardArgs::default() }
    }

    /// Whether BOARD is written as a range, even one of a single size.
    pub fn is_range(&self) -> bool {
        self.range().is_some()
    }

    /// The size, if BOARD is written as one number.
    pub fn bare_size(&self) -> Option<anyhow::Result<usize>> {
        let text = self.text();
        let is_power = |sign| {
            text.split_once(sign).is_some_and(|(base, power)| is_number(base) && is_number(power))
        };
        let is_fraction =
            text.contains(|mark: char| mark.is_ascii_digit()) && text.parse::<f64>().is_ok();
        let is_grouped = [',', '_', '\''].into_iter().any(|separator| {
            let mut groups = text.split(separator);
            groups.clone().all(is_number)
                && groups.next() != Some(&text)
                && groups.all(|group| group.len() == 3)
        });
        let is_odd_number =
            (is_fraction || is_grouped || is_power("^") || is_power("**")) && !self.is_file();
        (is_number(&text) || is_odd_number).then(|| size(&text))
    }

    /// Whether BOARD is several digits and nothing else.
    pub fn is_digits(&self) -> bool {
        let text = self.text();
        text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// `--size`.
    pub fn size(&self) -> Option<usize> {
        self.size
    }

    pub fn has_queens(&self) -> bool {
        !self.queens.is_empty()
    }

    pub fn has_blocked(&self) -> bool {
        !self.blocked.is_empty()
    }

    /// Every board in the file or the text, without `--queens` and `--blocked`. One number is
    /// read as the digits of a list of columns.
    pub fn document(&self) -> anyhow::Result<Document> {
        let bytes = self.content()?;
        let reader = self.size.map_or(self.reader(), |size| self.reader().size(size));
        reader.read_bytes(&bytes).map_err(|error| self.explain(error))
    }

    /// The same arguments with a file for BOARD.
    pub fn with_file(&self, board: &OsStr) -> BoardArgs {
        BoardArgs { board: board.to_owned(), is_named: true, ..self.clone() }
    }

    /// The arguments for a program's output of this size.
    pub fn of_output(size: usize, reading: &ReadingArgs) -> BoardArgs {
        BoardArgs {
            board: "-".into(),
            size: Some(size),
            reading: reading.clone(),
            ..BoardArgs::default()
        }
    }

    pub fn path(&self) -> &OsStr {
        &self.board
    }

    /// BOARD as it was typed.
    pub fn name(&self) -> String {
        self.board.to_string_lossy().into_owned()
    }

    /// A reader that knows all that the flags say, but the size.
    pub fn reader(&self) -> Reader {
        self.reading.reader(is_number(&self.text()).then_some(Format::Columns))
    }

    /// The bytes of the file, or of the text itself.
    pub fn content(&self) -> anyhow::Result<Vec<u8>> {
        let text = self.text();
        ensure!(!self.is_range(), "this takes one board, not the range {text}");
        match self.source() {
            Some(name) => {
                self.bytes().with_context(|| format!("{} {name}", say("cannot read", "无法读取")))
            }
            None if is_path(&text) => {
                bail!("{}{}", say("no such file: ", "没有这个文件："), self.name())
            }
            None => Ok(self.board.as_encoded_bytes().to_vec()),
        }
    }

    /// An error of the reader, with the file's name and the flag that would settle it.
    pub fn explain(&self, error: ReadError) -> anyhow::Error {
        let (text, message) = (self.text(), self.describe(&error));
        let is_word = text.starts_with(char::is_alphabetic) && !text.contains([' ', ',', '\n']);
        match (self.source(), error.problem) {
            (Some(name), _) => anyhow!("{name}: {message}"),
            (_, Problem::NoBoard | Problem::Unexpected { .. }) if is_word => anyhow!(
                "{text:?} {}",
                say(
                    "is neither a size such as 8 nor a board, and there is no such file",
                    "既不是大小（如 8）也不是棋盘，也没有这个文件"
                )
            ),
            (_, Problem::NoBoard) => anyhow!(
                "{text:?} {}",
                say(
                    "is not a size such as 8, a range such as 4..12, a board or a file",
                    "不是大小（如 8）、范围（如 4..12）、棋盘或文件"
                )
            ),
            _ => anyhow!(message),
        }
    }

    /// The same without the name.
    pub fn describe(&self, error: &ReadError) -> String {
        let advice = match error.problem {
            Problem::OffBoard { .. } | Problem::MixedBase { .. } if is_number(&self.text()) => say(
                "; one number is read as columns here, a digit a row, unless --queens makes it a size",
                "；这里单独的一个数按列号处理，每位一行，除非用 --queens 使它表示大小",
            ),
            _ => self.reading.advice(&error.problem, self.size.is_some()),
        };
        explain::error(error, language::current()) + advice
    }

    /// Adds `--queens` and `--blocked` to a board.
    pub fn furnish(&self, board: Board) -> anyhow::Result<Board> {
        self.add_blocked(self.add_queens(board)?)
    }

    pub fn add_queens(&self, mut board: Board) -> anyhow::Result<Board> {
        let mut squares = squares(&self.queens, board.size()).context("--queens")?;
        // A queen that the board has already is no second queen; one that is listed twice is.
        squares.retain(|&square| !board.has_queen(square));
        for square in squares {
            board.place(Queen::at(square)).context("--queens")?;
        }
        Ok(board)
    }

    pub fn add_blocked(&self, mut board: Board) -> anyhow::Result<Board> {
        for square in squares(&self.blocked, board.size()).context("--blocked")? {
            board.block(square).context("--blocked")?;
        }
        Ok(board)
    }

    fn empty(&self, size: usize) -> anyhow::Result<Board> {
        match self.size {
            Some(other) if other != size => bail!("the size is given as both {size} and {other}"),
            _ => Ok(Board::new(size)?),
        }
    }

    fn text(&self) -> String {
        if self.is_named {
            return String::new();
        }
        normalize(&self.board.to_string_lossy()).trim().to_owned()
    }

    fn is_file(&self) -> bool {
        Path::new(&self.board).exists()
    }

    /// The name of the file that BOARD stands for, if it does.
    pub fn source(&self) -> Option<String> {
        match self.board.to_string_lossy() {
            name if name == "-" => Some("standard input".to_owned()),
            name => {
                (self.is_file() && (self.is_named || !is_number(&name))).then(|| name.into_owned())
            }
        }
    }

    fn bytes(&self) -> anyhow::Result<Vec<u8>> {
        if let Some(bytes) = PEEKED.take() {
            return Ok(bytes);
        }
        // One byte past the limit is enough for the reader to refuse the input.
        let limit = Reader::MAX_BYTES as u64 + 1;
        let (input, length): (Box<dyn Read>, u64) = if self.board == "-" {
            if io::stdin().is_terminal() {
                note("type or paste the board, then press Ctrl-D");
            }
            (Box::new(io::stdin().lock()), 0)
        } else {
            let file = File::open(&self.board)?;
            let length = file.metadata()?.len();
            (Box::new(file), length)
        };
        ensure!(length < limit, Problem::TooLong);
        let (mut input, mut bytes) = (input.take(limit), Vec::with_capacity(length as usize));

        // The first block shows what is no board at all, which may have no end.
        let is_whole =
            input.by_ref().take(FIRST_BLOCK as u64).read_to_end(&mut bytes)? < FIRST_BLOCK;
        ensure!(
            !bytes.starts_with(b"queenly-ledger"),
            "it is the record of a count, not a board: give it to `merge` or to --checkpoint"
        );
        let is_text = |error: ReadError| !matches!(error.problem, Problem::NotText { .. });
        if !is_whole && Reader::new().read_bytes(&bytes).err().is_none_or(is_text) {
            input.read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    fn range(&self) -> Option<anyhow::Result<RangeInclusive<usize>>> {
        range(&self.text())
    }
}

/// The sizes of a text such as `4..12`, if it is written as a range.
pub fn range(text: &str) -> Option<anyhow::Result<RangeInclusive<usize>>> {
    let (first, last) = text.split_once("..=").or_else(|| text.split_once(".."))?;
    (is_number(first) && is_number(last)).then(|| {
        let (first, last) = (size(first)?, size(last)?);
        ensure!(first <= last, "the range {text} runs backwards: write {last}..{first}");
        ensure!(last - first < MOST_SIZES, "a range holds at most {MOST_SIZES} sizes");
        Ok(first..=last)
    })
}

thread_local! {
    /// What [`peek`] has read, kept for the reader: a pipe gives its bytes only once.
    static PEEKED: Cell<Option<Vec<u8>>> = const { Cell::new(None) };
}

/// Shows `look` the bytes that a command's one BOARD stands for, before they are read as a board.
pub fn peek<T>(board: &OsStr, look: impl FnOnce(&[u8]) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let args = BoardArgs { board: board.to_owned(), ..BoardArgs::default() };
    let Some(name) = args.source() else { return look(board.as_encoded_bytes()) };
    let bytes = args.bytes().with_context(|| format!("cannot read {name}"))?;
    let seen = look(&bytes).context(name);
    PEEKED.set(Some(bytes));
    seen
}

pub fn squares(lists: &[String], size: usize) -> anyhow::Result<Vec<Square>> {
    let lists = lists.join(",");
    let lists = normalize(&lists);
    let names = lists.split([',', ';', ' ', '\t', '\n']).filter(|name| !name.is_empty());
    Ok(names.map(|name| Square::from_name(name, size)).collect::<Result<_, _>>()?)
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a text is surely meant as a file's name: it ends as `board.txt` does, or names a folder.
fn is_path(text: &str) -> bool {
    let is_word =
        |part: &str| part.contains(|mark: char| mark.is_alphabetic() && !"QqXxOo".contains(mark));
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        extension.len() <= 5 && extension.chars().all(char::is_alphanumeric) && is_word(extension)
    });
    let names_a_folder =
        text.contains('/') && !text.contains(' ') && (text.starts_with('/') || is_word(text));
    !text.contains(['\n', '{', '[']) && (has_extension || names_a_folder)
}

pub fn size(text: &str) -> anyhow::Result<usize> {
    match normalize(text).parse() {
        Ok(size @ 1..=Board::MAX_SIZE) => Ok(size),
        _ => {
            bail!(
                "a board's size must be a whole number in plain digits, from 1 to {}, not {text}",
                Board::MAX_SIZE
            )
        }
    }
}
