//! The solvers, each a process that reads boards from a file and reports its own CPU time.

use std::ffi::OsString;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::measure;

/// What `peers.py` dies of at its time limit.
#[cfg(unix)]
const SIGPROF: i32 = 27;
/// A row that takes less than this is run several times, since one interrupt could double it.
const BRIEF_SECONDS: f64 = 0.1;
const BRIEF_ROUNDS: usize = 5;

pub struct Contender {
    pub name: &'static str,
    /// The program and its first arguments. The limit and the file of boards follow.
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy)]
pub struct Answer {
    /// `None` if it ran out of time.
    pub solvable: Option<bool>,
    pub seconds: f64,
}

impl Contender {
    /// An answer for each board. Every round is a new process, which has seen none of them before.
    pub fn answers(&self, boards: &[String], limit: f64) -> Result<Vec<Answer>> {
        let mut rounds = vec![self.round(boards, limit)?];
        if total_seconds(&rounds[0]) < BRIEF_SECONDS {
            for _ in 1..BRIEF_ROUNDS {
                rounds.push(self.round(boards, limit)?);
            }
        }
        let median = |board: usize| {
            let mut answers: Vec<Answer> = rounds.iter().map(|round| round[board]).collect();
            answers.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
            answers[answers.len() / 2]
        };
        Ok((0..boards.len()).map(median).collect())
    }

    fn round(&self, boards: &[String], limit: f64) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        while answers.len() < boards.len() {
            let mut file = tempfile::NamedTempFile::new()?;
            boards[answers.len()..].iter().try_for_each(|board| writeln!(file, "{board}"))?;
            let mut command = measure::command(&self.command[0], &self.command[1..]);
            let run = measure::run(command.arg(limit.to_string()).arg(file.path()))?;
            for line in run.stdout()?.lines() {
                let answer: Value = serde_json::from_str(line)?;
                let seconds = answer["seconds"].as_f64().context("an answer lacks its time")?;
                answers.push(Answer { solvable: answer["solvable"].as_bool(), seconds });
            }
            #[cfg(unix)]
            if std::os::unix::process::ExitStatusExt::signal(&run.status) == Some(SIGPROF) {
                answers.push(Answer { solvable: None, seconds: limit });
                continue;
            }
            run.succeeded().with_context(|| format!("{} failed", self.name))?;
            ensure!(answers.len() == boards.len(), "{} skipped a board", self.name);
        }
        Ok(answers)
    }
}

pub fn total_seconds(answers: &[Answer]) -> f64 {
    answers.iter().map(|answer| answer.seconds).sum()
}
