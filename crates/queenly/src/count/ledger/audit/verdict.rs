//! What an audit found, and what that proves.

use super::published::Published;
use super::recount::Recount;
use crate::count::BatchValue;
use crate::count::ledger::error::{LedgerError, Place};
use crate::count::ledger::merged::Merged;

/// What an audit checked, and what it found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// The seed that drew the sample.
    pub seed: u64,
    /// The batches that were drawn, each as likely as any other, in order.
    pub sample: Vec<usize>,
    /// Of the sample, and of every batch that has two values, in order.
    pub recounts: Vec<Recount>,
    /// Each recorded value that a recount contradicts.
    pub wrong: Vec<WrongValue>,
    /// What the ledgers add up to, right or wrong, if they hold one value for every batch.
    pub total: Option<u128>,
    /// Whether they do, and yet add up to no whole number.
    pub has_broken_total: bool,
    /// Whether lines are damaged while batches are missing. Once none is, damage does no harm.
    pub has_harmful_damage: bool,
    /// For the total of an empty board: its check by symmetry.
    pub turns: Option<TurnCheck>,
    /// For the total of an empty board: what other people have found, if any have.
    pub published: Option<Published>,
    batches_done: usize,
}

/// A line of a ledger that a recount contradicts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongValue {
    /// The batch's number.
    pub batch: usize,
    /// The line.
    pub place: Place,
    /// The value on that line.
    pub recorded: BatchValue,
    /// The value that the recount gave.
    pub recounted: BatchValue,
}

/// By Burnside's lemma, the total + `half` + 2 × `quarter` is divisible by 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnCheck {
    /// How many solutions a half turn leaves unchanged.
    pub half: u128,
    /// How many a quarter turn does.
    pub quarter: u128,
    /// Whether the sum is divisible.
    pub passes: bool,
}

impl Audit {
    pub(super) fn new(
        merged: &Merged,
        seed: u64,
        sample: Vec<usize>,
        recounts: Vec<Recount>,
    ) -> Audit {
        let (tally, board) = (&merged.tally, merged.board());
        let firsts = recounts.iter().map(|recount| &tally.done[&recount.batch]);
        let wrong = firsts.chain(&tally.rivals).filter_map(|origin| {
            let (batch, recorded) = (origin.entry.batch, origin.entry.value);
            let recount = recounts[recounts.binary_search_by_key(&batch, |it| it.batch).ok()?];
            let (place, recounted) = (merged.place(origin), recount.value);
            (recorded != recounted).then_some(WrongValue { batch, place, recorded, recounted })
        });
        let sum = merged.total();
        let has_broken_total = matches!(sum, Err(LedgerError::BrokenTotal));
        let total = sum.ok().flatten();
        Audit {
            seed,
            sample,
            wrong: wrong.collect(),
            recounts,
            total,
            has_broken_total,
            has_harmful_damage: merged.damaged_lines() > 0 && !merged.is_complete(),
            turns: None,
            published: total
                .filter(|_| board.is_empty())
                .and_then(|total| Published::beside(board.size(), total)),
            batches_done: merged.batches_done(),
        }
    }

    /// Whether no fault was found. That does not make the count complete: see [`Audit::total`].
    pub fn is_ok(&self) -> bool {
        self.wrong.is_empty()
            && !self.has_broken_total
            && !self.has_harmful_damage
            && self.turns.is_none_or(|turns| turns.passes)
            && self.published.is_none_or(|published| published.matches)
    }

    /// The fewest wrong batches that a sample of this size misses at most once in 20 audits.
    /// `None` for an empty sample.
    pub fn surely_caught(&self) -> Option<usize> {
        surely_caught(self.sample.len(), self.batches_done)
    }
}

/// The sample is drawn without replacement.
fn surely_caught(sample: usize, batches: usize) -> Option<usize> {
    let mut missed = 1.0;
    (1..=batches).find(|wrong| {
        missed *= 1.0 - sample as f64 / (batches + 1 - wrong) as f64;
        missed <= 0.05
    })
}

#[cfg(test)]
mod tests {
    use super::surely_caught;

    #[test]
    fn the_confidence_is_the_hypergeometric_one() {
        let caught = [(0, 10), (1, 10), (96, 100), (50, 100)].map(|it| surely_caught(it.0, it.1));
        assert_eq!(caught, [None, Some(10), Some(1), Some(5)]);
        // The rule of three.
        assert_eq!(surely_caught(300, 1_000_000).unwrap() / 100, 99);
    }
}
