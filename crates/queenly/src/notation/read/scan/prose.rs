//! What a remark says: a total, a size, or where one queen stands. English and Chinese.

use super::atom;

/// Words that make the number before them a total.
const COUNTED: [&str; 8] = [
    "solutions",
    "solution",
    "ways",
    "answers",
    "arrangements",
    "configurations",
    "placements",
    "boards",
];
/// Words that make a number after them a total.
const TOTAL: [&str; 7] = ["total", "solutions", "count", "ans", "sum", "ways", "cnt"];
/// Words that leave a total a total. With any other, it may be a total of nodes or of seconds.
const HARMLESS: [&str; 30] = [
    "a",
    "all",
    "are",
    "board",
    "different",
    "distinct",
    "for",
    "found",
    "in",
    "is",
    "n",
    "no",
    "num",
    "number",
    "of",
    "on",
    "possible",
    "problem",
    "puzzle",
    "queen",
    "queens",
    "s",
    "size",
    "solution",
    "the",
    "there",
    "valid",
    "was",
    "with",
    "x",
];
/// A line with one of these counts something other than every solution.
const PARTIAL: [&str; 10] = [
    "unique",
    "fundamental",
    "symmetr",
    "first",
    "showing",
    "so far",
    "本质",
    "独立",
    "对称",
    "前",
];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub size: Option<u32>,
    pub total: Option<u128>,
}

/// Runs of digits, of Latin letters and of other letters, and the marks that end a clause.
fn tokens(line: &str) -> Vec<&str> {
    let class = |mark: char| match mark {
        '0'..='9' => 1,
        'a'..='z' | 'A'..='Z' => 2,
        _ if mark.is_alphabetic() => 3,
        _ => 0,
    };
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let end_of =
            |text: &str| text.find(|mark| class(mark) != class(first)).unwrap_or(text.len());
        let mut end = if class(first) == 0 { first.len_utf8() } else { end_of(rest) };
        // A number goes on through its thousands and its decimals.
        while let (1, Some(more)) = (class(first), rest[end..].strip_prefix([',', '.'])) {
            match end_of(more) {
                3 => end += 4,
                digits @ 1.. if rest[end..].starts_with('.') => end += 1 + digits,
                _ => break,
            }
        }
        if class(first) != 0 || "×#=".contains(first) || (first == ',' && rest.starts_with(", ")) {
            tokens.push(&rest[..end]);
        }
        rest = &rest[end..];
    }
    tokens
}

fn integer(token: &str) -> Option<u128> {
    token.replace(',', "").parse().ok()
}

pub fn facts(line: &str) -> Facts {
    let mut facts = Facts::default();
    // No remark is this long, and a line of data may be much longer.
    if line.len() > 1000 {
        return facts;
    }
    let line = line.to_lowercase();
    let tokens = tokens(&line);
    for (index, number) in (0..tokens.len()).filter_map(|i| Some((i, integer(tokens[i])?))) {
        let clause = tokens[..index].rsplit(|&token| token == ",").next().unwrap_or_default();
        let after = &tokens[index + 1..];
        if is_size(clause, after, tokens[index]) {
            facts.size = u32::try_from(number).ok().filter(|&size| size > 0).or(facts.size);
        } else if is_total(clause, after) && !PARTIAL.iter().any(|word| line.contains(word)) {
            facts.total = Some(number);
        }
    }
    facts
}

fn is_size(before: &[&str], after: &[&str], number: &str) -> bool {
    let has =
        |words: &[&str]| before.iter().any(|token| words.iter().any(|word| token.contains(word)));
    match (before, after) {
        ([.., "n" | "size", "="] | [.., "n" | "size"], _) => true,
        (_, ["x" | "×", other, ..]) | ([.., other, "x" | "×"], _) => *other == number,
        (_, [next, ..]) => *next == "queens" || *next == "queen" || next.starts_with("皇后"),
        // A prompt, with its answer.
        _ => {
            has(&["enter", "queens", "输入", "皇后"])
                && !has(&["solution", "total", "解", "方案", "第"])
        }
    }
}

fn is_total(before: &[&str], after: &[&str]) -> bool {
    let is_harmless = |token: &&str| {
        HARMLESS.contains(token)
            || TOTAL.contains(token)
            || integer(token).is_some()
            || "=×#".contains(*token)
    };
    let last = before.last().copied().unwrap_or_default();
    let has =
        |words: &[&str]| before.iter().any(|token| words.iter().any(|word| token.contains(word)));
    let adjectives = ["different", "distinct", "possible", "total", "valid"];
    match after.iter().find(|token| !adjectives.contains(token)) {
        _ if last.ends_with('第') || last == "#" => false,
        Some(next) if COUNTED.contains(next) => last != "of" || has(&["total"]),
        Some(next)
            if ["种", "个解", "组解", "个方案", "个不同", "个可行"]
                .iter()
                .any(|word| next.starts_with(word)) =>
        {
            true
        }
        Some(&next) if !matches!(next, "," | "in" | "个" | "组") => false,
        _ if has(&["时", "次", "点", "步"]) => false,
        _ if has(&["总", "共", "解的", "解数", "方案数", "解法数"]) => true,
        _ => before.iter().any(|token| TOTAL.contains(token)) && before.iter().all(is_harmless),
    }
}

/// The row and the column in `Queen 1: row 1, column 2` or `第1行第2列`, for each queen so named.
pub fn places(line: &str) -> Vec<[&str; 2]> {
    let tokens = if line.len() > 1000 { Vec::new() } else { tokens(line) };
    let tokens: Vec<&str> = tokens.into_iter().filter(|&token| token != "=").collect();
    let numbers = |names: &[&str], unit: char| -> Vec<&str> {
        let is_name = |token: &str| names.iter().any(|name| token.eq_ignore_ascii_case(name));
        let labelled = tokens
            .windows(2)
            .filter(|pair| is_name(pair[0]) || (pair[0].ends_with(unit) && !line.contains('第')));
        let with_unit =
            tokens.windows(2).filter(|pair| pair[1].starts_with(unit) && line.contains('第'));
        let numbers = labelled.map(|pair| pair[1]).chain(with_unit.map(|pair| pair[0]));
        numbers.filter(|token| atom::is_digits(token)).collect()
    };
    let (rows, columns) = (numbers(&["row"], '行'), numbers(&["column", "col"], '列'));
    let are_matched = rows.len() == columns.len();
    rows.into_iter().zip(columns).filter(|_| are_matched).map(Into::into).collect()
}

/// Whether a label names one row of a board, and not a whole board.
pub fn names_a_row(label: &str) -> bool {
    label.to_lowercase().contains("row") || label.contains('行')
}

/// Whether a label is a board's title, such as `Solution 3:`.
pub fn is_title(label: &str) -> bool {
    let label = label.trim_end().to_lowercase();
    let is_numbered = label.trim_end_matches(':').ends_with(|last: char| last.is_ascii_digit());
    label.ends_with(':')
        && ((label.starts_with("solution") && is_numbered) || label.starts_with('第'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_and_sizes_are_told_from_other_numbers() {
        for (line, size, total) in [
            ("Total solutions: 92", None, Some(92)),
            ("Total: 14,200", None, Some(14_200)),
            ("Total,92,,,", None, Some(92)),
            ("92 solutions in 0.01 s", None, Some(92)),
            ("Found 92 distinct solutions for N = 8.", Some(8), Some(92)),
            ("Total number of solutions for 8-queens is 92", Some(8), Some(92)),
            ("N=8 solutions: 92, nodes: 2057", Some(8), Some(92)),
            ("There are a total of 92 solutions on an 8x8 board", Some(8), Some(92)),
            ("count = 92", None, Some(92)),
            ("8皇后问题共有92种解法", Some(8), Some(92)),
            ("解的个数:92", None, Some(92)),
            ("请输入皇后个数:6", Some(6), None),
            ("Enter the number of queens: 8", Some(8), None),
            ("Solutions for 8 queens:", Some(8), None),
            ("Solution 3:", None, None),
            ("Solution #3 of 92", None, None),
            ("Found solution 3", None, None),
            ("第3种解法:", None, None),
            ("Total time: 12 ms", None, None),
            ("Total nodes: 2057", None, None),
            ("总共用时:12", None, None),
            ("Unique solutions: 12", None, None),
            ("First 3 solutions:", None, None),
        ] {
            assert_eq!(facts(line), Facts { size, total }, "{line}");
        }
    }
}
