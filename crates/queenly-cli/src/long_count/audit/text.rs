//! An audit, for people.

use std::fmt::{self, Display, Formatter};

use super::{Audit, Way};
use crate::table::grouped;

impl Display for Audit<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (header, done) = (&self.merged.header, grouped(self.merged.tally.done().len()));
        writeln!(
            f,
            "Ledger     {}, {done} of {} batches",
            header.describe(),
            grouped(header.batches)
        )?;
        writeln!(
            f,
            "Sample     {} of those, drawn with --seed {}",
            grouped(self.sample.len()),
            self.seed
        )?;
        for (way, batches) in self.ways() {
            write!(f, "Recount    {} ", grouped(batches))?;
            match way {
                Way::Plain => writeln!(
                    f,
                    "by the plain path, which shares no kernel or table with the counter"
                ),
                Way::Fast { kernel, is_other: true } => {
                    writeln!(f, "with another kernel, {kernel}, which shares the counter's tables")
                }
                Way::Fast { kernel, is_other: false } => {
                    writeln!(f, "with the same kernel, {kernel}: this CPU has no other")
                }
            }?;
        }
        self.write_total(f)?;
        for (origin, value) in self.wrong_values() {
            let (entry, place) = (origin.entry, self.merged.place(origin));
            writeln!(
                f,
                "FAULT      batch {} is wrong at {place}: {}, not {value}",
                entry.batch, entry.value
            )?;
        }
        if self.has_harmful_damage() {
            writeln!(f, "FAULT      damaged lines: {}", self.merged.damaged_lines)?;
        }
        writeln!(f)?;
        match self.is_ok() {
            true => self.write_meaning(f),
            false if !self.wrong_values().is_empty() => writeln!(
                f,
                "A fault was found. Delete the wrong lines and resume the count; distrust the rest of\n\
                 what the same machine counted."
            ),
            false if self.has_harmful_damage() => {
                writeln!(f, "A fault was found. Resume the count, which recounts what was damaged.")
            }
            false => writeln!(
                f,
                "A fault was found, outside the sample. `--sample all` looks at every batch."
            ),
        }
    }
}

impl Audit<'_> {
    fn write_total(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let label = |is_good: bool, name: &'static str| if is_good { name } else { "FAULT" };
        match self.total() {
            Some(total) => writeln!(f, "Total      {total}"),
            None if self.has_broken_total() => {
                writeln!(f, "FAULT      the batches add up to no whole number of solutions")
            }
            None if self.merged.is_complete() => {
                writeln!(f, "Total      none: a batch has two values")
            }
            None => writeln!(f, "Total      none yet, so it was not checked"),
        }?;
        if let (Some(passes), Some((half, quarter))) =
            (self.passes_symmetry_check(), self.turn_counts)
        {
            let (label, not) = (label(passes, "Symmetry"), if passes { "" } else { "not " });
            writeln!(
                f,
                "{label:10} total + {half} (half turn) + 2 × {quarter} (quarter turn) is {not}divisible by 8"
            )?;
        }
        if let Some((known, matches)) = self.known() {
            let (label, verb) =
                (label(matches, "Reference"), if matches { "matches" } else { "differs from" });
            match known.is_only_claimed {
                true => writeln!(
                    f,
                    "{label:10} the total {verb} {}, which is only claimed so far, not confirmed",
                    known.total
                ),
                false => {
                    writeln!(f, "{label:10} the total {verb} the published value, {}", known.total)
                }
            }?;
        }
        Ok(())
    }

    fn write_meaning(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (sample, done) = (self.sample.len(), self.merged.tally.done().len());
        write!(f, "No fault found. ")?;
        if sample == 0 {
            return writeln!(
                f,
                "No batch was recounted, so this proves nothing about their values."
            );
        } else if sample == done {
            writeln!(f, "Every recorded batch was recounted, and agrees.")?;
        } else {
            writeln!(
                f,
                "Had {} or more of the {} batches been wrong, a sample of this size would\n\
                 have caught one at least 19 times in 20. It does not prove the total: a single wrong batch\n\
                 is caught only {} times in {1}.",
                grouped(surely_caught(sample, done)),
                grouped(done),
                grouped(sample),
            )?;
        }
        writeln!(
            f,
            "A recount shares with the count its division into batches and their weights. Only the\n\
             checks of the total test those."
        )
    }
}

/// The fewest wrong batches that a sample, drawn without replacement, misses at most once in 20.
fn surely_caught(sample: usize, batches: usize) -> usize {
    let mut missed = 1.0;
    let is_enough = |wrong: &usize| {
        missed *= 1.0 - sample as f64 / (batches + 1 - wrong) as f64;
        missed <= 0.05
    };
    (1..=batches).find(is_enough).unwrap_or(batches)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_confidence_is_the_hypergeometric_one() {
        assert_eq!(super::surely_caught(1, 10), 10);
        assert_eq!(super::surely_caught(96, 100), 1);
        assert_eq!(super::surely_caught(50, 100), 5);
        // The rule of three.
        assert_eq!(super::surely_caught(300, 1_000_000) / 100, 99);
    }
}
