//! The jobs of one count: their names, and the arguments that submit them.
//!
//! Nothing about jobs is stored but the name of their cluster. The ledgers say what is done, and the
//! names of the jobs in the queue say what is under way: `queenly-N-FOLDER-K+OFFSET` is an array whose
//! index 0 is shard OFFSET + 1 of K, and `queenly-N-FOLDER-merge` a merge.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::client::{Client, Queued};
use super::options::Options;
use super::scripts::Scripts;
use crate::file::write_atomically;
use crate::table::spans;

pub const LOGS: &str = "logs";
const TASK_SCRIPT: &str = "task.sh";
const MERGE_SCRIPT: &str = "merge.sh";
/// Names the cluster that was last submitted to. It is empty for the submitting machine's own.
const CLUSTER_FILE: &str = "cluster.name";

/// How the shards are laid out as arrays.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shards: usize,
    /// Every index is below this.
    pub array_size: usize,
    pub at_once: Option<usize>,
}

pub struct Jobs {
    pub client: Client,
    pub layout: Layout,
    pub dir: PathBuf,
    pub merge_partition: Option<String>,
    prefix: String,
    options: Options,
}

/// One call of `sbatch` for shards.
pub struct Array {
    pub shards: Vec<usize>,
    pub arguments: Vec<String>,
}

impl Jobs {
    /// `dir` must be absolute.
    pub fn new(n: usize, dir: &Path, client: Client, layout: Layout, options: Options) -> Jobs {
        // FNV-1a, which unlike the standard hasher is the same in every release.
        let bytes = dir.as_os_str().as_encoded_bytes().iter();
        let folder = bytes
            .fold(0x811c_9dc5u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let prefix = format!("queenly-{n}-{folder:08x}-");
        Jobs { client, layout, dir: dir.to_owned(), merge_partition: None, prefix, options }
    }

    /// Goes back to the cluster of the last submission if jobs are left there, and says whether it did.
    pub fn return_to_last_cluster(&mut self) -> Result<bool> {
        let Ok(name) = fs::read_to_string(self.dir.join(CLUSTER_FILE)) else { return Ok(false) };
        let last = Client { cluster: Some(name.trim().to_owned()).filter(|name| !name.is_empty()) };
        let is_in_use = last != self.client && !last.queued(&self.prefix)?.is_empty();
        if is_in_use {
            self.client = last;
        }
        Ok(is_in_use)
    }

    /// This count's jobs that have not ended.
    pub fn queued(&self) -> Result<Vec<Queued>> {
        self.client.queued(&self.prefix)
    }

    pub fn is_merge(&self, job: &Queued) -> bool {
        job.name.strip_prefix(&self.prefix) == Some("merge")
    }

    /// The shards that have a task in the queue.
    pub fn under_way(&self, queued: &[Queued]) -> BTreeSet<usize> {
        let prefix = format!("{}{}+", self.prefix, self.layout.shards);
        let shard = |job: &Queued| {
            Some(job.name.strip_prefix(&prefix)?.parse::<usize>().ok()? + job.index? + 1)
        };
        queued.iter().filter_map(shard).collect()
    }

    /// The array that runs the first of these rising shards, and as many others as it can.
    pub fn array(&self, shards: &[usize]) -> Option<Array> {
        let (first, Layout { shards: of, array_size, at_once }) = (*shards.first()?, self.layout);
        let shards = &shards[..shards.partition_point(|shard| shard - first < array_size)];
        let indexes = Vec::from_iter(shards.iter().map(|shard| shard - first));
        let (offset, throttle) = (first - 1, at_once.map(|most| format!("%{most}")));
        let name = format!("{of}+{offset}");
        let mut arguments = self.arguments(&name, "task-%A-%a.log", self.options.for_tasks());
        arguments.extend([
            format!("--array={}{}", spans(&indexes).join(","), throttle.unwrap_or_default()),
            self.path(TASK_SCRIPT),
            offset.to_string(),
        ]);
        Some(Array { shards: shards.to_vec(), arguments })
    }

    /// The merge runs however the arrays end: it says what is missing, where `afterok` would leave it
    /// in the queue for ever.
    pub fn merge_arguments(&self, after: impl IntoIterator<Item = String>) -> Vec<String> {
        let partition = self.merge_partition.as_ref().map(|name| format!("--partition={name}"));
        let options = self.options.for_merge().chain(partition);
        let mut arguments = self.arguments("merge", "merge-%j.log", options);
        arguments.push(format!("--dependency=afterany:{}", Vec::from_iter(after).join(":")));
        arguments.push(self.path(MERGE_SCRIPT));
        arguments
    }

    /// Writes what the jobs, and a later submission, need in the folder.
    pub fn write_files(&self, scripts: &Scripts) -> Result<()> {
        let cluster = self.client.cluster.clone().unwrap_or_default();
        let files = [
            (TASK_SCRIPT, &scripts.task),
            (MERGE_SCRIPT, &scripts.merge),
            (CLUSTER_FILE, &cluster),
        ];
        files.into_iter().try_for_each(|(name, text)| {
            write_atomically(&self.dir.join(name), |out| Ok(out.write_all(text.as_bytes())?))
        })
    }

    /// Of two like options `sbatch` keeps the later, so the user can move the logs but not the name.
    fn arguments(
        &self,
        name: &str,
        log: &str,
        options: impl Iterator<Item = String>,
    ) -> Vec<String> {
        let logs = self.path(LOGS);
        // In a log's path % starts a pattern, and any backslash turns all patterns off.
        let output = match logs.contains('\\') {
            true => format!("--output={}/all.log", logs.replace('\\', "\\\\")),
            false => format!("--output={}/{log}", logs.replace('%', "%%")),
        };
        // A last option of the user's that lacks its value takes the next word, which we can spare.
        let ours = [
            "--parsable".to_owned(),
            format!("--job-name={}{name}", self.prefix),
            format!("--chdir={}", self.dir.display()),
        ];
        [output].into_iter().chain(options).chain(ours).collect()
    }

    fn path(&self, name: &str) -> String {
        self.dir.join(name).display().to_string()
    }
}
