//! Tables for a terminal.

use std::io::{self, Write};

use anstyle::Style;
pub use queenly::explain::search::grouped;
use unicode_width::UnicodeWidthStr;

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// A table whose rows can be written all at once, or each as soon as it is known.
pub struct Table {
    titles: Vec<String>,
    aligns: Vec<Align>,
    widths: Vec<usize>,
}

impl Table {
    /// A table with these columns: a title, an alignment and a least width for each.
    pub fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Align, usize)>) -> Table {
        let mut table = Table { titles: Vec::new(), aligns: Vec::new(), widths: Vec::new() };
        for (title, align, width) in columns {
            table.add_column(title, align, width);
        }
        table
    }

    pub fn add_column(&mut self, title: &str, align: Align, least_width: usize) {
        self.titles.push(title.to_owned());
        self.aligns.push(align);
        self.widths.push(least_width.max(title.width()));
    }

    /// The width of the columns, with the gaps between them.
    pub fn width(&self) -> usize {
        self.widths.iter().map(|width| width + 2).sum::<usize>().saturating_sub(2)
    }

    /// Widens the columns so that this row fits.
    pub fn fit(&mut self, cells: &[impl AsRef<str>]) {
        for (width, cell) in self.widths.iter_mut().zip(cells) {
            *width = cell.as_ref().width().max(*width);
        }
    }

    /// Writes the titles in bold. An `anstream` writer drops the style where it is not wanted.
    pub fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        let bold = Style::new().bold();
        writeln!(out, "{bold}{}{bold:#}", self.line(&self.titles))
    }

    pub fn write_row(&self, out: &mut impl Write, cells: &[impl AsRef<str>]) -> io::Result<()> {
        writeln!(out, "{}", self.line(cells))
    }

    fn line(&self, cells: &[impl AsRef<str>]) -> String {
        let mut line = String::new();
        for ((cell, width), align) in cells.iter().zip(&self.widths).zip(&self.aligns) {
            let cell = cell.as_ref();
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            line.extend(match align {
                Align::Left => [cell, &padding, "  "],
                Align::Right => [&padding, cell, "  "],
            });
        }
        line.trim_end().to_owned()
    }
}

/// Rising numbers as runs: `1-3`, `7`.
pub fn spans(numbers: &[usize]) -> Vec<String> {
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(span).collect()
}
