//! Completing a position: local repair and the exact search take turns, each turn twice as long.
//!
//! A large board is too much to list, but what makes it hard is as a rule a few tight rows and
//! columns. So the exact search takes those alone, and either proves that they cannot all be
//! filled or fills them and leaves the rest to repair. More lines count as tight at each turn,
//! until the search has the whole board.

use super::construct;
use super::cover::Cover;
use super::endgame::Endgame;
use super::exact::Exact;
use super::meter::{Halt, Meter};
use super::open::{Open, OpenLine};
use super::repair::repair;
use super::weights::Weights;
use crate::{Queen, Random};

/// Up to this many open rows, the exact search takes the whole board from the start.
const SOME_ROWS: usize = 128;
/// The most free squares of a line that counts as tight at the first turn.
const FIRST_WIDTH: usize = 4;
/// How many times as much work as repair the search of the whole board gets, and the weights.
const SEARCH_SHARE: u64 = 32;
const WEIGHTS_SHARE: u64 = 16;
/// The turns that repair gets once the exact search can take no more.
const LAST_TURNS: u32 = 3;

pub(super) enum Verdict {
    /// The column of each row's queen.
    Solved(Vec<usize>),
    /// No solution, for this line has no free square.
    Empty(OpenLine),
    /// No solution, though every line has a free square.
    None,
    Stuck,
}

pub(super) fn complete(open: &Open, seed: Option<u64>, meter: &mut Meter) -> Result<Verdict, Halt> {
    let rows = open.rows.len();
    let mut turns = Turns {
        open,
        is_seeded: seed.is_some(),
        random: Random::new(seed.unwrap_or(0)),
        allowance: 16 * rows as u64 + 20_000,
    };
    let endgame = Endgame::new(open);
    if let Some(line) = endgame.as_ref().and_then(Endgame::empty_line) {
        return Ok(Verdict::Empty(line));
    }
    if let (Some(endgame), None) = (&endgame, seed) {
        if let Some(placed) = meter.within(turns.allowance, |meter| endgame.search(meter))? {
            return Ok(placed.map_or(Verdict::None, solved));
        }
    } else if let Some(verdict) = turns.repair(open, meter)? {
        return Ok(verdict);
    } else if let Some((line, _)) = open.tightest(1, meter)? {
        return Ok(Verdict::Empty(line));
    }
    if endgame.is_none() {
        // What is left of a constructed solution can leave room for little else.
        meter.spend(open.board.size())?;
        if let Some(columns) =
            construct::columns(open.board.size(), meter)?.filter(|columns| open.allows(columns))
        {
            return Ok(Verdict::Solved(columns));
        }
    }
    let mut width = if rows <= SOME_ROWS { rows } else { FIRST_WIDTH };
    while let Some(cover) = Cover::new(open, width, meter)? {
        if cover.is_whole {
            return turns.whole_board(&cover, meter);
        }
        if let Some(verdict) = turns.tight_lines(&cover, meter)? {
            return Ok(verdict);
        }
        if let Some(verdict) = turns.longer_repair(meter)? {
            return Ok(verdict);
        }
        width *= 2;
    }
    for _ in 0..LAST_TURNS {
        if let Some(verdict) = turns.longer_repair(meter)? {
            return Ok(verdict);
        }
    }
    Ok(Verdict::Stuck)
}

/// What lasts from one turn to the next. A turn gives `None` if it settles nothing.
struct Turns<'a> {
    open: &'a Open<'a>,
    is_seeded: bool,
    random: Random,
    /// The work that repair gets at this turn.
    allowance: u64,
}

impl Turns<'_> {
    fn repair(&mut self, open: &Open, meter: &mut Meter) -> Result<Option<Verdict>, Halt> {
        let placed = meter.within(self.allowance, |meter| repair(open, &mut self.random, meter))?;
        Ok(placed.flatten().map(solved))
    }

    /// Begins the next turn.
    fn longer_repair(&mut self, meter: &mut Meter) -> Result<Option<Verdict>, Halt> {
        self.allowance = (2 * self.allowance).min(u64::MAX / SEARCH_SHARE);
        self.repair(self.open, meter)
    }

    fn search<'c>(&self, cover: &'c Cover) -> Exact<'c> {
        Exact::new(cover, self.is_seeded.then(|| self.random.clone()))
    }

    fn weigh(&self, weights: &mut Weights, meter: &mut Meter) -> Result<Option<Verdict>, Halt> {
        let refuted =
            meter.within(WEIGHTS_SHARE * self.allowance, |meter| weights.refute(meter))?;
        Ok((refuted == Some(true)).then_some(Verdict::None))
    }

    fn tight_lines(&mut self, cover: &Cover, meter: &mut Meter) -> Result<Option<Verdict>, Halt> {
        let mut search = self.search(cover);
        match meter.within(self.allowance, |meter| search.resume(meter))? {
            Some(None) => Ok(Some(Verdict::None)),
            Some(Some(squares)) if !squares.is_empty() => {
                let queens = self.open.queens().chain(squares.into_iter().map(Queen::at));
                // These queens are one choice of many, so a failure with them proves nothing.
                Open::new(self.open.board, queens, meter)?
                    .map_or(Ok(None), |rest| self.repair(&rest, meter))
            }
            Some(Some(_)) => Ok(None),
            None => self.weigh(&mut Weights::new(cover), meter),
        }
    }

    fn whole_board(&mut self, cover: &Cover, meter: &mut Meter) -> Result<Verdict, Halt> {
        let mut search = self.search(cover);
        let mut weights = None;
        loop {
            match meter.within(SEARCH_SHARE * self.allowance, |meter| search.resume(meter))? {
                Some(None) => return Ok(Verdict::None),
                Some(Some(squares)) => {
                    let mut placed = self.open.placed.clone();
                    squares
                        .into_iter()
                        .for_each(|square| placed[square.row] = square.column as u32);
                    return Ok(solved(placed));
                }
                None => {}
            }
            let weights = weights.get_or_insert_with(|| Weights::new(cover));
            if let Some(verdict) = self.weigh(weights, meter)? {
                return Ok(verdict);
            }
            if let Some(verdict) = self.longer_repair(meter)? {
                return Ok(verdict);
            }
        }
    }
}

fn solved(placed: Vec<u32>) -> Verdict {
    Verdict::Solved(placed.into_iter().map(|column| column as usize).collect())
}
