//! A finished count, printed as digits, as a line or a row of a range, or as JSON.

use std::io::{self, IsTerminal};

use anyhow::Result;
use queenly::Board;
use queenly::count::ledger::Run;
use queenly::count::{Count, Kernel, Method};

use super::{Args, device, shared};
use crate::output;
use crate::output::json::{self, Counted};
use crate::progress::{duration, say};
use crate::table::{Align, Table, grouped};

pub struct Answer {
    pub count: u128,
    pub method: &'static str,
    /// Only the lattice join has one.
    pub kernel: Option<Kernel>,
    pub threads: usize,
    /// The names of the GPUs that counted.
    pub gpus: Vec<String>,
}

impl From<Count> for Answer {
    fn from(Count { count, method, kernel, threads, .. }: Count) -> Answer {
        let kernel = (method == Method::Lattice).then_some(kernel);
        Answer { count, method: method.name(), kernel, threads, gpus: Vec::new() }
    }
}

impl Answer {
    fn kernel_name(&self) -> &'static str {
        if self.gpus.is_empty() { self.kernel.unwrap_or(Kernel::Portable).name() } else { Run::GPU }
    }

    fn means(&self) -> String {
        if !self.gpus.is_empty() {
            return format!("{}, {}", self.method, device::names(&self.gpus));
        }
        let kernel = self.kernel.map(|kernel| format!(", {kernel}")).unwrap_or_default();
        format!("{}{kernel}, {}", self.method, threads(self.threads))
    }
}

pub fn threads(threads: usize) -> String {
    format!("{threads} thread{}", if threads == 1 { "" } else { "s" })
}

enum Style {
    Digits,
    Json,
    Lines,
    Table(Table),
}

pub struct Report {
    style: Style,
    unique: bool,
}

impl Report {
    /// Prints the table's titles, where there is a table.
    pub fn begin(args: &Args, largest: usize) -> Result<Report> {
        let style = match (args.json, args.board.is_range()) {
            (true, _) => Style::Json,
            (false, false) => Style::Digits,
            (false, true) if !io::stdout().is_terminal() => Style::Lines,
            (false, true) => {
                // Room for Q(N) with its commas: a digit for each N, less a few.
                let width = largest.min(queenly::count::MAX_SIZE).saturating_sub(8) * 4 / 3;
                let table = Table::new([
                    ("N", Align::Right, largest.to_string().len()),
                    (if args.unique { "Unique" } else { "Solutions" }, Align::Right, width),
                    ("Time", Align::Right, 11),
                    ("Method", Align::Left, 0),
                ]);
                table.write_header(&mut anstream::stdout())?;
                Style::Table(table)
            }
        };
        Ok(Report { style, unique: args.unique })
    }

    pub fn print(&self, board: &Board, answer: &Answer, seconds: f64) -> Result<()> {
        let (n, count) = (board.size(), answer.count);
        match &self.style {
            Style::Digits => output::print(format_args!("{count}\n"))?,
            Style::Lines => output::print(format_args!("{n}\t{count}\n"))?,
            Style::Table(table) => {
                let cells = [n.to_string(), grouped(count), duration(seconds), answer.means()];
                table.write_row(&mut io::stdout(), &cells)?;
            }
            Style::Json => json::print(&Counted {
                n,
                count: count.to_string(),
                unique: self.unique,
                method: answer.method,
                kernel: answer.kernel_name(),
                threads: answer.threads,
                device: device::kind(&answer.gpus),
                gpus: &answer.gpus,
                seconds,
            })?,
        }
        // A row of a table says by itself that an empty board has no solution.
        if count == 0 && !(matches!(self.style, Style::Table(_)) && board.is_empty()) {
            shared::note_no_solution(board);
        }
        if let Style::Digits = self.style {
            let solutions = shared::solutions(count, self.unique);
            say(format_args!("{solutions} in {} ({})", duration(seconds), answer.means()));
        }
        Ok(())
    }
}
