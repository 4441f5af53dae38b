//! The queue of runs: the largest first, and neighbours together.

use std::cmp::Reverse;

use super::plan::Plan;

impl Plan {
    /// The queue from which this many workers take these batches. A run is neighbours from one band.
    /// Runs shrink with the work that is left, down to the cost `least`, so workers end together.
    pub fn runs(&self, batches: &[usize], workers: usize, least: u64) -> Vec<Vec<usize>> {
        const RUNS_A_WORKER: u64 = 8;
        let band = |batch: usize| self.division.batches[batch].band;
        let mut left: u64 = batches.iter().map(|&batch| self.cost(batch)).sum();
        let (mut runs, mut room): (Vec<Vec<usize>>, u64) = (Vec::new(), 0);
        for batch in self.in_order(batches) {
            let cost = self.cost(batch);
            match runs.last_mut() {
                Some(run) if cost <= room && band(run[0]) == band(batch) => run.push(batch),
                _ => {
                    room = least.max(left / (RUNS_A_WORKER * workers.max(1) as u64));
                    runs.push(vec![batch]);
                }
            }
            (room, left) = (room.saturating_sub(cost), left - cost);
        }
        runs
    }

    /// The levels with the costliest batches first,
    /// then likewise their bands, and within a band by number, since neighbours share their lists.
    fn in_order(&self, batches: &[usize]) -> Vec<usize> {
        let division = &self.division;
        let place =
            |batch: usize| (division.band(batch).level, usize::from(division.batches[batch].band));
        let (mut levels, mut bands) =
            (vec![0; division.levels.len()], vec![0; division.bands.len()]);
        for &batch in batches {
            let (level, band) = place(batch);
            levels[level] = self.cost(batch).max(levels[level]);
            bands[band] = self.cost(batch).max(bands[band]);
        }
        let mut queue = batches.to_vec();
        queue.sort_unstable_by_key(|&batch| {
            let (level, band) = place(batch);
            (Reverse(levels[level]), level, Reverse(bands[band]), batch)
        });
        queue
    }
}
