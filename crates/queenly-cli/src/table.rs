//! Tables for a terminal, and the numbers and times that stand in them.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anstyle::Style;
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
            table.titles.push(title.to_owned());
            table.aligns.push(align);
            table.widths.push(width.max(title.width()));
        }
        table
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

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    queenly::explain::search::grouped(number)
}

/// A time to about three figures, in the unit that suits it.
pub fn duration(time: Duration) -> String {
    let (seconds, whole) = (time.as_secs_f64(), time.as_secs());
    let (value, unit) = match whole {
        0 if seconds < 0.9995e-3 => (seconds * 1e6, "µs"),
        0 if seconds < 0.9995 => (seconds * 1e3, "ms"),
        0..60 => (seconds, "s"),
        60..3600 => return format!("{} min {} s", whole / 60, whole % 60),
        3600..172_800 => return format!("{} h {} min", whole / 3600, whole / 60 % 60),
        _ => return format!("{} days", grouped(whole / 86_400)),
    };
    let decimals = usize::from(value < 9.995) + usize::from(value < 99.95);
    format!("{value:.decimals$} {unit}")
}
