//! What words say, in English or Chinese: a size, a total, or that there is no solution.

use crate::notation::token;

const SOLUTIONS: &str = "solutions solution ways answers arrangements nsolutions";
/// Nouns and labels that may count other things. They give way to a surer total.
const THINGS: &str =
    "combinations configurations placements boards models results sol sols count cnt ans sum";
const ADJECTIVES: &str = "different distinct possible total valid unique fundamental";
/// Words that leave a bare "total" one of solutions.
const HARMLESS: &str = "a all are board chessboard different distinct for found in is n no num number \
    of on possible problem puzzle queen queens s size solution the there to valid was with x";
/// Words that make a number a measure of something else.
const COSTS: &str = "time ms s sec seconds nodes steps calls tries tried checked tested attempts per \
    iterations invalid partial rejected max maximum limit show print shown printed displayed";
const SIZES: &str =
    "board chessboard dimension enter for grid is n number of queens size the value";
const CLASSES: [&str; 7] = ["unique", "fundamental", "symmetr", "rotation", "本质", "独立", "对称"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Weak,
    Sure,
    OfClasses,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub size: Option<usize>,
    pub totals: Vec<(u128, Strength)>,
    pub denies: bool,
    /// Whether a total is below zero, or no whole number.
    pub has_odd_total: bool,
}

impl Facts {
    pub fn are_none(&self) -> bool {
        *self == Facts::default()
    }
}

pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| word.eq_ignore_ascii_case(known))
}

/// Numbers with their signs and decimals, runs of Latin or of other letters, and single marks.
pub fn words(text: &str, has_thousands: bool) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let follows =
            text[..text.len() - rest.len()].ends_with(|last: char| last.is_alphanumeric());
        let sign = usize::from(first == '-' && !follows);
        let mut end = sign + token::digits(&rest[sign..]).len();
        if end > sign {
            while let Some(more) = rest[end..].strip_prefix([',', '.']).map(token::digits)
                && (rest[end..].starts_with('.') && !more.is_empty()
                    || has_thousands && more.len() == 3)
            {
                end += 1 + more.len();
            }
        } else {
            let is_alike = |mark: char| {
                mark.is_alphabetic()
                    && first.is_alphabetic()
                    && (mark < '\u{2e80}') == (first < '\u{2e80}')
            };
            end = rest.find(|mark| !is_alike(mark)).unwrap_or(rest.len()).max(first.len_utf8());
        }
        words.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    words
}

pub fn integer(word: &str) -> Option<u128> {
    let whole = word.strip_suffix(".0").unwrap_or(word);
    token::digits(whole).chars().next().and_then(|_| whole.replace(',', "").parse().ok())
}

/// A line with each number as `#`: what the lines that one statement prints have in common.
pub fn skeleton(text: &str) -> String {
    let words = words(&text[..text.floor_char_boundary(200)], false).into_iter();
    words
        .map(|word| if word.ends_with(|last: char| last.is_ascii_digit()) { "#" } else { word })
        .collect()
}

/// The same text, with a name such as `solutionCount` parted into its words.
fn in_small_letters(text: &str) -> String {
    let (mut small, mut letters) = (String::new(), 0);
    for mark in text.chars() {
        small.extend((letters > 1 && mark.is_ascii_uppercase()).then_some(' '));
        small.extend(mark.to_lowercase());
        letters = if mark.is_ascii_lowercase() { letters + 1 } else { 0 };
    }
    small.replace("(s)", "s")
}

pub fn facts(text: &str) -> Facts {
    let mut facts = Facts::default();
    let text = in_small_letters(&text[..text.floor_char_boundary(1000)]);
    let words: Vec<&str> = words(&text, true);
    let mut start = 0;
    for (index, word) in words.iter().enumerate() {
        // A comma ends a clause, unless it is a spreadsheet's: `Total,92`.
        if matches!(*word, "," | ";" | ".")
            && words
                .get(index + 1)
                .is_some_and(|next| next.starts_with(char::is_alphabetic) && *next != "n")
        {
            start = index + 1;
            continue;
        }
        let (before, after) = (&words[start..index], &words[index + 1..]);
        let Some(number) = integer(word) else {
            let is_odd = word.ends_with(|last: char| last.is_ascii_digit())
                && (word.starts_with('-')
                    || before.iter().rev().take(2).any(|it| *it == "solutions"))
                && before.last().is_some_and(|it| is_in(": =", it));
            facts.has_odd_total |= is_odd && total(before, after) == Some(Strength::Sure);
            continue;
        };
        if is_size(before, after, word) {
            facts.size = usize::try_from(number).ok().filter(|&size| size > 0).or(facts.size);
            continue;
        }
        let clause = after.iter().take_while(|word| **word != "," && integer(word).is_none());
        let is_of_classes =
            before.iter().chain(clause).any(|word| CLASSES.iter().any(|it| word.contains(it)));
        let strength = total(before, after).filter(|_| !text.contains("so far"));
        facts.totals.extend(
            strength.map(|it| (number, if is_of_classes { Strength::OfClasses } else { it })),
        );
        start = index + 1;
    }
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let is_alone = words.iter().filter(|word| word.starts_with(char::is_alphanumeric)).count() == 1;
    facts.denies = has("impossible unsolvable unsatisfiable")
        || (has("no not none cannot t")
            && has("solution solutions exist exists possible answer way")
            && !has("more #")
            && !text.contains("no."))
        || (is_alone && has("no none false null nil"))
        || ["无解", "没有解", "不存在", "没有找到", "未找到", "没有可行"]
            .iter()
            .any(|it| text.contains(it));
    facts
}

fn has(words: &[&str], parts: &str) -> bool {
    words.iter().any(|word| parts.split(' ').any(|part| word.contains(part)))
}

fn is_size(before: &[&str], after: &[&str], number: &str) -> bool {
    let names = || before.iter().filter(|word| word.starts_with(char::is_alphabetic));
    let is_ordinal =
        before.last().is_some_and(|last| last.ends_with('第') || is_in("# solution placed", last));
    match (before, after) {
        ([.., "n", "=" | ":" | "is"] | [.., "for" | "of", "size"], _) => true,
        (_, ["x" | "×" | "*" | "by", other, ..]) | ([.., other, "x" | "×" | "*" | "by"], _)
            if *other == number =>
        {
            true
        }
        _ if is_ordinal => false,
        (
            _,
            ["-", "queens" | "queen", ..]
            | ["queens" | "queen", "problem" | "puzzle", ..]
            | ["queens"],
        ) => true,
        (_, ["queens", next, ..]) => integer(number) > Some(3) || *next == ":",
        (_, [next, ..]) if next.starts_with("皇后") || next.starts_with("个皇后") => true,
        // `Queens: 2413` is a board.
        _ if number.len() > 3 && !names().any(|word| is_in("n size number", word)) => false,
        _ if has(before, "皇后 棋盘") => {
            has(before, "数 大小 规模") && !has(before, "解 方案 总 次")
        }
        _ => {
            names().all(|word| is_in(SIZES, word))
                && names().any(|word| is_in("n size queens", word))
                && !before.iter().any(|word| integer(word).is_some())
        }
    }
}

/// How surely the number between these words is that of the solutions.
fn total(before: &[&str], after: &[&str]) -> Option<Strength> {
    let names = || before.iter().filter(|word| word.starts_with(char::is_alphabetic));
    let names_one_of = |list: &str| names().any(|word| is_in(list, word));
    let is_harmless =
        names().all(|word| [HARMLESS, THINGS, ADJECTIVES].iter().any(|list| is_in(list, word)));
    let last = before.last().copied().unwrap_or_default();
    let next = after.iter().copied().find(|word| !is_in(ADJECTIVES, word)).unwrap_or_default();
    let starts = |parts: &str| parts.split(' ').any(|part| next.starts_with(part));
    if last.ends_with(['第', '前'])
        || is_in("# first last top showing printing", last)
        || next == ":"
        || has(before, "时 次 点 步 尝试")
    {
        return None;
    }
    let is_labelled =
        is_in(": = , ; > is are was of solutions ways total count found", last) || !last.is_ascii();
    let has_unit = next.starts_with(char::is_alphabetic)
        && !is_in("in for found", next)
        && !starts("个 组 解 方案");
    let is_counted =
        is_in(SOLUTIONS, next) || starts("种 个解 组解 个方案 个不同 个可行 个本质 个独立");
    match () {
        _ if is_counted => {
            (!names_one_of("tried checked tested max limit")).then_some(Strength::Sure)
        }
        _ if matches!(
            after,
            ["total"] | ["in", "total" | "all"] | ["in", "total" | "all", "."]
        ) || (before == ["found"] && after.is_empty()) =>
        {
            is_harmless.then_some(Strength::Weak)
        }
        _ if is_in(THINGS, next) => is_harmless.then_some(Strength::Weak),
        _ if !is_labelled
            || names_one_of(COSTS)
            || (is_in(COSTS, next) && !matches!(after.get(1), Some(&(":" | "=")))) =>
        {
            None
        }
        _ if names_one_of("solutions nsolutions ways answers arrangements") => Some(Strength::Sure),
        _ if has_unit && !matches!(after.get(1), Some(&(":" | "="))) => None,
        _ if has(before, "总 共 解的 解数 方案数 解法数 方法数 解个数") => {
            Some(Strength::Sure)
        }
        _ if !is_harmless => None,
        _ if names_one_of("total") && !names_one_of("placements boards queens") => {
            Some(Strength::Sure)
        }
        _ if names_one_of("solution") && names_one_of("count number") && last != "number" => {
            Some(Strength::Sure)
        }
        _ => (names_one_of(THINGS) || names_one_of("total")).then_some(Strength::Weak),
    }
}

/// Whether a line's number may be an answer, rather than a measure of the work.
pub fn may_count(text: &str) -> bool {
    let words = words(text, false);
    !words.iter().any(|word| is_in(COSTS, word) || is_in("elapsed took", word))
        && !has(&words, "时 次 点 步")
}

pub fn names_a_board(title: &str) -> bool {
    words(title, false)
        .iter()
        .any(|word| is_in("solution answer case", word) || has(&[word], "解 方案"))
}

/// Whether a label names one row of a board, and not a whole board.
pub fn names_a_row(label: &str) -> bool {
    words(label, false).iter().any(|word| is_in("row rank", word) || word.contains('行'))
}

/// Whether a label says that the squares after it are something other than queens.
pub fn names_an_obstacle(label: &str) -> bool {
    let names =
        "block blocks blocked forbidden obstacle obstacles wall walls hole holes excluded diags";
    words(label, false).iter().any(|word| is_in(names, word) || has(&[word], "禁 障碍"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_and_sizes_are_told_from_other_numbers() {
        for (line, size, totals) in [
            ("Total solutions: 92", None, &[92][..]),
            ("Total solutions: 5 (0.01 s)", None, &[5]),
            ("Total solutions: 5 Time: 3 ms", None, &[5]),
            ("Total: 14,200", None, &[14_200]),
            ("Total,92,,,", None, &[92]),
            ("92 solutions in 0.01 s", None, &[92]),
            ("Found 2 solutions after 16 placements", None, &[2]),
            ("Found 92 distinct solutions for N = 8.", Some(8), &[92]),
            ("Total number of solutions for 8-queens is 92", Some(8), &[92]),
            ("Solutions found by backtracking: 91", None, &[91]),
            ("N=8 solutions: 92, nodes: 2057", Some(8), &[92]),
            ("There are a total of 92 solutions on an 8x8 board", Some(8), &[92]),
            ("Showing the first 3 of 92 solutions", None, &[92]),
            ("Solution count: 92", None, &[92]),
            ("count = 92", None, &[92]),
            ("total solution(s): 92", None, &[92]),
            ("Total Ways 92", None, &[92]),
            ("Number of answers: 92", None, &[92]),
            ("92 in total", None, &[92]),
            ("Models       : 92", None, &[92]),
            ("8皇后问题共有92种解法", Some(8), &[92]),
            ("当前共有5种解法", None, &[5]),
            ("一共有92解法", None, &[92]),
            ("solutionCount: 92", None, &[92]),
            ("totalSolutions = 92, totalNodes = 2057", None, &[92]),
            ("解的个数:92", None, &[92]),
            ("皇后个数:6", Some(6), &[]),
            ("Number of queens: 8", Some(8), &[]),
            ("Solutions for 8 queens:", Some(8), &[]),
            ("Answer on a 4 * 4 board:", Some(4), &[]),
            ("Population size: 100", None, &[]),
            ("Solution 3:", None, &[]),
            ("Solution #3 of 92", None, &[]),
            ("Found solution 3", None, &[]),
            ("第3种解法:", None, &[]),
            ("Total time: 12 ms", None, &[]),
            ("Time to find all solutions: 12", None, &[]),
            ("Total nodes: 2057", None, &[]),
            ("总共用时:12", None, &[]),
            ("First 3 solutions:", None, &[]),
        ] {
            let facts = facts(line);
            let found: Vec<u128> = facts.totals.iter().map(|total| total.0).collect();
            assert_eq!((facts.size, &found[..]), (size, totals), "{line}");
        }
        assert_eq!(facts("Unique solutions: 12").totals, [(12, Strength::OfClasses)]);
    }
}
