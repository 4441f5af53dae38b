//! Where two prints share a line, because the first lacks its line end.

use std::collections::BTreeSet;

use super::prose;
use crate::notation::{piece::is_queen, token, token::is_letter, words};

/// How far into a text words may run into a row, and how far from its end a shell may go on.
const REACH: usize = 400;

/// Where the second print starts in `line`, which stands between the texts `before` and `after`.
/// In a field or in brackets, none does.
pub fn find(before: &str, line: &str, after: &str) -> Option<usize> {
    let end = (after.len() + line.len() < REACH).then(|| shell(line)).flatten();
    let end = end.or_else(|| (before.len() < REACH).then(|| words_then_row(line, after))?);
    end.or_else(|| row_then_words(before, line))
        .filter(|&end| token::depth(&line[..end]) == 0 && !line[end..].contains('"'))
}

/// The prints in a line whose label comes again, if one has a board: `Way 1: 2 4 1 3; Way 2: 3 1`.
pub fn repeats(line: &str) -> Option<Vec<&str>> {
    let word = line.trim_start().split(|it: char| !it.is_alphabetic()).next()?;
    (!word.is_empty() && line.matches(word).nth(1).is_some()).then_some(())?;
    let head = pattern!(r"^[^:=,;(\[{]{1,30}?(:|=|->|\)| is )|^(\w+ )?[sS]olution ");
    let label = |text| Some(words::skeleton_of(head.find(text)?.as_str()));
    let first = label(line).filter(|it| !prose::names_a_row(it) && !line.contains('"'))?;
    let is_again = |&at: &usize| label(&line[at..]).is_some_and(|it| it == first);
    let starts = line.match_indices(word).map(|it| it.0).filter(is_again);
    let bounds = Vec::from_iter(starts.chain([line.len()]));
    let parts = bounds.windows(2).map(|it| &line[it[0]..it[1]]);
    let parts = parts.map(|it| it.trim_end_matches([' ', '\t', ',', ';']));
    let sentences: Option<Vec<&str>> = parts.clone().map(|it| it.strip_suffix('.')).collect();
    let parts = sentences.unwrap_or_else(|| parts.collect());
    let has_board = |it: &&str| pattern!(r"\d{4}|(\d+\D+){3}\d").is_match(&head.replace(it, ""));
    let are_whole = parts.len() > 1 && parts.iter().all(|it| token::depth(it) <= 0);
    (are_whole && parts.iter().any(has_board)).then_some(parts)
}

/// Where a shell or an editor goes on: `. . Q .ann@home:~$`.
fn shell(line: &str) -> Option<usize> {
    let shell = pattern!(
        r"^[a-zA-PR-Z][\w.-]*@|[^\sa-zA-PR-Z]\s*([a-z]{2}[\w-]*@[\w.-]+:|[A-Z]:\\|Press any key|请按任意键|Process (exited|returned)|\[Finished in|real\t)"
    );
    shell.captures(line)?.get(1).map(|found| found.start())
}

/// Where a row starts that is drawn as the next line is: `Size of the board0 1 0 0`.
fn words_then_row(line: &str, after: &str) -> Option<usize> {
    let (line, next) = (line.trim_end(), after.lines().nth(1)?.trim_end());
    let (words, row) = line.split_at_checked(line.len().checked_sub(next.len())?)?;
    let ends_in_word = words.trim_end_matches(". ").ends_with(is_letter);
    // Digits alone may be part of a name: `Mask 0b1111`.
    (ends_in_word && words.contains(' ') && !token::is_digits(row) && is_like(row, next))
        .then_some(words.len())
}

/// Where a row ends that is drawn as the line before it is: `. . Q .Total: 2`.
fn row_then_words(before: &str, line: &str) -> Option<usize> {
    // Most lines start with a word or have none, and need no search.
    (!line.starts_with(is_letter) && line.bytes().any(|byte| byte >= b'A')).then_some(())?;
    let last = before.lines().next_back()?;
    let (row, words) = line.split_at_checked(last.len())?;
    let is_word =
        words.starts_with(is_letter) && words.chars().nth(1).is_some_and(char::is_alphabetic);
    (is_word && !row.ends_with([',', ';', '\t']) && is_like(row, last)).then_some(row.len())
}

/// Whether two texts are rows or lists that have the same marks, and a queen or a number each.
fn is_like(row: &str, model: &str) -> bool {
    let is_filled = |text: &str| text.contains(|it: char| is_queen(it) || it.is_ascii_digit());
    let marks = BTreeSet::from_iter(model.chars());
    (row.len() > 3 && is_filled(row) && is_filled(model) && !model.contains(is_letter))
        && row.chars().all(|it| it.is_ascii_digit() || marks.contains(&it))
}
