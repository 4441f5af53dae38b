//! A board drawn for a terminal.
//!
//! Every square has a mark, even where its colour hides it, so a drawing that is copied from the
//! screen can be read back.

use std::fmt::Write;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use queenly::{Board, Square};

const LIGHT: Ansi256Color = Ansi256Color(223);
const DARK: Ansi256Color = Ansi256Color(180);
const QUEEN: Ansi256Color = Ansi256Color(16);
const MARKED_QUEEN: Ansi256Color = Ansi256Color(124);
const BLOCKED: Ansi256Color = Ansi256Color(240);

/// How boards of one size are drawn on this terminal.
#[derive(Clone, Copy, Debug)]
pub struct Drawing {
    /// The width of a square: 3 characters, or 2 where room is short.
    cell: usize,
    colour: bool,
}

impl Drawing {
    /// None if stdout is no terminal, or too narrow for this size.
    pub fn for_stdout(size: usize) -> Option<Drawing> {
        let room = super::terminal_width()?.checked_sub(size.to_string().len() + 4)?;
        // Past z a file's name takes two characters, and needs a third to stand apart.
        let cell =
            [3, 2].into_iter().find(|cell| cell * size <= room && (*cell > 2 || size <= 26))?;
        let colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        Some(Drawing { cell, colour })
    }

    /// The board with its coordinates, each line ended. Queens that are `marked` stand out in red.
    pub fn draw(self, board: &Board, marked: impl Fn(Square) -> bool) -> String {
        let (size, cell) = (board.size(), self.cell);
        let margin = size.to_string().len();
        let (left, right) = match (self.colour, cell) {
            (true, _) => ("", ""),
            (false, 2) => ("│ ", "│"),
            (false, _) => ("│", "│"),
        };
        let faint = if self.colour { Style::new().dimmed() } else { Style::new() };
        let rule = |left, right| match self.colour {
            true => String::new(),
            false => {
                format!("{:margin$} {left}{}{right}\n", "", "─".repeat(cell * size + 3 - cell))
            }
        };

        let mut text = rule('┌', '┐');
        for row in 0..size {
            let _ = write!(text, "{faint}{:>margin$}{faint:#} {left}", size - row);
            for square in (0..size).map(|column| Square::new(row, column)) {
                // As on a chessboard, a1 is dark.
                let ground = if (size - row + square.column) % 2 == 1 { DARK } else { LIGHT };
                let (mark, ink) = match board.has_queen(square) {
                    true => ('♛', if marked(square) { MARKED_QUEEN } else { QUEEN }),
                    false if board.is_blocked(square) => ('×', BLOCKED),
                    false => ('·', ground),
                };
                let style = if self.colour { ink.on(ground) } else { Style::new() };
                let _ = write!(text, "{style}{mark:^cell$}{style:#}");
            }
            let _ = writeln!(text, "{right}");
        }
        text += &rule('└', '┘');
        let files: String =
            (0..size).map(|column| format!("{:^cell$}", Square::file_name(column))).collect();
        let indent = margin + 1 + left.chars().count();
        let _ = writeln!(text, "{:indent$}{faint}{}{faint:#}", "", files.trim_end());
        text
    }
}
