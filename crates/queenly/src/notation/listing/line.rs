//! Parts one line of free text into its label, its body and its other words.
//!
//! Words and brackets cut a line into stretches of values. With no word in the line, every stretch
//! is a body. Among words, a stretch is one if it is long, or in brackets, or all that follows a
//! colon. What is left stays in the record, and must be accounted for.

use super::{places, prose};
use crate::notation::{Cell, Claim, Hints, Is, Kind, Piece, Problem, Result, Token};
use crate::notation::{count, error::quoted, offset, row, token, token::has, words};

const OPENERS: [char; 7] = ['[', '(', '{', '<', '"', '\'', ' '];
pub const OBSTACLES: &str = "block blocks blocked forbidden obstacle obstacles wall walls hole holes excluded diags 禁 障碍";

/// A line, or a value that spans lines.
#[derive(Debug, Default)]
pub struct Record<'a> {
    pub text: &'a str,
    pub at: u32,
    pub pieces: Vec<Piece>,
    /// The stretches of the text that no piece took, and what they say.
    pub words: Vec<&'a str>,
    pub facts: Vec<prose::Fact<'a>>,
    /// The skeleton of a text that has words, and that of what precedes its body or its figure.
    pub skeleton: String,
    pub label: String,
    /// The number that stands alone, in a frame or after a label, unless it is a size or a total.
    pub figure: Option<&'a str>,
}

impl Record<'_> {
    /// Reads it again as these pieces, with no words. With none it is a remark.
    pub fn replace(&mut self, pieces: Vec<Piece>) {
        *self = Record { text: self.text, at: self.at, pieces, ..Record::default() };
    }

    pub fn holds_data(&self) -> bool {
        self.pieces.iter().any(Piece::holds_data)
    }

    /// The size that it states.
    pub fn size(&self) -> Option<u128> {
        match self.pieces.first() {
            Some(&Piece { kind: Kind::Size(size), .. }) => Some(size as u128),
            _ => self.facts.iter().find(|it| it.claim == Claim::Size)?.number,
        }
    }

    /// Whether its words tie a number to solutions.
    pub fn states_total(&self) -> bool {
        self.facts.iter().any(|fact| fact.claim == Claim::Total)
    }

    /// Whether it says that there is no solution, in words or with a total of 0.
    pub fn states_none(&self) -> bool {
        self.facts.iter().any(|fact| fact.number == Some(0))
    }

    /// The offset of a part of its text.
    pub fn offset(&self, part: &str) -> u32 {
        self.at + offset(self.text, part)
    }
}

/// The skeleton of the start of a text, less the bracket or the quote that opens what follows.
pub fn skeleton(text: &str) -> String {
    words::skeleton_of(text[..text.floor_char_boundary(200)].trim_end_matches(OPENERS))
}

/// Whether a line is a rule that no row could be: `+---+`, `|:-:|`, `=====`, `├───┤`, R's header.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |it: char| "-+=_~*#<>:|./\\` \t".contains(it) || ('─'..='╿').contains(&it);
    let rule = pattern!(r"[=~<>:`]|^[/\\]*$|^\+-\+|^[^*#.]*[─-╿][^*#.]*$");
    let is_frame =
        || line.contains("--") && line.contains(['+', '|']) && !line.contains(['*', '#']);
    line.starts_with("[,1]") || (line.chars().all(is_drawn) && (is_frame() || rule.is_match(line)))
}

/// The length of the number that counts a line: `3.`, `3-`, `3)`, `c)`, `(3)`, `[3,]`, `# 3`, `-- 3 --`.
fn ordinal(line: &str) -> Option<usize> {
    const ORDINAL: &str = r"^\s*(\d+(\)|\. |[.-]$| *[-=]+> *$)|[a-zA-Z]\) |\( *\d+\)|\[ *\d+,?\]|(# *[1-9]\d*|[^\w\s]{2,} +\d+ +[^\w\s]{2,})\s*$)";
    // `0. 1. 0.` is a row of floats, `[1][0][0]` a row of squares, and `[1]` a list.
    let value = pattern!(
        r"^\s*(\d+\. +\d+\.(\s|$)|\(\d\)[ ,]*\(\S\)|\[ *\d+,?\]\s*($|,|\[(\d\d?,?|[^\d\s]*)\]))"
    );
    // Before a list between bars, a separator is enough: `Sol 1 -> | 2 | 4 | 1 | 3 |`.
    let framed = pattern!(r"^([a-zA-Z #.]*\d+ *(?:,|\t|->)) *\| *\d+ *\|");
    // A name before a drawn row is no square: `R1 0 1 0 0`.
    let named = pattern!(
        r#"^(\s*[rR]\d+)[\s,;|"]+[\[(]?(?:[01Q._*-]|True|False)(?:\S*[\s,;|]+[^\s,;|]|[01Q._*-]{3})"#
    );
    let found = line.trim_start().starts_with(['r', 'R']).then(|| named.captures(line)).flatten();
    if let Some(found) = found.or_else(|| line.contains('|').then(|| framed.captures(line))?) {
        return Some(found[1].len());
    }
    let found = token::has_digits(line).then(|| pattern!(ORDINAL).find(line));
    found?.filter(|_| !value.is_match(line)).map(|number| number.end())
}

/// Fills in the pieces, the label and the words of a record that has only its text.
pub fn read<'a>(record: &mut Record<'a>, mut tokens: Vec<Token<'a>>, hints: &Hints) -> Result<()> {
    let (text, at) = (record.text, record.at);
    let place = |token: &Token| (token.cell.at - at) as usize;
    if let Some(length) = ordinal(text) {
        let count = count(&tokens, |token| place(token) < length);
        tokens.splice(..count, [Token { is: Is::Colon, text: &text[..length], ..tokens[0] }]);
    }
    let has_words = has(&tokens, &[Is::Word, Is::Colon]);
    let head = match has_words.then(|| places::among_words(text, at)).flatten() {
        Some(pieces) => {
            record.pieces = pieces;
            record.words = places::words_around(record);
            Some(&text[..(record.pieces[0].at - at) as usize])
        }
        None => bodies(record, &tokens, has_words, hints)?,
    };
    row::join_pairs(&mut record.pieces);
    places::part_boards(record, hints);
    // A pair after a row says nothing more if it gives the column of its queen: `.Q.. (0,1)`.
    if let [row, pair @ Piece { kind: Kind::Pairs, .. }] = &record.pieces[..]
        && let (Some(queen), [_, column]) = (row.iter().position(Cell::is_queen), &pair[..])
        && (queen..queen + 2).contains(&(column.value as usize))
    {
        record.pieces.pop();
    }
    record.words.retain(|words| words.contains(|mark: char| !" \t\n,;[](){}\"'".contains(mark)));
    record.label = head.map(skeleton).unwrap_or_default();
    let is_place = |it: &Piece| matches!(it.kind, Kind::Pairs | Kind::Squares) || it.len() == 2;
    if words::has(&record.label, OBSTACLES) && record.pieces.iter().any(is_place) {
        let label = head.unwrap_or_default().trim_matches(|it: char| !it.is_alphanumeric());
        return Err(Problem::NotQueens { label: quoted(label) }.at(at));
    }
    Ok(())
}

/// Gives a record the pieces of its bodies and the words between them. Returns what stands before
/// the first body.
fn bodies<'a>(
    record: &mut Record<'a>,
    tokens: &[Token],
    has_words: bool,
    hints: &Hints,
) -> Result<Option<&'a str>> {
    let (text, at) = (record.text, record.at);
    let place = |token: &Token| (token.cell.at - at) as usize;
    let is_bare = !has_words && !has(tokens, &[Is::Open]);
    // `taken` is how much of the text is accounted for.
    let (mut head, mut taken, mut index) = (None, 0, 0);
    while index < tokens.len() {
        let (before, rest) = (tokens[..index].last(), &tokens[index..]);
        let is_chess = |token: &Token| matches!(token.is, Is::Square | Is::Fen);
        let first = rest.iter().find(|token| token.is != Is::Separator).is_some_and(is_chess);
        let fits = |it: &&Token| it.is == Is::Separator || (it.is_value() && is_chess(it) == first);
        let (stretch, after) = rest.split_at(rest.iter().take_while(fits).count());
        index += stretch.len() + usize::from(!after.first().is_some_and(Token::is_value));
        let around = [before, after.first()].map(|token| token.map(|token| token.is));
        let is_enclosed = around == [Some(Is::Open), Some(Is::Close)];
        let bracket = before.filter(|_| is_enclosed).and_then(|open| open.cell.mark());
        // After a label's own space, another is a blank square: `1:  ; ;Q; `.
        let is_blank = |it: &Token| it.ends_a_cell() && text[..place(it)].ends_with(":  ");
        let is_whole = is_enclosed || stretch.first().is_some_and(is_blank);
        let stretch = if is_whole { stretch } else { trim(stretch, around) };
        let start = stretch.first().or(after.first()).map_or(text.len(), place);
        let (label, length) = (&text[..start], count(stretch, Token::is_value));
        let is_announced = label.trim_end_matches(OPENERS).ends_with([':', '=']);
        let is_announced = is_announced && after.iter().all(|token| token.is == Is::Close);
        let has_queen = |is| stretch.iter().any(|token| token.is == is && token.has_queen());
        let is_body = match bracket {
            None if is_bare => length > 0 || stretch.len() == tokens.len(),
            None => is_body(stretch, label, around, hints),
            // A number after a body is an aside: `2 4 1 3 (1)`.
            Some('(') if length == 1 && record.holds_data() && !text[..taken].contains('(') => {
                false
            }
            _ if has_words && is_figure(label, stretch) => false,
            _ if !has_words || length > 3 || has_queen(Is::Run) => true,
            _ if length > 1 && !has_queen(Is::Mark) => true,
            Some(open) => open != '(' && (is_announced || (length == 0 && record.holds_data())),
        };
        let is_outer = around[0] == around[1] && matches!(around[0], Some(Is::Open | Is::Close));
        if is_body {
            head.get_or_insert(label);
            record.words.push(&text[taken..start]);
            taken = stretch.last().map_or(start, |last| place(last) + last.text.len());
            record.pieces.extend(row::pieces(stretch, bracket, at + start as u32)?);
        } else if is_outer && length == 0 {
            record.pieces.push(Piece::bare(Kind::End, after[0].cell.at));
        }
    }
    record.words.push(&text[taken..]);
    Ok(head)
}

/// Whether a label says that values in brackets are a total or a size: `Total: [92]`, `shape: (8, 8)`.
fn is_figure(label: &str, values: &[Token]) -> bool {
    let names = |list| words::has(skeleton(label).rsplit('0').next().unwrap_or_default(), list);
    match values {
        [Token { is: Is::Number, .. }] => names("total count cnt 总数 个数"),
        [rows, _, columns] if rows.text == columns.text && rows.cell.number() > Some(1) => {
            names("shape size")
        }
        _ => false,
    }
}

/// A stretch less the separator on each side that belongs to the word there, and less a first
/// number that only counts the rest: `1 -> 2 4 1 3`, `Solution 1 - 2 4 1 3`.
fn trim<'t, 'a>(mut tokens: &'t [Token<'a>], around: [Option<Is>; 2]) -> &'t [Token<'a>] {
    let is_spare = |it: Option<&Token>| it.is_some_and(|it| !it.is_value() && it.text != "|");
    tokens = &tokens[usize::from(around[0].is_some() && is_spare(tokens.first()))..];
    tokens = &tokens[..tokens.len() - usize::from(around[1].is_some() && is_spare(tokens.last()))];
    let follows_word = around[0] == Some(Is::Word);
    let is_list = || count(tokens, |it| it.is == Is::Number) > 3;
    let (second, rest) = match tokens {
        [Token { text: "-", .. }, rest @ ..] if follows_word && is_list() => return rest,
        [Token { is: Is::Number, .. }, second, rest @ ..] => (second, rest),
        _ => return tokens,
    };
    let are_numbers = rest.iter().all(|it| it.is == Is::Number || !it.is_value() || it.text == "-");
    let are_numbers = are_numbers && has(rest, &[Is::Number]);
    let mut gaps = row::gaps(tokens);
    let Some((index, first)) = gaps.next().filter(|_| are_numbers) else { return tokens };
    let is_set_off = second.is != Is::Mark && (follows_word || first.is_some_and(|it| it != ','));
    let is_ordinal = is_set_off && gaps.clone().count() > 2 && gaps.all(|(_, gap)| gap != first);
    let is_dashed = follows_word && (second.is, second.text) == (Is::Mark, "-") && rest.len() > 1;
    if is_dashed { rest } else { &tokens[if is_ordinal { index } else { 0 }..] }
}

/// Whether values among words are a board or a row, unlike a date, a size or an ornament.
fn is_body(stretch: &[Token], label: &str, around: [Option<Is>; 2], hints: &Hints) -> bool {
    let values: Vec<&Token> = stretch.iter().filter(|token| token.is_value()).collect();
    let (length, is_announced) = (values.len(), around == [Some(Is::Colon), None]);
    let width = match values[..] {
        [Token { is: Is::Run, text, .. }] => text.chars().count(),
        _ => length.max(1 + stretch.len() - length),
    };
    // Whatever is drawn after `Row 3:` or `3:` is a row.
    let is_row = || {
        let label = skeleton(label);
        prose::names_a_row(&label) || (is_announced && prose::is_row_number(&label))
    };
    let is_drawn = values.iter().all(|it| it.cell.number().is_none_or(|bit| bit < 2 && length > 1));
    let least = if is_announced { 2 } else { 4 };
    if is_drawn && width >= least && is_row() {
        return true;
    }
    let Some(first) = values.first() else { return false };
    let largest = length.max(hints.size.unwrap_or(0));
    let small = count(stretch, |it| it.cell.number().is_some_and(|number| number <= largest));
    let has_blanks = stretch.windows(2).any(|pair| count(pair, Token::is_value) == 0);
    let is_date = stretch.iter().any(|it| it.is == Is::Separator && it.cell.is_one_of("/-"));
    let are_places = || values.iter().all(|it| token::cell(it.text, 0).is_some());
    let is_pair = || length == 2 && are_places() && skeleton(label).contains('0');
    // With no sure queen, only a second mark or a sheet's separator tells a row from an ornament.
    let is_mixed = values.iter().any(|it| it.text.contains(|mark| !first.text.starts_with(mark)));
    let is_sheet = label.is_empty() && stretch.iter().any(Token::ends_a_cell);
    match (first.is, has(stretch, &[Is::Number])) {
        (Is::Fen, _) => true,
        (Is::Square, _) => length > 3 || (length > 1 && around[1].is_none()) || is_announced,
        _ if stretch.iter().any(Token::has_queen) => width > 3 || is_announced,
        _ if has_blanks && width > 3 && is_row() => true,
        _ if has_blanks && small < 2 => width > 3 && (label.is_empty() || first.is != Is::Number),
        (_, true) if length > 3 => 2 * small > length || ((is_announced || is_sheet) && small > 0),
        (_, true) => length > 1 && is_announced && !is_date && (small == length || is_pair()),
        _ => width > 3 && (is_sheet || (is_mixed && (is_announced || length > 3))),
    }
}
