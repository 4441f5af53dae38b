//! The ledger format. `data/sample.ledger` is a stored file: it must never change, and always open.

use queenly::count::ledger::{Encoding, Ledger, ReadError, Tally};
use queenly::count::{Counter, Plan};
use queenly::{Board, Unwatched};

const SAMPLE: &[u8] = include_bytes!("data/sample.ledger");

fn values(ledger: &Ledger) -> Vec<(usize, u128)> {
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
        assert_eq!(today.unwrap().count, value, "batch {batch}");
    }
    let mut tally = Tally::default();
    tally.add(ledger);
    assert_eq!(plan.total(tally.sum().unwrap()), Some(14_200));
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
