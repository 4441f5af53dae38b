use std::fs;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use queenly::Random;
use queenly::count::BatchValue;
use queenly::count::ledger::{Encoding, Ledger, Record};
use tempfile::TempDir;

use crate::{Ran, command, run_in};

pub const COUNT: &str = "count 12 --checkpoint a.ledger";
pub const TOTAL: &str = "14200";

/// A folder that holds `a.ledger`.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    /// With the whole of `COUNT` done.
    pub fn counted() -> Desk {
        let desk = Desk::new();
        assert_eq!(desk.run(COUNT).answer(), TOTAL);
        desk
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn run(&self, arguments: &str) -> Ran {
        run_in(self.path(), arguments)
    }

    pub fn read(&self) -> String {
        fs::read_to_string(self.path().join("a.ledger")).unwrap_or_default()
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join("a.ledger"), bytes).unwrap();
    }

    /// Adds to the value on the last line, and makes its checksum good. Gives the batch.
    pub fn forge(&self, addition: u128) -> usize {
        let text = self.read();
        let ledger = Ledger::read(text.as_bytes()).unwrap();
        let last = ledger.entries.last().unwrap();
        let value = BatchValue::from_twelfths(last.value.twelfths() + addition);
        let forged = Record::Batch { batch: last.batch, value, millis: 0 };
        self.write(without_last_lines(&text, 1) + &ledger.header.scribe()(&forged));
        last.batch
    }

    /// Starts a count, and waits until it has written a line that starts with `word`.
    fn start(&self, arguments: &str, word: &str) -> Child {
        let lines = || self.read().matches(&format!("\n{word} ")).count();
        let (before, mut command) = (lines(), command(self.path(), arguments));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while lines() == before && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        child
    }
}

pub fn without_last_lines(text: &str, dropped: usize) -> String {
    text.split_inclusive('\n').take(text.lines().count() - dropped).collect()
}

/// What a file of these bytes leads to: `merge` and a resumed count give the total or an error.
fn is_right_or_refused(desk: &Desk, count: &str, total: &str, bytes: &[u8]) -> bool {
    desk.write(bytes);
    let merged = desk.run("merge a.ledger");
    assert!(merged.out.trim_end() == total || (merged.code != 0 && merged.out.is_empty()));
    let resumed = desk.run(count);
    if resumed.code != 0 {
        resumed.is_refused("a.ledger");
        assert_eq!(fs::read(desk.path().join("a.ledger")).unwrap(), bytes);
        return false;
    }
    assert_eq!((resumed.answer(), desk.run("merge a.ledger").answer()), (total, total));
    true
}

#[test]
fn a_finished_ledger_gives_its_total_and_is_not_touched() {
    let desk = Desk::counted();
    let text = desk.read();
    assert_eq!(desk.run(COUNT).answer(), TOTAL);
    assert_eq!(desk.run(&format!("{COUNT} --unique")).answer(), "1787");
    assert_eq!(desk.run("merge a.ledger --json").json()["count"], TOTAL);
    assert_eq!(desk.read(), text);
}

#[test]
fn another_kernel_and_thread_count_resume_only_what_is_missing() {
    let desk = Desk::counted();
    let whole = desk.read();
    desk.write(without_last_lines(&whole, 2));
    let resumed = desk.run(&format!("{COUNT} --kernel portable --threads 3"));
    assert_eq!(resumed.says("Resuming").answer(), TOTAL);
    assert_eq!(desk.read().lines().count(), whole.lines().count() + 2);
}

#[test]
fn a_ledger_cut_at_any_byte_resumes() {
    let (desk, count) = (Desk::new(), "count 6 --checkpoint a.ledger");
    desk.run(count).answer();
    let whole = desk.read().into_bytes();
    for length in 0..whole.len() {
        assert!(is_right_or_refused(&desk, count, "4", &whole[..length]), "cut at {length}");
    }
}

#[test]
fn a_flipped_bit_never_gives_a_wrong_number() {
    let (desk, count) = (Desk::new(), "count 6 --checkpoint a.ledger");
    desk.run(count).answer();
    let (whole, mut random) = (desk.read(), Random::new(1));
    for index in 0..whole.len() {
        let mut bytes = whole.clone().into_bytes();
        bytes[index] ^= 1 << random.below(8);
        let resumed = is_right_or_refused(&desk, count, "4", &bytes);
        assert!(resumed || index < whole.find("run ").unwrap(), "byte {index}");
    }
}

#[test]
fn damage_is_reported_with_its_line_and_recounted() {
    let desk = Desk::counted();
    desk.write(desk.read().replacen("\nbatch ", "\nbatch 1", 1).replace('\n', "\r\n"));
    assert_eq!(desk.run("merge a.ledger").says("line 6 is damaged").code, 1);
    assert_eq!(desk.run(COUNT).says("line 6 is damaged").answer(), TOTAL);
}

#[test]
fn a_copy_through_windows_resumes() {
    let desk = Desk::counted();
    let text = without_last_lines(&desk.read(), 1).replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let encodings = [Encoding::Utf8, Encoding::Utf16Little, Encoding::Utf16Big];
    let others = [
        text.trim_end().into(),
        text.replace('\n', "").into(),
        format!("{text}\u{1a}").into(),
        format!("{}\u{1a}", text.trim_end()).into(),
        format!("{text}\0\0\0").into(),
    ];
    for bytes in encodings.map(|encoding| encoding.encode(&marked)).into_iter().chain(others) {
        assert!(is_right_or_refused(&desk, COUNT, TOTAL, &bytes));
        assert_eq!(desk.run("merge a.ledger").err, "");
    }
}

#[test]
fn a_foreign_file_is_refused_and_left_untouched() {
    let desk = Desk::counted();
    let whole = desk.read();
    let mut header = Ledger::read(whole.as_bytes()).unwrap().header;
    header.scheme = "other".into();
    desk.run("count 11 --checkpoint eleven.ledger").answer();
    let mixed = whole.clone() + &fs::read_to_string(desk.path().join("eleven.ledger")).unwrap();
    let second_board = format!("line {} starts the ledger of another", whole.lines().count() + 2);
    for (text, arguments, words) in [
        (whole.as_str(), "count 11", "a ledger of N = 12, not of N = 11"),
        (&whole, "count 12 --queens a1", "not of N = 12 with queens on a1"),
        (&whole.replacen(" 1\n", " 2\n", 1), "count 12", "newer queenly"),
        (&header.text(), "count 12", "divides the work as other"),
        (&mixed, "count 12", &second_board),
        ("my thesis", "count 12", "not a ledger"),
        ("# my notes\n", "count 12", "not a ledger"),
    ] {
        desk.write(text);
        desk.run(&format!("{arguments} --checkpoint a.ledger")).is_refused(words);
        assert_eq!(desk.read(), text);
    }
    desk.run("count 12 --checkpoint .").is_refused("not a plain file");
    desk.run("merge b.ledger").is_refused("no such file");
}

#[cfg(unix)]
#[test]
fn a_running_count_keeps_others_out_and_heeds_signals() {
    for (name, code) in [("INT", 130), ("TERM", 143)] {
        let (desk, count) =
            (Desk::new(), "count 22 --threads 1 --timeout 60 --checkpoint a.ledger");
        let child = desk.start(count, "batch");
        let second = desk.run(count);
        crate::signal(&child, name);
        let first = Ran::from(child.wait_with_output().unwrap());
        second.is_refused("another process is writing it");
        assert_eq!((first.says("resumes it").code, first.out.as_str()), (code, ""));
        assert_eq!(desk.run("merge a.ledger").says("unfinished").code, 1);
    }
}

#[test]
fn a_count_killed_at_random_moments_ends_with_the_right_total() {
    let (desk, count) = (Desk::new(), "count 17 --threads 2 --checkpoint a.ledger");
    let (mut random, mut killed) = (Random::new(7), 0);
    for _ in 0..12 {
        let mut child = desk.start(count, ["run", "batch"][random.below(2)]);
        std::thread::sleep(Duration::from_micros(random.below(3000) as u64));
        child.kill().unwrap();
        killed += usize::from(!child.wait().unwrap().success());
    }
    assert!(killed > 0);
    assert_eq!(desk.run(count).answer(), "95815104");
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_grow_stops_the_count_and_still_resumes() {
    let desk = Desk::new();
    let limited = "ulimit -f 1 && exec \"$0\" count 17 --checkpoint a.ledger";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(desk.path()).args(["-c", limited, env!("CARGO_BIN_EXE_queenly")]);
    Ran::from(shell.output().unwrap()).is_refused("cannot write a.ledger");
    let resumed = desk.run("count 17 --checkpoint a.ledger");
    assert_eq!(resumed.says("Resuming").answer(), "95815104");
}

#[test]
fn shards_of_different_splits_merge_in_any_order() {
    let desk = Desk::new();
    let shard = |index: usize, of: usize| {
        let count =
            format!("count 12 --json --shard {index}/{of} --checkpoint {index}of{of}.ledger");
        assert_eq!(desk.run(&count).answer(), "");
    };
    shard(1, 3);
    shard(3, 3);
    let partial = desk.run("merge .");
    assert_eq!((partial.says("shards of 3: 2.").code, partial.out.as_str()), (1, ""));
    let json = desk.run("merge . --json").json();
    assert!(json.get("count").is_none() && json["shards"][0]["missing"][0] == 2);
    shard(1, 2);
    shard(2, 2);
    assert_eq!(desk.run("merge 2of2.ledger 3of3.ledger 1of2.ledger 2of2.ledger").answer(), TOTAL);

    let read = |name: &str| fs::read_to_string(desk.path().join(name)).unwrap();
    desk.write(read("2of2.ledger") + &read("1of2.ledger"));
    let joined = desk.run("merge a.ledger");
    assert_eq!((joined.answer(), joined.err.as_str()), (TOTAL, ""));
}

#[test]
fn positions_are_counted_in_shards_too() {
    let (desk, board) = (Desk::new(), "11 --queens c2 --blocked a1,f6");
    for index in 1..=2 {
        desk.run(&format!("count {board} --shard {index}/2 --checkpoint {index}.ledger")).answer();
    }
    assert_eq!(desk.run("merge .").answer(), desk.run(&format!("count {board} -m mrv")).answer());
    desk.run("count 11 --checkpoint 3.ledger").answer();
    desk.run("merge .")
        .is_refused("3.ledger is a ledger of N = 11, not of N = 11 with queens on c2");
}

#[test]
fn two_values_for_one_batch_are_refused() {
    let desk = Desk::counted();
    fs::write(desk.path().join("b.ledger"), desk.read()).unwrap();
    let batch = desk.forge(96);
    desk.run("merge .").is_refused(&format!("batch {batch} has two values"));
}

#[test]
fn ledgers_are_read_from_stdin() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "count 8 --shard 1/2 --checkpoint a").answer();
    run_in(folder.path(), "count 8 --shard 2/2 --checkpoint b").answer();
    for arguments in ["merge - b --json", "audit b - --json"] {
        let ledger = fs::File::open(folder.path().join("a")).unwrap();
        let output = command(folder.path(), arguments).stdin(ledger).output().unwrap();
        assert_eq!(crate::Ran::from(output).json()["count"], "92");
    }
}

#[test]
fn a_shard_with_no_batches_still_names_the_others() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "count 8 --shard 1/1000000 --checkpoint a").says(" 0 batches");
    run_in(folder.path(), "merge a").says("shards of 1000000");
}

#[test]
fn bad_limits_are_refused_before_a_recount_or_a_submission() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "count 8 --checkpoint a").answer();
    run_in(folder.path(), "audit a --threads 99999").is_refused("threads");
    run_in(folder.path(), "cluster 18 --dir q --dry-run --memory 512").is_refused("memory");
}

#[test]
fn a_range_of_shards_is_its_shards_together() {
    let desk = Desk::new();
    desk.run("count 12 --shard 2-4/5 --checkpoint a.ledger").says("(shard 2-4/5) is done");
    assert_eq!(desk.run("merge a.ledger").says("shards of 5: 1, 5.").code, 1);
    for (shard, words) in [("4-2/5", "2-4"), ("0-2/5", "1/5"), ("2-6/5", "5/5"), ("2-/5", "1/5")] {
        desk.run(&format!("count 12 --shard {shard} --checkpoint b")).is_refused(words);
    }
    let estimate =
        |shard: &str| desk.run(&format!("count 12 --estimate --json --shard {shard}")).json();
    let (empty, half) = (estimate("1/1000000"), estimate("1-2/4"));
    assert_eq!((&empty["estimated_seconds"], &half["shard"]), (&0.0.into(), &"1-2/4".into()));
    assert!(half["estimated_seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn one_ledger_holds_each_batch_once_and_says_what_made_it() {
    let desk = Desk::new();
    desk.run("count 12 --shard 1/3 --kernel portable --checkpoint 1.ledger").answer();
    assert_eq!(desk.run("merge . -o a.ledger").code, 1);
    assert_eq!(desk.run("merge a.ledger").says("shards of 3: 2-3.").code, 1);
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/sample.ledger");
    fs::copy(sample, desk.path().join("2.ledger")).unwrap();
    assert_eq!(desk.run("merge . -o a.ledger").says("by queenly 0.1.0").answer(), TOTAL);

    let (parts, whole) =
        (desk.run("merge 1.ledger 2.ledger --json"), desk.run("merge a.ledger --json"));
    assert_eq!(parts.json()["made_by"], whole.json()["made_by"]);
    assert_eq!(desk.read().matches("\nbatch ").count(), whole.json()["batches"]);
    let makers = whole.json()["made_by"].as_array().unwrap().clone();
    let ours = makers.iter().find(|maker| maker["build"] != "0.1.0").unwrap();
    assert!(ours["build"].as_str().unwrap().starts_with(env!("CARGO_PKG_VERSION")));
    assert!(ours["devices"].as_str().unwrap().contains(std::env::consts::ARCH));
    assert!(desk.run("audit a.ledger").answer().contains(ours["devices"].as_str().unwrap()));
}

#[test]
fn no_work_is_lost_to_the_merged_ledger() {
    let desk = Desk::counted();
    let whole = desk.read();
    desk.run("count 12 --shard 1/3 --checkpoint part").answer();
    desk.run("count 11 --checkpoint other").answer();
    for source in ["part", "other"] {
        desk.run(&format!("merge -o a.ledger {source}")).is_refused("would be lost");
        assert_eq!(desk.read(), whole);
    }
    desk.run("merge part -o -").is_refused("stdout");
}

/// It reports a line of any other form as damage.
#[test]
fn every_line_has_a_form_that_version_0_1_reads() {
    let desk = Desk::new();
    desk.run("count 12 --shard 1-2/3 --checkpoint 1.ledger").answer();
    desk.run("count 12 --shard 3/3 --checkpoint 2.ledger").answer();
    desk.run("merge . -o a.ledger").answer();
    let part = fs::read_to_string(desk.path().join("1.ledger")).unwrap();
    for line in [desk.read(), part].iter().flat_map(|text| text.lines().skip(3)) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["batch", _, _, _, _] | ["shards", "3", _] | ["#", ..] => {}
            ["run", _, "kernel", _, "threads", _, "shard", "-" | "3/3", _] => {}
            _ => panic!("{line}"),
        }
    }
}
