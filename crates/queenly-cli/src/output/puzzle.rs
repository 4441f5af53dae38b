//! A puzzle drawn for a terminal. A region shows by its letter, with or without colour.

use std::fmt::Write;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use queenly::Square;
use queenly::puzzle::Puzzle;

use super::Drawing;

const GROUNDS: [u8; 13] = [183, 216, 117, 151, 253, 210, 229, 181, 122, 218, 147, 186, 109];
const INK: Ansi256Color = Ansi256Color(16);

/// The puzzle with its coordinates, each line ended. None if stdout is no terminal, or too narrow.
pub fn drawn(puzzle: &Puzzle) -> Option<String> {
    let (size, clues) = (puzzle.size(), puzzle.clues());
    let drawing = Drawing::for_stdout(size)?;
    let Some(regions) = puzzle.regions() else { return Some(drawing.draw(clues, |_| true)) };
    let has_colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
    let (mut text, faint) = (String::new(), Style::new().dimmed());
    for row in 0..size {
        let _ = write!(text, "{faint}{:>2}{faint:#} ", size - row);
        for square in (0..size).map(|column| Square::new(row, column)) {
            let region = regions.at(square)?;
            let (letter, style) =
                (regions.letter(region)?, INK.on(Ansi256Color(GROUNDS[region % GROUNDS.len()])));
            let marks = match (clues.has_queen(square), clues.is_blocked(square)) {
                (true, _) if has_colour => " ♛ ".to_owned(),
                (true, _) => format!(" {letter}♛"),
                (_, true) => format!(" {letter}×"),
                _ => format!(" {letter} "),
            };
            let _ = write!(text, "{style}{marks}{style:#}");
        }
        text.push('\n');
    }
    let files: Vec<String> = (0..size).map(Square::file_name).collect();
    let _ = writeln!(text, "    {faint}{}{faint:#}", files.join("  "));
    Some(text)
}
