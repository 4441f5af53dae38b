//! Region puzzles as people write them: letter grids, and JSON.
//!
//! This is a step before the reader of boards. It claims a text only if that holds a block of rows
//! of letters, and it then accounts for every line: each is a row, a rule or a title.

use super::error::PuzzleError;
use super::json;
use super::model::Puzzle;
use super::regions::Regions;
use crate::Square;
use crate::notation::{Reader, normalize};
use crate::text::decode;

/// A text of region puzzles shows one within so many bytes.
const OPENING: usize = 8192;

/// The puzzles in a text of region puzzles. None if it is some other text, such as a grid of `Q`
/// and `X` that [`Reader`] takes for a board.
///
/// A letter grid has N lines of N letters, which spaces, commas, quotes or a table's bars may
/// part. Blank lines or titles part one grid from the next. On one line, `/` ends a row.
///
/// # Errors
/// If a grid has a ragged row, a mark that is no letter, or too few or too many regions.
pub fn read(text: &str) -> Result<Option<Vec<Puzzle>>, PuzzleError> {
    let opening = normalize(&text[..text.floor_char_boundary(OPENING)]);
    if is_json(&opening) {
        return json::read(text.trim_start_matches('\u{feff}')).map(Some);
    }
    let Some(width) = blocks(&opening).iter().find_map(Block::width) else { return Ok(None) };
    let boards = Reader::new().read(text);
    if boards.is_ok_and(|boards| boards.entries().any(|entry| entry.board.size() == width)) {
        return Ok(None);
    }
    let blocks = blocks(&normalize(text));
    let is_alone = blocks.len() == 1 && blocks[0].line == 1;
    let puzzle = |block: &Block| match Regions::from_letters(&block.rows) {
        Ok(regions) => Ok(Puzzle::from(regions)),
        Err(error) if is_alone => Err(error),
        Err(error) => Err(PuzzleError::At { line: block.line, error: Box::new(error) }),
    };
    blocks.iter().map(puzzle).collect::<Result<_, _>>().map(Some)
}

/// The same for a file's bytes. A few letters that make no puzzle may be the marks of a board, so
/// text that the reader of boards accepts is no error here.
///
/// # Errors
/// As [`read`].
pub fn read_bytes(bytes: &[u8]) -> Result<Option<Vec<Puzzle>>, PuzzleError> {
    // A board's file may be huge, and is not to be decoded twice.
    let opening = decode(&bytes[..bytes.len().min(OPENING)]).0;
    let opening = normalize(&opening);
    match is_json(&opening) || blocks(&opening).iter().any(|block| block.width().is_some()) {
        true => read(&decode(bytes).0).or_else(|error| match Reader::new().read_bytes(bytes) {
            Ok(boards) if boards.entries().len() > 0 => Ok(None),
            _ => Err(error),
        }),
        false => Ok(None),
    }
}

fn is_json(opening: &str) -> bool {
    opening.contains("\"regions\"")
}

/// Rows that stand together, without what parts their squares.
struct Block {
    line: usize,
    rows: Vec<String>,
}

impl Block {
    /// The length of most rows, if this looks like a grid of letters.
    fn width(&self) -> Option<usize> {
        let is_letters = |row: &&String| row.bytes().all(|mark| mark.is_ascii_alphabetic());
        let lengths: Vec<usize> = self.rows.iter().filter(is_letters).map(String::len).collect();
        let rows_of = |width: usize| lengths.iter().filter(|&&length| length == width).count();
        let width = lengths.iter().copied().max_by_key(|&width| rows_of(width))?;
        // A board's own marks make no puzzle, however they are laid out or titled.
        let is_marks = |row: &String| row.bytes().all(|mark| b"QqXxOo".contains(&mark));
        let is_board = self.rows.iter().any(is_marks)
            && self.rows.iter().all(|row| is_marks(row) || is_word(row));
        let rows = self.rows.len();
        // Two words of one length, such as `row,col`, make no grid.
        let is_most = rows_of(width) >= width.clamp(2, 3) && 2 * rows_of(width) >= rows;
        (is_most && 2 * rows >= width && !is_board).then_some(width)
    }

    /// Drops what stands above the rows and is no row: a word such as "Monday", or the files' names.
    fn without_heading(mut self) -> Block {
        let Some(width) = self.width().filter(|&width| self.rows.len() == width + 1) else {
            return self;
        };
        let files: String = (0..width).map(Square::file_name).collect();
        let is_files = |row: &String| row.eq_ignore_ascii_case(&files);
        if self.rows.last().is_some_and(is_files) {
            self.rows.pop();
        } else if is_files(&self.rows[0]) || is_word(&self.rows[0]) {
            self.rows.remove(0);
            self.line += 1;
        }
        self
    }
}

fn is_word(row: &str) -> bool {
    row.starts_with(|mark: char| mark.is_ascii_uppercase())
        && row.len() > 1
        && row.bytes().skip(1).all(|mark| mark.is_ascii_lowercase())
}

/// Whether a line's words differ in length more than a grid's rows do, one ragged row included.
fn is_sentence(line: &str) -> bool {
    let words = line.split([' ', ',', ';']).map(|word| word.matches(char::is_alphabetic).count());
    let lengths: Vec<usize> = words.filter(|&length| length > 0).collect();
    let others = |width: &usize| lengths.iter().filter(|&length| length != width).count();
    lengths.iter().take(3).all(|width| others(width) > 1)
}

fn blocks(text: &str) -> Vec<Block> {
    let is_one_line = !text.trim().contains('\n');
    let lines: Vec<&str> = match text.trim() {
        line if is_one_line && line.contains("],") => line.split("],").collect(),
        line if is_one_line && line.contains('/') => line.split('/').collect(),
        line if is_one_line && !is_sentence(line) => line.split([' ', ',', ';']).collect(),
        _ => text.lines().collect(),
    };
    let (mut blocks, mut is_open) = (Vec::<Block>::new(), false);
    for (line, text) in (1..).zip(lines) {
        match (row(text), blocks.last_mut()) {
            (Line::Rule, _) => {}
            (Line::Blank, _) if is_one_line => {}
            // Some programs double every line end, so a blank line ends only a grid that is whole.
            (Line::Blank, Some(block)) => {
                let (rows, last) = (block.rows.len(), block.rows.last().map_or(0, String::len));
                is_open &= rows < last && (rows > 1 || !is_word(&block.rows[0]));
            }
            (Line::Blank | Line::Title, _) => is_open = false,
            (Line::Row(row), Some(block)) if is_open => block.rows.push(row),
            (Line::Row(row), _) => {
                blocks.push(Block { line: if is_one_line { 1 } else { line }, rows: vec![row] });
                is_open = true;
            }
        }
    }
    blocks.retain(|block| !matches!(&block.rows[..], [only] if is_word(only)));
    blocks.into_iter().map(Block::without_heading).collect()
}

enum Line {
    Blank,
    /// A table's border, a code fence, or a bracket by itself.
    Rule,
    Title,
    Row(String),
}

fn row(line: &str) -> Line {
    let is_gap = |mark: char| " \t,;|│\"'[]".contains(mark);
    let mut squares: Vec<&str> = line.split(is_gap).filter(|part| !part.is_empty()).collect();
    let is_single = |part: &&str| part.chars().count() == 1;
    // A drawing has its ranks down one side.
    if squares.len() > 2 && squares[0].parse::<u8>().is_ok() && squares[1..].iter().all(is_single) {
        squares.remove(0);
    }
    let row = squares.concat();
    let letters = row.bytes().filter(u8::is_ascii_alphabetic).count();
    let is_remark = row.starts_with(['#', '/', '`']) || row.ends_with(':') || row.contains('=');
    let has_words =
        squares.len() > 1 && 2 * squares.iter().copied().filter(is_single).count() <= squares.len();
    match () {
        _ if row.is_empty() && !line.contains(['[', ']']) => Line::Blank,
        _ if !row.contains(char::is_alphanumeric) && !row.contains('.') => Line::Rule,
        _ if is_remark || has_words || 2 * letters <= row.chars().count() => Line::Title,
        _ => Line::Row(row),
    }
}
