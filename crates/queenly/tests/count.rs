mod common;

use std::ops::ControlFlow;
use std::sync::Mutex;

use common::{exhaustive, published_total, published_unique, random_board};
use queenly::count::ledger::Shard;
use queenly::count::{BatchValue, CountError, Counter, Kernel, MAX_SIZE, Method, Plan};
use queenly::{Board, Progress, Queen, Square, Unwatched};

fn kernels() -> impl Iterator<Item = Kernel> {
    Kernel::ALL[1..].iter().copied().filter(|kernel| kernel.is_available())
}

fn lattice(board: &Board) -> Counter<'_> {
    Counter::new(board).method(Method::Lattice)
}

#[test]
fn every_kernel_gives_the_published_totals() {
    for kernel in kernels() {
        for n in 1..=17 {
            let count = lattice(&Board::new(n).unwrap()).kernel(kernel).run().unwrap();
            assert_eq!((count.count, count.kernel), (published_total(n), kernel), "N = {n}");
        }
    }
}

#[test]
fn every_method_gives_the_published_totals_and_unique_totals() {
    for &method in Method::ALL {
        for n in 1..=if method == Method::Auto { 18 } else { 13 } {
            let board = Board::new(n).unwrap();
            let count =
                |unique| Counter::new(&board).method(method).unique(unique).run().unwrap().count;
            assert_eq!([count(false), count(true)], [published_total(n), published_unique(n)]);
        }
    }
}

#[test]
fn every_kernel_agrees_with_exhaustive_search_on_random_boards() {
    for seed in 0..400 {
        let board = random_board(seed, 10);
        let expected = exhaustive(&board).len() as u128;
        assert_eq!(board.count(), Ok(expected), "{board}");
        for kernel in kernels() {
            assert_eq!(
                lattice(&board).kernel(kernel).threads(1).run().unwrap().count,
                expected,
                "{board}"
            );
        }
    }
}

#[test]
fn the_lattice_agrees_with_the_bitboard_on_larger_completions() {
    let solution = |n| Board::new(n).unwrap().solve().unwrap();
    let mostly_given = (18..=MAX_SIZE).map(|n| {
        let solution = solution(n);
        let given = solution.queens().filter(|queen| (queen.row() * 31) % n >= 14);
        Board::with_queens(n, given).unwrap()
    });
    for board in (400..440).map(|seed| random_board(seed, 15)).chain(mostly_given) {
        let plain = Counter::new(&board).method(Method::Bitboard).run().unwrap().count;
        assert_eq!(lattice(&board).run().unwrap().count, plain, "{board}");
    }
}

#[test]
fn a_memory_cap_costs_threads_and_never_the_answer() {
    let board = Board::new(17).unwrap();
    let Err(CountError::TooLittleMemory { needed, .. }) = lattice(&board).memory(1000).run() else {
        panic!("a kilobyte is not enough");
    };
    let count = lattice(&board).memory(needed).threads(4).run().unwrap();
    assert_eq!((count.count, count.threads), (published_total(17), 1));
}

#[test]
fn what_cannot_be_counted_is_refused_at_once() {
    let size = MAX_SIZE + 1;
    let mut board = Board::new(size).unwrap();
    assert_eq!(board.count(), Err(CountError::TooLarge { size }));
    board.place(Queen::new(0, 0)).unwrap();
    assert_eq!(lattice(&board).run(), Err(CountError::TooLarge { size }));
    assert_eq!(Counter::new(&board).unique(true).run(), Err(CountError::UniqueNeedsEmptyBoard));
    assert_eq!(Counter::new(&board).threads(0).run(), Err(CountError::Threads { threads: 0 }));
    let kernel = *Kernel::ALL.iter().find(|kernel| !kernel.is_available()).unwrap();
    assert_eq!(
        Counter::new(&board).kernel(kernel).run(),
        Err(CountError::KernelUnavailable { kernel })
    );
}

#[test]
fn blocked_row_has_no_solution() {
    let mut board = Board::new(15).unwrap();
    (0..15).for_each(|column| board.block(Square::new(7, column)).unwrap());
    assert_eq!(lattice(&board).run().unwrap().count, 0);
}

#[test]
fn progress_rises_to_the_end() {
    let heard = Mutex::new(Vec::new());
    let control = |progress: Progress| {
        heard.lock().unwrap().push(progress.fraction.unwrap());
        ControlFlow::Continue(())
    };
    lattice(&Board::new(16).unwrap()).threads(1).run_with(&control).unwrap();
    let heard = heard.into_inner().unwrap();
    assert!(heard.is_sorted() && heard[0] < 0.1 && heard[heard.len() - 1] > 0.99);
}

#[test]
fn the_largest_count_can_be_stopped() {
    let stop = |_: Progress| ControlFlow::Break(());
    let board = Board::new(MAX_SIZE).unwrap();
    assert_eq!(Counter::new(&board).run_with(&stop), Err(CountError::Stopped));
}

#[test]
fn shards_hold_every_batch_once_and_add_up_to_the_total() {
    for (n, shards) in [(14, 1), (15, 7), (16, 3), (6, 50)] {
        let board = Board::new(n).unwrap();
        let plan = Plan::new(&board).unwrap();
        let shards: Vec<_> = (1..=shards)
            .map(|index| plan.batches_of(Some(Shard::new(index..=index, shards).unwrap())))
            .collect();
        let mut all = shards.concat();
        all.sort_unstable();
        assert!(all.into_iter().eq(0..plan.batches()));
        let value =
            |shard: &Vec<usize>| lattice(&board).run_batches(&plan, shard, &Unwatched, &|_, _| ());
        let values = shards.iter().map(|shard| value(shard).unwrap());
        assert_eq!(BatchValue::total(values), Some(published_total(n)));
    }
}

/// Ledgers store these values. If one moves, stored counts add up to wrong totals.
#[test]
fn batches_have_the_values_that_were_released() {
    let rows = Vec::from_iter(
        include_str!("data/batches.tsv")
            .lines()
            .skip(1)
            .map(|line| <[&str; 5]>::try_from(Vec::from_iter(line.split('\t'))).unwrap()),
    );
    for rows in rows.chunk_by(|a, b| a[..3] == b[..3]) {
        let n = rows[0][0].parse().unwrap();
        let squares = |names: &'static str| {
            names
                .split(',')
                .filter(|&name| name != "-")
                .map(|name| Square::from_name(name, n).unwrap())
        };
        let mut board = Board::with_queens(n, squares(rows[0][1]).map(Queen::at)).unwrap();
        squares(rows[0][2]).for_each(|square| board.block(square).unwrap());
        let plan = Plan::new(&board).unwrap();
        for [.., batch, value] in rows {
            let batches = [batch.parse().unwrap()];
            let counted = lattice(&board).run_batches(&plan, &batches, &Unwatched, &|_, _| ());
            assert_eq!(counted.unwrap().to_string(), *value, "N = {n}, batch {batch}");
        }
    }
}
