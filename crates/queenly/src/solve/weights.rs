//! A proof by counting that a board has no solution, where a search would never end.
//!
//! If sixteen rows have their free squares in fifteen columns, a search tries every way to seat
//! fifteen of them. Weights see all such shortages, of columns or of diagonals, at once.
//!
//! Give each required line a positive weight and every other line one of at most 1, and let a square
//! weigh the product of its four. A solution uses every required line once and no other twice, so
//! its squares together weigh at least the product of all weights. They also weigh at most the
//! product of the heaviest square of each row. If that is less, there is no solution.
//!
//! Any weights make a sound test. Good ones come from Sinkhorn's scaling, which spreads a queen over
//! each required line in fractions, and makes the crowded lines light.

use super::cover::Cover;
use super::meter::{Halt, Meter};

/// 2¹⁰⁰. Weights stay within this factor of 1, so that no product of a few overflows.
const RANGE: f64 = (1u128 << 100) as f64;
/// Weights that prove nothing after so many sweeps seldom will.
const SWEEPS: u32 = 2000;

pub(super) struct Weights<'a> {
    cover: &'a Cover,
    weights: Vec<f64>,
    sweeps: u32,
}

impl<'a> Weights<'a> {
    pub fn new(cover: &'a Cover) -> Weights<'a> {
        Weights { cover, weights: vec![1.0; cover.lines], sweeps: 0 }
    }

    /// Improves the weights, and says whether they come to prove that there is no solution.
    pub fn refute(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        while self.sweeps < SWEEPS {
            if self.is_proof(meter)? {
                return Ok(true);
            }
            for line in 0..self.cover.lines {
                let load: f64 = self.squares(line, meter)?.map(|lines| self.weigh(lines)).sum();
                let most = if line < self.cover.required { RANGE } else { 1.0 };
                self.weights[line] = (self.weights[line] / load).clamp(1.0 / RANGE, most);
            }
            self.sweeps += 1;
        }
        Ok(false)
    }

    /// The squares of a line, each as its four lines.
    fn squares(
        &self,
        line: usize,
        meter: &mut Meter,
    ) -> Result<impl Iterator<Item = [u32; 4]>, Halt> {
        let members = self.cover.members(line);
        meter.spend(members.len() + 1)?;
        Ok(members.iter().map(|&square| self.cover.lines_of[square as usize]))
    }

    fn weigh(&self, lines: [u32; 4]) -> f64 {
        lines.iter().map(|&line| self.weights[line as usize]).product()
    }

    fn is_proof(&self, meter: &mut Meter) -> Result<bool, Halt> {
        let Cover { required_rows, required, lines, .. } = *self.cover;
        // The most that a solution could weigh over the least that it must: ratio × RANGE^scale.
        let (mut ratio, mut scale) = (1.0, 0i64);
        for line in 0..lines {
            if line < required_rows {
                ratio *=
                    self.squares(line, meter)?.map(|lines| self.weigh(lines)).fold(0.0, f64::max);
            } else if line < required && !self.cover.is_whole {
                // A required column's queen may stand in a row that was not counted above.
                let uncounted =
                    self.squares(line, meter)?.filter(|lines| lines[0] as usize >= required);
                ratio *= uncounted.map(|lines| self.weigh(lines)).fold(1.0, f64::max);
            }
            ratio /= self.weights[line];
            if ratio == 0.0 {
                return Ok(true);
            }
            while ratio < 1.0 {
                (ratio, scale) = (ratio * RANGE, scale - 1);
            }
            while ratio >= RANGE {
                (ratio, scale) = (ratio / RANGE, scale + 1);
            }
        }
        // Rounding errs by less than a millionth in all, far inside this margin.
        Ok(scale < -1 || (scale == -1 && ratio < 0.999 * RANGE))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{exact::Exact, open::Open};
    use super::*;
    use crate::{Board, Random, Square, Unwatched};

    /// The search settles small boards before the weights get a turn, so they are compared here.
    #[test]
    fn weights_refute_only_what_the_search_refutes() {
        let mut proofs = [0, 0];
        for seed in 0..200 {
            let random = &mut Random::new(seed);
            let size = 4 + random.below(7);
            let mut board = Board::new(size).unwrap();
            for _ in 0..random.below(size * size) {
                board.block(Square::new(random.below(size), random.below(size))).unwrap();
            }
            let meter = &mut Meter::new(&Unwatched);
            let open = Open::new(&board, board.queens(), meter).unwrap().unwrap();
            for width in [size / 2, size] {
                let cover = Cover::new(&open, width, meter).unwrap().unwrap();
                if Weights::new(&cover).refute(meter).unwrap() {
                    assert_eq!(Exact::new(&cover, None).resume(meter), Ok(None), "{board}");
                    proofs[usize::from(cover.is_whole)] += 1;
                }
            }
        }
        assert!(proofs.iter().all(|&count| count >= 5), "{proofs:?}");
    }
}
