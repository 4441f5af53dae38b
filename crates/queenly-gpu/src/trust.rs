//! A card counts two batches, by each join, before it is trusted. Plain backtracking counts them too.

use queenly::Board;
use queenly::count::Reference;
use queenly::count::backend::{Backend, Meter};
use queenly::count::scheme::{Division, SpreadBound};

use crate::driver::Card;
use crate::error::GpuError;
use crate::options::Method;
use crate::wave::{Term, Wave};

/// Sizes and batches: odd and even, with many solutions, and with queens that both joins can take.
const TRIALS: [(usize, usize); 2] = [(15, 1600), (16, 263)];

pub fn check(card: &Card) -> Result<(), GpuError> {
    for (size, batch) in TRIALS {
        let division = Division::new(&Board::new(size).expect("a small board"));
        let (grid, columns) = (&division.grid, &division.columns(division.band(batch)));
        let bound = SpreadBound::new(grid, columns);
        let (mut terms, mut expected) = (Vec::new(), 0);
        for unit in division.units(batch) {
            terms.extend(Term::of_unit(&unit, bound));
            let plain = Reference { threads: 1 }.worker(&division, 0);
            let value =
                plain.and_then(|mut plain| plain.unit(&unit, columns, Meter::new(&mut (), batch)));
            expected += value.expect("nothing stops a small unit");
        }
        for method in [Method::Sparse, Method::Dense] {
            let values =
                Wave { grid, columns, terms: &terms }.count(card, [method; 2], u64::MAX)?;
            let found = values.iter().sum();
            if found != expected {
                return Err(GpuError::Untrusted {
                    gpu: card.label.clone(),
                    size,
                    batch,
                    found,
                    expected,
                });
            }
        }
    }
    Ok(())
}
