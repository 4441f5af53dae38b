//! The count: the tree is cut into subtrees, which threads take in a shuffled order.
//!
//! The shuffle makes the finished subtrees a fair sample, so their share is the share of the time.

use std::cmp::Ordering;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::masks::Masks;
use super::tasks::Tasks;
use super::walk::{Halt, Walk};
use crate::{Board, Control, Random, Square};

/// The tree is cut at the first depth that gives this many subtrees.
const ENOUGH_SUBTREES: usize = 2048;
/// Until this many subtrees are finished, which may take years, progress goes by an estimate.
const FAIR_SAMPLE: usize = 128;

struct Subtree {
    prefix: Vec<usize>,
    /// 2 where it also stands for its mirror image.
    weight: u128,
}

pub(super) fn count<M: Masks>(
    start: &Walk<M>,
    board: &Board,
    threads: usize,
    control: &dyn Control,
) -> Option<u128> {
    let open_rows = start.open_rows();
    // Two rows tell any path from its mirror image.
    let goal = open_rows.saturating_sub(M::TAIL).max(open_rows.min(2));
    let mirrored = is_own_mirror_image(board);
    let subtrees = cut(start, goal, mirrored.then_some(board.size()));

    let tasks = Tasks::new(subtrees.len(), control);
    let (placements, estimate) = (AtomicU64::new(0), OnceLock::new());
    let report = |placed: u64| {
        let placements = placements.fetch_add(placed, Relaxed) + placed;
        let share = |finished: usize| finished as f64 / subtrees.len() as f64;
        let finished = tasks.finished();
        if finished >= FAIR_SAMPLE || placements < Walk::<M>::STRIDE {
            return tasks.report(share(finished));
        }
        let all = || start.estimate_placements(goal) / if mirrored { 2.0 } else { 1.0 };
        let estimated = placements as f64 / estimate.get_or_init(all).max(1.0);
        tasks.report(estimated.min(share(FAIR_SAMPLE.min(subtrees.len() - 1))))
    };

    // A tree that is all tail is done before a thread could start.
    let threads = if open_rows <= M::TAIL { 1 } else { threads };
    tasks.sum(threads, |index| {
        let subtree = &subtrees[index];
        let (mut walk, mut solutions) = (start.under(&subtree.prefix), 0);
        loop {
            match walk.run(goal) {
                Halt::Reached => solutions += u128::from(walk.count_tail()),
                Halt::Paused => report(Walk::<M>::STRIDE)?,
                Halt::Finished => break,
            }
        }
        report(walk.placements() % Walk::<M>::STRIDE)?;
        Some(solutions * subtree.weight)
    })
}

fn is_own_mirror_image(board: &Board) -> bool {
    let mirror = |square: Square| Square::new(square.row, board.size() - 1 - square.column);
    board.queens().all(|queen| board.has_queen(mirror(queen.square())))
        && board.blocked().all(|square| board.is_blocked(mirror(square)))
}

/// The subtrees, shuffled. With the size of a board that is its own mirror image, one of each pair.
fn cut<M: Masks>(start: &Walk<M>, goal: usize, mirrored_size: Option<usize>) -> Vec<Subtree> {
    let mut prefixes = vec![Vec::new()];
    for _ in 0..goal {
        if prefixes.len() >= ENOUGH_SUBTREES {
            break;
        }
        let longer = prefixes.iter().flat_map(|prefix: &Vec<usize>| {
            start.choices_after(prefix).map(move |column| [prefix, &[column][..]].concat())
        });
        prefixes = longer.collect();
    }
    let weighed = prefixes.into_iter().filter_map(|prefix| {
        let order = mirrored_size.map_or(Ordering::Equal, |size| {
            prefix.iter().copied().cmp(prefix.iter().map(|column| size - 1 - column))
        });
        let weight = if order == Ordering::Less { 2 } else { 1 };
        (order != Ordering::Greater).then_some(Subtree { prefix, weight })
    });
    let mut subtrees: Vec<Subtree> = weighed.collect();
    Random::new(0).shuffle(&mut subtrees);
    subtrees
}
