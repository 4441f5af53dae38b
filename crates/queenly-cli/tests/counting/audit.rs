use crate::ledger::{Desk, without_last_lines};

#[test]
fn a_sound_ledger_passes_every_check() {
    let desk = Desk::counted();
    let ran = desk.run("audit a.ledger --sample all");
    for words in ["plain path", "divisible by 8", "matches the published", "No fault found"] {
        assert!(ran.answer().contains(words), "{}", ran.out);
    }
}

#[test]
fn a_seed_repeats_a_sample() {
    let desk = Desk::counted();
    let first = desk.run("audit a.ledger --sample 2 --json").json();
    let seed = first["seed"].as_u64().unwrap();
    let second = desk.run(&format!("audit a.ledger --sample 2 --json --seed {seed}")).json();
    assert_eq!(first["sample"].as_array().unwrap().len(), 2);
    assert_eq!(first["sample"], second["sample"]);
}

#[test]
fn an_altered_value_with_a_good_checksum_is_caught() {
    for recount in ["auto", "plain", "kernel"] {
        // Unfinished, so that no check of the total can help.
        let desk = Desk::counted();
        desk.write(without_last_lines(&desk.read(), 1));
        let batch = desk.forge(96);
        let ran = desk.run(&format!("audit a.ledger --sample all --recount {recount}"));
        assert!(
            ran.code == 1 && ran.out.contains(&format!("batch {batch} is wrong")),
            "{}",
            ran.out
        );
    }
}

#[test]
fn the_total_is_checked_with_no_sample() {
    let desk = Desk::counted();
    desk.forge(12);
    let ran = desk.run("audit a.ledger --sample 0 --json");
    assert_eq!((ran.code, &ran.json()["ok"]), (1, &false.into()));
    assert_eq!(ran.json()["symmetry_check"], false);
    assert_eq!(ran.json()["published"]["matches"], false);
}

#[test]
fn a_conflict_is_settled_by_a_recount() {
    let desk = Desk::counted();
    std::fs::write(desk.path().join("0.ledger"), desk.read()).unwrap();
    desk.forge(96);
    let ran = desk.run("audit . --sample 0");
    assert!(
        ran.code == 1
            && ran.out.contains(
                "is wrong at ./a.ledger".replace('/', std::path::MAIN_SEPARATOR_STR).as_str()
            ),
        "{}",
        ran.out
    );
}

#[test]
fn damage_is_a_fault_until_it_is_recounted() {
    let desk = Desk::counted();
    desk.write(desk.read().replacen("\nbatch ", "\nbatch 1", 1));
    assert_eq!(desk.run("audit a.ledger").says("line 6").code, 1);
    desk.run(crate::ledger::COUNT).answer();
    assert_eq!(desk.run("audit a.ledger").says("line 6").code, 0);
}

#[cfg(unix)]
#[test]
fn an_interrupted_audit_gives_no_verdict() {
    use std::io::{BufRead, BufReader, Read};

    let folder = tempfile::tempdir().unwrap();
    crate::run_in(folder.path(), "count 17 --checkpoint a").answer();
    let mut audit = crate::command(folder.path(), "audit a --sample all --threads 1 --progress");
    let mut child = audit.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let (mut stderr, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    stderr.read_line(&mut said).unwrap();
    crate::signal(&child, "INT");
    stderr.read_to_string(&mut said).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(said.ends_with("the audit has no verdict.\n"), "{said}");
}
