//! What a card has learnt of one level by running it: how large a wave should be, and the faster join.

use std::time::Duration;

use crate::options::Method;
use crate::wave::MOST_TERMS;

/// Long enough to hide the launches, and short enough for progress and for Ctrl-C.
const WAVE: Duration = Duration::from_millis(500);
/// A small wave's time says little of a large one's.
const FASTEST_GROWTH: f64 = 4.0;

#[derive(Debug)]
pub struct Pace {
    /// For each colour.
    pub methods: [Method; 2],
    /// Whether both joins have been timed.
    pub is_tried: bool,
    pub spent: Duration,
    /// The cells, over all its terms, that the next wave should have.
    cells: f64,
}

impl Pace {
    pub fn new(methods: [Method; 2]) -> Pace {
        Pace { methods, is_tried: false, spent: Duration::ZERO, cells: 0.0 }
    }

    /// How many terms of this many cells the next wave should have.
    pub fn terms(&self, cells: usize) -> usize {
        ((self.cells / cells as f64) as usize).clamp(1, MOST_TERMS)
    }

    /// Notes how long a wave of this many cells took.
    pub fn note(&mut self, cells: usize, took: Duration) {
        let cells = cells as f64;
        let most = self.cells.max(FASTEST_GROWTH * cells);
        self.cells = most.min(cells * WAVE.div_duration_f64(took));
        self.spent += took;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waves_grow_to_half_a_second_and_shrink_at_once() {
        let mut pace = Pace::new([Method::Sparse; 2]);
        let mut run = |micros_a_term: u64| {
            let terms = pace.terms(100);
            pace.note(100 * terms, Duration::from_micros(micros_a_term * terms as u64));
            terms
        };
        assert_eq!([5000; 6].map(&mut run), [1, 4, 16, 64, 100, 100]);
        assert_eq!([250_000, 250_000, 9_000_000, 9_000_000].map(&mut run), [100, 2, 2, 1]);
        assert_eq!([0; 9].map(&mut run)[8], MOST_TERMS);
    }
}
