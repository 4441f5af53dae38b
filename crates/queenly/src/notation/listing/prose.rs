//! What words say, in English or Chinese: a size, a total, or that there is no solution.

use std::{collections::HashMap, sync::LazyLock};

use Sense::*;
use regex_lite::Regex;

use crate::notation::Claim::{self, Classes, Count, Denial, Total};
use crate::notation::token;
use crate::notation::words::{self, has, is_in};

#[derive(Clone, Copy)]
enum Sense {
    /// A size, if in this range: `2 queens attack` states none, and `Queens: 2413` is a board.
    Size(u128, u128),
    /// Either number of `8 x 8`.
    Side,
    /// A number inside the label of the next: `Solutions found in 3 ms: 92`.
    Aside,
    Is(Claim),
    Other,
}

const NOUNS: &str = "n?solutions|solns|ways|answers|arrangements|possibilities|variations|placings";
const BOARDS: &str = "combinations|configurations|placements|boards|layouts|models|results";
const COUNTS: &str = "sols?|count|cnt|ans|sum";
const KINDS: &str = "different|distinct|possible|total|valid|unique|fundamental|feasible|correct\
    |such|non - attacking";
const COSTS: &str = "time|ms|s|sec|seconds|nodes|steps|calls|tries|tried|checked|tested|attempts|per\
    |iterations|invalid|partial|rejected|max|maximum|limit|show|print|shown|printed|displayed\
    |elapsed|runtime|duration|duplicate|candidate|remaining|memory";
const UNITS: &str =
    "s ms us µs ns sec seconds milliseconds microseconds nanoseconds kb mb bytes 毫秒 微秒";
const FAULTS: &str = "wrong|bad|failed|incorrect|missing|repeated|non( -)?";
const FILES: &str =
    "c|cc|cpp|cs|exe|hs|jar|java|jl|js|kt|lua|m|ml|out|php|pl|py|rb|rs|sh|tcl|ts|txt";
const HARMLESS: &str = "a|all|are|board|chessboard|done|final count|for|found|grand|in|info|input|is|n|no|num|number|of|on\
    |problem|puzzle|queens?|result|s|size|solution|the|there|to|was|with|x|finished :";
const FINDS: &str = "found|got|generated|printed|listed|total of";
const ASIDE: &str = r"((in|after|using) N \S+|\(( \w+)? N( \w+)? \))";
const IS: &str = "(:|=|is|are)";
const TIES: &str = "of|solutions|ways|total|count|cnt|ans|sum|found";
const SIZING: &str = "board|chessboard|dimension|enter|for|grid|info|is|n|no|num|number|of|please\
    |queens|size|the|using|value";

/// The first rule that matches the skeleton of a number's clause gives its sense. There the number
/// is `N`, and every other number `0`. A rule that starts with `!` matches if the rest does not.
static RULES: LazyLock<Vec<(Sense, bool, Regex)>> = LazyLock::new(|| {
    let things = format!("{BOARDS}|{COUNTS}");
    let harmless = format!("^( ({HARMLESS}|{things}|{KINDS}|[0×→[:punct:]]))*");
    let (sizing, next) = (format!("( ({SIZING}|[[:punct:]]))*"), format!("N( ({KINDS}))*"));
    let are_valid = format!("({BOARDS}|permutations) (are |were )?(valid|solutions) ");
    let rules: [(Sense, &str); _] = [
        (Other, &format!(r"@ N|[/\\] N ([-_] )?queen|N ([-_] )?queens? \. ({FILES}) ")),
        (Other, r" (max|maximum|min|minimum|\( default)( _)? (n|size|board size)( :)? N"),
        (Size(1, u128::MAX), " (n :|(for|with) n|(for|of|board) size( :)?|n 的值为?( :)?) N"),
        (Size(4, 999), r" (n|count)( | - | _ )?queens? \( N \)"),
        (Side, r"N ([x×*]|by) 0|0 ([x×*]|by) N| (shape|size)( \W)* [(\[] (N , 0|0 , N) [)\]]"),
        (Other, "([第前]| (#|solution|placed|first|last|top|showing|printing)) N"),
        (
            Size(1, u128::MAX),
            "N ([-_] queen|queens? (problem|puzzle)|queens (:|$))| for N queens? ",
        ),
        (Size(1, u128::MAX), "(^|[^:=]) N 个?皇后|N 个?皇后[^数个]"),
        (Size(4, u128::MAX), r"N queen(s |( \W)* $)"),
        (Size(1, u128::MAX), &format!("^{sizing} (n|size|dimension|number of queens){sizing} N")),
        (Size(1, 999), &format!("^{sizing} (queens|queen count){sizing} N")),
        (Size(1, 999), "^[^解总次案0]*(皇后|棋盘)[^解总次案0]*(数|大小|规模)[^解总次案0]*N"),
        (
            Size(1, 999),
            &format!(" ({NOUNS}|total|count) (for|of|to)( (a|board|of|input|queens))* N {IS} 0 "),
        ),
        (Aside, &format!(" ({NOUNS})( found)? {ASIDE} {IS} 0 ")),
        // Of so many boards, so many are solutions.
        (Other, &format!("^( out)? (of|/) N {are_valid}")),
        (Is(Count), &format!("N( out)? (of|/) 0 {are_valid}")),
        (Other, "N : ([^)]|$)| so far |([时次点步]|尝试| (tried|checked|tested|max|limit) ).*N"),
        (Other, r"每秒.*N|N (\S+ ){1,2}(/|per) (m?s|sec|second|min|minute|秒) "),
        // Some of the solutions.
        (
            Other,
            "(显示|还有|省略| displaying| (progress|half) :| up to| at least| stop\\w* (at|after)) N",
        ),
        (
            Other,
            r"N solutions (not|omitted|remaining|(are )?shown) | solutions N (-|to|\. \.) 0 ($|:|of)",
        ),
        (
            Is(Count),
            r"( printed| sample of|输出了?|打印了?) N (solution|[个种组]解)|^ there : N (\. )?$",
        ),
        // Other things than solutions.
        (Other, &format!(" ({FAULTS}) ({NOUNS}) [^0]*N| ({NOUNS}) (requested|wanted) : N")),
        (Other, r"N 个([节结]点|状态)|N \. (txt|csv|json|out) "),
        (Is(Count), " (possible|total) (arrangements|possibilities|combinations) .*N"),
        (Is(Total), r"^( [,(])? ((unique|fundamental) : N|N (unique|fundamental)) (\W|$)"),
        (Is(Total), &format!("{next} (({NOUNS}) |solution ($|[^0])|way $|种|[个组]解)")),
        (
            Is(Total),
            "N 个(找到|答案|结果|方案|不同|可行|本质|独立)|解 : N [个组]|^ N [,;] solutions? $",
        ),
        (Other, &format!(r"N ({things}) (were )?(tried|checked|tested|ex\w+ed|visited) ")),
        (Is(Count), &format!("{harmless} ({next} ({things}) |N (total|in total|in all) (. )?$)")),
        (
            Is(Count),
            &format!("(( ({FINDS})|(0|queens) has|共有?|找到) {next}|N valid) ({things}) "),
        ),
        (
            Is(Count),
            r"^ (found|got :|(计数|个数|数量) :) N $|(^ 找到|解有|方案有) N 个 (\. )?$|queens? \( 0 \) : N $",
        ),
        // A word or a mark must tie the number to its label, unlike in `f(8)`, `n-1` or `0-based`.
        (Other, &format!("!( ({TIES}|[-:,;>|.!?])|[^ -~]) N")),
        (Other, r" n - N|, N for (one|all) |N (%|- [a-z])| total queens( placed)?( \W)* N"),
        (Other, &format!(" ({COSTS}|took) .*N|N ({things}) |N ({COSTS}) ([^:=]|$)")),
        (Is(Total), &format!(" ({NOUNS})( .*[^-.])? N")),
        // A unit follows.
        (
            Other,
            &format!(
                r"!{next} ($|[0[:punct:]个组解摆放]|方案|情况|结果|排列|(in|for|found|were found) |\S+ [:=]|\S+[时试] 0)"
            ),
        ),
        (
            Is(Total),
            &format!(
                "( ({NOUNS}) |[总共]|合计|解的|(解|方案|答案|结果|[法种])的?个?数[^组据字]).*N"
            ),
        ),
        (Other, &format!("!{harmless} N")),
        (Is(Count), " (placements|boards|total .*queens|queens .*total) .*N"),
        (Is(Total), " (total|solution .*count|(count|number) .*solution) .*N"),
        (Is(Count), &format!(" ({things}) .*N")),
    ];
    let compile = |rule: &str| Regex::new(rule.trim_start_matches('!')).expect("it is valid");
    rules.map(|(sense, rule)| (sense, !rule.starts_with('!'), compile(rule))).into()
});

/// What is respelled in a clause, in this order, before the rules see it.
static RESPELLINGS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let (kinds, nouns) = (format!("(?: (?:{KINDS}))*"), format!("(?:{NOUNS})"));
    let singular = "solution|soln|way|answer|arrangement|combination|configuration";
    let respellings: [(&str, &'static str); _] = [
        // A number that has its label takes no noun from that of the next: `nodes=17 solutions=2`.
        (
            &format!(
                "(([:=]| method| algorithm| approach| version) N){kinds} {nouns} (found )?[:=] 0.*"
            ),
            "$1 ",
        ),
        (&format!("( ({COSTS}|real) N) {nouns} ([:=] 0.*|0 $)"), "$1 "),
        // After a size, 时 is "when" and not "time": `n=8时共有92组解`.
        ("(0 (?:个?皇后|的?棋盘)?|[四五六七八九十]皇后) ?的?时候?([^间长])", "$1$2"),
        // Quotes or brackets around a number change nothing within a sentence: `Found [92] solutions`.
        (
            r#"( (is|are|found|has|(total|of) solutions)|\W) [(\[{<] N [)\]}>]| ["'*] N ["'*]"#,
            "$1 N",
        ),
        // Before what it counts, a number needs no frame, and `#` makes it no ordinal.
        (
            &format!(
                r"(?:^ # N|(?:^ #)? [(\[{{<] N [)\]}}>])({kinds} (?:(?:{NOUNS}|{BOARDS}) |[种个组]))"
            ),
            " N$1",
        ),
        ("^ # N( (?:- )?queen| 个?皇后)", " N$1"),
        // `No. of solution: 92`, `92 number of solutions`, `Solutions (4 threads): 92`.
        (&format!("((?:^| no| number) of| total)({kinds}) ({singular}) "), "$1$2 ${3}s "),
        (r"N (no( \.)?|number) of ", "N "),
        (&format!(r"( {nouns}( found)?) {} {IS} N", ASIDE.replace('N', "0")), "$1 : N"),
    ];
    respellings.map(|(rule, to)| (Regex::new(rule).expect("it is valid"), to)).into()
});

fn sense(clause: &str) -> Sense {
    let respell = |clause: String, (rule, to): &(Regex, &str)| rule.replace(&clause, *to).into();
    let clause = RESPELLINGS.iter().fold(clause.to_owned(), respell);
    let clause = &words::tied(&clause);
    let classes = pattern!("^[^N]*(N[^,0]*)?(unique|fundamental|symmetr|rotation|本质|独立|对称)");
    match RULES.iter().find(|(_, wanted, rule)| rule.is_match(clause) == *wanted) {
        Some((Is(_), ..)) if classes.is_match(clause) => Is(Classes),
        rule => rule.map_or(Other, |rule| rule.0),
    }
}

/// A number that means something. A total that is below zero, or not whole, has only its word.
#[derive(Debug)]
pub struct Fact<'a> {
    pub number: Option<u128>,
    pub claim: Claim,
    pub word: &'a str,
}

const MOST_CLAUSES: usize = 4096;

/// The senses of the clauses so far. A listing prints the same few again and again.
#[derive(Default)]
pub struct Prose(HashMap<String, Sense>);

impl Prose {
    pub fn facts<'a>(&mut self, words: &[&'a str]) -> Vec<Fact<'a>> {
        if self.0.len() > MOST_CLAUSES {
            self.0.clear();
        }
        let (words, mut facts, mut start) = (&words[..words.len().min(100)], Vec::new(), 0);
        for (index, &word) in words.iter().enumerate() {
            let after = &words[index + 1..words.len().min(index + 9)];
            // A comma ends a clause, unless it is a spreadsheet's: `Total,92`.
            let is_word = |next: &&str| next.starts_with(char::is_alphabetic) && !is_in("n", next);
            if is_in(", ; . !", word) && after.first().is_some_and(is_word) {
                start = index + 1;
            } else if words::is_number(word) {
                let [before, rest] = [&words[start..index], after].map(words::skeleton);
                let clause = format!("{before} N{rest} ").replace(" ( s )", "s");
                let clause = clause.replace(" * *", "");
                let is_odd = || words::is_bad_total(&clause, word);
                let sense =
                    *self.0.entry(clause.clone()).or_insert_with_key(|clause| sense(clause));
                let (number, size) = (words::integer(word), Some(Claim::Size));
                let claim = match (sense, number) {
                    (Size(least, most), Some(it)) if (least..=most).contains(&it) => size,
                    (Side, Some(1..)) if after.get(1) == Some(&word) => size,
                    (Is(it), _) if number.is_some() || is_odd() => Some(it),
                    _ => None,
                };
                facts.extend(claim.map(|claim| Fact { number, claim, word }));
                // A number that is no size ends its clause too, with its unit.
                if matches!(sense, Is(_) | Other) {
                    start = index + 1 + usize::from(has_unit(&before, after));
                }
            }
        }
        let denial = || Fact { number: Some(0), claim: Denial, word: words[0] };
        let has_size = facts.iter().any(|it| it.claim == Claim::Size);
        facts.extend(denies(&words::skeleton(words), has_size).then(denial));
        facts
    }
}

/// Whether the word after a number is its own, and not the label of the next one.
fn has_unit(before: &str, after: &[&str]) -> bool {
    let ([word, "found", next @ (":" | "="), ..] | [word, next, ..]) = after else { return false };
    let is_label = is_in(KINDS, word) || is_in(": =", next) || words::is_number(next);
    let is_bare = !before.ends_with([':', '=', '第']);
    is_unit(word) || (is_bare && word.starts_with(char::is_alphabetic) && !is_label)
}

pub fn is_unit(word: &str) -> bool {
    is_in(UNITS, word)
}

/// Whether words say that there is no solution. After a size, `None` or `[]` does.
fn denies(skeleton: &str, has_size: bool) -> bool {
    // `No.` may stand for "number".
    let skeleton = &*pattern!(r" no (\. 0|(\. )?of )").replace_all(skeleton, " 0 ");
    let bare = skeleton.trim_matches(|mark: char| !mark.is_alphanumeric());
    has(skeleton, "impossible unsolvable unsatisfiable 无解 没有解 不存在 没有找到 未找到 没有可行")
        || is_in("no false", bare)
        || token::is_none(bare)
        || (has_size && pattern!(r"(0|queens|is)( :)? (none|null|false|\[ \])$").is_match(skeleton))
        || (has(skeleton, "no not none cannot t")
            && has(skeleton, "solution solutions exist exists possible answer way")
            && !has(skeleton, "more #"))
}

/// Whether a line's number may be an answer, rather than a measure of the work.
pub fn may_count(skeleton: &str) -> bool {
    !has(skeleton, COSTS)
        && !has(skeleton, "took id date seed version error exception exit 内存 错误 时 次 点 步 号")
}

/// Whether a label names one row of a board, and not a whole board.
pub fn names_a_row(skeleton: &str) -> bool {
    has(skeleton, "row rank 行") || matches!(skeleton, " r 0" | " r 0 :")
}

/// Whether a label is only a number and its mark, as a row's may be: `3:`, `3: |`, `[3]`.
pub fn is_row_number(skeleton: &str) -> bool {
    matches!(skeleton, " 0 :" | " 0 : |" | " [ 0 ]" | " [ 0 ] |")
}

/// Whether a line says where a queen stands: `Queen 0 at column 1`, `Place a queen at position 2`.
pub fn places_a_queen(skeleton: &str) -> bool {
    has(skeleton, "queen 皇后") && has(skeleton, "position column col 位置 列")
}

/// Whether a label can only be that of a board's columns, if it stands before as many digits.
pub fn names_columns(skeleton: &str) -> bool {
    let names = "solution sol answer result board columns cols positions permutation 解 位置 列";
    (has(skeleton, names) || skeleton.starts_with(" queens")) && may_count(skeleton)
}

pub fn names_a_board(skeleton: &str) -> bool {
    has(skeleton, "solution sol answer ans case board no 解 方案")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unique_solutions_are_a_total_of_classes() {
        let facts = Prose::default().facts(&words::split("Unique solutions: 12"));
        assert!(matches!(facts[..], [Fact { number: Some(12), claim: Classes, .. }]), "{facts:?}");
    }
}
