//! An audit's report.

use std::fmt::{self, Display, Formatter};

use queenly::count::ledger::{Audit, Merged, Published, TurnCheck, Way, WrongValue};
use serde_json::{Value, json};

use super::merged::{self, describe_maker};
use crate::table::grouped;

pub struct Report<'a> {
    pub merged: &'a Merged,
    pub audit: &'a Audit,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Report { merged, audit } = self;
        let [done, all] = [merged.batches_done(), merged.batches()].map(grouped);
        writeln!(f, "Ledger     {}, {done} of {all} batches", merged.header().describe())?;
        for maker in merged.makers() {
            writeln!(f, "Counted    {}", describe_maker(&maker))?;
        }
        let (sample, seed) = (grouped(audit.sample.len()), audit.seed);
        writeln!(f, "Sample     {sample} of those, drawn with --seed {seed}")?;
        for (way, batches) in self.ways() {
            writeln!(f, "Recount    {} {}", grouped(batches), describe(way))?;
        }
        self.write_total(f)?;
        for WrongValue { batch, place, recorded, recounted, .. } in &audit.wrong {
            writeln!(
                f,
                "FAULT      batch {batch} is wrong at {place}: {recorded}, not {recounted}"
            )?;
        }
        if audit.has_harmful_damage {
            writeln!(f, "FAULT      damaged lines: {}", merged.damaged_lines())?;
        }
        writeln!(f)?;
        let advice = match audit.is_ok() {
            true => return self.write_meaning(f),
            false if !audit.wrong.is_empty() => {
                ". Delete the wrong lines and resume the count; distrust the rest of\n\
                 what the same machine counted."
            }
            false if audit.has_harmful_damage => {
                ". Resume the count, which recounts what was damaged."
            }
            false => ", outside the sample. `--sample all` looks at every batch.",
        };
        writeln!(f, "A fault was found{advice}")
    }
}

fn describe(way: Way) -> String {
    match way {
        Way::Plain => "by the plain path, which shares no kernel or table with the counter".into(),
        Way::Cpu { kernel, is_other: true } => {
            format!("with another kernel, {kernel}, which shares the counter's tables")
        }
        Way::Cpu { kernel, is_other: false } => {
            format!("with the same kernel, {kernel}: this CPU has no other")
        }
        Way::Gpu { is_other: true } => "on a GPU, where a CPU had counted them".into(),
        Way::Gpu { is_other: false } => {
            "on a GPU, as they were counted: --device cpu is the stronger check".into()
        }
        other => format!("{other:?}"),
    }
}

impl Report<'_> {
    /// Each way of recounting that was used, and for how many batches.
    fn ways(&self) -> Vec<(Way, usize)> {
        let mut ways: Vec<(Way, usize)> = Vec::new();
        for recount in &self.audit.recounts {
            match ways.iter_mut().find(|(known, _)| *known == recount.way) {
                Some((_, batches)) => *batches += 1,
                None => ways.push((recount.way, 1)),
            }
        }
        ways
    }

    fn write_total(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let label = |is_good: bool, name: &'static str| if is_good { name } else { "FAULT" };
        match self.audit.total {
            Some(total) => writeln!(f, "Total      {total}"),
            None if self.audit.has_broken_total => {
                writeln!(f, "FAULT      the batches add up to no whole number of solutions")
            }
            None if self.merged.is_complete() => {
                writeln!(f, "Total      none: a batch has two values")
            }
            None => writeln!(f, "Total      none yet, so it was not checked"),
        }?;
        if let Some(TurnCheck { half, quarter, passes, .. }) = self.audit.turns {
            let (label, not) = (label(passes, "Symmetry"), if passes { "" } else { "not " });
            writeln!(
                f,
                "{label:10} total + {half} (half turn) + 2 × {quarter} (quarter turn) is {not}divisible by 8"
            )?;
        }
        if let Some(Published { total, is_only_claimed, matches, .. }) = self.audit.published {
            let verb = if matches { "matches" } else { "differs from" };
            let value = match is_only_claimed {
                true => format!("{total}, which is only claimed so far, not confirmed"),
                false => format!("the published value, {total}"),
            };
            writeln!(f, "{:10} the total {verb} {value}", label(matches, "Reference"))?;
        }
        Ok(())
    }

    fn write_meaning(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (sample, done) = (self.audit.sample.len(), self.merged.batches_done());
        write!(f, "No fault found. ")?;
        match self.audit.surely_caught() {
            None => {
                return writeln!(
                    f,
                    "No batch was recounted, so this proves nothing about their values."
                );
            }
            Some(_) if sample == done => {
                writeln!(f, "Every recorded batch was recounted, and agrees.")
            }
            Some(caught) => writeln!(
                f,
                "Had {} or more of the {} batches been wrong, a sample of this size would\n\
                 have caught one at least 19 times in 20. It does not prove the total: a single wrong batch\n\
                 is caught only {} times in {1}.",
                grouped(caught),
                grouped(done),
                grouped(sample),
            ),
        }?;
        writeln!(
            f,
            "A recount shares with the count its division into batches and their weights. Only the\n\
             checks of the total test those."
        )
    }

    pub fn to_json(&self) -> Value {
        let audit = self.audit;
        let way = |(way, batches)| match way {
            Way::Cpu { kernel, is_other } => {
                json!({ "by": kernel.name(), "batches": batches, "other_kernel": is_other })
            }
            Way::Gpu { is_other } => {
                json!({ "by": "gpu", "batches": batches, "other_kernel": is_other })
            }
            _ => json!({ "by": "plain", "batches": batches }),
        };
        let wrong = |wrong: &WrongValue| {
            json!({
                "batch": wrong.batch,
                "at": wrong.place.to_string(),
                "recorded": wrong.recorded.to_string(),
                "recounted": wrong.recounted.to_string(),
            })
        };
        let published = |Published { total, is_only_claimed, matches, .. }| {
            let status = if is_only_claimed { "claimed" } else { "published" };
            json!({ "count": total.to_string(), "status": status, "matches": matches })
        };
        let mut object = merged::to_json(self.merged, audit.total.filter(|_| audit.is_ok()));
        object["ok"] = json!(audit.is_ok());
        object["seed"] = json!(audit.seed);
        object["sample"] = json!(audit.sample);
        object["recounts"] = self.ways().into_iter().map(way).collect();
        object["wrong"] = audit.wrong.iter().map(wrong).collect();
        object["symmetry_check"] = json!(audit.turns.map(|turns| turns.passes));
        object["published"] = json!(audit.published.map(published));
        object
    }
}
