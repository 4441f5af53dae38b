//! Writing boards, one after another, in memory that does not grow with their number.

mod buffer;

use std::io::{self, Write};
use std::iter;

use buffer::Buffer;

use super::Format;
use crate::{Board, Queen, Solution, Square};

/// Why a board could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum WriteError {
    #[error("cannot write the output")]
    Io(#[from] io::Error),
    #[error(
        "the {format} format spells out all N² squares, so it stops at N = {}, not {size}: use columns, squares, fen or json",
        format.max_size()
    )]
    TooLarge { format: Format, size: usize },
    #[error("the columns format holds one queen a row, but row {} has more: use another", row + 1)]
    SharedRow { row: usize },
}

/// Streams boards in one [`Format`]. It buffers its output: end with [`Writer::finish`].
///
/// ```
/// # use queenly::{Solution, notation::{Format, Writer}};
/// let mut writer = Writer::many(Vec::new(), Format::Squares);
/// writer.solution(&Solution::new(vec![1, 3, 0, 2])?)?;
/// writer.solution(&Solution::new(vec![2, 0, 3, 1])?)?;
/// assert_eq!(writer.finish()?, b"a2 b4 c1 d3\na3 b1 c4 d2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "what is written stays in a buffer until `finish`"]
pub struct Writer<W> {
    out: Buffer<W>,
    format: Format,
    /// Whether the boards go inside one JSON array.
    in_array: bool,
    started: bool,
    /// Room to sort queens by file, kept from board to board.
    by_file: Vec<(u32, u32)>,
}

impl<W: Write> Writer<W> {
    /// A writer for one board.
    pub fn new(out: W, format: Format) -> Writer<W> {
        let out = Buffer::new(out);
        Writer { out, format, in_array: false, started: false, by_file: Vec::new() }
    }

    /// A writer for any number of boards. [`Format::LeetCode`] puts them all in one array.
    pub fn many(out: W, format: Format) -> Writer<W> {
        Writer { in_array: format == Format::LeetCode, ..Writer::new(out, format) }
    }

    /// Writes a solution.
    ///
    /// # Errors
    /// If it is past [`Format::max_size`], or the output fails.
    pub fn solution(&mut self, solution: &Solution) -> Result<(), WriteError> {
        self.columns(solution.columns())
    }

    /// Writes a full board from its 0-based columns. For our own front ends: no part of the API.
    #[doc(hidden)]
    pub fn columns(&mut self, columns: &[usize]) -> Result<(), WriteError> {
        if let (Format::Columns, [first, rest @ ..]) = (self.format, columns) {
            self.out.number(first + 1)?;
            for column in rest {
                self.out.put(b" ")?;
                self.out.number(column + 1)?;
            }
            return Ok(self.out.put(b"\n")?);
        }
        let queens = columns.iter().enumerate().map(|(row, &column)| Square::new(row, column));
        self.write(columns.len(), queens, iter::empty())
    }

    /// Writes a board. Formats that cannot hold blocked squares leave them out.
    ///
    /// # Errors
    /// If the format cannot hold its size or its queens, or the output fails.
    pub fn board(&mut self, board: &Board) -> Result<(), WriteError> {
        let queens = board.queens().map(Queen::square);
        if self.format == Format::Columns {
            let mut neighbours = queens.clone().zip(queens.clone().skip(1));
            if let Some((queen, _)) = neighbours.find(|(one, next)| one.row == next.row) {
                return Err(WriteError::SharedRow { row: queen.row });
            }
        }
        self.write(board.size(), queens, board.blocked())
    }

    /// Passes on what has been written so far.
    ///
    /// # Errors
    /// If the output fails.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        Ok(self.out.flush()?)
    }

    /// Ends and flushes the output, and gives it back.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> Result<W, WriteError> {
        if self.in_array {
            self.out.put(if self.started { b"]\n" } else { b"[]\n" })?;
        }
        self.out.flush()?;
        Ok(self.out.into_inner())
    }

    /// Both lists of squares come in reading order.
    fn write(
        &mut self,
        size: usize,
        queens: impl Iterator<Item = Square>,
        blocked: impl Iterator<Item = Square>,
    ) -> Result<(), WriteError> {
        if size > self.format.max_size() {
            return Err(WriteError::TooLarge { format: self.format, size });
        }
        match (self.format, self.started) {
            (Format::Grid | Format::Matrix, true) => self.out.put(b"\n")?,
            (_, true) if self.in_array => self.out.put(b",\n ")?,
            (_, false) if self.in_array => self.out.put(b"[")?,
            _ => {}
        }
        self.started = true;
        match self.format {
            Format::Columns => self.rows(size, queens)?,
            Format::Squares => self.squares(size, queens)?,
            Format::Grid => self.cells(size, queens, blocked, *b".Qx", b" ", b"\n")?,
            Format::Matrix => self.cells(size, queens, blocked, *b"010", b" ", b"\n")?,
            Format::Fen => self.fen(size, queens)?,
            Format::Json => self.json(size, queens, blocked)?,
            Format::LeetCode => {
                self.out.put(b"[\"")?;
                self.cells(size, queens, blocked, *b".Q.", b"", b"\",\"")?;
                self.out.put(b"\"]")?;
            }
        }
        Ok(self.out.put(if self.in_array { b"" } else { b"\n" })?)
    }

    fn rows(&mut self, size: usize, queens: impl Iterator<Item = Square>) -> io::Result<()> {
        let mut queens = queens.peekable();
        for row in 0..size {
            self.separate(row, b" ")?;
            match queens.next_if(|queen| queen.row == row) {
                Some(queen) => self.out.number(queen.column + 1)?,
                None => self.out.put(b".")?,
            }
        }
        Ok(())
    }

    fn squares(&mut self, size: usize, queens: impl Iterator<Item = Square>) -> io::Result<()> {
        self.by_file.clear();
        self.by_file.extend(queens.map(|queen| (queen.column as u32, (size - queen.row) as u32)));
        self.by_file.sort_unstable();
        for index in 0..self.by_file.len() {
            let (file, rank) = self.by_file[index];
            self.separate(index, b" ")?;
            self.file(file)?;
            self.out.number(rank as usize)?;
        }
        Ok(())
    }

    /// [`Square::file_name`], without the string.
    fn file(&mut self, column: u32) -> io::Result<()> {
        if column >= 26 {
            self.file(column / 26 - 1)?;
        }
        self.out.put(&[b'a' + (column % 26) as u8])
    }

    fn cells(
        &mut self,
        size: usize,
        queens: impl Iterator<Item = Square>,
        blocked: impl Iterator<Item = Square>,
        [empty_mark, queen_mark, blocked_mark]: [u8; 3],
        between_cells: &[u8],
        between_rows: &[u8],
    ) -> io::Result<()> {
        let (mut queens, mut blocked) = (queens.peekable(), blocked.peekable());
        for row in 0..size {
            self.separate(row, between_rows)?;
            for column in 0..size {
                self.separate(column, between_cells)?;
                self.out.put(&[match Square::new(row, column) {
                    square if queens.next_if_eq(&square).is_some() => queen_mark,
                    square if blocked.next_if_eq(&square).is_some() => blocked_mark,
                    _ => empty_mark,
                }])?;
            }
        }
        Ok(())
    }

    fn fen(&mut self, size: usize, queens: impl Iterator<Item = Square>) -> io::Result<()> {
        let mut queens = queens.peekable();
        for row in 0..size {
            self.separate(row, b"/")?;
            let mut column = 0;
            while let Some(queen) = queens.next_if(|queen| queen.row == row) {
                if queen.column > column {
                    self.out.number(queen.column - column)?;
                }
                self.out.put(b"Q")?;
                column = queen.column + 1;
            }
            if size > column {
                self.out.number(size - column)?;
            }
        }
        Ok(())
    }

    fn json(
        &mut self,
        size: usize,
        queens: impl Iterator<Item = Square>,
        blocked: impl Iterator<Item = Square>,
    ) -> io::Result<()> {
        self.out.put(b"{\"n\":")?;
        self.out.number(size)?;
        self.out.put(b",\"queens\":[")?;
        self.pairs(queens)?;
        self.out.put(b"],\"blocked\":[")?;
        self.pairs(blocked)?;
        self.out.put(b"]}")
    }

    fn pairs(&mut self, squares: impl Iterator<Item = Square>) -> io::Result<()> {
        for (index, square) in squares.enumerate() {
            self.separate(index, b",")?;
            self.out.put(b"[")?;
            self.out.number(square.row)?;
            self.out.put(b",")?;
            self.out.number(square.column)?;
            self.out.put(b"]")?;
        }
        Ok(())
    }

    #[inline]
    fn separate(&mut self, index: usize, separator: &[u8]) -> io::Result<()> {
        if index == 0 { Ok(()) } else { self.out.put(separator) }
    }
}

impl Format {
    /// A board in this format, with no line end after it. A [`Writer`] streams many.
    ///
    /// ```
    /// # use queenly::{Solution, notation::Format};
    /// let board = Solution::new(vec![1, 3, 0, 2])?.to_board();
    /// assert_eq!(Format::Fen.text(&board)?, "1Q2/3Q/Q3/2Q1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot hold this board.
    pub fn text(self, board: &Board) -> Result<String, WriteError> {
        let mut writer = Writer::new(Vec::new(), self);
        writer.board(board)?;
        Ok(String::from_utf8_lossy(writer.finish()?.trim_ascii_end()).into_owned())
    }
}
