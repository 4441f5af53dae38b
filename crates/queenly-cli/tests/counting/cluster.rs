//! `cluster` against stand-ins for Slurm's commands. `.ci/slurm` runs it on the real thing.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::ledger::{Desk, TOTAL};
use crate::{Ran, command};

fn cluster(desk: &Desk, arguments: &str, queue: &str) -> (Ran, Vec<String>) {
    cluster_with(desk, arguments, &[("QUEUE", queue)])
}

/// Runs `cluster` with the stand-ins first on its PATH, and gives the calls that `sbatch` accepted too.
fn cluster_with(desk: &Desk, arguments: &str, settings: &[(&str, &str)]) -> (Ran, Vec<String>) {
    let bin = desk.path().join("bin");
    if fs::create_dir(&bin).is_ok() {
        for name in ["sbatch", "squeue", "scontrol", "scancel"] {
            let stand_in = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/counting/mock-slurm");
            symlink(stand_in, bin.join(name)).unwrap();
        }
    }
    let calls = desk.path().join("calls");
    fs::write(&calls, "").unwrap();
    fs::write(desk.path().join("log"), "").unwrap();
    let mut command = command(desk.path(), &format!("cluster {arguments}"));
    command.env_clear().env("PATH", format!("{}:/usr/bin:/bin", bin.display()));
    let ran = command.envs(settings.iter().copied()).output().unwrap().into();
    (ran, fs::read_to_string(calls).unwrap().lines().map(String::from).collect())
}

/// Each call of the last run: the command, its arguments, and the variables of Slurm's that it saw.
fn log(desk: &Desk) -> Vec<String> {
    fs::read_to_string(desk.path().join("log")).unwrap().lines().map(String::from).collect()
}

fn job_name(call: &str) -> &str {
    call.split(' ').find_map(|word| word.strip_prefix("--job-name=")).unwrap()
}

#[test]
fn arrays_keep_within_the_sites_limit_and_the_merge_follows_them() {
    let (ran, calls) = cluster(&Desk::new(), "18 --dir q --shards 6 -p long -c 8 -- --qos=low", "");
    assert_eq!((ran.answer(), calls.len()), ("", 3));
    assert!(calls[0].contains("--array=0-3 ") && calls[0].ends_with("task.sh 0"));
    assert!(calls[1].contains("--array=0-1 ") && calls[1].ends_with("task.sh 4"));
    assert!(calls[2].contains("--dependency=afterany:1:2 "));
    assert!(calls[1].contains("--partition=long --cpus-per-task=8 --qos=low"));
    assert!(calls[2].contains("--partition=long --qos=low --cpus-per-task=1"));
}

#[test]
fn only_what_is_neither_done_nor_queued_is_submitted_again() {
    let desk = Desk::new();
    let (_, calls) = cluster(&desk, "12 --dir q --shards 3", "");
    let name = job_name(&calls[0]);
    desk.run("count 12 --shard 1/3 --checkpoint q/shard-1-of-3.ledger").answer();
    let (_, calls) = cluster(&desk, "12 --dir q", &format!("77 2 {name}\n78 1 other"));
    assert!(calls[0].contains("--array=0 ") && calls[0].ends_with("task.sh 1"), "{calls:?}");
    assert!(calls[1].contains("afterany:1:77 "));

    let (waited, _) = cluster(&desk, "12 --dir q --wait", "");
    assert_eq!((waited.says("shards of 3: 2-3.").code, waited.out.as_str()), (1, ""));

    desk.run("count 12 --checkpoint q/rest.ledger").answer();
    let (ran, calls) = cluster(&desk, "12 --dir q", "");
    assert_eq!((ran.answer(), calls.len()), (TOTAL, 0));
}

#[test]
fn what_would_spoil_a_count_is_refused() {
    let desk = Desk::new();
    cluster(&desk, "12 --dir q", "").0.answer();
    for (arguments, words) in [
        ("13 --dir q", "not of N = 13"),
        ("12 --dir q -- --array=1-9", "--array"),
        ("12 --dir q -- -Jmine", "--job-name"),
        ("12 --dir q -- --sig=USR2", "--signal"),
        ("12 --dir q -- --quiet", "--quiet"),
        ("12 --dir q -- --cluster=b", "SBATCH_CLUSTERS"),
        ("12 --dir q --gpus-per-task 0", "above 0"),
        ("12 --queens a2 --dir r --gpus-per-task 1", "--gpus-per-task"),
        ("12 --dir q --shards 0", "from 1 to"),
        ("99 --dir r", "30"),
    ] {
        let (ran, calls) = cluster(&desk, arguments, "");
        ran.is_refused(words);
        assert!(calls.is_empty());
    }
}

#[test]
fn with_no_slurm_nothing_is_written() {
    let desk = Desk::new();
    let mut command = command(desk.path(), "cluster 12 --dir q");
    Ran::from(command.env("PATH", desk.path()).output().unwrap()).is_refused("GNU parallel");
    assert_eq!(desk.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_dry_run_prints_a_script_in_which_paths_stay_text() {
    let (desk, name) = (Desk::new(), "it's \"a\" $(exit 9) `b` @SETTINGS@");
    let mut command = command(desk.path(), "cluster 18 --dry-run --dir");
    let ran = Ran::from(command.arg(name).env("PATH", desk.path()).output().unwrap());
    assert!(ran.says("--array=0-63").answer().starts_with("#!/bin/bash"));
    assert_eq!(desk.path().read_dir().unwrap().count(), 0);
    let setting = ran.out.lines().find(|line| line.starts_with("dir=")).unwrap();
    let read = Command::new("sh").args(["-c", &format!("{setting}; echo \"$dir\"")]).output();
    assert!(Ran::from(read.unwrap()).answer().ends_with(&format!("/{name}")));
}

#[test]
fn the_environment_undoes_nothing_on_which_the_jobs_rely() {
    let (desk, harmful) = (Desk::new(), "SIGNAL NO_REQUEUE OPEN_MODE WAIT ARRAY_INX");
    let harmful = Vec::from_iter(harmful.split(' ').map(|name| format!("SBATCH_{name}")));
    let mut settings = Vec::from_iter(harmful.iter().map(|name| (name.as_str(), "1")));
    settings.extend([("SLURM_MEM_PER_NODE", "1"), ("SBATCH_WAIT_ALL_NODES", "1"), ("RUN", "1")]);
    let (ran, _) = cluster_with(&desk, "12 --dir q --shards 2 --wait", &settings);
    assert_eq!(ran.answer(), TOTAL);
    for call in log(&desk) {
        let seen = Vec::from_iter(call.split(' ').filter(|word| word.starts_with('S')));
        assert_eq!(seen, ["SBATCH_WAIT_ALL_NODES=1"]);
    }
}

#[test]
fn the_cluster_that_takes_the_jobs_is_the_one_that_is_asked() {
    for variable in ["SBATCH_CLUSTERS", "SLURM_CLUSTERS"] {
        let desk = Desk::new();
        let (_, calls) = cluster_with(&desk, "12 --dir q --shards 1", &[(variable, "far")]);
        assert!(log(&desk).iter().all(|call| call.contains(" --clusters=far ")));

        // From a shell that lacks the variable.
        let queue = format!("CLUSTER: far\n1 0 {} RUNNING None", job_name(&calls[0]));
        let (ran, calls) = cluster(&desk, "12 --dir q", &queue);
        ran.says("still has jobs on far").says("Already in the queue: 1");
        assert!(matches!(&calls[..], [merge] if merge.starts_with("--clusters=far ")));
        cluster_with(&desk, "12 --dir q", &[(variable, "a,b")]).0.is_refused("one cluster");
    }
}

#[test]
fn held_jobs_are_under_way_and_ended_ones_are_not() {
    let desk = Desk::new();
    let (_, calls) = cluster(&desk, "12 --dir q --shards 4", "");
    let states = ["SPECIAL_EXIT JobHeldUser", "REQUEUE_HOLD x", "A_NEW_STATE x", "CANCELLED None"];
    let line = |(index, state)| format!("7 {index} {} {state}\n", job_name(&calls[0]));
    let (ran, calls) =
        cluster(&desk, "12 --dir q", &String::from_iter((0..).zip(states).map(line)));
    ran.says("Submitted 1 of the 4").says("scontrol release 7");
    assert!(calls[0].ends_with("task.sh 3"));
}

#[test]
fn what_fits_the_limit_is_submitted_with_a_merge() {
    for (shards, limit, submitted) in [(9, 6, 5), (4, 4, 3), (9, 2, 1), (3, 4, 3)] {
        let (desk, arguments) = (Desk::new(), format!("12 --dir q --json --shards {shards}"));
        let (ran, calls) = cluster_with(&desk, &arguments, &[("LIMIT", &limit.to_string())]);
        assert_eq!(ran.code, 0, "{}", ran.err);
        assert_eq!(
            ran.json()["unsubmitted"],
            serde_json::json!(Vec::from_iter(submitted + 1..=shards))
        );
        assert!(calls.last().unwrap().ends_with("merge.sh"));
        assert_eq!(ran.err.contains("Run this again as tasks end"), submitted < shards);
    }
    let (ran, calls) = cluster_with(&Desk::new(), "12 --dir q", &[("LIMIT", "0")]);
    assert_eq!((ran.says("AssocMaxSubmitJobLimit").says("has room").code, calls.len()), (2, 0));
}

#[test]
fn waiting_submits_the_rest_unless_tasks_end_unfinished() {
    let arguments = "12 --dir q --shards 4 --wait";
    let (ran, _) = cluster_with(&Desk::new(), arguments, &[("LIMIT", "3"), ("RUN", "1")]);
    assert_eq!(ran.says("2 of the 4 shards for later").answer(), TOTAL);
    let (ran, _) = cluster_with(&Desk::new(), arguments, &[("LIMIT", "3")]);
    assert_eq!(ran.says("shard 1 ended unfinished").code, 1);
}

#[test]
fn another_refusal_leaves_a_merge_and_advice() {
    let desk = Desk::new();
    let (ran, calls) = cluster_with(&desk, "12 --dir q --shards 6", &[("REFUSE", "task.sh 4")]);
    assert_eq!((ran.says("2 of the 6 shards were not submitted").code, calls.len()), (2, 2));
    assert!(calls[1].ends_with("merge.sh"));
    let (ran, _) = cluster_with(&desk, "12 --dir q", &[("REFUSE", "merge.sh")]);
    assert_eq!(ran.says("QOSMinGRES").says("--merge-partition").code, 0);
}

#[test]
fn the_tasks_get_the_gpus_and_the_merge_next_to_nothing() {
    let (desk, settings) = (Desk::new(), [("SBATCH_GRES", "gpu:2"), ("SBATCH_ACCOUNT", "maths")]);
    let arguments = "12 --dir q --shards 2 --gpus-per-task 2 -t 9:00:00 -p gpu --merge-partition cpu \
        -- --mem 64G --exclusive";
    cluster_with(&desk, arguments, &settings).0.answer();
    let calls = Vec::from_iter(log(&desk).into_iter().filter(|call| call.starts_with("sbatch")));
    for words in ["--gpus-per-task=2", "9:00:00", "64G", "--exclusive", "SBATCH_GRES"] {
        assert!(calls[0].contains(words) && !calls[1].contains(words), "{words}: {calls:?}");
    }
    assert!(calls[1].contains("--partition=cpu") && calls[1].contains("SBATCH_ACCOUNT=maths"));
    let script = fs::read_to_string(desk.path().join("q/task.sh")).unwrap();
    assert!(script.contains("count=(12 --device gpu)"));
}
