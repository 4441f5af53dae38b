//! `--device`. The tests that are named "emulated" need the stand-in driver, which `.ci/gpu` builds;
//! its source says what each variable pretends.

use std::fs;

use crate::ledger::Desk;
use crate::{Ran, command, run};

const COUNT: &str = "count 10 --checkpoint a.ledger";
const TOTAL: &str = "724";
const ONE_CARD: (&str, &str) = ("EMULATED_CARDS", "9,227,51200,2048");

fn run_with(desk: &Desk, variables: &[(&str, &str)], arguments: &str) -> Ran {
    command(desk.path(), arguments)
        .envs([ONE_CARD])
        .envs(variables.to_vec())
        .output()
        .unwrap()
        .into()
}

fn on_gpu(desk: &Desk, arguments: &str) -> Ran {
    run_with(desk, &[], &format!("{arguments} --device gpu"))
}

#[test]
fn the_cpu_counts_unless_a_gpu_is_named() {
    for device in ["", "--device auto", "--device CPU"] {
        let json = run(&format!("count 14 --json {device}")).json();
        assert_eq!((&json["count"], &json["device"]), (&"365596".into(), &"cpu".into()));
    }
}

/// Whether the machine has no driver, or one whose cards are hidden.
#[test]
fn with_no_gpu_the_command_says_so_and_makes_no_ledger() {
    let desk = Desk::new();
    let hidden = [("CUDA_VISIBLE_DEVICES", "")];
    run_with(&desk, &hidden, &format!("{COUNT} --device gpu")).is_refused("no GPU can be used");
    assert!(!desk.path().join("a.ledger").exists());
}

#[test]
fn options_that_a_gpu_cannot_honour_are_refused() {
    run("count 12 --device gpu --kernel portable").is_refused("--kernel names a CPU's");
    run("count 12 --device gpu --method bitboard").is_refused("belongs to the lattice method");
    run("count 12 --device gpu:first").says("as in gpu:0,1");
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_cards_both_count_and_are_named() {
    let (desk, cards) = (Desk::new(), ("EMULATED_CARDS", "9,227,51200,2048 8,99,8,2048"));
    let ran =
        run_with(&desk, &[cards, ("EMULATED_LOG", "log")], "count 10 --unique --json --device gpu");
    let expected = serde_json::json!(["92", "gpu", ["Emulated sm_90", "Emulated sm_80"]]);
    assert_eq!(
        serde_json::json!(["count", "device", "gpus"].map(|key| ran.json()[key].clone())),
        expected
    );
    // Each card has four waves before it is trusted.
    let log = fs::read_to_string(desk.path().join("log")).unwrap();
    assert!(
        ["0 sum_terms", "1 sum_terms"].iter().all(|wave| log.matches(wave).count() > 4),
        "{log}"
    );
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_cards_leave_other_boards_to_the_cpu_with_a_note() {
    let desk = Desk::new();
    assert_eq!(on_gpu(&desk, "count 8 --queens b4").says("the CPU counts this one").answer(), "8");
    assert_eq!(
        on_gpu(&desk, "count 7..8").says("the CPU counts the others").answer(),
        "7\t40\n8\t92"
    );
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_cards_that_will_not_do_are_refused_in_one_line() {
    let desk = Desk::new();
    for (variable, value, words) in [
        ("EMULATED_DRIVER", "11080", "is for CUDA 11.8, and 12.1 or later"),
        ("EMULATED_CARDS", "", "no CUDA-capable device"),
        ("EMULATED_CARDS", "7,96,4096,8192", "GPU 0 (Emulated sm_70) is too old"),
        ("EMULATED_CARDS", "8,64,4096,8192", "has 64 KB of shared memory"),
        ("EMULATED_CARDS", "8,99,4096,300", "too small or too busy: 300 MiB"),
        ("EMULATED_BUSY", "0", "busy or unavailable"),
        ("EMULATED_FAIL_FROM", "1", "unspecified launch failure"),
        ("EMULATED_FLIP_FROM", "1", "is not trusted"),
    ] {
        run_with(&desk, &[(variable, value)], &format!("{COUNT} --device gpu")).is_refused(words);
    }
    assert!(!desk.path().join("a.ledger").exists());

    let cards = [("EMULATED_CARDS", "7,96,4096,8192 8,99,4096,8192")];
    assert_eq!(
        run_with(&desk, &cards, "count 8 --device gpu").says("it is left out").answer(),
        "92"
    );
    run_with(&desk, &cards, "count 8 --device gpu:0,1").is_refused("too old");
    run_with(&desk, &cards, "count 8 --device gpu:2").is_refused("there is no GPU 2");
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_faults_in_mid_run_leave_a_ledger_that_resumes() {
    // Over twenty waves, of which the first four earn the card its trust.
    let count = "count 11 --checkpoint a.ledger";
    for (fault, from, words, has_saved) in [
        ("EMULATED_FAIL_FROM", "12", "unspecified launch failure", true),
        ("EMULATED_LOSE_FROM", "12", "a cell has overflowed", true),
        ("EMULATED_FLIP_FROM", "5", "two answers for the same work", false),
    ] {
        let desk = Desk::new();
        run_with(&desk, &[(fault, from)], &format!("{count} --device gpu")).is_refused(words);
        let merged = desk.run("merge a.ledger --json");
        assert_eq!(
            (merged.code, merged.json()["batches_done"].as_u64() > Some(0)),
            (1, has_saved),
            "{}",
            merged.out
        );
        assert_eq!(desk.run(count).answer(), "2680");
    }
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_ledgers_merge_with_a_cpus_and_each_audits_the_other() {
    let desk = Desk::new();
    desk.run(&format!("{COUNT} --shard 1/3")).answer();
    on_gpu(&desk, "count 10 --checkpoint b.ledger --shard 2-3/3").answer();
    assert_eq!(desk.run("merge a.ledger b.ledger").answer(), TOTAL);
    assert_eq!(desk.run("audit a.ledger b.ledger --sample all --json").json()["ok"], true);

    assert_eq!(on_gpu(&desk, COUNT).says("Resuming").answer(), TOTAL);
    assert!(desk.read().contains("Emulated sm_90"), "{}", desk.read());
    let forged = desk.forge(12);
    let audit = on_gpu(&desk, "audit a.ledger --sample all --json");
    assert_eq!((audit.code, &audit.json()["wrong"][0]["batch"]), (1, &forged.into()));
    assert_eq!(audit.json()["recounts"][0]["by"], "gpu");
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_counts_are_estimated_and_stop_at_their_time_limit() {
    let desk = Desk::new();
    let json = on_gpu(&desk, "count 9 --estimate --sample-seconds 0.1 --json").json();
    assert!(json["gpu_hours"].as_f64() > Some(0.0) && json["core_hours"].is_null(), "{json}");
    let stopped = on_gpu(&desk, "count 17 --timeout 0.5 --checkpoint a.ledger");
    assert_eq!((stopped.says("The same command resumes it").code, &*stopped.out), (3, ""));
    assert_eq!(desk.run("count 17 --checkpoint a.ledger").answer(), "95815104");
}
