//! Slurm's own commands, and what their answers mean.

use std::io::ErrorKind;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

/// Slurm's default `MaxArraySize`.
pub const USUAL_ARRAY_SIZE: usize = 1001;

/// A job, or a task of an array, that has not ended.
pub struct Queued {
    /// Of the job, or of the whole array.
    pub id: u64,
    pub index: Option<usize>,
    pub name: String,
}

/// This user's jobs whose names start with `prefix`.
pub fn queued(prefix: &str) -> Result<Vec<Queued>> {
    // With no list of states, squeue would leave out suspended jobs, which will run again.
    let states = "--states=PENDING,RUNNING,SUSPENDED,COMPLETING,CONFIGURING,STOPPED";
    let listing =
        run("squeue", &["--me", "--all", "--array", "--noheader", states, "--format=%F %K %j"])?;
    let parse = |line: &str| {
        let mut words = line.splitn(3, ' ');
        let (id, index) = (words.next()?.parse().ok()?, words.next()?.parse().ok());
        Some(Queued { id, index, name: words.next()?.trim().to_owned() })
    };
    Ok(listing.lines().filter_map(parse).filter(|job| job.name.starts_with(prefix)).collect())
}

/// Submits a job, and gives its number.
pub fn submit(arguments: &[String]) -> Result<u64> {
    let answer = run("sbatch", arguments)?;
    // `--parsable` prints ID or ID;CLUSTER, after any words of the site's own.
    let id = answer.lines().rev().find_map(|line| line.split(';').next()?.trim().parse().ok());
    id.with_context(|| format!("sbatch gave no job number: {answer:?}"))
}

/// How many tasks an array may have at this site, with indexes from 0.
pub fn largest_array() -> Result<usize> {
    // A site may hide its configuration.
    let size = array_size_in(&run("scontrol", &["show", "config"]).unwrap_or_default());
    ensure!(size > 0, "this site has turned job arrays off (MaxArraySize is 0)");
    Ok(size)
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

fn run(program: &str, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Result<String> {
    let mut command = Command::new(program);
    // A user's own defaults for squeue would hide jobs from us.
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("SQUEUE_") {
            command.env_remove(name);
        }
    }
    let output = match command.args(arguments).stdin(Stdio::null()).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "{program} was not found: run this on a Slurm cluster. Without one, run \
             `queenly count --shard` under GNU parallel, and then `queenly merge`"
        ),
        other => other.with_context(|| format!("cannot run {program}"))?,
    };
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed: {}", complaint.trim().replace('\n', "; "));
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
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
