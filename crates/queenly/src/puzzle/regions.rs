//! A board that is divided into regions.
//!
//! Invariant: there are as many regions as rows, each has a square, and each has its own letter.

use std::fmt;

use super::error::PuzzleError;
use super::set::MAX_SIZE;
use crate::Square;

/// An N×N board divided into N regions, each with a letter. A region need not be connected.
///
/// ```
/// use queenly::{Square, puzzle::Regions};
///
/// let regions = Regions::from_letters(&["AABB", "ACBB", "CCDB", "CDDD"])?;
/// assert_eq!(regions.at(Square::new(1, 1)), Some(2));
/// assert_eq!(regions.letter(2), Some('C'));
/// # Ok::<(), queenly::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    /// The region of each square, as a page is read.
    pub(super) numbers: Vec<u8>,
    letters: Vec<char>,
}

impl Regions {
    /// The regions of a grid of numbers. They are numbered anew from 0, in the same order, and
    /// lettered from A.
    ///
    /// # Errors
    /// If the grid is not square, is past [`MAX_SIZE`], or has more or fewer regions than rows.
    pub fn new(rows: &[Vec<usize>]) -> Result<Regions, PuzzleError> {
        let (numbers, names) = numbered(rows)?;
        Ok(Regions { numbers, letters: ('A'..='Z').take(names.len()).collect() })
    }

    /// The regions of a grid of letters, numbered in the order of the alphabet. `a` is the same
    /// region as `A`, unless it takes both to make N regions.
    ///
    /// # Errors
    /// As [`Regions::new`], and for a mark that is no letter from A to Z.
    pub fn from_letters(rows: &[impl AsRef<str>]) -> Result<Regions, PuzzleError> {
        let mut rows: Vec<Vec<char>> =
            rows.iter().map(|row| row.as_ref().chars().collect()).collect();
        for (row, marks) in (1..).zip(&rows) {
            if let Some(&mark) = marks.iter().find(|mark| !mark.is_ascii_alphabetic()) {
                return Err(PuzzleError::NotALetter { row, mark });
            }
        }
        let as_written = numbered(&rows);
        rows.iter_mut().flatten().for_each(char::make_ascii_uppercase);
        let (numbers, letters) = numbered(&rows).or_else(|error| as_written.or(Err(error)))?;
        Ok(Regions { numbers, letters })
    }

    /// N: the number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.letters.len()
    }

    /// The number of a square's region. None off the board.
    pub fn at(&self, square: Square) -> Option<usize> {
        let (Square { row, column }, size) = (square, self.size());
        (row < size && column < size).then(|| self.numbers[row * size + column].into())
    }

    /// The letter of the region that has this number.
    pub fn letter(&self, region: usize) -> Option<char> {
        self.letters.get(region).copied()
    }

    /// The number of each square's region, a row at a time.
    pub fn rows(&self) -> Vec<Vec<usize>> {
        let row = |row: &[u8]| row.iter().copied().map(usize::from).collect();
        self.numbers.chunks(self.size()).map(row).collect()
    }
}

/// The rank of each square's name among the names, and those in order.
fn numbered<T: Copy + Ord + ToString>(rows: &[Vec<T>]) -> Result<(Vec<u8>, Vec<T>), PuzzleError> {
    let size = rows.len();
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(PuzzleError::Size { size });
    }
    let support =
        |&width: &usize| (rows.iter().filter(|row| row.len() == width).count(), width == size);
    let width = rows.iter().map(Vec::len).max_by_key(support).unwrap_or(size);
    if let Some((row, odd)) = (1..).zip(rows).find(|(_, row)| row.len() != width) {
        return Err(PuzzleError::Ragged { row, length: odd.len(), width });
    }
    if width != size {
        return Err(PuzzleError::NotSquare { rows: size, width });
    }
    let mut names = rows.concat();
    names.sort_unstable();
    names.dedup();
    if names.len() != size {
        let names = names.iter().map(T::to_string).collect();
        return Err(PuzzleError::RegionCount { size, names });
    }
    let rank = |name: &T| names.partition_point(|other| other < name) as u8;
    Ok((rows.iter().flatten().map(rank).collect(), names))
}

/// N lines of N letters.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: &[u8]| row.iter().map(|&region| self.letters[region as usize]).collect();
        let lines: Vec<String> = self.numbers.chunks(self.size()).map(line).collect();
        f.write_str(&lines.join("\n"))
    }
}
