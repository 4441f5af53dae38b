//! How much of its tree an exhaustive search has done.
//!
//! Each node shares its part of the whole equally among the squares on which the method would place
//! a queen. What lies to the left of the current line is done.

use super::Method;
use super::lines::Lines;
use super::setup::Setup;
use crate::{Line, Square};

/// The share that is done with queens on `placed`, just after the one on `taken_back` left.
pub(super) fn done(
    setup: &Setup,
    method: Method,
    placed: impl Iterator<Item = Square>,
    taken_back: Option<Square>,
) -> f64 {
    let mut lines = Lines::new(setup.size, &setup.given);
    let (mut done, mut share) = (0.0, 1.0);
    for square in placed.chain(taken_back) {
        let is_branch = |other: &Square| match method {
            Method::Brute => true,
            Method::Permute => lines.on(Line::Column, *other) == 0,
            _ => lines.attackers(*other) == 0,
        };
        let branches = setup.squares(square.row).filter(is_branch);
        share /= branches.clone().count() as f64;
        done += share * branches.take_while(|&other| other < square).count() as f64;
        if share < f64::EPSILON {
            break;
        }
        lines.add(square);
    }
    if taken_back.is_some() { (done + share).min(1.0) } else { done }
}
