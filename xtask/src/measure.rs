//! Timing whole processes, side by side.
//!
//! Machines are shared and their speed drifts, so contenders take turns, and only ratios between
//! figures of one run mean anything.

use std::ffi::OsStr;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// The root of the workspace.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Builds the binary as users would, and gives its path. `QUEENLY` names one to use instead.
pub fn release_binary() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("QUEENLY") {
        return Ok(path.into());
    }
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--quiet", "--message-format=json-render-diagnostics"])
        .current_dir(root())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(built.status.success(), "the release build failed");
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    let mut executables = messages
        .flatten()
        .filter_map(|message: serde_json::Value| message["executable"].as_str().map(PathBuf::from));
    executables.next().context("cargo built no binary")
}

/// A command from a program and its arguments.
pub fn command(
    program: impl AsRef<OsStr>,
    arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

/// Runs a command, whose output is ours, and fails if it does.
pub fn succeed(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_owned();
    let status = command.status().with_context(|| format!("cannot run {program:?}"))?;
    ensure!(status.success(), "{program:?} failed");
    Ok(())
}

/// One run of a process.
pub struct Run {
    pub status: ExitStatus,
    /// On the wall clock, from its start to its end.
    pub seconds: f64,
    /// On the CPU, for all its threads.
    pub cpu_seconds: f64,
    /// Its largest resident size. On Linux that is never below this program's own at the time.
    pub peak_bytes: u64,
    stdout: std::fs::File,
    pub stderr: String,
}

impl Run {
    /// What it printed. It waits in a file, so that its size is not charged to later runs.
    pub fn stdout(&self) -> Result<String> {
        read_back(&self.stdout)
    }

    /// What it printed, for reading a little at a time.
    pub fn stdout_file(&self) -> Result<&std::fs::File> {
        (&self.stdout).rewind()?;
        Ok(&self.stdout)
    }

    /// This run, or an error if it failed.
    pub fn succeeded(self) -> Result<Run> {
        ensure!(self.status.success(), "{}: {}", self.status, self.stderr.trim_end());
        Ok(self)
    }
}

fn read_back(mut file: &std::fs::File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Runs a command to its end, whatever its exit code.
pub fn run(command: &mut Command) -> Result<Run> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let began = Instant::now();
    let used = command.spawn().with_context(|| format!("cannot run {command:?}"))?.wait4()?;
    Ok(Run {
        seconds: began.elapsed().as_secs_f64(),
        cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        status: used.status,
        peak_bytes: used.rusage.maxrss,
        stdout,
        stderr: read_back(&stderr)?,
    })
}

/// The figures of one contender over all rounds.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub median: f64,
    pub fastest: f64,
    pub slowest: f64,
    pub peak_bytes: u64,
}

impl Timing {
    pub fn peak_mib(&self) -> f64 {
        self.peak_bytes as f64 / f64::from(1 << 20)
    }
}

/// Calls `run_one` with each contender's number in each round, and gives a timing for each. Every
/// round starts with another contender. `run_one` should check the answer, and fail if it is wrong.
pub fn interleave(
    contenders: usize,
    rounds: usize,
    mut run_one: impl FnMut(usize) -> Result<Run>,
) -> Result<Vec<Timing>> {
    ensure!(rounds > 0, "at least one round is needed");
    let mut figures = vec![(Vec::new(), 0); contenders];
    for round in 0..rounds {
        for turn in 0..contenders {
            let contender = (round + turn) % contenders;
            let run = run_one(contender)?;
            let (seconds, peak_bytes) = &mut figures[contender];
            seconds.push(run.seconds);
            *peak_bytes = run.peak_bytes.max(*peak_bytes);
        }
    }
    let timings = figures.into_iter().map(|(mut seconds, peak_bytes)| {
        seconds.sort_by(f64::total_cmp);
        let median = (seconds[(rounds - 1) / 2] + seconds[rounds / 2]) / 2.0;
        Timing { median, fastest: seconds[0], slowest: seconds[rounds - 1], peak_bytes }
    });
    Ok(timings.collect())
}
