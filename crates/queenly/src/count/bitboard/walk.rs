//! A depth-first walk that can be paused, and an estimate of how long it is.

use super::masks::Masks;
use crate::Random;

/// Why [`Walk::run`] came back.
pub(super) enum Halt {
    /// Every row above the goal holds a queen.
    Reached,
    /// [`Walk::STRIDE`] more queens have been placed: time to report.
    Paused,
    Finished,
}

/// Invariant: the first `depth` open rows hold queens, in the columns of `path`, and none attacks
/// another. Those above `floor` are never lifted.
#[derive(Clone, Debug)]
pub(super) struct Walk<M> {
    masks: M,
    path: Vec<usize>,
    depth: usize,
    floor: usize,
    /// Whether the caller has been told of the present path.
    reported: bool,
    placements: u64,
}

impl<M: Masks> Walk<M> {
    /// Placements between two pauses.
    pub(super) const STRIDE: u64 = 4096;

    pub(super) fn new(mut masks: M) -> Walk<M> {
        masks.restart();
        let path = vec![0; masks.open_rows()];
        Walk { masks, path, depth: 0, floor: 0, reported: false, placements: 0 }
    }

    /// This walk as it was at its start.
    pub(super) fn rewound(&self) -> Walk<M> {
        let mut masks = self.masks.clone();
        for (depth, &column) in self.path().iter().enumerate().rev() {
            masks.lift(depth, column);
        }
        Walk::new(masks)
    }

    /// From a walk at its start, the walk of the subtree that begins with these columns.
    pub(super) fn under(&self, prefix: &[usize]) -> Walk<M> {
        let mut walk = self.clone();
        for (depth, &column) in prefix.iter().enumerate() {
            walk.masks.place(depth, column);
            walk.path[depth] = column;
        }
        Walk { depth: prefix.len(), floor: prefix.len(), ..walk }
    }

    pub(super) fn open_rows(&self) -> usize {
        self.path.len()
    }

    /// The columns of the queens that are placed.
    pub(super) fn path(&self) -> &[usize] {
        &self.path[..self.depth]
    }

    pub(super) fn placements(&self) -> u64 {
        self.placements
    }

    /// The ways to fill the rest of the rows, of which there are at most [`Masks::TAIL`].
    pub(super) fn count_tail(&self) -> u64 {
        self.masks.count_tail(self.depth)
    }

    /// From a walk at its start, the columns in which the row after `prefix` can take a queen.
    pub(super) fn choices_after(&self, prefix: &[usize]) -> impl Iterator<Item = usize> + use<M> {
        let (mut masks, depth) = (self.under(prefix).masks, prefix.len());
        std::iter::from_fn(move || masks.take(depth))
    }

    /// Walks on to the next way of filling the first `goal` open rows, in lexicographic order.
    pub(super) fn run(&mut self, goal: usize) -> Halt {
        let (mut depth, mut placements) = (self.depth, self.placements);
        let halt = loop {
            if depth < goal {
                if let Some(column) = self.masks.take(depth) {
                    self.masks.place(depth, column);
                    self.path[depth] = column;
                    depth += 1;
                    placements += 1;
                    if placements.is_multiple_of(Self::STRIDE) {
                        break Halt::Paused;
                    }
                    continue;
                }
            } else {
                self.reported = !self.reported;
                if self.reported {
                    break Halt::Reached;
                }
            }
            if depth == self.floor {
                self.reported = true;
                break Halt::Finished;
            }
            depth -= 1;
            self.masks.lift(depth, self.path[depth]);
        };
        (self.depth, self.placements) = (depth, placements);
        halt
    }

    /// From a walk at its start, about how many queens it will place on its way to every `goal`.
    ///
    /// Knuth's estimate: along a random path, the product of the numbers of choices so far is an
    /// unbiased guess at the width of each level.
    pub(super) fn estimate_placements(&self, goal: usize) -> f64 {
        const PATHS: usize = 2000;
        let (mut random, mut choices, mut sum) = (Random::new(0), Vec::new(), 0.0);
        for _ in 0..PATHS {
            let (mut masks, mut width) = (self.masks.clone(), 1.0);
            for depth in 0..goal {
                choices.clear();
                choices.extend(std::iter::from_fn(|| masks.take(depth)));
                if choices.is_empty() {
                    break;
                }
                width *= choices.len() as f64;
                sum += width;
                masks.place(depth, choices[random.below(choices.len())]);
            }
        }
        sum / PATHS as f64
    }
}
