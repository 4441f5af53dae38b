//! `--json`: the objects that boards and region puzzles share, and printing any.
//!
//! Counts are decimal strings, since JavaScript's numbers end at 2^53.

use queenly::solve::Reason;
use serde::Serialize;

/// What `count` found.
#[derive(Serialize)]
pub struct Counted<'a> {
    pub n: usize,
    pub count: String,
    pub unique: bool,
    pub method: &'a str,
    pub kernel: &'a str,
    pub threads: usize,
    pub device: &'a str,
    pub gpus: &'a [String],
    pub seconds: f64,
}

/// What `solve` says in place of a solution.
#[derive(Serialize)]
pub struct Unsolved<'a> {
    pub n: usize,
    /// False if that is proved, and null on giving up.
    pub solvable: Option<bool>,
    pub reason: Why<'a>,
    pub message: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Why<'a> {
    Timeout,
    Stuck,
    /// Two given queens of a region puzzle break a rule.
    Clash,
    /// A region puzzle has no solution.
    Regions,
    #[serde(untagged)]
    Proof(&'a Reason),
}

/// Prints a value on a line of its own.
pub fn print(value: &impl Serialize) -> anyhow::Result<()> {
    super::print(serde_json::to_string(value)? + "\n")
}
