//! The ledger format. `data/sample.ledger` is a stored file: it must never change, and always open.

use std::fs;

use queenly::count::backend::{Backend, Worker};
use queenly::count::ledger::{
    Auditor, Checkpoint, Encoding, Ledger, LedgerError, Maker, Merged, Outcome, ReadError,
    Recounting, Way,
};
use queenly::count::scheme::Division;
use queenly::count::{BatchValue, CountError, Counter, Plan, Reference};
use queenly::{Board, Unwatched};

const SAMPLE: &[u8] = include_bytes!("data/sample.ledger");

fn values(ledger: &Ledger) -> Vec<(usize, BatchValue)> {
    ledger.entries.iter().map(|entry| (entry.batch, entry.value)).collect()
}

#[test]
fn the_stored_sample_still_means_what_it_meant() {
    let ledger = Ledger::read(SAMPLE).unwrap();
    let board = Board::new(12).unwrap();
    let plan = Plan::new(&board).unwrap();
    let header = &ledger.header;
    assert_eq!(
        (&header.board, &*header.scheme, header.batches),
        (&board, plan.scheme(), plan.batches())
    );
    assert!(ledger.damaged.is_empty() && ledger.torn.is_none());
    for (batch, value) in values(&ledger) {
        let today = Counter::new(&board).run_batches(&plan, &[batch], &Unwatched, &|_, _| ());
        assert_eq!(today.unwrap(), value, "batch {batch}");
    }
    let merged = Merged::read_with(&["sample"], |_| Ok(SAMPLE)).unwrap();
    assert_eq!(merged.total().unwrap(), Some(14_200));
}

#[test]
fn a_cut_at_any_byte_loses_only_the_last_line() {
    let whole = values(&Ledger::read(SAMPLE).unwrap());
    let text = format!("\u{feff}{}", str::from_utf8(SAMPLE).unwrap());
    for bytes in [SAMPLE.to_vec(), Encoding::Utf16Little.encode(&text)] {
        let mut kept = None;
        for length in 0..=bytes.len() {
            match Ledger::read(&bytes[..length]) {
                Ok(ledger) => {
                    assert!(whole.starts_with(&values(&ledger)) && ledger.damaged.is_empty());
                    assert!(ledger.length <= length as u64);
                    kept = Some(ledger.entries.len());
                }
                Err(error) => assert!(kept.is_none(), "past the header, at {length}: {error}"),
            }
        }
        assert_eq!(kept, Some(whole.len()));
    }
}

#[test]
fn every_flipped_bit_is_noticed_or_harmless() {
    let whole = Ledger::read(SAMPLE).unwrap();
    let whole_values = values(&whole);
    for bit in 0..8 * SAMPLE.len() {
        let mut bytes = SAMPLE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let Ok(ledger) = Ledger::read(&bytes[..]) else { continue };
        let values = values(&ledger);
        assert_eq!(ledger.header, whole.header);
        assert!(values.iter().all(|value| whole_values.contains(value)), "bit {bit}");
        assert!(values == whole_values || !ledger.damaged.is_empty() || ledger.torn.is_some());
    }
}

#[test]
fn a_line_of_another_boards_ledger_is_damage() {
    let mut header = Ledger::read(SAMPLE).unwrap().header;
    header.board = Board::new(11).unwrap();
    let last = str::from_utf8(SAMPLE).unwrap().lines().last().unwrap();
    let ledger = Ledger::read(format!("{}{last}\n", header.text()).as_bytes()).unwrap();
    assert_eq!((ledger.entries, ledger.damaged), (vec![], vec![4]));
}

#[test]
fn an_endless_file_is_refused_at_once() {
    let endless = std::io::BufReader::new(std::io::repeat(0));
    assert!(matches!(Ledger::read(endless), Err(ReadError::NotALedger)));
}

#[test]
fn a_record_that_has_become_a_remark_is_damage() {
    let text = str::from_utf8(SAMPLE).unwrap();
    let lines = Vec::from_iter(text.lines());
    for (index, line) in lines.iter().enumerate().skip(3) {
        let damages = [format!("#{}", &line[1..]), format!("#{line}"), format!("# a note*{line}")];
        for damaged in damages.into_iter().chain(["#\0\0\0".to_owned()]) {
            let ledger = Ledger::read(text.replacen(line, &damaged, 1).as_bytes()).unwrap();
            assert_eq!(ledger.damaged, [index + 1], "{damaged}");
        }
    }
    let remarks = "#\n#note\n# node 7\n# built from commit 1a2b3c4d\n# started on 20260101\n";
    assert_eq!(Ledger::read(format!("{text}{remarks}").as_bytes()).unwrap().damaged, [0; 0]);
}

/// As another node does, where locks are each node's own.
#[cfg(unix)]
#[test]
fn lines_that_another_writer_appends_are_kept() {
    let (folder, board) = (tempfile::tempdir().unwrap(), Board::new(12).unwrap());
    let ([ours, theirs], counter) =
        (["a", "b"].map(|it| folder.path().join(it)), Counter::new(&board));
    Checkpoint::open(&theirs, &counter, "2/2".parse().ok()).unwrap().run(&Unwatched).unwrap();
    let mut checkpoint = Checkpoint::open(&ours, &counter, "1/2".parse().ok()).unwrap();
    let mut other = fs::File::options().append(true).open(&ours).unwrap();
    std::io::Write::write_all(&mut other, &fs::read(theirs).unwrap()).unwrap();
    assert_eq!(checkpoint.run(&Unwatched).unwrap(), Outcome::ShardDone);
    let merged = Merged::read(&[ours]).unwrap();
    assert_eq!((merged.total().unwrap(), merged.omissions()), (Some(14_200), &[][..]));
}

#[test]
fn an_open_ledger_keeps_writers_out_and_lets_readers_in() {
    let (folder, board) = (tempfile::tempdir().unwrap(), Board::new(8).unwrap());
    let (path, counter) = (folder.path().join("a"), Counter::new(&board).unique(true));
    let mut checkpoint = Checkpoint::open(&path, &counter, None).unwrap();
    assert!(matches!(Checkpoint::open(&path, &counter, None), Err(LedgerError::Busy { .. })));
    assert_eq!(Merged::read(&[&path]).unwrap().total().unwrap(), None);
    for _ in 0..2 {
        let outcome = checkpoint.run(&Unwatched).unwrap();
        assert!(matches!(outcome, Outcome::Total(total) if total.count == 12));
    }
    assert_eq!(Merged::read(&[&path]).unwrap().total().unwrap(), Some(92));
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_synced_is_no_failure() {
    let (_reader, writer) = std::io::pipe().unwrap();
    let file = fs::File::from(std::os::fd::OwnedFd::from(writer));
    assert!(file.sync_all().is_err());
    queenly::count::ledger::sync(&file).unwrap();
}

#[test]
fn batches_are_never_credited_to_the_run_before_a_damaged_one() {
    let (folder, board) = (tempfile::tempdir().unwrap(), Board::new(12).unwrap());
    let path = folder.path().join("a");
    for (shard, build) in [("1/2", "first"), ("2/2", "second")] {
        let checkpoint = Checkpoint::open(&path, &Counter::new(&board), shard.parse().ok());
        checkpoint.unwrap().build(build).run(&Unwatched).unwrap();
    }
    let builds = || {
        let makers = Merged::read(&[&path]).unwrap().makers().into_iter();
        let mut builds = Vec::from_iter(makers.map(|maker| (maker.build, maker.batches)));
        builds.sort();
        builds
    };
    let [first, second] = <[_; 2]>::try_from(builds()).unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("second", "secomd")).unwrap();
    assert_eq!(builds(), [(None, second.1), first]);
}

/// Plain backtracking, under the names of two cards.
#[derive(Debug)]
struct Cards([String; 2]);

impl Backend for Cards {
    fn workers(&self) -> usize {
        self.0.len()
    }

    fn worker<'a>(
        &'a self,
        division: &'a Division,
        index: usize,
    ) -> Result<Box<dyn Worker + 'a>, CountError> {
        Reference { threads: 2 }.worker(division, index)
    }

    fn gpus(&self) -> &[String] {
        &self.0
    }
}

#[test]
fn gpus_and_cpus_are_named_in_one_ledger_and_audit_each_other() {
    let (folder, board) = (tempfile::tempdir().unwrap(), Board::new(12).unwrap());
    let (path, cards) = (folder.path().join("a"), Cards(["Card 9", "Card 9"].map(String::from)));
    let (cpu, gpu) = (Counter::new(&board), Counter::new(&board).backend(&cards));
    for (counter, shard) in [(&gpu, "1/2"), (&cpu, "2/2")] {
        Checkpoint::open(&path, counter, shard.parse().ok()).unwrap().run(&Unwatched).unwrap();
    }
    let merged = Merged::read(&[path]).unwrap();
    let maker = merged.makers().into_iter().find(Maker::is_gpu).unwrap();
    assert!(maker.devices.unwrap().starts_with("2 x Card 9 ("));

    let ways = |counter| {
        let auditor = Auditor::new(&merged).counter(counter).recounting(Recounting::Fast);
        let audit = auditor.sample(usize::MAX).run(&Unwatched).unwrap();
        assert_eq!((audit.is_ok(), audit.total), (true, Some(14_200)));
        audit.recounts.into_iter().map(|recount| recount.way)
    };
    assert_eq!(ways(gpu).filter(|&way| way == Way::Gpu { is_other: false }).count(), maker.batches);
    assert!(ways(cpu).all(|way| matches!(way, Way::Cpu { .. })));
}
