//! One round of submitting, and what the user hears of it.

use std::collections::BTreeSet;

use anyhow::Result;
use queenly::count::ledger::Merged;

use crate::long_count::merged::note_no_lock;
use crate::output::note;
use crate::progress::say;
use crate::slurm::{Jobs, Queued, Scripts, Submission};

/// Holds no batches: it ties the folder to a board and a number of shards, and is the submitter's lock.
const OWN_LEDGER: &str = "cluster.ledger";

pub struct Round {
    pub submission: Submission,
    /// The count's jobs before it.
    pub queued: Vec<Queued>,
}

impl Round {
    /// Submits the wanted shards that are neither done nor in the queue. A first round has the scripts.
    pub fn submit(
        jobs: &Jobs,
        merged: &mut Merged,
        scripts: Option<&Scripts>,
        is_wanted: impl Fn(&usize) -> bool,
    ) -> Result<Round> {
        let path = jobs.dir.join(OWN_LEDGER);
        let lock = merged.declare_shards(&path, jobs.layout.shards)?;
        if let Some(scripts) = scripts {
            note_no_lock(&path, lock.lock_failure.as_ref());
            jobs.write_files(scripts)?;
        }
        // The queue is read before the ledgers, so a task that ends meanwhile is seen in one of them.
        let queued = jobs.queued()?;
        merged.reread(&[&jobs.dir])?;
        let under_way = jobs.under_way(&queued);
        let mut missing = merged.missing_shards(jobs.layout.shards);
        missing.retain(|shard| is_wanted(shard) && !under_way.contains(shard));
        Ok(Round { submission: Submission::of(jobs, &missing, &queued), queued })
    }

    pub fn tell_of_jobs(&self, jobs: &Jobs) {
        let (of, submission) = (jobs.layout.shards, &self.submission);
        for (id, shards) in &submission.arrays {
            say(format_args!("Submitted {} of the {of} shards as job {id}.", shards.len()));
        }
        if let Some(id) = submission.merge {
            say(format_args!("Submitted the merge as job {id}."));
        }
        if let Some(refusal) = &submission.merge_refusal {
            note(format_args!(
                "the merge was refused ({refusal:#}). Run `queenly merge` on the folder once the \
                 tasks end, or this again with another --merge-partition"
            ));
        }
    }
}

pub fn note_held(queued: &[Queued]) {
    let held = BTreeSet::from_iter(queued.iter().filter(|job| job.is_held).map(|job| job.id));
    if !held.is_empty() {
        let ids = Vec::from_iter(held.iter().map(u64::to_string)).join(",");
        note(format_args!("some jobs are held, and will not run until `scontrol release {ids}`"));
    }
}
