//! Makes any build of `queenly` count a few chosen batches of an empty board.
//!
//! It is given a ledger that claims all the others, and so counts just those into it.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use queenly::Board;
use queenly::count::ledger::{Header, Ledger, Record};
use queenly::count::{BatchValue, Plan};

use crate::measure::{self, Run};

pub struct Sampler {
    pub plan: Plan,
    header: Header,
}

/// Some batches of one level, which stand for it.
pub struct Level {
    /// The queens of the heavier colour.
    pub queens: usize,
    pub size: usize,
    pub batches: Vec<usize>,
}

/// What a process counted.
pub struct Counted {
    pub run: Run,
    /// In the order of the batches.
    pub values: Vec<u128>,
    /// Their time by its own clock, which leaves out its start.
    pub seconds: f64,
}

impl Sampler {
    pub fn new(size: usize) -> Result<Sampler> {
        let board = Board::new(size)?;
        let plan = Plan::new(&board)?;
        let header = Header { board, scheme: plan.scheme().to_owned(), batches: plan.batches() };
        Ok(Sampler { plan, header })
    }

    /// Evenly spaced batches of every level: its share of `count`, and at least one.
    pub fn levels(&self, count: usize) -> Vec<Level> {
        let (division, all) = (&self.plan.division, Vec::from_iter(0..self.plan.batches()));
        let levels = all.chunk_by(|&a, &b| division.band(a).level == division.band(b).level);
        let sampled = levels.map(|level| {
            let taken = ((count * level.len() + all.len() / 2) / all.len()).clamp(1, level.len());
            let batches = (0..taken).map(|step| level[(2 * step + 1) * level.len() / (2 * taken)]);
            let terms = division.units(level[0]).take(1).flat_map(|unit| unit.terms);
            let queens = terms.flat_map(|term| term.rows).map(|[a, b]| (a | b).count_ones()).max();
            Level {
                queens: queens.unwrap_or(0) as usize,
                size: level.len(),
                batches: batches.collect(),
            }
        });
        sampled.collect()
    }

    /// Runs `count` with these options.
    pub fn count(&self, queenly: &Path, options: &str, batches: &[usize]) -> Result<Counted> {
        let scratch = tempfile::tempdir()?;
        let (path, scribe) = (scratch.path().join("sample.ledger"), self.header.scribe());
        let others = (0..self.plan.batches()).filter(|batch| !batches.contains(batch));
        let claims = others
            .map(|batch| scribe(&Record::Batch { batch, value: BatchValue::default(), millis: 0 }));
        fs::write(&path, self.header.text() + &String::from_iter(claims))?;

        // A shard prints no total, so the false claims reach no answer.
        let arguments =
            format!("count {} {options} --shard 1/1 --checkpoint", self.header.board.size());
        let mut command = measure::command(queenly, arguments.split_whitespace());
        let run = measure::run(command.arg(&path))?
            .succeeded()
            .with_context(|| format!("{command:?}"))?;
        let entries = Ledger::read(BufReader::new(File::open(&path)?))?.entries;
        let value = |&batch: &usize| {
            let entry = entries.iter().rfind(|entry| entry.batch == batch);
            Ok(entry
                .with_context(|| format!("{command:?} did not count batch {batch}"))?
                .value
                .twelfths())
        };
        let values = batches.iter().map(value).collect::<Result<_>>()?;
        let millis: u64 = entries.iter().map(|entry| entry.millis).sum();
        Ok(Counted { run, values, seconds: millis as f64 / 1000.0 })
    }
}
