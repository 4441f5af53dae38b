//! Stderr as a terminal with a right margin, for the progress bar.
//!
//! The terminal echoes Ctrl-C wherever the cursor is. At the end of a full line that would wrap, and
//! the cursor would leave the line that has to be cleared.

use std::io::{self, Write};

use indicatif::TermLike;
use terminal_size::{Width, terminal_size_of};

/// Room for "^C" twice, and the cursor.
const MARGIN: u16 = 5;

#[derive(Debug)]
pub struct WithMargin;

impl WithMargin {
    fn move_cursor(&self, places: usize, direction: char) -> io::Result<()> {
        if places == 0 { Ok(()) } else { self.write_str(&format!("\x1b[{places}{direction}")) }
    }
}

impl TermLike for WithMargin {
    fn width(&self) -> u16 {
        let width = terminal_size_of(io::stderr()).map_or(80, |(Width(width), _)| width);
        width.saturating_sub(MARGIN).max(1)
    }

    fn move_cursor_up(&self, lines: usize) -> io::Result<()> {
        self.move_cursor(lines, 'A')
    }

    fn move_cursor_down(&self, lines: usize) -> io::Result<()> {
        self.move_cursor(lines, 'B')
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        self.move_cursor(columns, 'C')
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        self.move_cursor(columns, 'D')
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        self.write_str(&format!("{line}\n"))
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        anstream::AutoStream::always(io::stderr()).write_all(text.as_bytes())
    }

    fn clear_line(&self) -> io::Result<()> {
        self.write_str("\r\x1b[2K")
    }

    fn flush(&self) -> io::Result<()> {
        io::stderr().flush()
    }
}
