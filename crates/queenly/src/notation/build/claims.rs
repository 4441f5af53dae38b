//! What a listing says about its boards. What each number is shows only at the end, from the
//! boards around it.

use std::cell::LazyCell;

use super::{Builder, is_unsolvable};
use crate::notation::Claim::{self, *};
use crate::notation::{self, Problem, Result, Role, count, cut_short, refuse, unexpected};
use crate::notation::{document::tally, error::word_at, token, words};

#[derive(Clone, Copy)]
pub struct Said {
    number: u128,
    claim: Claim,
    at: u32,
    /// How many boards came before it, and how many of those in a row had the last one's size.
    boards: usize,
    run: usize,
    /// The size that its line states, or else the last one before it.
    size: Option<usize>,
}

/// The total that the smaller ones add up to, if they are printed alike, as those of threads are.
fn sum_of_parts(totals: &[Said], text: &str) -> Option<u128> {
    let totals = totals.iter().filter(|it| it.claim == Total);
    let whole = totals.clone().map(|it| it.number).max()?;
    let parts = totals.filter(|it| it.number < whole);
    let sum = parts.clone().try_fold(0, |sum: u128, it| sum.checked_add(it.number))?;
    let line = |it: &Said| Some(words::skeleton_of(text.get(it.at as usize..)?.lines().next()?));
    (sum == whole && tally(parts.map(line)).len() == 1).then_some(whole)
}

impl Builder<'_> {
    pub fn say(&mut self, number: u128, claim: Claim, at: u32) {
        match claim {
            Denial => self.announced = None,
            Size => self.state_size(number, at),
            _ => {}
        }
        let (boards, run, size) = (self.boards(), self.run, self.section);
        self.said.push(Said { number, claim, at, boards, run, size });
    }

    /// A number beside a list of all the boards is their total, unless it is their size.
    pub fn say_beside(&mut self, number: u128, at: u32) {
        if matches!(self.document.boards[..], [.., _, ref last] if number != last.size.into()) {
            self.say(number, Count, at);
        }
    }

    pub fn state_size(&mut self, size: u128, at: u32) {
        let size = size.try_into().unwrap_or(usize::MAX);
        self.document.sizes_stated += usize::from(self.document.size != Some(size));
        let line = self.said.iter_mut().rev().take_while(|it| it.at == at && it.claim != Size);
        line.for_each(|it| it.size = Some(size));
        self.section = Some(size);
        (self.stated, self.document.size) = (Some((size, self.line(at))), Some(size));
        self.note(at, Role::Size);
    }

    /// The number that stands alone since the last board.
    pub(super) fn last_number(&self) -> Option<usize> {
        let last = self.said.last().filter(|it| it.claim == Alone && it.boards == self.boards());
        last?.number.try_into().ok()
    }

    /// With no board, a first number is the size; but if that is known, only an echo of it is.
    pub(super) fn totals_without_boards(&mut self, mut said: Vec<Said>) -> Vec<Said> {
        said.retain(|it| it.claim != Size);
        let has_more = count(&said, |it| it.claim != Denial || self.size() > Some(1)) > 1;
        let is_size = |&first: &usize| match self.size() {
            Some(size) => said[first].number == size as u128 && has_more,
            None => said[first].number > 0 && (has_more || !self.hints.expects_count),
        };
        if let Some(first) = said.iter().position(|it| it.claim == Alone).filter(is_size) {
            let size = said.remove(first);
            self.state_size(size.number, size.at);
        }
        said.iter_mut().filter(|it| it.claim == Alone).for_each(|it| it.claim = Count);
        said
    }

    fn is_none(&self, said: &Said) -> bool {
        said.claim == Denial && token::cell(&word_at(self.text, said.at), said.at).is_some()
    }

    /// Where a text that has boards lacks one: an empty list, a `None`, or a size that it denies a solution.
    fn lost_board(&self, said: &[Said]) -> Option<u32> {
        let sizes = LazyCell::new(|| tally(self.document.boards.iter().map(|it| it.size as usize)));
        // Python prints a `None` after each board or each listing, and so after the last too.
        let is_stray = |it: &Said| (1..self.boards()).contains(&it.boards) && self.is_none(it);
        let is_ended = said.iter().any(|it| it.boards == self.boards() && self.is_none(it));
        let is_lost = |it: &&Said| match (it.claim, it.size) {
            (_, size) if is_unsolvable(size) => false,
            _ if is_stray(it) && !is_ended => true,
            (Denial, Some(size)) => self.hints.size.is_none() && !sizes.contains_key(&size),
            (claim, _) => claim == Empty,
        };
        said.iter().find(is_lost).map(|it| it.at)
    }

    /// Tells totals from sizes and titles. `may_be_part` says of a number, by its value and the
    /// boards' size, whether it could be what is left of a board.
    pub(super) fn totals_among_boards(
        &mut self,
        said: Vec<Said>,
        may_be_part: impl Fn(u128, u128) -> bool,
    ) -> Result<Vec<Said>> {
        cut_short(self.announced.or(self.lost_board(&said)))?;
        // Four numbers or `None`s, one a line, are a list written downwards, even if off the board.
        let is_column = |it: &Said| it.claim == Alone || self.is_none(it);
        let is_list = |run: &&[Said]| run.iter().all(is_column) && run[0].boards == run[3].boards;
        refuse(said.windows(4).find(is_list).map(|run| run[0].at))?;
        let (mut totals, mut ordinals, mut sizes) = (Vec::new(), Vec::new(), 0);
        for (index, &this) in said.iter().enumerate() {
            let Said { number, claim, at, boards, run, .. } = this;
            let size_of = |it: usize| self.document.boards.get(it).map(|it| u128::from(it.size));
            let (last, next) = (boards.checked_sub(1).and_then(size_of), size_of(boards));
            let (size, is_between) = (next.or(last).unwrap_or(0), last.and(next).is_some());
            let counts = |boards: usize| next.is_some() && number.wrapping_sub(boards as u128) < 2;
            let later = said.get(index + 1).filter(|later| later.boards > boards);
            let goes_on = later.is_some_and(|later| later.number.wrapping_sub(number) == 1);
            let is_small = next.is_some_and(|size| number <= 2 * size);
            let is_only_size = self.document.sizes_stated == 1 && self.hints.size.is_none();
            let ends_size = last != next && (1..self.boards()).contains(&run);
            let role = match claim {
                // The only size is that of the boards, even if it comes after them.
                Size if is_only_size && next.is_none() && number != size => {
                    let (found, stated, line) = (size as usize, number as usize, self.line(at));
                    return Err(Problem::StatedSize { found, stated, line }.at(at));
                }
                Size | Denial | Empty => continue,
                Total | Count if number == 0 && is_unsolvable(this.size) => Role::Remark,
                Alone if next == Some(number) && (last != next || sizes == boards) => {
                    self.state_size(number, at);
                    sizes += 1;
                    continue;
                }
                // The total of the boards of one size among others.
                Alone if ends_size && number == run as u128 => Role::Remark,
                Alone if counts(boards) || counts(run) => {
                    ordinals.push(at);
                    Role::Title
                }
                Alone if is_between => return Err(unexpected(at)),
                // In front, a small number might be a size. Only being right clears such a total.
                Alone if is_small || may_be_part(number, last.unwrap_or(0)) => {
                    // In brackets it is a list.
                    let before = self.text.get(..at as usize).unwrap_or_default().trim_end();
                    cut_short((size > 1 && before.ends_with(['[', '(', '{', '<'])).then_some(at))?;
                    totals.push(this);
                    continue;
                }
                // No board has over N! solutions, so this is a student's number or a date.
                Alone if boards == 0 && number > (1..=size.min(34)).product() => Role::Remark,
                // `count = 1`, `count = 2`, each beside its board, are titles until the last.
                _ if counts(boards) && (claim == Count || goes_on) => Role::Title,
                _ => {
                    let claim = if claim == Alone { Count } else { claim };
                    totals.push(Said { claim, ..this });
                    continue;
                }
            };
            self.note(at, role);
        }
        // Numbers count boards only if every board has one. Else they are what is left of a board.
        let all = self.boards();
        let is_last = |it: &Said| (it.claim, it.boards, it.number) == (Alone, all, all as u128);
        let titled = ordinals.len() + usize::from(said.iter().any(is_last));
        refuse(ordinals.first().copied().filter(|_| titled < all))?;
        Ok(totals)
    }

    /// Keeps the surest totals of each size, and those that are checked in any case.
    pub(super) fn keep_totals(&mut self, mut totals: Vec<Said>) {
        // A figure above a table, such as a date, is none of its totals.
        let is_stray = |it: &Said| (it.claim, it.size) == (Guess, None);
        let sizes = tally(totals.iter().filter(|it| !is_stray(it)).map(|total| total.size));
        let is_table = sizes.len() > 1 && !sizes.contains_key(&None);
        self.document.is_table = is_table && self.hints.size.is_none();
        for stray in totals.extract_if(.., |it| is_table && is_stray(it)) {
            self.note(stray.at, Role::Remark);
        }
        for total in totals.iter_mut().filter(|total| !is_table || total.claim == Alone) {
            total.size = None;
        }
        for totals in totals.chunk_by_mut(|total, next| total.size == next.size) {
            let surest = totals.iter().map(|total| total.claim).min();
            let whole = sum_of_parts(totals, self.text);
            totals.sort_by_key(|total| (surest, total.claim) != (Some(Total), Alone));
            for &Said { number: count, claim, at, size, .. } in &*totals {
                let is_kept = matches!(claim, Alone | Classes)
                    || (Some(claim) == surest && Some(count) >= whole);
                let total = notation::Total { count, line: self.line(at), claim, size };
                self.document.totals.extend(is_kept.then_some(total));
                self.note(at, if is_kept { Role::Total } else { Role::Remark });
            }
        }
    }
}
