//! Lines that hold more than data: a label before it, a comment after it, or only words.

use super::nested::{Failure, OPENERS};
use super::{Scanner, Start, atom, fields, first_line, flat, prose};
use crate::notation::read::ReadError;
use crate::notation::read::error::unexpected;
use crate::notation::read::sheet::{Cell, Kind, Piece, trimmed};

impl<'a> Scanner<'a> {
    /// Takes in the lists that start on `line`. None if it has no brackets that hold data.
    pub(super) fn brackets(
        &mut self,
        text: &'a str,
        line: &'a str,
    ) -> Result<Option<&'a str>, ReadError> {
        let start = self.mark();
        let (mut line, mut rest, mut label, mut words) = (line, text, None, String::new());
        let mut opens_line = true;
        while let Some(index) = line.find(OPENERS) {
            let (before, group) = (&line[..index], self.mark());
            words += before;
            opens_line &= before.trim().is_empty();
            let is_announced = before.trim_end().ends_with([':', '=']) || before.ends_with("array");
            let must_be_data =
                (opens_line || is_announced || label.is_some()) && starts_like_data(&rest[index..]);
            let after = match self.group(&rest[index..], 0) {
                Ok(after) if self.is_data_since(group, opens_line, after) => {
                    label.get_or_insert_with(|| words.clone());
                    after
                }
                Err(failure) if must_be_data || matches!(failure, Failure::TooDeep(_)) => {
                    return Err(failure.into_error(self.sheet.text));
                }
                _ => {
                    self.rewind(group);
                    words.push('(');
                    opens_line = false;
                    &rest[index + 1..]
                }
            };
            line = match line.len().checked_sub(rest.len() - after.len()) {
                Some(left) => &after[..left],
                None => first_line(after).0,
            };
            rest = after;
        }
        let Some(label) = label else { return Ok(None) };
        let words = words + " " + line;
        self.refuse_slip(first_line(text).0, line, &words, false)?;
        self.set_apart_if_many(start);
        self.label(start, &label, &words, text);
        Ok(Some(first_line(rest).1))
    }

    /// Whether the brackets just read held part of a board, unlike those of `solution(s)` or `[3]`.
    fn is_data_since(&self, start: Start, opens_line: bool, after: &str) -> bool {
        let (pieces, cells) =
            (&self.sheet.pieces[start.pieces..], &self.sheet.cells[start.cells..]);
        let next = after.trim_start_matches([' ', '\t', ',', ';']);
        let is_last_on_line = next.is_empty() || next.starts_with('\n');
        cells.len() >= 4
            || (cells.len() >= 2 && cells.iter().all(|cell| cell.number().is_some()))
            || pieces.iter().any(|piece| matches!(piece.kind, Kind::Object { .. }))
            || cells.iter().any(|cell| cell.is_queen())
            || (opens_line && is_last_on_line)
    }

    /// A line without lists in brackets: queens' places in a sentence, labelled data, or a remark.
    pub(super) fn words(&mut self, line: &'a str) -> Result<(), ReadError> {
        if self.places_in_words(line) {
            return Ok(());
        }
        // The sums under a spreadsheet's board are no board.
        let is_sum =
            |word: &str| ["total", "totals", "sum", "合计"].contains(&&*word.to_lowercase());
        if fields(line).next().is_some_and(is_sum) {
            self.remark(line);
            return Ok(());
        }

        let start = self.mark();
        let (mut label, mut words, mut taken) = (None, String::new(), 0);
        for part in between_words(line) {
            let (before, offset) = (self.mark(), (self.offset(part) - self.offset(line)) as usize);
            let is_titled = offset + part.len() == line.len() && prose::is_title(&line[..offset]);
            // In a spreadsheet, one separator on each side belongs to the word next to it.
            let mut data = part.trim_matches(' ');
            if offset > 0 {
                data = data.strip_prefix([',', ';', '\t']).unwrap_or(data);
            }
            if offset + part.len() < line.len() {
                data = data.strip_suffix([',', ';', '\t']).unwrap_or(data);
            }
            if self.flat(data, false).is_ok() && self.is_board_since(before, is_titled) {
                label.get_or_insert(&line[..offset]);
                words += &line[taken..offset];
                taken = offset + part.len();
            } else {
                self.rewind(before);
            }
        }
        words += &line[taken..];
        let has_squares =
            self.sheet.pieces[start.pieces..].iter().any(|piece| piece.kind == Kind::Squares);
        self.refuse_slip(line, &line[taken..], &words, has_squares)?;
        match label {
            Some(label) => self.label(start, label, &words, line),
            None => self.remark(line),
        }
        Ok(())
    }

    fn places_in_words(&mut self, line: &str) -> bool {
        let (start, places) = (self.mark(), prose::places(line));
        for place in &places {
            let pair = self.mark();
            for number in place {
                self.push_numbers(atom::number(number), self.offset(number));
            }
            self.close(Kind::Pair, line, pair);
        }
        self.set_apart_if_many(start);
        !places.is_empty()
    }

    /// Refuses a line whose `unread` words, which end with `tail`, are mostly a board's, as in
    /// `3 one 4 2`. One that only might be a board is noted.
    fn refuse_slip(
        &mut self,
        line: &str,
        tail: &str,
        unread: &str,
        follows_squares: bool,
    ) -> Result<(), ReadError> {
        let (tail, states_total) = (after_label(tail), prose::facts(unread).total.is_some());
        let (tail_share, share) = (Share::of(tail), Share::of(unread));
        let cuts_squares_short = follows_squares && tail_share.squares > 0;
        if !states_total
            && (tail_share.is_mostly_data() || share.is_mostly_data() || cuts_squares_short)
        {
            let words = flat::words(tail).chain(flat::words(line));
            let mut words = words.map(|word| word.trim_matches(['(', '[', '{', '}', ']', ')']));
            let odd = words.find(|word| {
                atom::number(word).is_none() && atom::square(word).is_none() && !word.is_empty()
            });
            return Err(unexpected(self.sheet.text, self.offset(odd.unwrap_or(line))));
        }
        if share.small_numbers >= 4 || share.queens >= 2 || share.is_mostly_digits {
            self.sheet.skipped.get_or_insert(self.offset(line));
        }
        Ok(())
    }

    /// Whether what was just read among words is a board or a row, unlike a date or an ornament.
    fn is_board_since(&self, start: Start, is_titled: bool) -> bool {
        let all = &self.sheet.cells[start.cells..];
        let cells = trimmed(all);
        let count = |is: &dyn Fn(&Cell) -> bool| cells.iter().filter(|cell| is(cell)).count();
        let largest = cells.len().max(self.reader.size.unwrap_or(0)) as u32;
        let is_long = cells.len() >= 4;
        match (self.sheet.pieces.get(start.pieces).map(|piece| piece.kind), cells) {
            (_, []) => false,
            (Some(Kind::Squares), _) => is_long || is_titled,
            (Some(Kind::Lone), &[number]) => is_titled || is_permutation_of_digits(number),
            _ if count(&|cell| cell.is_queen()) > 0 => all.len() >= 4 || is_titled,
            _ if count(&|cell| cell.mark().is_some()) == 0 => {
                let small = count(&|cell| cell.number() <= Some(largest));
                is_titled || (is_long && 2 * small > cells.len())
            }
            // With no sure queen, only spaces between the marks tell a row from `3 -----`.
            _ => is_long && cells.windows(2).all(|pair| pair[1].at > pair[0].at + 1),
        }
    }

    /// Puts what a line's words state before its data, and a break if they title a new board.
    fn label(&mut self, start: Start, label: &str, words: &str, line: &str) {
        let data = &self.sheet.pieces[start.pieces..];
        let is_one_queen = matches!(data, [Piece { kind: Kind::Pair, .. }]);
        let is_title =
            label.contains(char::is_alphabetic) && !prose::names_a_row(label) && !is_one_queen;
        let kind = match self.state(words, line) {
            Some(size) => Kind::Size { size },
            None if is_title => Kind::End,
            None => return,
        };
        let piece = Piece { kind, at: self.offset(line), cells: 0..0 };
        self.sheet.pieces.insert(start.pieces, piece);
    }

    pub(super) fn remark(&mut self, line: &str) {
        let kind = self.state(line, line).map_or(Kind::End, |size| Kind::Size { size });
        self.push(kind, line);
    }

    /// Keeps the total that some words of `line` state, and gives the size that they state.
    fn state(&mut self, words: &str, line: &str) -> Option<u32> {
        let facts = prose::facts(words);
        self.sheet.total = facts.total.map(|count| (count, self.offset(line))).or(self.sheet.total);
        facts.size
    }
}

/// How much of some text could be part of a board.
struct Share {
    /// Runs of letters, the files of squares among them.
    words: usize,
    small_numbers: usize,
    squares: usize,
    /// Rows such as `.Q..`, and queens that stand alone.
    queens: usize,
    is_mostly_digits: bool,
}

impl Share {
    fn of(text: &str) -> Share {
        let count = |is: &dyn Fn(&str) -> bool| flat::words(text).filter(|word| is(word)).count();
        // Dates, times and decimals stay whole, and so are no numbers.
        let figures = text.split(|mark: char| !mark.is_ascii_digit() && !".:/-".contains(mark));
        let numbers: Vec<u64> = figures.filter_map(atom::number).collect();
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        Share {
            words: text
                .split(|mark: char| !mark.is_alphabetic())
                .filter(|word| !word.is_empty())
                .count(),
            small_numbers: numbers
                .iter()
                .filter(|&&number| number <= 2 * numbers.len() as u64)
                .count(),
            squares: count(&is_square),
            queens: count(&|word| word == "Q" || (word.contains('Q') && atom::is_run(word))),
            is_mostly_digits: digits >= 6 && digits + 1 == text.len() && numbers.len() == 2,
        }
    }

    fn is_mostly_data(&self) -> bool {
        let data = self.small_numbers.max(self.squares);
        data >= 3 && 3 * self.words.saturating_sub(self.squares) <= data
    }
}

fn after_label(text: &str) -> &str {
    text.rsplit(':').next().unwrap_or(text)
}

/// Among words, `b4` and `ab30` are squares but `utf8` is not.
fn is_square(word: &str) -> bool {
    atom::square(word).is_some() && word.as_bytes().get(2).is_none_or(u8::is_ascii_digit)
}

/// Whether a bracket opens with two numbers, a quote or a queen.
fn starts_like_data(group: &str) -> bool {
    let first = group.trim_start_matches(['[', '(', '{', ' ', '\t', '\n']);
    let after = first.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let second = after.strip_prefix('.').unwrap_or(after).trim_start_matches([',', ' ', '\n']);
    let is_list = after.trim_start_matches('.').starts_with([' ', '\n'])
        && second.starts_with(|mark: char| mark.is_ascii_digit() || mark == '-');
    let has_comma = after.starts_with(',') && !second.starts_with(']');
    first.starts_with(['"', '\'', '.']) || (after.len() < first.len() && (is_list || has_comma))
}

/// The parts of a line between its words and its punctuation.
fn between_words(line: &str) -> Vec<&str> {
    let (mut parts, mut part_start, mut index) = (Vec::new(), 0, 0);
    while let Some(first) = line[index..].chars().next() {
        let rest = &line[index..];
        let end =
            rest.find(|mark: char| !mark.is_alphanumeric() || mark.is_ascii() != first.is_ascii());
        let word = &rest[..end.unwrap_or(rest.len()).max(first.len_utf8())];
        let is_cell = word.is_ascii() && atom::cell(word, 0).is_some();
        let is_word =
            first.is_alphanumeric() && !is_cell && !atom::is_run(word) && !is_square(word);
        if is_word || ":=>()[]".contains(first) {
            parts.push(&line[part_start..index]);
            part_start = index + word.len();
        }
        index += word.len();
    }
    parts.push(&line[part_start..]);
    parts.retain(|part| !part.trim().is_empty());
    parts
}

/// Whether a number such as 15863724 has each of the digits from 1 to its length, and is no year.
fn is_permutation_of_digits(cell: Cell) -> bool {
    let mut digits = cell.number().unwrap_or(0).to_string().into_bytes();
    digits.sort_unstable();
    digits.len() > 5 && digits.iter().copied().eq((b'1'..=b'9').take(digits.len()))
}
