//! What a listing says about its boards: sizes, totals and titles, and numbers that stand alone.

use super::prose::{self, Facts, Strength};
use crate::notation::build::Builder;
use crate::notation::document::{Claim, Document, Role};
use crate::notation::error::{Misfit, Problem};

struct Stated {
    count: u128,
    at: u32,
    strength: Strength,
    claim: Claim,
}

#[derive(Default)]
pub struct Claims {
    /// The length of boards that are written a digit a row, or 0.
    pub digits: usize,
    totals: Vec<Stated>,
    /// The skeleton of the last total, if it only counted the boards so far, and how many those were.
    running: Option<(String, usize)>,
    /// Numbers alone since the last board. What comes next shows what they are.
    loose: Vec<(u128, u32)>,
    /// The first line that says that there is no solution, and the first list with nothing in it.
    denial: Option<u32>,
    empty: Option<u32>,
    /// A size that comes with a total after boards, and so is theirs.
    closing: Option<(usize, u32)>,
    /// The skeleton and the number of the last line of words, and of the last board's title.
    heading: Option<(String, u128)>,
    title: Option<(String, u128)>,
    /// A title that has had no board yet.
    unmet: Option<u32>,
    /// Where numbers alone have counted the boards, and how many have given their size.
    ordinals: Vec<u32>,
    sizes: usize,
    /// How many boards there have been, and how many of those in a row have the last one's size.
    boards: usize,
    run: (usize, usize),
}

impl Claims {
    pub fn number(&mut self, number: u128, at: u32) {
        self.loose.push((number, at));
    }

    pub fn last_number(&self) -> Option<usize> {
        usize::try_from(self.loose.last()?.0).ok()
    }

    pub fn empty_list(&mut self, at: u32) {
        self.empty.get_or_insert(at);
    }

    pub fn total(&mut self, count: u128, at: u32, strength: Strength) {
        let claim = if strength == Strength::OfClasses { Claim::Classes } else { Claim::Solutions };
        self.totals.push(Stated { count, at, strength, claim });
    }

    pub fn facts(&mut self, facts: &Facts, text: &str, at: u32, build: &mut Builder) {
        match facts.size {
            Some(size) if self.boards > 0 && !facts.totals.is_empty() => {
                build.state_size(size, at);
                build.stated = None;
                self.closing = Some((size, at));
            }
            Some(size) => {
                build.state_size(size, at);
                self.closing = Some((size, at));
            }
            None => {}
        }
        if facts.denies {
            self.unmet = None;
            self.denial.get_or_insert(at);
        }
        for &(count, strength) in &facts.totals {
            // `count = 1`, `count = 2`, each beside its board, are titles until the last.
            let skeleton = prose::skeleton(text);
            if self
                .running
                .take()
                .is_some_and(|(last, boards)| last == skeleton && boards < self.boards)
                && let Some(earlier) = self.totals.pop()
            {
                build.note(earlier.at, Role::Title);
            }
            let is_running = count.checked_sub(self.boards as u128).is_some_and(|ahead| ahead < 2);
            self.running = is_running.then_some((skeleton, self.boards));
            self.total(count, at, strength);
        }
    }

    /// A line of words that states nothing. Gives its role.
    pub fn words(&mut self, text: &str, at: u32) -> Result<Role, Misfit> {
        let number = prose::words(text, false).into_iter().find_map(prose::integer);
        let Some(heading) = number.map(|number| (prose::skeleton(text), number)) else {
            return Ok(Role::Remark);
        };
        let is_next =
            |last: &(String, u128)| last.0 == heading.0 && last.1.checked_add(1) == Some(heading.1);
        let follows = self.title.as_ref().is_some_and(is_next);
        let is_first = self.boards == 0 && heading.1 < 2 && text.len() < 40;
        if follows {
            self.announce(at)?;
        } else if is_first && prose::names_a_board(text) {
            self.unmet = Some(at);
        }
        if follows || (is_first && self.unmet == Some(at)) {
            self.title = Some(heading);
        } else if is_first {
            self.heading = Some(heading);
        }
        Ok(if follows || is_first { Role::Title } else { Role::Remark })
    }

    /// A board on a line that has a label of its own cannot be that of the last title, if they differ.
    pub fn label(&mut self, label: &str, text: &str) -> Result<(), Misfit> {
        let title = |at: u32| text[at as usize..].lines().next().unwrap_or_default().trim();
        let is_other = |at: &u32| {
            title(*at) != label.trim() && prose::skeleton(title(*at)) == prose::skeleton(label)
        };
        self.unmet.filter(is_other).map_or(Ok(()), |at| Err(Misfit::new(Problem::CutShort, at)))
    }

    /// A board must follow before the next title.
    pub fn announce(&mut self, at: u32) -> Result<(), Misfit> {
        self.unmet
            .replace(at)
            .map_or(Ok(()), |earlier| Err(Misfit::new(Problem::CutShort, earlier)))
    }

    /// Settles what came before the boards that have been built since the last call.
    pub fn catch_up(&mut self, build: &mut Builder) -> Result<(), Misfit> {
        if std::mem::take(&mut build.has_built) {
            self.unmet = None;
        }
        while let Some(size) = build.size_of(self.boards) {
            let counts = |number: u128, boards: usize| {
                number.checked_sub(boards as u128).is_some_and(|ahead| ahead < 2)
            };
            for (number, at) in std::mem::take(&mut self.loose) {
                match number {
                    _ if number == size as u128
                        && (self.run.0 != size || self.sizes == self.boards) =>
                    {
                        build.state_size(size, at);
                        (build.stated, self.sizes) = (None, self.sizes + 1);
                    }
                    // The total of the boards of an earlier size.
                    _ if self.run.0 != size && self.boards > 0 && number == self.run.1 as u128 => {
                        build.note(at, Role::Remark)
                    }
                    _ if counts(number, self.boards) || counts(number, self.run.1) => {
                        self.ordinals.push(at);
                        build.note(at, Role::Title);
                    }
                    _ if self.boards > 0 => return Err(Misfit::unexpected(at)),
                    _ => self.bare_total(number, at, 2 * size, size, build),
                }
            }
            let is_title =
                |it: &mut Stated| it.strength == Strength::Weak && counts(it.count, self.boards);
            if let Some(title) = self.totals.pop_if(is_title) {
                self.running = None;
                build.note(title.at, Role::Title);
            }
            self.title = self.heading.take().or(self.title.take());
            self.run = (size, if self.run.0 == size { self.run.1 + 1 } else { 1 });
            (self.boards, self.closing) = (self.boards + 1, None);
        }
        Ok(())
    }

    /// A number before the first board or after the last. Up to `doubtful`, it might be something else.
    fn bare_total(
        &mut self,
        count: u128,
        at: u32,
        doubtful: usize,
        size: usize,
        build: &mut Builder,
    ) {
        let is_doubtful = count <= doubtful as u128
            || (size > 3 && self.boards > 0 && count.to_string().len() == size)
            || (self.digits > 1 && count.to_string().len() <= self.digits + 1);
        // No board has more solutions than N!, so a larger number in front is a student's or a date.
        let most = (1..=size.min(34) as u128).product();
        match is_doubtful {
            true => self.totals.push(Stated {
                count,
                at,
                strength: Strength::Sure,
                claim: Claim::Doubtful,
            }),
            false if count > most && self.boards == 0 => build.note(at, Role::Remark),
            false => self.total(count, at, Strength::Weak),
        }
    }

    pub fn finish(mut self, mut build: Builder, has_pairs: bool) -> Result<Document, Misfit> {
        let (size, told) = (self.run.0, build.hints.size);
        if let Some(at) = self.unmet.or(self.empty).filter(|_| self.boards > 0) {
            return Err(Misfit::new(Problem::CutShort, at));
        }
        if let Some((stated, at)) = self.closing.filter(|it| {
            self.boards > 0 && it.0 != size && build.sizes_stated == 1 && told.is_none()
        }) {
            return Err(build.contradiction(size, stated, at));
        }
        // Numbers count boards only if every board has one. Else they are what is left of a board.
        let follow_boards = self.loose.first().is_some_and(|last| last.0 == self.boards as u128);
        if !self.ordinals.is_empty()
            && self.ordinals.len() + usize::from(follow_boards) < self.boards
        {
            return Err(Misfit::unexpected(self.ordinals[0]));
        }
        let mut loose = std::mem::take(&mut self.loose);
        // With no board, a first number is the size; but if that is known, only an echo of it is.
        if let Some(&(first, at)) = loose.first().filter(|_| self.boards == 0) {
            let is_known = told.or(build.stated.map(|stated| stated.0));
            let has_more = loose.len() > 1 || !self.totals.is_empty();
            if is_known.map_or(first > 0 && (has_more || !build.hints.expects_count), |size| {
                size as u128 == first && has_more
            }) {
                build.state_size(first.try_into().unwrap_or(usize::MAX), at);
                loose.remove(0);
            }
        }
        // After pairs, N + 1 might be the start of one more row.
        let doubtful = size + usize::from(has_pairs);
        for (number, at) in loose {
            match self.boards {
                0 => self.total(number, at, Strength::Weak),
                _ => self.bare_total(number, at, doubtful, size, &mut build),
            }
        }
        if let Some(at) =
            self.denial.or(self.empty).filter(|_| self.boards == 0 && self.totals.is_empty())
        {
            self.total(0, at, Strength::Sure);
        }
        let has_sure = self
            .totals
            .iter()
            .any(|it| it.strength == Strength::Sure && it.claim == Claim::Solutions);
        self.totals.sort_by_key(|total| (total.claim != Claim::Doubtful || !has_sure, total.at));
        for total in self.totals {
            match has_sure && total.strength == Strength::Weak {
                true => build.note(total.at, Role::Remark),
                false => build.total(total.count, total.at, total.claim),
            }
        }
        Ok(build.finish())
    }
}
