//! What a program asks. A terminal shows the answer after the prompt. Through a pipe nothing is
//! shown, and the program's next line stands there.

use super::{line, shape};
use crate::notation::{Hints, Kind, token, words::has};

/// How far into a text the size is typed, if it is shown.
const REACH: usize = 1024;

pub struct Prompts<'a> {
    hints: &'a Hints,
    /// The question that a size answers first. If there is one, the text shows what was typed.
    question: Option<&'a str>,
    /// Whether the last line was a prompt and no more.
    is_open: bool,
}

/// The length of the words that start a line, if they only name the size: `Board size:`.
fn name(line: &str) -> Option<usize> {
    let name = pattern!(r"(?i)^\s*(n|(board )?size|number of queens|皇后个?数|棋盘大小) ?[:=?]");
    let is_short =
        line.chars().take(32).take_while(|it| !it.is_ascii_digit()).any(|it| ":=?".contains(it));
    is_short.then(|| name.find(line))?.map(|name| name.len())
}

/// The length of the prompt that starts a line: up to its colon or, if it has none, to the name of
/// what it asks for. It holds no list. Only words stand before its verb, or before the size's limits.
pub fn length(line: &str) -> Option<usize> {
    let line = &line[..line.floor_char_boundary(200)];
    let words = line.split(|it: char| it.is_ascii_digit() || ":?[{\"".contains(it)).next()?;
    // These letters rule out most rows of grids quickly.
    let may_ask = words.contains(['e', 'E', 'n', 'N', '输', '请', '数', '小']);
    let words =
        may_ask.then(|| words.to_ascii_lowercase()).filter(|it| !it.contains("for input"))?;
    let has = |list: &[&str]| list.iter().any(|word| words.contains(word));
    let limits = pattern!(
        r"(?i)^[^\d:(\[]*((\bn|size|queens|board|数|大小) *\([^)]*(\d *(-|to|\.\.|~) *\d|[<>≤≥]|e\.g|default|max|min)[^)]*\)|(\bn|size|of queens) \[[\d-]+\]) *[:?]"
    );
    let verbs = ["enter ", "input", "how many", "choice", "select option", "输入", "请选择"];
    let starts = ["give ", "type a", "type the", "choose ", "which ", "what size"];
    if !has(&verbs) && !starts.iter().any(|verb| words.starts_with(verb)) {
        let has_aside = words.contains('(') || line[words.len()..].starts_with('[');
        let name =
            name(line).filter(|&end| line[..end].ends_with('?') || end == line.trim_end().len());
        return name.or_else(|| has_aside.then(|| limits.find(line))?.map(|it| it.len()));
    }
    const NAMED: &str = r"^(\s*(?i:(?:please )?(?:enter|input))(?: [a-z.]+)* (?:queen|(?i:queens|size|value|n)))[^a-zA-PR-Z]";
    // More words, a colon, or an aside such as `(N)`, `(4-10)` or `>= 4:`.
    const MORE: &str = r"^ *([a-z]{2}|[-'][a-zA-Z][a-z ]|[:?=,]|\(([a-zA-Z<>]|-?\d+ *[-<t.])|(\[\d+\]|[<>]=? *\d+):)";
    let named = pattern!(NAMED).captures(line).map(|found| found[1].len());
    let named = named.filter(|&end| !pattern!(MORE).is_match(&line[end..]));
    let end = named.or_else(|| line.find([':', '?']).map(|colon| colon + 1))?;
    (!pattern!(r"\d\W+\d+\W+\d").is_match(&line[..end])).then_some(end)
}

#[derive(PartialEq)]
enum Subject {
    Size,
    /// A menu's choice, a limit or a first queen.
    Choice,
    /// A setting, such as the number of threads.
    Other,
}

/// A prompt is for the size if it names the queens or the board, or nothing in particular.
fn subject(prompt: &str) -> Subject {
    let skeleton = &line::skeleton(prompt);
    let plain = pattern!(
        r"^( (please|enter|input|give|me|type|choose|which|what|an?|the|positive|integer|number|no|value|size|dimension|of|grid|[.,]))*( 请?输入(一个)?(正?整数|数字?|大小|规模)?)?($| [^a-z一-龥]| between)"
    );
    let is_choice = has(skeleton, "choice option solutions seed first starting position 选 位置");
    match has(skeleton, "n queens 皇后数 个数 棋盘") {
        false if is_choice && !has(skeleton, "size 大小") => Subject::Choice,
        false if !has(skeleton, "queen board chessboard 皇后") && !plain.is_match(skeleton) => {
            Subject::Other
        }
        _ => Subject::Size,
    }
}

impl<'a> Prompts<'a> {
    pub fn of(text: &'a str, hints: &'a Hints) -> Prompts<'a> {
        let (told, lines) = (hints.size, text[..text.floor_char_boundary(REACH)].lines());
        let question = lines.clone().zip(lines.skip(1)).find_map(|(line, next)| {
            let (question, rest) = line.split_at(length(line).or_else(|| name(line))?);
            let size: usize =
                if rest.trim().is_empty() { next } else { rest }.trim().parse().ok()?;
            let is_size = (2..1000).contains(&size) && told.is_none_or(|told| told == size);
            (is_size && subject(question) == Subject::Size).then_some(question)
        });
        Prompts { hints, question, is_open: false }
    }

    /// The length of the prompt that starts `line` and `text`, with its answer, and what it says.
    pub fn read(&mut self, line: &str, text: &str, is_first: bool) -> Option<(usize, Kind)> {
        let is_open = std::mem::take(&mut self.is_open);
        if let Some(kind) = self.question.and_then(|question| typed(line, question, is_open)) {
            return Some((line.len(), kind));
        }
        let name = || self.name_before_output(line, text, is_first);
        let (end, next) = (length(line).or_else(name)?, text.lines().nth(1).unwrap_or_default());
        // The dash of `N:- ` is the prompt's, unless the rows are drawn with dashes.
        let has_dash = line[end..].starts_with("- ") && next.matches("- ").count() < 2;
        let rest = line[end + usize::from(has_dash)..].trim_start_matches(' ');
        let rest = &rest[token::arrow(rest)..];
        // A full stop, or several, may end the prompt.
        let rest = if rest.trim_end().bytes().all(|it| b".!".contains(&it)) {
            &rest[rest.len()..]
        } else {
            rest
        };
        let typed = pattern!(r"^(?:[=>]|- )?\s*(\d+)\.?\s*$").captures(rest);
        let (answer, end) =
            (typed.map_or("", |it| it.extract::<1>().1[0]), line.len() - rest.len());
        // A 1 may be the first title or column, and a long number a board or a row of a matrix.
        let is_row = next.trim().len() == answer.len() && token::is_bits(next.trim());
        let is_board = shape::is_all_small(answer) && !answer.ends_with("00");
        let is_output = answer.starts_with('0') || (answer.len() > 3 && (is_row || is_board));
        // Unless the text shows its answers, a number after an odd prompt may be a count.
        let is_typed = self.question.is_some()
            || (!is_output && self.hints.size.is_none() && !self.hints.expects_count);
        let is_choice = match subject(&line[..end]) {
            Subject::Choice if answer.len() < 3 => !answer.is_empty(),
            subject => subject != Subject::Size && is_typed && !answer.is_empty(),
        };
        let size = answer.parse().ok().filter(|&size| size > 1 && !is_output && !is_choice);
        let size = size.filter(|&size| self.hints.size.is_none_or(|told| told == size));
        let length = if size.is_some() || is_choice { line.len() } else { end };
        self.is_open = rest.is_empty();
        Some((length, size.map_or(Kind::End, Kind::Size)))
    }

    /// The length of `N =` or `Board size:`, if the size is known and what follows is the output:
    /// the digits of a board, or the text's only count.
    fn name_before_output(&self, line: &str, text: &str, is_first: bool) -> Option<usize> {
        let (size, end) = (self.hints.size?, name(line)?);
        let rest = line[end..].trim();
        let number = token::digits(rest);
        let is_board = number == rest && number.len() == size && size > 3;
        let is_other = number.parse().is_ok_and(|it: u128| it == 1 || it != size as u128);
        let is_count = self.hints.expects_count && is_first && is_other;
        let idle =
            pattern!(r"(?i)^( solutions?| ways)?\W*((time|elapsed|took|用时|耗时)\D*[\d.]+\D*)?$");
        let is_idle = |it: &str| it.trim_end() == &line[..end] || idle.is_match(it);
        let is_alone = || rest[number.len()..].lines().chain(text.lines().skip(1)).all(is_idle);
        (is_board || (is_count && is_alone())).then_some(end)
    }
}

/// What a line says if it ends in an answer that was typed: another size, one that the program
/// refuses, or the key that goes on or quits.
fn typed(line: &str, question: &str, follows_prompt: bool) -> Option<Kind> {
    let key = pattern!(r"^(-\d+|\d|[a-zA-Z])$");
    let Some((before, answer)) = line.rsplit_once([':', '?', '=']) else {
        let quits = follows_prompt && key.is_match(line) && !matches!(line.parse(), Ok(1..));
        return quits.then_some(Kind::End);
    };
    let answer = Some(answer.trim()).filter(|it| it.len() < 4 && before.len() < 200)?;
    let is_again = question == &line[..=before.len()];
    let is_prompt = length(line).is_some_and(|end| end > before.len());
    let offer = pattern!(
        r#"(?i)^([^\d.'"]+\d){0,2}[^\d.'"]*(continue|again|q\)?uit|exit|继续|退出)(\D+\d){0,2}\D*$"#
    );
    match answer.parse() {
        Ok(size @ 1..) if is_again => is_prompt.then_some(Kind::Size(size)),
        Ok(2..) if is_prompt => None,
        _ => (key.is_match(answer) && (is_again || is_prompt || offer.is_match(before)))
            .then_some(Kind::End),
    }
}
