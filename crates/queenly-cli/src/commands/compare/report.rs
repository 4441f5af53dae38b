//! The comparison as a table with bars, as separated values, and as JSON.

use std::io::Write;

use serde_json::{Value, json};

use super::row::{Outcome, Row};
use crate::progress::{duration, percent};
use crate::table::{Align, Table, grouped};

/// The room that a bar gives to each power of ten, at most.
const WIDEST_DECADE: usize = 5;

impl Outcome {
    fn name(self) -> &'static str {
        match self {
            Outcome::Complete => "complete",
            Outcome::CutShort => "cut-short",
            Outcome::Stuck => "stuck",
        }
    }
}

/// The names and values of a row's fields. Counts of work are strings, as everywhere in our JSON.
fn fields(row: &Row, with_runs: bool) -> Vec<(&'static str, Value)> {
    let mut fields = vec![
        ("n", json!(row.n)),
        ("method", json!(row.method.name())),
        ("solutions", json!(row.solutions.to_string())),
        ("tries", json!(row.tries().to_string())),
        ("placements", json!(row.placements().to_string())),
        ("seconds", json!(row.seconds())),
        ("complete", json!(row.outcome == Outcome::Complete)),
        ("outcome", json!(row.outcome.name())),
    ];
    if with_runs {
        fields.extend([
            ("runs", json!(row.runs)),
            ("solved", json!(row.solved)),
            ("share", json!(row.share())),
        ]);
    }
    fields
}

pub fn json(rows: &[Row], with_runs: bool) -> String {
    let object = |row: &Row| Value::from_iter(fields(row, with_runs)).to_string();
    format!("[\n  {}\n]\n", rows.iter().map(object).collect::<Vec<String>>().join(",\n  "))
}

/// A header and a line for each row, of which there is one at least. No value can hold a separator
/// or a quote.
pub fn separated(rows: &[Row], with_runs: bool, separator: &str) -> String {
    let plain = |(_, value): (&str, Value)| match (&value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        (_, Some(number)) if value.is_f64() => format!("{number:.6}"),
        _ => value.to_string(),
    };
    let names = fields(&rows[0], with_runs).into_iter().map(|(name, _)| name.to_owned()).collect();
    let values = rows.iter().map(|row| fields(row, with_runs).into_iter().map(plain).collect());
    [names]
        .into_iter()
        .chain(values)
        .map(|cells: Vec<String>| cells.join(separator) + "\n")
        .collect()
}

/// The table for a terminal, with a bar for the tries where there is room.
pub fn drawn(rows: &[Row], with_sizes: bool, with_runs: bool) -> anyhow::Result<String> {
    let skipped = usize::from(!with_sizes);
    let mut lines: Vec<Vec<String>> =
        rows.iter().map(|row| cells(row, with_runs)[skipped..].into()).collect();
    let align = |title: &str| if title == "method" { Align::Left } else { Align::Right };
    let titles = [
        "N",
        "method",
        if with_runs { "solved" } else { "solutions" },
        "tries",
        "placements",
        "time",
    ];
    let mut table = Table::new(titles[skipped..].iter().map(|&title| (title, align(title), 0)));
    lines.iter().for_each(|line| table.fit(line));

    let most = rows.iter().map(Row::tries).max().unwrap_or(0);
    let decades = most.max(1).ilog10() as usize + 1;
    let width = terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
    let decade = (width.saturating_sub(table.width() + 3) / decades).min(WIDEST_DECADE);
    if decade > 0 {
        table.add_column(&ruler(decades, decade), Align::Left, 0);
        for (line, row) in lines.iter_mut().zip(rows) {
            line.push(bar(row.tries(), decade));
        }
    }

    let mut out = Vec::new();
    table.write_header(&mut out)?;
    for (at, line) in lines.iter().enumerate() {
        // A blank line parts the sizes, unless each has one row.
        if at > 1 && rows[at].n != rows[at - 1].n && rows[0].n == rows[1].n {
            writeln!(out)?;
        }
        table.write_row(&mut out, line)?;
    }
    Ok(String::from_utf8(out)?)
}

fn cells(row: &Row, with_runs: bool) -> [String; 6] {
    let cut = row.outcome == Outcome::CutShort;
    let count = |count: u64| format!("{}{}", if cut { "≥ " } else { "" }, grouped(count));
    [
        row.n.to_string(),
        row.method.to_string(),
        match row.outcome {
            _ if with_runs => format!(
                "{} of {} ({})",
                grouped(row.solved),
                grouped(row.runs),
                percent(row.share())
            ),
            Outcome::Stuck => "stuck".to_owned(),
            _ => count(row.solutions),
        },
        count(row.tries()),
        count(row.placements()),
        if cut { "cut short".to_owned() } else { duration(row.seconds()) },
    ]
}

/// The scale of the bars: a mark at every tenfold where there is room, else at every thousandfold.
fn ruler(decades: usize, decade: usize) -> String {
    let stride = if decade == WIDEST_DECADE { 1 } else { 3 };
    let mark = |power: usize| {
        let prefix = ["", "k", "M", "G", "T", "P", "E"][power / 3];
        format!("{:1$}", format!("1{}{prefix}", "0".repeat(power % 3)), stride * decade)
    };
    let ruler: String = (0..decades).step_by(stride).map(mark).collect();
    ruler.trim_end().to_owned()
}

/// A bar that is `decade` cells longer for each factor of ten.
fn bar(count: u64, decade: usize) -> String {
    if count == 0 {
        return String::new();
    }
    let eighths = 1 + ((count as f64).log10() * (8 * decade) as f64) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_end_under_their_mark_on_the_ruler() {
        assert_eq!(ruler(7, 2), "1     1k    1M");
        assert_eq!(ruler(5, 5), "1    10   100  1k   10k");
        assert_eq!([0, 1, 1_000].map(|count| bar(count, 2)), ["", "▏", "██████▏"]);
    }
}
