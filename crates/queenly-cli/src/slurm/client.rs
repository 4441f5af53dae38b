//! Slurm's own commands, and what their answers mean.

use std::io::ErrorKind;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

/// Slurm's default `MaxArraySize`.
pub const USUAL_ARRAY_SIZE: usize = 1001;

/// Of the two, `sbatch` heeds the first over the second, and the other commands only the first.
const CLUSTER_VARIABLES: [&str; 2] = ["SLURM_CLUSTERS", "SBATCH_CLUSTERS"];

/// How the names start of the variables that no command of ours may see.
const HIDDEN: [&str; 12] = [
    // A user's own defaults, which would hide jobs from us or outrank the scripts' #SBATCH lines.
    "SQUEUE_",
    "SCANCEL_",
    "SBATCH_ARRAY_INX",
    "SBATCH_SIGNAL",
    "SBATCH_REQUEUE",
    "SBATCH_NO_REQUEUE",
    "SBATCH_OPEN_MODE",
    "SBATCH_WAIT=",
    CLUSTER_VARIABLES[0],
    CLUSTER_VARIABLES[1],
    // Those of a job within which we run, which Slurm would hand on to a task and not always set anew.
    "SLURM_MEM_PER_",
    "SLURM_RESTART_COUNT",
];

/// The same for the defaults that are meant for the tasks alone.
const RESOURCES: [&str; 10] = [
    "SBATCH_TIMELIMIT",
    "SBATCH_MEM_",
    "SBATCH_GPU",
    "SBATCH_GRES",
    "SBATCH_TRES_",
    "SBATCH_CPUS_PER_GPU",
    "SBATCH_EXCLUSIVE",
    "SBATCH_BURST_BUFFER",
    "SBATCH_CORE_SPEC",
    "SBATCH_THREAD",
];

/// The states of a job that will not run again. Slurm has added others over the years.
const ENDED: &str = "BOOT_FAIL CANCELLED COMPLETED DEADLINE FAILED NODE_FAIL OUT_OF_MEMORY PREEMPTED \
    REVOKED TIMEOUT";

/// A job, or a task of an array, that has not ended.
pub struct Queued {
    /// Of the job, or of the whole array.
    pub id: u64,
    pub index: Option<usize>,
    pub name: String,
    /// Whether it waits for someone to release it.
    pub is_held: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Tasks,
    Merge,
}

/// The commands for one cluster.
#[derive(Clone, PartialEq, Eq)]
pub struct Client {
    /// `None` is this machine's own.
    pub cluster: Option<String>,
}

impl Client {
    /// For the cluster to which `sbatch` would submit.
    pub fn from_environment() -> Result<Client> {
        let set = |name| Some((name, std::env::var(name).ok().filter(|it| !it.trim().is_empty())?));
        let Some((variable, cluster)) = CLUSTER_VARIABLES.into_iter().find_map(set) else {
            return Ok(Client { cluster: None });
        };
        ensure!(
            !cluster.contains(',') && !cluster.eq_ignore_ascii_case("all"),
            "{variable} is {cluster:?}: name one cluster, since the merge cannot wait for jobs on another"
        );
        Ok(Client { cluster: Some(cluster.trim().to_owned()) })
    }

    /// The option that sends a command to this cluster.
    pub fn option(&self) -> Option<String> {
        self.cluster.as_ref().map(|cluster| format!("--clusters={cluster}"))
    }

    /// This user's jobs whose names start with `prefix`.
    pub fn queued(&self, prefix: &str) -> Result<Vec<Queued>> {
        // A list of states would hide each job that has a flag beside its state, as a held one may.
        let arguments =
            ["--me", "--all", "--array", "--noheader", "--states=all", "--format=%F %K %j %T %r"];
        let parse = |line: &str| {
            let mut words = line.trim().splitn(5, ' ');
            let (id, index) = (words.next()?.parse().ok()?, words.next()?.parse().ok());
            let name = words.next().filter(|name| name.starts_with(prefix))?.to_owned();
            let [state, reason] = [(); 2].map(|()| words.next().unwrap_or_default());
            let is_held = state.ends_with("_HOLD")
                || state == "SPECIAL_EXIT"
                || reason.to_lowercase().contains("held");
            ENDED.split(' ').all(|it| it != state).then_some(Queued { id, index, name, is_held })
        };
        Ok(self.run("squeue", &arguments, &[])?.lines().filter_map(parse).collect())
    }

    /// Submits a job, and gives its number.
    pub fn submit(&self, job: Job, arguments: &[String]) -> Result<u64> {
        let answer =
            self.run("sbatch", arguments, if job == Job::Merge { &RESOURCES } else { &[] })?;
        // `--parsable` prints ID or ID;CLUSTER, after any words of the site's own.
        let id = |line: &str| {
            let line = line.trim_start_matches("Submitted batch job ").trim();
            line.split(';').next()?.split(" on cluster ").next()?.parse().ok()
        };
        let id = answer.lines().rev().find_map(id);
        id.with_context(|| format!("sbatch gave no job number: {answer:?}"))
    }

    pub fn cancel(&self, id: u64, index: usize) -> Result<()> {
        self.run("scancel", &[format!("{id}_{index}")], &[]).map(drop)
    }

    /// How many tasks an array may have at this site, with indexes from 0.
    pub fn largest_array(&self) -> Result<usize> {
        // A site may hide its configuration.
        let size =
            array_size_in(&self.run("scontrol", &["show", "config"], &[]).unwrap_or_default());
        ensure!(size > 0, "this site has turned job arrays off (MaxArraySize is 0)");
        Ok(size)
    }

    fn run(&self, program: &str, arguments: &[impl AsRef<str>], hidden: &[&str]) -> Result<String> {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars_os() {
            let setting = format!("{}=", name.display());
            if HIDDEN.iter().chain(hidden).any(|start| setting.starts_with(start)) {
                command.env_remove(name);
            }
        }
        command.args(self.option()).args(arguments.iter().map(AsRef::as_ref));
        let output = match command.stdin(Stdio::null()).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!(
                "{program} was not found: run this on a Slurm cluster. Without one, run \
                 `queenly count --shard` under GNU parallel, and then `queenly merge`"
            ),
            other => other.with_context(|| format!("cannot run {program}"))?,
        };
        let complaint = String::from_utf8_lossy(&output.stderr).trim().replace('\n', "; ");
        ensure!(output.status.success(), "{program} failed: {complaint}");
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// Whether `sbatch` may take fewer tasks. It names a limit such as `AssocMaxSubmitJobLimit`, or at
/// some sites says only "job submit limit, user's size and/or time limits".
pub fn is_submit_limit(refusal: &anyhow::Error) -> bool {
    let words = refusal.to_string();
    let names_another =
        ["error: Assoc", "error: QOS", "error: Max"].iter().any(|it| words.contains(it));
    words.contains("SubmitJob") || (words.contains("submit limit") && !names_another)
}

fn array_size_in(config: &str) -> usize {
    let setting = |name: &str| {
        let mut settings = config.lines().filter_map(|line| line.split_once('='));
        settings.find(|(key, _)| key.trim() == name).map_or("", |(_, value)| value.trim())
    };
    let size = setting("MaxArraySize").parse().unwrap_or(USUAL_ARRAY_SIZE);
    let mut parameters = setting("SchedulerParameters").split(',');
    let tasks = parameters.find_map(|one| one.strip_prefix("max_array_tasks=")?.parse().ok());
    size.min(tasks.unwrap_or(size))
}

#[cfg(test)]
mod tests {
    use super::array_size_in;

    #[test]
    fn the_lower_of_a_sites_two_limits_holds() {
        assert_eq!(array_size_in(""), 1001);
        assert_eq!(array_size_in("MaxArraySize   = 4\nSchedulerParameters = (null)"), 4);
        let config = "MaxArraySize = 100001\nSchedulerParameters = defer,max_array_tasks=500";
        assert_eq!(array_size_in(config), 500);
    }
}
