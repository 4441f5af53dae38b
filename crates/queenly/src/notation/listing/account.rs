//! Gives every record its role, in the light of the listing's shape.

use super::{blocks::Listing, line::Record, prose, scraps, shape};
use crate::notation::Claim::{self, Alone, Count, Denial, Guess, Size};
use crate::notation::{Between, Format, Kind, Piece, Problem, Result, Role, cut_short, refuse};
use crate::notation::{build::is_unsolvable, offset, token, words, words::integer};

impl Listing<'_> {
    pub fn add(&mut self, mut record: Record) -> Result<()> {
        let (text, at, had_data) = (record.text.trim(), record.at, record.holds_data());
        // A total such as `14,200` is no pair.
        let is_short = text.len() < 30 && !self.shape.has_pairs && self.shape.size < 100;
        if is_short && text.contains(',') && pattern!(r"^\d+(,\d{3})+$").is_match(text) {
            self.close()?;
            self.build.say(integer(text).unwrap_or(0), Alone, at);
            return Ok(());
        }
        if let Some(pieces) = self.of_the_shape(&record) {
            // A number that makes a board says nothing else.
            let is_taken = |at| pieces.iter().any(|piece| piece.at == at);
            record.facts.retain(|it| had_data || !is_taken(at + offset(record.text, it.word)));
            record.pieces = pieces;
            record.words.retain(|_| had_data || !record.facts.is_empty());
        }
        let is_gap = record.pieces.first().is_some_and(|piece| piece.kind == Kind::Gap);
        let is_json = || text.contains(['[', '(', '{']) || (had_data && record.figure.is_some());
        let has_board = || record.pieces.iter().any(|it| it.holds_data() && !it.is_ruling());
        if self.build.hints.format == Some(Format::Json) && has_board() && !is_json() {
            return Err(Problem::OtherFormat { expected: Format::Json }.at(at));
        } else if !record.words.is_empty() {
            self.words(&mut record)?;
        } else if !record.holds_data() {
            let gap = if text.is_empty() { Role::Blank } else { Role::Rule };
            self.build.note(at, if is_gap { gap } else { Role::Remark });
        }
        cut_short(self.lost_board(&record))?;
        if !text.is_empty() {
            self.is_under_title = !record.words.is_empty() && record.skeleton == self.shape.title;
        }
        let total = (had_data && self.shape.is_one_line).then(|| scraps::figure_beside(&record));
        let total = total.flatten().and_then(|it| Some((integer(it)?, record.offset(it))));
        self.last_label = record.label;
        record.pieces.into_iter().try_for_each(|piece| self.piece(piece))?;
        if let Some((total, at)) = total {
            self.close()?;
            self.build.say_beside(total, at);
        }
        Ok(())
    }

    /// Where a board should stand and does not, if this record shows such a place.
    fn lost_board(&self, record: &Record) -> Option<u32> {
        let (first, has_lists) = (record.pieces.first()?, self.shape.has_lists);
        let is_label = |skeleton: &String| !skeleton.is_empty() && *skeleton == self.shape.label;
        let is_labelled = record.holds_data() && is_label(&record.label);
        // A board that has a label of its own is not that of the same label before it.
        let is_whole = |it: &Piece| it.len() > 2 && (it.kind != Kind::Row || it.is_list());
        let is_own = is_labelled && self.title.0 == record.label;
        let empty = self.build.announced.filter(|_| is_own && record.pieces.iter().any(is_whole));
        // What is left of a board: a number or an ornament at their label, or a number under their title.
        let is_in_place = (is_labelled && has_lists) || is_label(&record.skeleton);
        // `?-?-?-?` is a list wherever it stands, unlike the `????` of words in a lost encoding.
        let is_unknown = || has_lists && record.text.contains("?-?");
        let is_rest = match first.kind {
            Kind::Number => {
                is_in_place || (self.is_under_title && has_lists && record.words.is_empty())
            }
            Kind::Row if first.between == Between::Nothing => {
                first.is_filler() && (is_in_place || is_unknown())
            }
            _ => false,
        };
        empty.or(is_rest.then_some(record.at))
    }

    /// The pieces of a line that only the shape shows to be a board: `Row 3: 8`, `Answer: 2413`.
    fn of_the_shape(&self, record: &Record) -> Option<Vec<Piece>> {
        let (Record { label, skeleton, .. }, shape) = (record, &self.shape);
        if shape.assigns && *skeleton == shape.line {
            let pair = shape::cells::<2>(record)?;
            return Some(vec![Piece::new(Kind::Pairs, record.at, pair.into())]);
        } else if shape.descends && *skeleton == shape.line {
            let [column] = shape::cells(record)?;
            return Some(vec![Piece::new(Kind::Column, column.at, vec![column])]);
        }
        let last = self.spelled_at_end(record);
        let digits = record.figure.filter(|it| token::is_digits(it)).or(last)?;
        let (row, is_bare) = (Piece::spelled(digits, record.offset(digits)), record.holds_data());
        let Some(length) = shape.digits else {
            // The empty row of a grid such as `0Q00`.
            let is_row = is_bare && !shape.has_lists && shape.size > 1 && row.len() == shape.size;
            return (is_row && row.is_filler()).then(|| vec![row]);
        };
        let is_whole = digits.len() == length;
        if shape.is_matrix && token::is_bits(digits) {
            // A number of another length is a ragged row if no total could look so or stand there.
            let above = self.block.iter().rev().take_while(|it| it.len() > 1 && it[0].value < 2);
            let is_ragged = || digits.starts_with('0') || above.count() % length > 0;
            let is_row = is_whole || (is_bare && digits.len() > 1 && is_ragged());
            return is_row.then(|| vec![row]);
        }
        let is_announced = label.ends_with([':', '=']) || (label.is_empty() && length > 4);
        let is_announced = is_announced && is_whole && prose::may_count(skeleton);
        let is_board = match length {
            _ if shape.is_matrix => {
                let is_named = is_bare || *label == shape.label || prose::names_columns(label);
                is_whole && length > 3 && is_named && shape::is_mostly_small(digits)
            }
            // After the first board, a digit is a total, unless it stands in a list.
            1 if is_bare => is_whole && (self.build.boards() == 0 || record.text.contains("[0]")),
            1 => is_announced && digits < "2" && self.build.boards() == 0,
            _ if is_bare => is_whole,
            _ if !label.is_empty() && *label == shape.label => true,
            _ if *skeleton == shape.line && skeleton.starts_with(" 0 in 0") => is_whole,
            _ if !shape.head.is_empty() && skeleton.starts_with(&shape.head) => is_whole,
            _ => (is_announced && shape::is_all_small(digits)) || last == Some(digits),
        };
        is_board.then_some(())?;
        let end = Piece::bare(Kind::End, row.at);
        let mut pieces = vec![end.clone(), row, end.clone()];
        // Others may follow it: `A: 2413, B: 3142`.
        let rest = &record.text[offset(record.text, digits) as usize + digits.len()..];
        if token::has_digits(rest) && prose::may_count(skeleton) {
            let others =
                pattern!(r"[:=] *(\d{4,})").captures_iter(rest).map(|it| it.extract::<1>().1[0]);
            for other in others.filter(|it| it.len() == length && shape::is_mostly_small(it)) {
                pieces.extend([Piece::spelled(other, record.offset(other)), end.clone()]);
            }
        }
        Some(pieces)
    }

    /// The board of digits that ends a line of words, as it does if they lack their own end: `Solving...2413`.
    fn spelled_at_end<'r>(&self, record: &Record<'r>) -> Option<&'r str> {
        (!record.words.is_empty() && !record.holds_data()).then_some(())?;
        let word = record.text.trim_end().rsplit(|it: char| !it.is_ascii_alphanumeric()).next()?;
        let digits = word.trim_start_matches(char::is_alphabetic);
        self.shape.is_spelled(digits).then_some(())?;
        // After a figure and its unit, or after dots, it is no measure and no year.
        let is_apart = match words::split(record.text)[..] {
            [.., figure, unit, _] if words::is_number(figure) && prose::is_unit(unit) => true,
            [.., ".", ".", _] => prose::may_count(&record.skeleton),
            _ => prose::may_count(&record.skeleton) && !shape::starts_with_year(digits),
        };
        is_apart.then_some(digits)
    }

    fn words(&mut self, record: &mut Record) -> Result<()> {
        let Record { at, facts, skeleton, label, .. } = &*record;
        // The sums under a spreadsheet's board are no board.
        let sums = pattern!("^ (totals?|sum|合计)( [,;:|])*( 0( [,;|])*){3,}$");
        if !self.block.is_empty() && skeleton.len() > 12 && sums.is_match(skeleton) {
            self.build.note(*at, Role::Remark);
            record.pieces = vec![Piece::bare(Kind::End, *at)];
            return Ok(());
        }
        refuse(scraps::slip(record, &self.shape, &self.build.hints))?;
        refuse(facts.iter().find(|it| it.number.is_none()).map(|odd| record.offset(odd.word)))?;
        // Words before a board start a new one, unless they name one row or one queen.
        let is_one_queen =
            matches!(&record.pieces[..], [one] if one.len() == 2 && one.numbers_of_two() != 1);
        let is_title = label.contains(char::is_alphabetic) && !prose::names_a_row(label);
        // Where no board is a list, a label on one drawn row after another is a row's: `INFO: 0 1 0 0`.
        let is_row = matches!(&record.pieces[..], [row] if row.kind == Kind::Row && row.len() > 2)
            && !self.shape.has_lists
            && self.last_label == *label
            && !words::has(label, "solution sol answer 解 方案");
        if (is_title && !is_one_queen && !is_row) || !record.holds_data() {
            self.close()?;
        }
        let has = |is: fn(Claim) -> bool| facts.iter().any(|fact| is(fact.claim));
        let has_total = has(|claim| claim != Size && claim != Denial);
        let is_at_label = self.shape.label.ends_with([':', '='])
            && skeleton.starts_with(&self.shape.label)
            && !record.holds_data();
        for fact in facts {
            match (fact.claim, fact.number.unwrap_or(0)) {
                // A size that is said to have no solution is no board's.
                (Size, size @ (2 | 3)) if record.states_none() => {
                    self.build.state_size(size, *at);
                    self.build.stated = None;
                }
                // At the boards' own label, it may be what is left of one: `sol = 3`.
                (Count, number) if is_at_label => self.build.say(number, Alone, *at),
                (claim, number) => self.build.say(number, claim, *at),
            }
        }
        // A size that comes with a total after its boards binds no others.
        let is_closing = has_total && self.build.boards() > 0;
        self.build.stated.take_if(|_| is_closing && has(|claim| claim == Size));
        if record.holds_data() || has_total { Ok(()) } else { self.remark(record) }
    }

    /// A figure that no word ties to solutions, if it is called the answer or a count `is_asked` for.
    fn answer(&self, record: &Record, is_asked: bool) -> Option<(u128, Claim)> {
        let Record { text, skeleton, figure, .. } = record;
        let name = pattern!(
            r"^( the)?( final)? (answer|result|output|答案|结果|[摆放]法|(q|solutions) \( 0 \)) ([:=]|is) 0$"
        );
        // It may end the text with its time, `92 (0.01 s)`, or follow its size, `N = 8: 92`.
        let timed = pattern!(r"^\W*(\d+)[ ,\t(]+(in )?\d+\.\d+ ?[a-zµ]*\W*$");
        let is_last = is_asked && self.build.text.trim_end().ends_with(text.trim_end());
        if let Some(found) = is_last.then(|| timed.captures(text)).flatten() {
            return Some((integer(&found[1])?, Guess));
        }
        let follows_size = record.size().is_some() && pattern!("0 [^x×*]* 0$").is_match(skeleton);
        let word = if follows_size { words::split(text).pop()? } else { (*figure)? };
        let count =
            integer(word).filter(|_| !record.facts.iter().any(|it| std::ptr::eq(it.word, word)))?;
        let guess = (is_asked && prose::may_count(skeleton)).then_some(Guess);
        Some((count, name.is_match(skeleton).then_some(Count).or(guess)?))
    }

    /// A line of words that states no total.
    fn remark(&mut self, record: &Record) -> Result<()> {
        let Record { text, at, facts, skeleton, .. } = record;
        cut_short(scraps::is_cut_short(record, &self.shape).then_some(*at))?;
        let is_asked = self.build.hints.expects_count && !self.shape.has_boards;
        if let Some((count, claim)) = self.answer(record, is_asked) {
            self.build.say(count, claim, *at);
            return Ok(());
        }
        let numbers = Vec::from_iter(words::split(text).into_iter().filter_map(integer));
        let is_usual = [&self.shape.title, &self.shape.label].contains(&skeleton);
        let is_heading = is_usual && skeleton.ends_with([':', '=']) && facts.is_empty();
        match numbers.first() {
            _ if is_asked && record.size().is_some() => {}
            Some(&number) => {
                let role = self.title(skeleton, number, *at)?;
                // Small numbers with no word to explain them: `(2)`, `3-1-?-2`. But `0.0` is a time.
                let is_part = !skeleton.contains(char::is_alphabetic)
                    && facts.is_empty()
                    && text.trim() != "0.0"
                    && numbers.iter().all(|&number| number <= self.shape.size as u128);
                cut_short(
                    (role == Role::Remark && is_part && self.shape.has_lists).then_some(*at),
                )?;
                self.build.note(*at, role);
            }
            // A title with no number has that of the board to come, if the size has solutions.
            _ if is_heading && !is_unsolvable(self.build.size()) => {
                let next = self.build.boards() + usize::from(self.build.announced.is_some());
                let role = self.title(skeleton, next as u128, *at)?;
                self.build.note(*at, role);
            }
            _ => self.build.note(*at, Role::Remark),
        }
        Ok(())
    }

    /// A line with a number that may be a title. Titles count up from 0 or 1 and are printed alike.
    /// A board must follow each, as it must follow the boards' label.
    fn title(&mut self, skeleton: &str, number: u128, at: u32) -> Result<Role> {
        let is_open = self.build.announced.is_some() || self.build.boards() > 0;
        let is_next = self.title.0 == skeleton && number.wrapping_sub(self.title.1) == 1;
        // `Task 2` after several boards heads another part of the text.
        let has_several = self.build.boards() > self.title.2 + 1;
        let is_part = number == 2 && has_several && !prose::names_a_board(skeleton);
        let is_next = is_next && !(is_part && skeleton.contains(char::is_alphabetic));
        let follows = skeleton == self.shape.label || (is_open && is_next);
        let is_first = self.build.boards() == 0 && number < 2 && skeleton.len() < 50;
        let is_bare = !is_open && !skeleton.contains(char::is_alphabetic);
        cut_short(self.build.announced.filter(|_| follows))?;
        if follows || (is_first && (is_bare || prose::names_a_board(skeleton))) {
            self.title = (skeleton.into(), number, self.build.boards());
            self.build.announced = Some(at).filter(|_| !is_unsolvable(self.build.size()));
        } else if is_first && !is_open {
            self.title = (skeleton.into(), number, self.build.boards());
        }
        Ok(if follows || is_first { Role::Title } else { Role::Remark })
    }
}
