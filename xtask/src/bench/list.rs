//! `list`, against the count that walks half of the same tree.

use std::io::{BufRead, BufReader};

use anyhow::{Result, ensure};

use super::{Queenly, print_timings, published_total, run_counting};
use crate::measure::{self, Run};

/// Time `list` into a file against the bitboard count, and a short listing's memory against it
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 14)]
    size: usize,
    #[arg(long, default_value_t = 7)]
    rounds: usize,
}

pub fn run(queenly: &Queenly, args: &Args) -> Result<()> {
    let n = args.size;
    let total = published_total(n)?.parse()?;
    let names = [
        format!("count {n} --method bitboard --threads 1"),
        format!("list {n}"),
        format!("list {n} --limit {}", total / 100),
    ];
    let list = |arguments: &str, expected: usize| -> Result<Run> {
        let run = measure::run(&mut queenly.command(arguments))?.succeeded()?;
        let lines = BufReader::new(run.stdout_file()?).lines().map_while(Result::ok).count();
        ensure!(lines == expected, "{arguments} wrote {lines} lines, not {expected}");
        Ok(run)
    };
    let timings = measure::interleave(names.len(), args.rounds, |index| match index {
        0 => run_counting(&mut queenly.command(&names[0]), n),
        1 => list(&names[1], total),
        _ => list(&names[2], total / 100),
    })?;
    print_timings(&format!("N = {n}"), &names, &timings)
}
