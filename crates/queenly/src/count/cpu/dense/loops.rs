//! The probe loop alone, and the two things that could bound it, for the benchmark to time.

use std::hint::black_box;

use super::probe::{Sums, probe};
use crate::Random;
use crate::count::choice::Kernel;
use crate::count::cpu::kernel::{Job, QUAD, Vectors};
use crate::count::cpu::matrix::STRIP;
use crate::count::cpu::table::Table;
use crate::count::error::CountError;

/// A loop to time. For our own benchmark: no part of the API.
#[derive(Clone, Copy, Debug)]
pub enum Loop {
    /// Whole probes of placements of six queens, with the tables in the first-level cache.
    Probes,
    /// Only their three loads, from fixed places.
    Loads,
    /// Only their bit counts, with one addition each to keep the bits changing.
    Tallies,
}

impl Loop {
    /// How many probes' worth one call of [`Loop::run`] does.
    pub const PROBES: usize = ROUNDS * QUADS * QUAD;

    /// Runs it, for a few milliseconds.
    pub fn run(self, kernel: Kernel) -> Result<(), CountError> {
        kernel
            .engine()
            .map(|engine| engine.run(self))
            .ok_or(CountError::KernelUnavailable { kernel })
    }
}

const ROUNDS: usize = 2048;
const QUADS: usize = 512;
const PAIRS: usize = 3;

impl Job for Loop {
    type Output = ();

    #[inline(always)]
    fn run<V: Vectors>(self, v: V) {
        let mut random = Random::new(0);
        let mut tables = [Table::ZERO; PAIRS];
        for table in &mut tables {
            table.0.as_flattened_mut().fill_with(|| random.below(1 << 30) as u64);
        }
        let mut placement =
            || (0..2 * PAIRS).fold(0, |columns, _| columns << 4 | random.below(11) as u32);
        let quads: Vec<[u32; QUAD]> =
            (0..QUADS).map(|_| [(); QUAD].map(|()| placement())).collect();
        let offsets: Vec<u8> = (0..QUADS).map(|quad| (quad * STRIP / QUADS) as u8).collect();
        let mut sums = Sums([[[0; 8]; 2]; STRIP]);

        for _ in 0..ROUNDS {
            let tables = black_box(&tables);
            let mut kept = [
                v.load(&tables[0].0[0]),
                v.load(&tables[0].0[1]),
                v.load(&tables[0].0[2]),
                v.load(&tables[0].0[3]),
            ];
            match self {
                Loop::Probes => probe(v, tables, [&quads, &[]], &offsets, &mut sums),
                // Each table is read in order, until there have been as many loads as the probes make.
                Loop::Loads => {
                    for table in tables.iter().cycle().take(PAIRS * QUADS * QUAD / 128) {
                        for eight in table.0[..128].as_chunks::<8>().0 {
                            for (index, kept) in kept.iter_mut().enumerate() {
                                *kept = v.or(
                                    *kept,
                                    v.and(v.load(&eight[2 * index]), v.load(&eight[2 * index + 1])),
                                );
                            }
                        }
                    }
                }
                Loop::Tallies => {
                    let (mut sums, step) = ([kept[0]; 2], v.load(&tables[1].0[0]));
                    for _ in 0..QUADS {
                        let [even, odd] = v.tally(kept);
                        sums = [v.add(sums[0], even), v.add(sums[1], odd)];
                        // New bits in all four, or the compiler would count them only once.
                        for kept in &mut kept {
                            *kept = v.add(*kept, step);
                        }
                    }
                    kept[..2].copy_from_slice(&sums);
                }
            }
            black_box((&mut sums, &mut kept));
        }
    }
}
