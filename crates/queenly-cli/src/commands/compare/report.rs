//! The comparison as a table with bars, as separated values, and as JSON.

use std::io::Write;

use serde_json::{Value, json};

use super::{Outcome, Row};
use crate::progress::duration;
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

const FIELDS: [&str; 8] =
    ["n", "method", "solutions", "tries", "placements", "seconds", "complete", "outcome"];

/// The values of [`FIELDS`]. Counts are strings, as everywhere in our JSON.
fn values(row: &Row) -> [Value; 8] {
    [
        json!(row.n),
        json!(row.method.name()),
        json!(row.counters.solutions.to_string()),
        json!(row.counters.tries.to_string()),
        json!(row.counters.placements.to_string()),
        json!(row.time.as_nanos() as f64 / 1e9),
        json!(row.outcome == Outcome::Complete),
        json!(row.outcome.name()),
    ]
}

pub fn json(rows: &[Row]) -> String {
    let object = |row: &Row| Value::from_iter(FIELDS.into_iter().zip(values(row))).to_string();
    format!("[\n  {}\n]\n", rows.iter().map(object).collect::<Vec<String>>().join(",\n  "))
}

/// A header and a line for each row. No value can hold a separator or a quote.
pub fn separated(rows: &[Row], separator: &str) -> String {
    let plain = |value: Value| match (&value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        (_, Some(seconds)) if value.is_f64() => format!("{seconds:.6}"),
        _ => value.to_string(),
    };
    let lines = rows.iter().map(|row| values(row).map(plain).join(separator) + "\n");
    FIELDS.join(separator) + "\n" + &lines.collect::<String>()
}

/// The table for a terminal, with a bar for the tries where there is room.
pub fn drawn(rows: &[Row], with_sizes: bool) -> anyhow::Result<String> {
    let skipped = usize::from(!with_sizes);
    let mut lines: Vec<Vec<String>> = rows.iter().map(|row| cells(row)[skipped..].into()).collect();
    let align = |title: &str| if title == "method" { Align::Left } else { Align::Right };
    let titles = ["N", "method", "solutions", "tries", "placements", "time"];
    let mut table = Table::new(titles[skipped..].iter().map(|&title| (title, align(title), 0)));
    lines.iter().for_each(|line| table.fit(line));

    let most = rows.iter().map(|row| row.counters.tries).max().unwrap_or(0);
    let decades = most.max(1).ilog10() as usize + 1;
    let width = terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
    let decade = (width.saturating_sub(table.width() + 3) / decades).min(WIDEST_DECADE);
    if decade > 0 {
        table.add_column(&ruler(decades, decade), Align::Left, 0);
        for (line, row) in lines.iter_mut().zip(rows) {
            line.push(bar(row.counters.tries, decade));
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

fn cells(row: &Row) -> [String; 6] {
    let cut = row.outcome == Outcome::CutShort;
    let count = |count: u64| format!("{}{}", if cut { "≥ " } else { "" }, grouped(count));
    [
        row.n.to_string(),
        row.method.to_string(),
        match row.outcome {
            Outcome::Stuck => "stuck".to_owned(),
            _ => count(row.counters.solutions),
        },
        count(row.counters.tries),
        count(row.counters.placements),
        if cut { "cut short".to_owned() } else { duration(row.time.as_secs_f64()) },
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
