//! Submitting as many shards as the site takes, and a merge after them.
//!
//! Each task of an array counts against a user's MaxSubmitJobs, and so does the merge. Which of several
//! limits binds, and how much of it other jobs have taken, only a submission shows.

use std::collections::BTreeSet;

use super::client::{Job, Queued, is_submit_limit};
use super::jobs::{Array, Jobs};

#[derive(Default)]
pub struct Submission {
    /// The number of each new array, and its shards.
    pub arrays: Vec<(u64, Vec<usize>)>,
    pub merge: Option<u64>,
    /// The shards that were not submitted, and why.
    pub rest: Vec<usize>,
    pub refusal: Option<anyhow::Error>,
    pub merge_refusal: Option<anyhow::Error>,
}

impl Submission {
    /// Submits these rising shards, given the count's jobs that are in the queue.
    pub fn of(jobs: &Jobs, shards: &[usize], queued: &[Queued]) -> Submission {
        let mut submission = Submission { rest: shards.to_vec(), ..Submission::default() };
        submission.submit_tasks(jobs);
        submission.submit_merge(jobs, queued);
        submission
    }

    /// Whether the rest only wait for room in the queue.
    pub fn is_at_limit(&self) -> bool {
        self.refusal.as_ref().is_some_and(is_submit_limit)
    }

    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.arrays.iter().map(|array| array.0).chain(self.merge)
    }

    /// An array that is too large for the limit is halved until it fits, and so on with the others.
    fn submit_tasks(&mut self, jobs: &Jobs) {
        let mut most = usize::MAX;
        while let Some(Array { shards, arguments }) =
            jobs.array(&self.rest[..most.min(self.rest.len())])
        {
            match jobs.client.submit(Job::Tasks, &arguments) {
                Ok(id) => {
                    self.rest.drain(..shards.len());
                    self.arrays.push((id, shards));
                    // Each further piece would run as many tasks at once again.
                    if self.refusal.is_some() && jobs.layout.at_once.is_some() {
                        break;
                    }
                }
                Err(refusal) => {
                    most = if is_submit_limit(&refusal) { shards.len() / 2 } else { 0 };
                    self.refusal = Some(refusal);
                }
            }
        }
        self.refusal.take_if(|_| self.rest.is_empty());
    }

    fn submit_merge(&mut self, jobs: &Jobs, queued: &[Queued]) {
        let (merges, tasks): (Vec<_>, Vec<_>) = queued.iter().partition(|job| jobs.is_merge(job));
        let mut may_make_room = true;
        loop {
            let new = self.arrays.iter().map(|array| array.0);
            let after = BTreeSet::from_iter(tasks.iter().map(|task| task.id).chain(new));
            // A merge that is waiting will do, until the last shard has been submitted.
            let is_covered =
                !merges.is_empty() && (self.arrays.is_empty() || !self.rest.is_empty());
            if after.is_empty() || is_covered {
                return;
            }
            let arguments = jobs.merge_arguments(after.iter().map(u64::to_string));
            let refusal = match jobs.client.submit(Job::Merge, &arguments) {
                Ok(id) => return self.merge = Some(id),
                Err(refusal) => refusal,
            };
            let new_tasks = self.arrays.iter().map(|array| array.1.len()).sum::<usize>();
            if std::mem::take(&mut may_make_room)
                && is_submit_limit(&refusal)
                && tasks.len() + new_tasks > 1
                && self.take_back_a_task(jobs)
            {
                self.refusal.get_or_insert(refusal);
            } else {
                return self.merge_refusal = Some(refusal);
            }
        }
    }

    /// Cancels the task that was submitted last, and says whether there was one.
    fn take_back_a_task(&mut self, jobs: &Jobs) -> bool {
        let Some((id, shards)) = self.arrays.last_mut() else { return false };
        let last = shards[shards.len() - 1];
        if jobs.client.cancel(*id, last - shards[0]).is_err() {
            return false;
        }
        shards.pop();
        self.rest.insert(0, last);
        self.arrays.retain(|array| !array.1.is_empty());
        true
    }
}
