//! Queens that break a puzzle's rules.

use super::model::Puzzle;
use super::terms::Group;
use crate::Square;

/// Two queens that cannot both stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The two, as a page is read.
    pub queens: [Square; 2],
    /// The group that they share. With none, they share a diagonal in a classic puzzle, and touch
    /// at a corner in a region puzzle.
    pub group: Option<Group>,
}

impl Puzzle {
    /// Every pair that breaks a rule, among the given queens and these.
    pub fn clashes(&self, queens: &[Square]) -> Vec<Clash> {
        let all = self.with_given(queens);
        let with_later = |(index, &first): (usize, &Square)| {
            all[index + 1..].iter().filter_map(move |&second| self.clash(first, second))
        };
        all.iter().enumerate().flat_map(with_later).collect()
    }

    /// The squares that the given queens or these rule out, apart from those that are blocked or
    /// hold a queen.
    pub fn ruled_out(&self, queens: &[Square]) -> Vec<Square> {
        let (size, all) = (self.size(), self.with_given(queens));
        let is_free = |square: &Square| !all.contains(square) && !self.clues().is_blocked(*square);
        let is_out =
            |&square: &Square| all.iter().any(|&queen| self.clash(queen, square).is_some());
        let squares = (0..size * size).map(|cell| Square::new(cell / size, cell % size));
        squares.filter(is_free).filter(is_out).collect()
    }

    fn with_given(&self, queens: &[Square]) -> Vec<Square> {
        let given = self.clues().queens().map(|queen| queen.square());
        let mut all: Vec<Square> = given.chain(queens.iter().copied()).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    fn clash(&self, first: Square, second: Square) -> Option<Clash> {
        let region = self.regions().and_then(|regions| regions.at(first)).map(Group::Region);
        let mut groups =
            [Group::Row(first.row), Group::Column(first.column)].into_iter().chain(region);
        let group = groups.find(|&group| self.holds(group, second));
        let is_in_reach = self.regions().is_none() || first.row.abs_diff(second.row) == 1;
        (group.is_some() || (is_in_reach && first.line_to(second).is_some()))
            .then_some(Clash { queens: [first, second], group })
    }
}
