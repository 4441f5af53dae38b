//! The panels of a local search: its conflicts over time, and a child's parents.

use queenly::explain::search::{Family, Relative};
use queenly::timeline::Sample;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub const PLOT_ROWS: usize = 3;

/// A bar for each sample, or for evenly spaced ones, beside a scale from 0 to the highest.
pub fn plot(history: &[Sample], width: usize) -> Vec<Line<'static>> {
    let most = history.iter().map(|sample| sample.conflicts).max().unwrap_or(0).max(1);
    let margin = most.to_string().len();
    let bars = width.saturating_sub(margin + 1).min(history.len());
    let eighths = |bar: usize| {
        let sample = history[bar * (history.len() - 1) / (bars - 1).max(1)];
        (sample.conflicts * 8 * PLOT_ROWS as u64).div_ceil(most) as usize
    };
    let line = |row: usize| {
        let block = |bar| {
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
                [eighths(bar).saturating_sub(8 * row).min(8)]
        };
        let scale = match row {
            0 => "0".to_owned(),
            _ if row + 1 == PLOT_ROWS => most.to_string(),
            _ => String::new(),
        };
        format!("{scale:>margin$}│").dim() + Span::raw(String::from_iter((0..bars).map(block)))
    };
    (0..PLOT_ROWS).rev().map(line).collect()
}

/// Each board's genes, with `|` at the cut and `*` before the mutation, and its attacking pairs.
pub fn family(family: &Family) -> Vec<Line<'static>> {
    let genes = family.boards.iter().flat_map(|board| &board.genes);
    let widest = genes.map(String::len).max().unwrap_or(1);
    let line = |(row, board): (usize, &Relative)| {
        let mut line =
            Line::from(format!("{}{}", board.name, " ".repeat(8 - board.name.width())).dim());
        for (index, gene) in board.genes.iter().enumerate() {
            let is_mutant = row == 2 && family.mutation == Some(index);
            let text = format!("{}{gene:>widest$}", if is_mutant { '*' } else { ' ' });
            line.push_span(if index == family.cut { " |" } else { "" });
            line.push_span(match row == 2 || (row == 0) == (index < family.cut) {
                true => text.bold(),
                false => text.dim(),
            });
        }
        line + Span::raw(format!("  ({})", board.conflicts))
    };
    family.boards.iter().enumerate().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plot_falls_with_the_conflicts() {
        let history = [(0, 12), (1, 6), (2, 1)].map(|(step, conflicts)| Sample { step, conflicts });
        let lines: Vec<String> = plot(&history, 20).iter().map(Line::to_string).collect();
        assert_eq!(lines, ["12│█  ", "  │█▄ ", " 0│██▂"]);
    }
}
