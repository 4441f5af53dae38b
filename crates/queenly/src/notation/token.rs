//! Cuts text into tokens: cells, squares, words, brackets and separators.

use Is::*;

use super::{Cell, Hints, count, formats::fen, frames, piece::is_queen, words::is_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Is {
    Number,
    Mark,
    /// Marks with nothing between them, such as `.Q..`.
    Run,
    Square,
    Fen,
    /// Anything else, dates and decimals included.
    Word,
    Open,
    Close,
    /// `:` or `=`.
    Colon,
    Separator,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub is: Is,
    pub text: &'a str,
    /// Its number or its mark, or else its first character.
    pub cell: Cell,
}

impl Token<'_> {
    pub fn is_value(&self) -> bool {
        matches!(self.is, Number | Mark | Run | Square | Fen)
    }

    /// Whether this is a separator, two of which have a blank cell between them.
    pub fn ends_a_cell(&self) -> bool {
        self.is == Separator && self.cell.is_one_of(",;\t|")
    }

    pub fn has_queen(&self) -> bool {
        matches!(self.is, Mark | Run) && (self.cell.is_queen() || self.text.contains(is_queen))
    }
}

pub fn has(tokens: &[Token], kinds: &[Is]) -> bool {
    tokens.iter().any(|token| kinds.contains(&token.is))
}

/// The tokens of a text that starts at `at`.
pub fn read<'a>(text: &'a str, at: u32, hints: &Hints) -> Vec<Token<'a>> {
    settle(cut(text, at, hints), hints)
}

/// The tokens, each as it reads alone.
pub fn cut<'a>(text: &'a str, start: u32, hints: &Hints) -> Vec<Token<'a>> {
    // One or two bars are a frame. Between more, anything may shade a square.
    let bars = text.find('|').zip(text.rfind('|')).filter(|_| text.matches('|').count() > 2);
    // Tabs part cells only where no bracket or other separator does.
    let has_tabs = !text.contains([',', ';', '|', '[', '(', '{']);
    let is_spaced = !has_tabs && text.contains("['") && !text.contains(',');
    let is_boxed = !has_tabs && frames::are_boxes(text);
    let (mut tokens, mut index, line) = (Vec::with_capacity(32), 0, text.trim());
    let (mut is_angled, mut is_quoted, mut squares_end) = (false, false, 0);
    while let Some(first) = text[index..].chars().next() {
        let ((before, rest), at) = (text.split_at(index), start + index as u32);
        let is_shaded = bars.is_some_and(|(left, right)| (left..right).contains(&index));
        let follows_digit = before.ends_with(|last: char| last.is_ascii_digit());
        let mut cell = Cell::of_mark(first, at);
        let (is, length) = match first {
            '\t' if has_tabs => (Some(Separator), 1),
            '|' if bars.is_some() => (Some(Separator), 1),
            // NumPy prints a blank square in quotes, with no commas: `[' ' 'Q' ' ' ' ']`.
            '\'' if is_spaced
                && !is_quoted
                && (rest.starts_with("' '") || rest.starts_with("''")) =>
            {
                cell = Cell::of_mark(' ', at);
                (Some(Mark), 2 + usize::from(rest.starts_with("' ")))
            }
            '\'' => {
                is_quoted = !is_quoted;
                (None, 1)
            }
            ' ' | '\t' | '\n' | '"' | '`' | '|' => (None, 1),
            '<' if pattern!(r"^<\d+[ ,;\t]+\d[\d ,;\t]*>").is_match(rest) => {
                (cell, is_angled) = (Cell::of_mark('(', at), true);
                (Some(Open), 1)
            }
            '>' if std::mem::take(&mut is_angled) => (Some(Close), 1),
            '<' | '>' if follows_digit || !digits(rest[1..].trim_start()).is_empty() => (None, 1),
            '>' if index == 0 && rest.starts_with("> ") => (None, 1),
            ',' | ';' | '→' => (Some(Separator), first.len_utf8()),
            '\\' | '-' | '=' | '>' if arrow(rest) > 0 => {
                let length = arrow(rest);
                cell = Cell::of_mark(char::from(rest.as_bytes()[length - 1]), at);
                (Some(Separator), length)
            }
            '/' if !is_shaded => (Some(Separator), 1),
            '-' if follows_digit => (Some(Separator), 1),
            '①'..='⑳' if index == 0 && pattern!(r"^. *\w").is_match(rest) => (Some(Word), 3),
            ':' if is_dashed_colon(rest) => (Some(Colon), 2),
            ':' | '=' if !is_shaded => (Some(Colon), 1),
            ']' | ')' | '}' => (Some(Close), 1),
            '[' | '(' if range(before, rest) > 0 => (Some(Word), range(before, rest)),
            '[' | '(' | '{' => {
                let square = frames::boxed(rest).filter(|&(mark, _)| is_boxed || is_queen(mark));
                cell = square.map_or(cell, |(mark, _)| Cell::of_char(mark, at));
                square.map_or((Some(Open), 1), |(_, length)| (Some(Mark), length))
            }
            _ => {
                let is_whole = !is_shaded && !before.ends_with(['-', '/']);
                let (is, length) = is_whole.then(|| compound(rest, line)).flatten().unzip();
                let word = &rest[..length.unwrap_or_else(|| word_length(rest, is_shaded))];
                if are_squares(word) {
                    squares_end = index + word.len();
                }
                let word =
                    if index < squares_end { &word[..1 + digits(&word[1..]).len()] } else { word };
                let own = self::cell(word, at).or_else(|| mark(word, at, hints));
                cell = own.unwrap_or(cell);
                (is.or(own.and(Some(Mark))).or_else(|| Some(kind(word, hints))), word.len())
            }
        };
        let is = is.map(|is| if cell.number().is_some() { Number } else { is });
        tokens.extend(is.map(|is| Token { is, text: &rest[..length], cell }));
        index += length;
    }
    if bars.is_some() && frames::are_doubled(text) {
        // Of the two bars between squares, one stays.
        let mut stays = [true, true].into_iter().chain([false, true].into_iter().cycle());
        tokens.retain(|token| token.text != "|" || stays.next() == Some(true));
    }
    tokens
}

/// The length of the arrow or the written `\n` that starts a text, or 0.
pub fn arrow(text: &str) -> usize {
    let arrows = ["\\n", "->", "=>", "-->", "==>", ">>>", ">>"];
    arrows.iter().find(|&it| text.starts_with(it)).map_or(0, |it| it.len())
}

/// The length of the range that starts a text as a word's aside, or 0: `Columns (1-8)`, not `at (1-8)`.
fn range(before: &str, text: &str) -> usize {
    let before = before.trim_end();
    let follows_word = before.ends_with(char::is_alphabetic);
    let range = follows_word.then(|| pattern!(r"^(.\d+-\d+[)\]])[^-]*$").captures(text)).flatten();
    let is_place =
        || before.rsplit(' ').next().is_some_and(|it| is_in("at on queen position 位置 在", it));
    range.filter(|_| !is_place()).map_or(0, |range| range[1].len())
}

/// Whether `:-` starts a text as one mark. Among other dashes, its own is a square: `1:- Q - -`.
fn is_dashed_colon(text: &str) -> bool {
    text.starts_with(":-") && pattern!(r"^:-(\s+([^-\s]|-+>)\S*|\s*$){2}").is_match(text)
}

/// The shell's prompt, the date, the time, the size such as `8 x 8`, the fraction or the FEN that
/// starts a text.
fn compound(text: &str, line: &str) -> Option<(Is, usize)> {
    let (number, rest) = text.split_at(digits(text).len());
    let may_be_prompt = text.len() >= line.len() && text.contains('@');
    if may_be_prompt && let Some(prompt) = pattern!(r"^\w[\w.-]*@[\w.-]+:\S*").find(text) {
        return Some((Word, prompt.len()));
    }
    let side = rest.trim_start().strip_prefix(['x', 'X', '×', '*']).map(str::trim_start);
    if let Some(side) = side.filter(|side| digits(side) == number && number > "1") {
        return Some((Word, text.len() - side.len() + number.len()));
    }
    // A fraction is a pair only among others or by itself, unlike in `(1/2)` or `1/2. 2 4 1 3`.
    let label = pattern!(r"^[^\d/]*\d+/\d+([.)\]]| -$|([^\w/]+\d+){4})[^/]*$");
    let is_first = || line.find('/') == line.len().checked_sub(rest.trim_end().len());
    if !number.is_empty() && rest.starts_with('/') && is_first() && label.is_match(line) {
        return Some((Word, number.len() + 1 + digits(&rest[1..]).len()));
    }
    let date = pattern!(
        r"^(\d+:\d\d?:\d+|\d{4}[-/]\d\d?[-/]\d+|\d+[-/]\d\d?[-/]\d{4}|0\d[-/]\d\d[-/][2-9]\d)[-/]?"
    );
    let date = rest.starts_with(['-', '/', ':']).then(|| date.find(text)).flatten();
    let date = date.filter(|it| !it.as_str().ends_with(['-', '/'])).map(|it| (Word, it.len()));
    // `2/2` is an empty board only by itself.
    let fen = fen::length(text).filter(|&length| &text[..length] != "2/2" || line == "2/2");
    date.or(fen.map(|length| (Fen, length)))
}

fn word_length(text: &str, is_shaded: bool) -> usize {
    let (digits, is_prose) = (digits(text).len(), text.starts_with(is_chinese));
    let ends = |&(index, mark): &(usize, char)| match mark {
        _ if is_prose => mark.is_ascii() || !mark.is_alphabetic(),
        '/' | '\\' | ':' | '=' => !is_shaded,
        '-' if index == digits => pattern!(r"^([\d>]| *($|[\])}|]))").is_match(&text[index + 1..]),
        '-' => text[index..].starts_with("->"),
        '>' | '皇' => index == digits,
        '.' => &text[..index] == "皇后",
        _ => " ,\t\n\"'`|;[](){}→".contains(mark) || is_chinese(mark),
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(index, _)| index)
}

/// Whether a word is squares with nothing between them: `a2b4c1d3`.
fn are_squares(word: &str) -> bool {
    let may_be = matches!(word.as_bytes(), [b'A'..=b'z', b'1'..=b'9', _, _, _, _, _, _, ..]);
    may_be && pattern!(r"^([a-z][12]?\d){4,26}$|^([A-Z][12]?\d){4,26}$").is_match(word)
}

/// Whether this is a letter that marks no square.
pub fn is_letter(mark: char) -> bool {
    mark.is_alphabetic() && !is_queen(mark) && !"XxOo口〇十".contains(mark)
}

fn is_chinese(mark: char) -> bool {
    mark >= '\u{2e80}' && mark.is_alphabetic() && !"口〇十皇后".contains(mark)
}

/// The cell of a word that is one mark, or stands for one.
fn mark(word: &str, at: u32, hints: &Hints) -> Option<Cell> {
    let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
    let word = bold.filter(|word| word.starts_with(char::is_alphanumeric)).unwrap_or(word);
    let mark = match word {
        _ if word.eq_ignore_ascii_case("true") => '1',
        _ if word.eq_ignore_ascii_case("false") => '0',
        "皇后" => 'Q',
        _ => word.parse().ok()?,
    };
    (!is_chinese(mark) || hints.names_mark(mark)).then(|| Cell::of_char(mark, at))
}

fn kind(word: &str, hints: &Hints) -> Is {
    let is_sure = |it: char| is_queen(it) || hints.names_mark(it);
    let is_letter = |it: &char| it.is_alphanumeric() && !is_sure(*it);
    let letters = || word.chars().filter(is_letter);
    // `0.01`, `100%` and `#1` are figures, and one stray letter does not make `.K..` a word.
    let is_figure = word.contains('0') && !word.contains(|it| is_queen(it) || "xX*#".contains(it));
    let is_figure = is_figure && (word.len() < 4 || word.trim_matches(['.', '-', '_']) != "0");
    match square(word) {
        Some(_) => Square,
        _ if is_figure || word.starts_with("#1") || word.chars().count() < 2 => Word,
        _ if letters().all(|mark| "xXoO01口〇十".contains(mark)) => Run,
        _ if word.chars().count() < 4 || has_digits(word) => Word,
        _ if letters().count() == 1 => Run,
        // One letter is the ground: `EQEE`.
        _ if letters().min() == letters().max() && word.contains(is_sure) => Run,
        _ => Word,
    }
}

/// Settles the tokens whose kind depends on their company.
pub fn settle<'a>(mut tokens: Vec<Token<'a>>, hints: &Hints) -> Vec<Token<'a>> {
    // `and` joins the last of a list to it.
    if matches!(tokens[..], [_, _, _, .., Token { text: "and" | "和", .. }, it] if it.is_value()) {
        tokens.remove(tokens.len() - 2);
    }
    // A bullet before a long number is no cell: `- 2413`.
    let is_long = |number: Token| number.text.len() > 3 && is_digits(number.text);
    if matches!(tokens[..], [Token { text: "-" | "*" | "•", .. }, it] if is_long(it)) {
        tokens.remove(0);
    }
    let (values, length) = (count(&tokens, Token::is_value), tokens.len());
    let is_in_blanks = values == 1 && length > 2 && !has(&tokens, &[Word]);
    let is_drawn = (is_in_blanks || has(&tokens, &[Number, Mark, Run]))
        && tokens.iter().all(|it| it.is != Colon && it.cell.number() <= Some(0));
    let body = tokens.rsplit(|it| it.is == Colon).next().unwrap_or_default();
    let is_sole = !has(body, &[Word]) && count(body, |it| it.is == Mark || it.ends_a_cell()) < 3;
    let are_spelled = is_sole || body.iter().any(|it| it.is == Run && it.has_queen());
    let is_list =
        count(&tokens, |it| it.is == Square || it.cell.number() > Some(1)) > 1 && values > 4;

    let largest = hints.size.unwrap_or(0).max(702) as u64;
    for (index, Token { is, text, cell }) in tokens.iter_mut().enumerate() {
        let is_name = text.chars().nth(1).is_some() && text.chars().all(char::is_alphabetic);
        *is = match *is {
            // The numbered queen of a grid: `-- Q1 -- --`.
            Square if is_drawn && text.strip_prefix(is_queen).is_some_and(is_digits) => Mark,
            // Only a large board has a square such as `win32`.
            Square if length == 1 && text.len() < 10 && text.to_lowercase() == *text => Square,
            Square if values < 27 && square(text).is_some_and(|it| it[0] > largest) => Word,
            // A student's number: `ID: A1234567`.
            Square
                if values == 1 && length > 1 && square(text).is_some_and(|it| it[1] > largest) =>
            {
                Word
            }
            // With no other marks beside it, `**Q**` is a row and not bold type.
            Mark if text.starts_with("**") && are_spelled => Run,
            // A bullet or a verdict beside a list is no column: `• 2 4 1 3 ✓`, `2 4 1 3 True`.
            Number if is_list && is_name && index + 1 == length => Word,
            Mark if is_list && [0, length - 1].contains(&index) && cell.is_one_of("•√✓✔✅") => {
                Word
            }
            // `0.0`, `True` or `None` alone is a remark, and `8 皇后` a title.
            Number if length == 1 && text.starts_with("0.0") => Word,
            Number | Mark if is_name && values < if cell.is_queen() { 4 } else { 2 } => Word,
            is => is,
        };
    }
    // Among words, a letter is one too.
    let is_size = values == 2 && matches!(tokens[0].text, "n" | "N");
    let has_words = is_size || has(&tokens, &[Word, Colon]);
    for Token { is, cell, .. } in tokens.iter_mut().filter(|it| has_words && it.is == Mark) {
        let is_word = cell.mark().is_some_and(|mark| is_letter(mark) && !hints.names_mark(mark));
        *is = if is_word { Word } else { Mark };
    }
    tokens
}

/// How many more brackets a text opens than it closes.
pub fn depth(text: &str) -> isize {
    text.bytes()
        .map(|it| isize::from(b"[({".contains(&it)) - isize::from(b"])}".contains(&it)))
        .sum()
}

/// The digits that start a text.
pub fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

pub fn has_digits(text: &str) -> bool {
    text.contains(|mark: char| mark.is_ascii_digit())
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && digits(word) == word
}

pub fn is_bits(digits: &str) -> bool {
    digits.bytes().all(|digit| b"01".contains(&digit))
}

/// Whether digits can only be a row of a matrix, and no number: `0100`.
pub fn is_matrix_row(digits: &str) -> bool {
    digits.len() > 3 && digits.starts_with('0') && is_bits(digits)
}

/// A whole number, also as a float prints it: `3`, `3.`, `3.000e+00`, but not `1e2`.
pub fn number(word: &str) -> Option<u64> {
    let is_float = !digits(word).is_empty() && word.contains(['.', '+']);
    let float = is_float.then(|| word.parse::<f64>().ok()).flatten().filter(|it| it.fract() == 0.0);
    is_digits(word).then(|| word.parse().unwrap_or(u64::MAX)).or(float.map(|it| it as u64))
}

/// Whether a word is what programs print for no value.
pub fn is_none(word: &str) -> bool {
    ["none", "null", "nil", "nan", "undefined"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

/// The number of a row or a column, or what programs print for none.
pub fn cell(word: &str, at: u32) -> Option<Cell> {
    match (number(word), word.strip_prefix('-').and_then(number)) {
        (Some(number), _) => Some(Cell::of_number(number, at)),
        (_, Some(2..)) => Some(Cell::of_mark(Cell::NEGATIVE, at)),
        (_, below) => (below == Some(1) || is_none(word)).then_some(Cell::of_mark('.', at)),
    }
}

/// The 1-based file and rank of `b4`, or of `Qb4` as chess players write it. After z comes aa.
pub fn square(word: &str) -> Option<[u64; 2]> {
    let has_piece = matches!(word.as_bytes(), [b'Q', b'a'..=b'z', b'0'..=b'9', ..]);
    let word = word[usize::from(has_piece)..].trim_start_matches(['♛', '♕']);
    let (file, rank) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    let rank = rank.strip_suffix('.').unwrap_or(rank);
    // `Q000` is a row of a grid.
    let is_row = rank.starts_with('0') && file.starts_with(['Q', 'q', 'X', 'x']);
    ((1..=6).contains(&file.len()) && is_digits(rank) && !is_row).then_some(())?;
    Some([file.bytes().fold(0, |sum, letter| sum * 26 + u64::from(letter % 32)), number(rank)?])
}
