//! `cargo xtask bench-solve`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::measure::{self, Timing};

const MOST_BYTES_A_QUEEN: f64 = 64.0;
/// The most that ten times the size may cost.
const MOST_GROWTH: f64 = 20.0;

/// Time `solve` and `check` on a huge board, beside `seq` writing as many numbers to a file
#[derive(clap::Args)]
pub struct Args {
    /// The board's size. Each job also runs at a tenth of it
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    size: usize,
    /// How many times each job runs
    #[arg(long, value_name = "K", default_value_t = 5)]
    rounds: usize,
}

#[derive(Clone, Copy)]
struct Job {
    checks: bool,
    seeded: bool,
    /// How many times as long as `seq` it may take.
    target: f64,
}

const JOBS: [Job; 4] = [
    Job { checks: false, seeded: false, target: 3.0 },
    Job { checks: false, seeded: true, target: 30.0 },
    Job { checks: true, seeded: false, target: 10.0 },
    Job { checks: true, seeded: true, target: 10.0 },
];

impl Job {
    fn name(self) -> String {
        let solve = format!("`solve N{}`", if self.seeded { " --seed 1" } else { "" });
        if self.checks { format!("`check` of {solve}") } else { solve }
    }

    /// The job's command. A `check` first has its file written, in `folder`.
    fn prepare(self, queenly: &Path, size: usize, folder: &Path) -> Result<Command> {
        let mut solve = measure::command(queenly, ["solve", &size.to_string()]);
        if self.seeded {
            solve.args(["--seed", "1"]);
        }
        if !self.checks {
            return Ok(solve);
        }
        let path = folder.join(format!("{size}-{}.txt", self.seeded));
        let solved = measure::run(&mut solve)?.succeeded()?;
        io::copy(&mut solved.stdout_file()?, &mut File::create(&path)?)?;
        Ok(measure::command(queenly, [Path::new("check"), &path]))
    }
}

pub fn run(Args { size, rounds }: Args) -> Result<()> {
    ensure!(size >= 40, "--size must be at least 40, so that a tenth of it has a solution");
    let queenly = measure::release_binary()?;
    let folder = tempfile::tempdir()?;
    let mut commands = vec![measure::command("seq", [size.to_string()])];
    for job in JOBS {
        for size in [size, size / 10] {
            commands.push(job.prepare(&queenly, size, folder.path())?);
        }
    }
    // `check` succeeds only on a full solution, so its runs vouch for what `solve` writes.
    let timings = measure::interleave(commands.len(), rounds, |index| {
        measure::run(&mut commands[index])?.succeeded()
    })?;

    let (out, seq) = (&mut io::stdout(), timings[0]);
    writeln!(out, "N = {size}, median of {rounds} rounds. Targets are in brackets.\n")?;
    writeln!(out, "| Job | Seconds | Range | Times `seq` | Bytes a queen | Times N/10 |")?;
    writeln!(out, "|---|---|---|---|---|---|")?;
    writeln!(out, "| `seq N` | {} | | | |", seconds(seq))?;
    for (job, [full, tenth]) in JOBS.iter().zip(timings[1..].as_chunks().0) {
        let figures = [
            against(full.median / seq.median, job.target),
            against(full.peak_bytes as f64 / size as f64, MOST_BYTES_A_QUEEN),
            against(full.median / tenth.median, MOST_GROWTH),
        ];
        writeln!(out, "| {} | {} | {} |", job.name(), seconds(*full), figures.join(" | "))?;
    }
    Ok(())
}

fn seconds(timing: Timing) -> String {
    format!("{:.3} | {:.3} to {:.3}", timing.median, timing.fastest, timing.slowest)
}

fn against(figure: f64, most: f64) -> String {
    format!("{figure:.1} ({most}){}", if figure <= most { "" } else { " MISSED" })
}
