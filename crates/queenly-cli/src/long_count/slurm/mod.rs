//! A count as Slurm jobs: arrays of shards, and a merge that follows them.
//!
//! Nothing about jobs is stored. The ledgers say what is done, and the names of the jobs in the queue
//! say what is under way: `queenly-N-FOLDER-K+OFFSET` is an array whose index 0 is shard
//! OFFSET + 1 of K, and `queenly-N-FOLDER-merge` a merge.

mod client;
mod scripts;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::merged::spans;
use crate::file::write_atomically;
pub use client::{Queued, USUAL_ARRAY_SIZE, largest_array};
pub use scripts::Scripts;

pub const LOGS: &str = "logs";
const TASK_SCRIPT: &str = "task.sh";
const MERGE_SCRIPT: &str = "merge.sh";

/// The options of `sbatch` on which the jobs rely, each with its letter.
const RESERVED: [(&str, Option<char>); 8] = [
    ("array", Some('a')),
    ("job-name", Some('J')),
    ("chdir", Some('D')),
    ("clusters", Some('M')),
    ("wait", Some('W')),
    ("wrap", None),
    ("signal", None),
    ("test-only", None),
];

pub struct Cluster {
    dir: PathBuf,
    shards: usize,
    prefix: String,
    /// The user's own options for `sbatch`.
    options: Vec<String>,
}

/// One call of `sbatch` for shards.
pub struct Array {
    pub shards: Vec<usize>,
    pub arguments: Vec<String>,
}

impl Cluster {
    /// `dir` must be absolute.
    pub fn new(n: usize, dir: &Path, shards: usize, options: Vec<String>) -> Cluster {
        // FNV-1a, which unlike the standard hasher is the same in every release.
        let bytes = dir.as_os_str().as_encoded_bytes().iter();
        let folder = bytes
            .fold(0x811c_9dc5u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Cluster {
            dir: dir.to_owned(),
            shards,
            prefix: format!("queenly-{n}-{folder:08x}-"),
            options,
        }
    }

    /// Refuses options of the user's that would undo ours.
    pub fn check_options(options: &[String]) -> Result<()> {
        for (option, (long, letter)) in
            options.iter().flat_map(|option| RESERVED.map(|reserved| (option, reserved)))
        {
            let is_long = option.split('=').next() == Some(&format!("--{long}"));
            if is_long || letter.is_some_and(|letter| option.starts_with(&format!("-{letter}"))) {
                bail!(
                    "{option} cannot be passed on to sbatch: the jobs rely on how `cluster` sets --{long}"
                );
            }
        }
        match options.first() {
            Some(first) if !first.starts_with('-') => bail!("{first:?} is not an option of sbatch"),
            _ => Ok(()),
        }
    }

    /// This count's jobs that have not ended.
    pub fn queued(&self) -> Result<Vec<Queued>> {
        client::queued(&self.prefix)
    }

    pub fn is_merge(&self, job: &Queued) -> bool {
        job.name.strip_prefix(&self.prefix) == Some("merge")
    }

    /// The shards that have a task in the queue.
    pub fn under_way(&self, queued: &[Queued]) -> BTreeSet<usize> {
        let prefix = format!("{}{}+", self.prefix, self.shards);
        let shard = |job: &Queued| {
            Some(job.name.strip_prefix(&prefix)?.parse::<usize>().ok()? + job.index? + 1)
        };
        queued.iter().filter_map(shard).collect()
    }

    /// The arrays that run these rising shards, with every index below `largest`.
    pub fn arrays(
        &self,
        mut shards: &[usize],
        largest: usize,
        at_once: Option<usize>,
    ) -> Vec<Array> {
        let mut arrays = Vec::new();
        while let Some(&first) = shards.first() {
            let own;
            (own, shards) =
                shards.split_at(shards.partition_point(|shard| shard - first < largest));
            let indexes: Vec<usize> = own.iter().map(|shard| shard - first).collect();
            let (offset, throttle) = (first - 1, at_once.map(|most| format!("%{most}")));
            let mut arguments =
                self.arguments(&format!("{}+{offset}", self.shards), "task-%A-%a.log");
            arguments.extend([
                format!("--array={}{}", spans(&indexes).join(","), throttle.unwrap_or_default()),
                self.path(TASK_SCRIPT),
                offset.to_string(),
            ]);
            arrays.push(Array { shards: own.to_vec(), arguments });
        }
        arrays
    }

    /// The merge runs however the arrays end: it says what is missing, where `afterok` would leave it
    /// in the queue for ever.
    pub fn merge_arguments(&self, after: &[String]) -> Vec<String> {
        let mut arguments = self.arguments("merge", "merge-%j.log");
        arguments.push("--cpus-per-task=1".to_owned());
        arguments.push(format!("--dependency=afterany:{}", after.join(":")));
        arguments.push(self.path(MERGE_SCRIPT));
        arguments
    }

    pub fn write_scripts(&self, scripts: &Scripts) -> Result<()> {
        for (name, text) in [(TASK_SCRIPT, &scripts.task), (MERGE_SCRIPT, &scripts.merge)] {
            write_atomically(&self.dir.join(name), |out| Ok(out.write_all(text.as_bytes())?))?;
        }
        Ok(())
    }

    pub fn submit(&self, arguments: &[String]) -> Result<u64> {
        client::submit(arguments)
    }

    /// Of two like options `sbatch` keeps the later, so the user can move the logs but not the name.
    fn arguments(&self, name: &str, log: &str) -> Vec<String> {
        let logs = self.path(LOGS);
        // In a log's path % starts a pattern, and any backslash turns all patterns off.
        let output = match logs.contains('\\') {
            true => format!("--output={}/all.log", logs.replace('\\', "\\\\")),
            false => format!("--output={}/{log}", logs.replace('%', "%%")),
        };
        let mut arguments = vec!["--parsable".to_owned(), output];
        arguments.extend(self.options.iter().cloned());
        arguments.push(format!("--job-name={}{name}", self.prefix));
        arguments.push(format!("--chdir={}", self.dir.display()));
        arguments
    }

    fn path(&self, name: &str) -> String {
        self.dir.join(name).display().to_string()
    }
}
