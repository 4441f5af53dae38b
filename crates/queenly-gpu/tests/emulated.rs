//! The real host code and kernel source, on the stand-in driver, against the CPU. `.ci/gpu` builds
//! that driver and runs these.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use queenly::count::{CountError, Counter, Plan};
use queenly::{Board, Square, Unwatched};
use queenly_gpu::{Device, Gpus, Method, Options};

/// The stand-in's cards: one with an H100's shared memory, and one with 99 KB and a tiny cache.
const LARGE: &str = "gpu:0";
const SMALL: &str = "gpu:1";

fn open(device: &str, options: Options) -> Gpus {
    let mut gpus = Gpus::of(&device.parse::<Device>().unwrap()).unwrap().unwrap();
    gpus.set_options(options);
    gpus
}

fn by(method: Method) -> Options {
    Options { method: Some(method), ..Options::default() }
}

/// Compares these batches, or all, with the CPU's.
#[track_caller]
fn agrees(gpus: &Gpus, n: usize, batches: Option<&[usize]>) {
    let board = Board::new(n).unwrap();
    let plan = Plan::new(&board).unwrap();
    let batches = batches.map_or_else(|| Vec::from_iter(0..plan.batches()), <[_]>::to_vec);
    let values = |counter: Counter| {
        let values = Mutex::new(BTreeMap::new());
        let on_done = |batch, value| assert!(values.lock().unwrap().insert(batch, value).is_none());
        counter.run_batches(&plan, &batches, &Unwatched, &on_done).unwrap();
        values.into_inner().unwrap()
    };
    let expected = values(Counter::new(&board));
    assert_eq!(expected.len(), batches.len());
    assert!(expected.values().any(|&value| value != Default::default()), "N = {n}: all are empty");
    assert_eq!(values(gpus.drive(Counter::new(&board))), expected, "N = {n}");
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_joins_give_every_batch_of_odd_and_even_boards() {
    // Boards below 11 have few quarters that the dense join takes.
    for (device, method, sizes) in
        [(LARGE, Method::Sparse, 8..=11), (SMALL, Method::Dense, 11..=12)]
    {
        let gpus = open(device, by(method));
        sizes.for_each(|n| agrees(&gpus, n, None));
    }
}

/// From N = 20 on, lists have many layers and keys, and tables must shrink to fit 99 KB.
#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_joins_give_batches_of_larger_boards_on_both_cards() {
    for device in [LARGE, SMALL] {
        for method in [Method::Sparse, Method::Dense] {
            let gpus = open(device, by(method));
            agrees(&gpus, 16, Some(&[56, 170]));
            agrees(&gpus, 19, Some(&[7146, 16676]));
            agrees(&gpus, 20, Some(&[184]));
            agrees(&gpus, 21, Some(&[6017, 42125]));
        }
    }
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_waves_are_halved_until_they_fit() {
    for method in [Method::Sparse, Method::Dense] {
        let gpus = open(LARGE, Options { memory: 64 << 10, ..by(method) });
        agrees(&gpus, 12, Some(&[20, 21]));
        agrees(&gpus, 15, Some(&[1600]));
    }
    let (gpus, board) =
        (open(LARGE, Options { memory: 2048, ..Options::default() }), Board::new(12).unwrap());
    let error = gpus.drive(Counter::new(&board)).run().unwrap_err().to_string();
    assert!(error.contains("no room for the smallest piece"), "{error}");
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_cards_share_a_count_and_try_both_joins() {
    let gpus = open(
        "gpu",
        Options { trial_after: Duration::ZERO, recount_every: 5, ..Options::default() },
    );
    let board = Board::new(12).unwrap();
    let counter = gpus.drive(Counter::new(&board).unique(true));
    assert_eq!((counter.gpus().len(), gpus.passed_over()), (2, &[][..]));
    assert_eq!(counter.run().unwrap().count, 1787);
}

#[test]
#[ignore = "needs the stand-in driver: run .ci/gpu"]
fn emulated_cards_refuse_boards_that_they_cannot_count() {
    let (gpus, mut blocked) = (open(LARGE, Options::default()), Board::new(10).unwrap());
    blocked.block(Square::new(0, 0)).unwrap();
    for board in [Board::new(7).unwrap(), blocked] {
        let message = Gpus::check(&board).unwrap_err().to_string();
        assert_eq!(gpus.drive(Counter::new(&board)).run(), Err(CountError::Device { message }));
    }
}
