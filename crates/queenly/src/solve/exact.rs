//! The exact search: it branches on the required line with the fewest squares left.

use super::cover::Cover;
use super::meter::{Halt, Meter};
use crate::Square;

const COVERED: u32 = 1 << 30;

pub(super) struct Exact {
    cover: Cover,
    alive: Vec<bool>,
    counts: Vec<u32>,
    trail: Vec<u32>,
    placed: Vec<(u32, usize)>,
}

impl Exact {
    pub fn new(cover: Cover) -> Exact {
        let counts = (0..cover.lines).map(|line| cover.members(line).len() as u32).collect();
        let alive = vec![true; cover.squares.len()];
        Exact { cover, alive, counts, trail: Vec::new(), placed: Vec::new() }
    }

    /// Goes on from where the meter last halted it.
    pub fn resume(&mut self, meter: &mut Meter) -> Result<Option<Vec<Square>>, Halt> {
        let cover = &self.cover;
        loop {
            meter.spend(cover.required + 32)?;
            let line = (0..cover.required).min_by_key(|&line| self.counts[line]);
            let Some(line) = line.filter(|&line| self.counts[line] < COVERED) else {
                let squares = self.placed.iter().map(|&(square, _)| cover.squares[square as usize]);
                return Ok(Some(squares.collect()));
            };
            let mut struck = Vec::new();
            if let Some(&square) = cover.members(line).iter().find(|&&s| self.alive[s as usize]) {
                self.placed.push((square, self.trail.len()));
                for line in cover.lines_of[square as usize] {
                    self.counts[line as usize] += COVERED;
                    struck.extend(cover.members(line as usize));
                }
            } else {
                let Some((square, mark)) = self.placed.pop() else { return Ok(None) };
                for back in self.trail.drain(mark..) {
                    self.alive[back as usize] = true;
                    cover.lines_of[back as usize]
                        .iter()
                        .for_each(|&l| self.counts[l as usize] += 1);
                }
                cover.lines_of[square as usize]
                    .iter()
                    .for_each(|&l| self.counts[l as usize] -= COVERED);
                struck.push(square);
            }
            for square in struck {
                if std::mem::take(&mut self.alive[square as usize]) {
                    self.trail.push(square);
                    cover.lines_of[square as usize]
                        .iter()
                        .for_each(|&l| self.counts[l as usize] -= 1);
                }
            }
        }
    }
}
