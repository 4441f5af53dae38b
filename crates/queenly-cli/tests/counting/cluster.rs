//! `cluster` against stand-ins for Slurm's commands. `.ci/slurm` runs it on the real thing.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::ledger::{Desk, TOTAL};
use crate::{Ran, command};

/// Runs `cluster` with only the stand-ins on its PATH, and gives the calls of `sbatch` too.
fn cluster(desk: &Desk, arguments: &str, queue: &str) -> (Ran, Vec<String>) {
    let bin = desk.path().join("bin");
    if fs::create_dir(&bin).is_ok() {
        for name in ["sbatch", "squeue", "scontrol"] {
            let stand_in = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/counting/mock-slurm");
            symlink(stand_in, bin.join(name)).unwrap();
        }
    }
    let calls = desk.path().join("calls");
    fs::write(&calls, "").unwrap();
    let mut command = command(desk.path(), &format!("cluster {arguments}"));
    let ran = command.env("PATH", bin).env("QUEUE", queue).output().unwrap().into();
    (ran, fs::read_to_string(calls).unwrap().lines().map(String::from).collect())
}

#[test]
fn arrays_keep_within_the_sites_limit_and_the_merge_follows_them() {
    let (ran, calls) = cluster(&Desk::new(), "18 --dir q --shards 6 -p long -c 8 -- --qos=low", "");
    assert_eq!((ran.answer(), calls.len()), ("", 3));
    assert!(calls[0].contains("--array=0-3 ") && calls[0].ends_with("task.sh 0"));
    assert!(calls[1].contains("--array=0-1 ") && calls[1].ends_with("task.sh 4"));
    assert!(calls[2].contains("--cpus-per-task=1 --dependency=afterany:1:2 "));
    assert!(calls.iter().all(|call| call.contains("--partition=long --cpus-per-task=8 --qos=low")));
}

#[test]
fn only_what_is_neither_done_nor_queued_is_submitted_again() {
    let desk = Desk::new();
    let (_, calls) = cluster(&desk, "12 --dir q --shards 3", "");
    let name = calls[0].split(' ').find_map(|word| word.strip_prefix("--job-name=")).unwrap();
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
