//! An audit of ledgers: what was checked, what was found, and what that proves.

mod published;
mod recount;
mod text;

use std::collections::BTreeSet;

use queenly::Random;
use queenly::count::ledger::{Origin, classes};
use serde_json::{Value, json};

use super::Merged;
use published::Known;
pub use recount::{Policy, Recounter};
use recount::{Recounts, Way};

/// `size` of the finished batches, each as likely as any other, in order.
pub fn sample(merged: &Merged, size: usize, seed: u64) -> BTreeSet<usize> {
    let mut done: Vec<usize> = merged.tally.done().map(|origin| origin.entry.batch).collect();
    Random::new(seed).shuffle(&mut done);
    done.into_iter().take(size).collect()
}

pub struct Audit<'a> {
    pub merged: &'a Merged,
    pub seed: u64,
    pub sample: BTreeSet<usize>,
    /// Of the sample, and of every batch that has two values.
    pub recounts: Recounts,
    /// How many solutions a half turn and a quarter turn leave unchanged, where they were counted.
    pub turn_counts: Option<(u128, u128)>,
}

impl Audit<'_> {
    /// Each recorded value that a recount contradicts, with the true one.
    fn wrong_values(&self) -> Vec<(&Origin, u128)> {
        let tally = &self.merged.tally;
        let firsts = self.recounts.keys().filter_map(|&batch| tally.get(batch));
        let origins = firsts.chain(tally.conflicts().iter().map(|conflict| &conflict.second));
        let recounted =
            origins.filter_map(|origin| Some((origin, self.recounts.get(&origin.entry.batch)?.0)));
        recounted.filter(|(origin, value)| origin.entry.value != *value).collect()
    }

    fn total(&self) -> Option<u128> {
        self.merged.total().ok().flatten()
    }

    /// Whether every batch is there once, and yet they add up to no whole number.
    fn has_broken_total(&self) -> bool {
        self.merged.tally.conflicts().is_empty() && self.merged.total().is_err()
    }

    fn passes_symmetry_check(&self) -> Option<bool> {
        let size = self.merged.header.board.size();
        Some(classes(size, self.total()?, self.turn_counts?).is_some())
    }

    fn known(&self) -> Option<(Known, bool)> {
        let board = &self.merged.header.board;
        let known = published::known(board.size()).filter(|_| board.is_empty())?;
        Some((known, self.total()? == known.total))
    }

    /// Damage does no harm once every batch has a sound line.
    fn has_harmful_damage(&self) -> bool {
        self.merged.damaged_lines > 0 && !self.merged.is_complete()
    }

    pub fn is_ok(&self) -> bool {
        self.wrong_values().is_empty()
            && !self.has_broken_total()
            && !self.has_harmful_damage()
            && self.passes_symmetry_check() != Some(false)
            && self.known().is_none_or(|(_, matches)| matches)
    }

    /// Each way of recounting that was used, and for how many batches.
    fn ways(&self) -> Vec<(Way, usize)> {
        let mut ways: Vec<(Way, usize)> = Vec::new();
        for &(_, way) in self.recounts.values() {
            match ways.iter_mut().find(|(known, _)| *known == way) {
                Some((_, batches)) => *batches += 1,
                None => ways.push((way, 1)),
            }
        }
        ways
    }

    pub fn to_json(&self) -> Value {
        let way = |(way, batches)| match way {
            Way::Plain => json!({ "by": "plain", "batches": batches }),
            Way::Fast { kernel, is_other } => {
                json!({ "by": kernel.name(), "batches": batches, "other_kernel": is_other })
            }
        };
        let wrong = |(origin, value): (&Origin, u128)| {
            json!({
                "batch": origin.entry.batch,
                "at": self.merged.place(origin),
                "recorded": origin.entry.value.to_string(),
                "recounted": value.to_string(),
            })
        };
        let published = |(known, matches): (Known, bool)| {
            let status = if known.is_only_claimed { "claimed" } else { "published" };
            json!({ "count": known.total.to_string(), "status": status, "matches": matches })
        };
        let mut object = self.merged.to_json(self.total().filter(|_| self.is_ok()));
        object["ok"] = json!(self.is_ok());
        object["seed"] = json!(self.seed);
        object["sample"] = json!(self.sample);
        object["recounts"] = self.ways().into_iter().map(way).collect();
        object["wrong"] = self.wrong_values().into_iter().map(wrong).collect();
        object["symmetry_check"] = json!(self.passes_symmetry_check());
        object["published"] = json!(self.known().map(published));
        object
    }
}
