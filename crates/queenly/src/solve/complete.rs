//! Completing a position: local repair and the exact search take turns, each turn twice as long.
//!
//! A large board is too much to list, but what makes it hard is as a rule a few tight rows and
//! columns. So the exact search takes those alone, and either proves that they cannot all be
//! filled or fills them and leaves the rest to repair. More lines count as tight at each turn,
//! until the search has the whole board.

use super::cover::Cover;
use super::exact::Exact;
use super::meter::{Halt, Meter};
use super::open::Open;
use super::repair::repair;
use crate::{Queen, Random, Square};

/// Up to this many open rows, the exact search is done sooner than a turn of repair.
const FEW_ROWS: usize = 32;
/// Up to this many open rows, the exact search takes the whole board from the start.
const SOME_ROWS: usize = 128;
/// The most free squares of a line that counts as tight at the first turn.
const FIRST_WIDTH: usize = 4;
/// The turns that repair gets once the exact search can take no more.
const LAST_TURNS: u32 = 3;

pub(super) enum Verdict {
    /// The column of each row's queen.
    Solved(Vec<usize>),
    None,
    Stuck,
}

pub(super) fn complete(open: &Open, seed: Option<u64>, meter: &mut Meter) -> Result<Verdict, Halt> {
    let rows = open.rows.len();
    let random = &mut Random::new(seed.unwrap_or(0));
    let mut allowance = 16 * rows as u64 + 20_000;
    let mut width = if rows <= SOME_ROWS { rows } else { FIRST_WIDTH };
    let mut last_turns = 0..LAST_TURNS;
    let mut repair_first = rows > FEW_ROWS || seed.is_some();
    let mut whole: Option<Exact> = None;
    loop {
        if repair_first && let Some(verdict) = try_repair(open, allowance, random, meter)? {
            return Ok(verdict);
        }
        repair_first = true;
        if whole.is_none() {
            match Cover::new(open, width, meter)? {
                None if last_turns.next().is_none() => return Ok(Verdict::Stuck),
                None => {}
                Some(cover) if cover.is_whole => whole = Some(Exact::new(cover)),
                Some(cover) => {
                    if let Some(verdict) = try_tight_lines(open, cover, allowance, random, meter)? {
                        return Ok(verdict);
                    }
                    width *= 2;
                }
            }
        }
        if let Some(exact) = &mut whole
            && let Some(found) = meter.within(16 * allowance, |meter| exact.resume(meter))?
        {
            return Ok(found.map_or(Verdict::None, |squares| solved(&with(open, squares).placed)));
        }
        allowance = (2 * allowance).min(u64::MAX >> 8);
    }
}

fn try_repair(
    open: &Open,
    allowance: u64,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Verdict>, Halt> {
    let repaired = meter.within(allowance, |meter| repair(open, random, meter))?;
    Ok(repaired.map(|placed| placed.map_or(Verdict::None, |placed| solved(&placed))))
}

fn try_tight_lines(
    open: &Open,
    cover: Cover,
    allowance: u64,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Verdict>, Halt> {
    let mut exact = Exact::new(cover);
    Ok(match meter.within(16 * allowance, |meter| exact.resume(meter))? {
        None => None,
        Some(None) => Some(Verdict::None),
        // These queens are one choice of many, so a failure with them proves nothing.
        Some(Some(squares)) => try_repair(&with(open, squares), allowance, random, meter)?
            .filter(|verdict| matches!(verdict, Verdict::Solved(_))),
    })
}

fn with<'a>(open: &Open<'a>, squares: Vec<Square>) -> Open<'a> {
    Open::new(open.board, open.queens().chain(squares.into_iter().map(Queen::at)))
}

fn solved(placed: &[u32]) -> Verdict {
    Verdict::Solved(placed.iter().map(|&column| column as usize).collect())
}
