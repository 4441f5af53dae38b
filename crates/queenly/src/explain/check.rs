//! The faults of a board, in words. Squares are named as the user's own text named them.

use super::Language;
use super::search::{choose, grouped};
use crate::check::{Coverage, Expect, Fault, Finding, Report};
use crate::notation::{Base, Format, Style};
use crate::{Attack, Line, Solution, Square};

/// Names the squares and lines of one board.
#[derive(Clone, Copy)]
struct Namer {
    style: Style,
    size: usize,
    language: Language,
}

impl Namer {
    fn square(self, square: Square) -> String {
        let base = self.style.base() as usize;
        match (self.language, self.style) {
            (Language::Chinese, Style::Columns(_) | Style::Grid) => {
                format!("第 {} 行第 {} 列", square.row + base, square.column + base)
            }
            _ => self.style.name(square, self.size),
        }
    }

    fn row(self, row: usize) -> String {
        let (rank, number) = (self.size - row, row + self.style.base() as usize);
        match self.style.is_chess() {
            true => choose(self.language, format!("rank {rank}"), format!("第 {rank} 横排")),
            false => choose(self.language, format!("row {number}"), format!("第 {number} 行")),
        }
    }

    fn column(self, column: usize) -> String {
        let (file, number) = (Square::file_name(column), column + self.style.base() as usize);
        match self.style.is_chess() {
            true => choose(self.language, format!("file {file}"), format!("{file} 线")),
            false => choose(self.language, format!("column {number}"), format!("第 {number} 列")),
        }
    }

    fn attack(self, attack: Attack) -> String {
        let (first, second) =
            (self.square(attack.first.square()), self.square(attack.second.square()));
        let line = match attack.line {
            Line::Row => self.row(attack.first.row()),
            Line::Column => self.column(attack.first.column()),
            Line::Diagonal => choose(self.language, "a diagonal (\\)", "对角线（\\）").to_owned(),
            Line::AntiDiagonal => choose(self.language, "a diagonal (/)", "对角线（/）").to_owned(),
        };
        choose(
            self.language,
            format!("{first} and {second} attack each other along {line}"),
            format!("{first} 与 {second} 沿{line}互相攻击"),
        )
    }

    fn fault(self, fault: &Fault) -> Vec<String> {
        let size = self.size;
        let (english, chinese) = match *fault {
            Fault::Attacks { ref first, count } => {
                let mut lines: Vec<String> =
                    first.iter().map(|&attack| self.attack(attack)).collect();
                let (pairs, count) = (counted(count.into(), "attacking pair"), grouped(count));
                lines.push(choose(
                    self.language,
                    format!("{pairs} in all"),
                    format!("共 {count} 对皇后互相攻击"),
                ));
                return lines;
            }
            Fault::Incomplete { queens, empty_row } => {
                let (row, queens, size) = (self.row(empty_row), grouped(queens), grouped(size));
                (
                    format!("only {queens} of {size} queens are placed: {row} has none"),
                    format!("只放了 {queens} 个皇后，应有 {size} 个：{row}没有皇后"),
                )
            }
            Fault::OnBlocked { square } => {
                let square = self.square(square);
                (
                    format!("a queen is on {square}, which is blocked"),
                    format!("{square} 是禁放格，却放了皇后"),
                )
            }
            Fault::LacksGiven { square } => {
                let square = self.square(square);
                (
                    format!("the given queen on {square} is not there"),
                    format!("缺少给定的皇后：{square}"),
                )
            }
            Fault::OtherSize { expected } => (
                format!("it is {size}×{size}, not {expected}×{expected}"),
                format!("棋盘是 {size}×{size}，应为 {expected}×{expected}"),
            ),
            Fault::Repeats { number, line } => (
                format!("repeats line {line} (board {number})"),
                format!("与第 {line} 行（第 {number} 个棋盘）重复"),
            ),
            Fault::SameClass { number, line } => (
                format!("is a turn or a flip of line {line} (board {number})"),
                format!("与第 {line} 行（第 {number} 个棋盘）在旋转或翻转后相同"),
            ),
            Fault::OutOfOrder { ref expected } => {
                let expected = written(expected, self.style);
                (
                    format!("in order, the solution here is {expected}"),
                    format!("按字典序，这里应是 {expected}"),
                )
            }
        };
        vec![choose(self.language, english, chinese)]
    }
}

pub(super) fn counted(count: u128, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// What is wrong with one board, a line for each fault.
pub fn finding(finding: &Finding, language: Language) -> Vec<String> {
    let namer = Namer { style: finding.style, size: finding.size, language };
    finding.faults.iter().flat_map(|fault| namer.fault(fault)).collect()
}

/// Everything that a report holds but its verdict, a line each. Missing solutions are in `style`.
pub fn details(report: &Report, style: Style, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for found in &report.findings {
        let (line, number, faults) = (found.line, found.number, finding(found, language));
        let place = choose(
            language,
            format!("line {line} (board {number})"),
            format!("第 {line} 行（第 {number} 个棋盘）"),
        );
        match found.faults.as_slice() {
            _ if report.boards == 1 => lines.extend(faults),
            [Fault::Repeats { .. } | Fault::SameClass { .. }] => {
                lines.push(format!("{place}{}{}", choose(language, " ", ""), faults[0]))
            }
            _ => {
                lines.push(place + choose(language, ":", "："));
                lines.extend(faults.iter().map(|fault| format!("  {fault}")));
            }
        }
    }
    let unnamed = report.wrong + report.repeats - report.findings.len();
    lines.extend(more(unnamed as u128, "board", language));
    if let Some(coverage) = &report.coverage {
        let label = choose(language, "missing: ", "缺少：");
        let missing = coverage.first_missing.iter();
        lines.extend(missing.map(|solution| format!("{label}{}", written(solution, style))));
        lines.extend(more(
            coverage.missing - coverage.first_missing.len() as u128,
            "solution",
            language,
        ));
    }
    if let Some(total) = report.total.filter(|total| !total.is_right) {
        let (line, stated) = (total.stated.line, grouped(total.stated.count));
        lines.push(match total.expected.map(grouped) {
            Some(solutions) => choose(
                language,
                format!("line {line} states a total of {stated}, but the total is {solutions}"),
                format!("第 {line} 行给出的总数是 {stated}，应为 {solutions}"),
            ),
            None => choose(
                language,
                format!("line {line} holds {stated}, which is neither a whole board nor the total"),
                format!("第 {line} 行的 {stated} 既不是完整的棋盘，也不是总数"),
            ),
        });
    }
    lines
}

fn more(count: u128, noun: &str, language: Language) -> Option<String> {
    let english = format!("and {}", counted(count, &format!("more {noun}")));
    (count > 0).then(|| choose(language, english, format!("另有 {} 个未列出", grouped(count))))
}

/// A solution on one line, as near to a style as that allows.
fn written(solution: &Solution, style: Style) -> String {
    let text = |format: Format| format.text(&solution.to_board()).unwrap_or_default();
    let join = |words: Vec<String>| words.join(" ");
    match style {
        Style::Fen => text(Format::Fen),
        Style::Squares | Style::ChessGrid => text(Format::Squares),
        Style::Pairs(_) | Style::Json => join(
            solution.queens().map(|queen| style.name(queen.square(), solution.size())).collect(),
        ),
        Style::Columns(Base::Zero) => {
            join(solution.columns().iter().map(usize::to_string).collect())
        }
        _ => solution.to_string(),
    }
}

/// A report in one line. `size` is that of all its boards, if they share one, and `full` is how
/// many of them have N queens.
pub fn verdict(report: &Report, size: Option<usize>, full: usize, language: Language) -> String {
    if let Some(coverage) = &report.coverage {
        return listing_verdict(report, coverage, language);
    }
    let (boards, wrong) = (grouped(report.boards), grouped(report.wrong));
    // In a text that counts several sizes, a total has its own.
    let [for_size, of_size] =
        match size.or(report.total.filter(|_| report.wrong == 0).and_then(|it| it.stated.size)) {
            Some(size) => [format!(" for N = {size}"), format!(" {size} 皇后问题的")],
            None => Default::default(),
        };
    if let Some((english, chinese)) = assignment_verdict(report, &for_size, &of_size) {
        return choose(language, english, chinese);
    }
    let (english, chinese) = match (report.boards, report.wrong) {
        (1, 0) if full == 1 => {
            (format!("ok: a solution{for_size}"), format!("正确：这是{of_size}一个解"))
        }
        (1, 0) => ("ok: no queen attacks another".into(), "正确：皇后互不攻击".into()),
        (1, _) => (format!("wrong: not a solution{for_size}"), format!("错误：这不是{of_size}解")),
        (_, 0) if full == report.boards => (
            format!("ok: all {boards} boards are solutions{for_size}"),
            format!("正确：{boards} 个棋盘都是{of_size}解"),
        ),
        (_, 0) => (
            format!("ok: no queen attacks another on any of the {boards} boards"),
            format!("正确：{boards} 个棋盘上的皇后都互不攻击"),
        ),
        _ => (
            format!("wrong: {wrong} of {boards} boards"),
            format!("错误：{boards} 个棋盘中有 {wrong} 个不对"),
        ),
    };
    choose(language, english, chinese)
}

/// The verdict in both languages, where the boards are right and it turns on what was asked for.
fn assignment_verdict(report: &Report, for_size: &str, of_size: &str) -> Option<(String, String)> {
    let (boards, count) = (counted(report.boards as u128, "board"), grouped(report.boards));
    Some(match (report.expect, report.boards_wanted, report.total) {
        _ if report.wrong > 0 => return None,
        (_, Some(wanted), _) => (
            format!("wrong: {boards}{for_size}, where {} should be", grouped(wanted)),
            format!("错误：列出了 {count} 个棋盘，应为 {} 个", grouped(wanted)),
        ),
        (_, _, Some(total)) if !total.is_right => {
            let own = total.stated.size.map(|size| format!(" for N = {size}"));
            let for_size = own.as_deref().unwrap_or(for_size);
            (format!("wrong: not the total{for_size}"), "错误：总数不对".into())
        }
        (Some(Expect::Count), _, None) => {
            (format!("wrong: no total is stated{for_size}"), "错误：没有给出总数".into())
        }
        (Some(Expect::Count), _, Some(total)) => {
            let count = grouped(total.stated.count);
            let [english, chinese] = match total.stated.size {
                Some(_) => [", and the other totals are right", "，其余总数也都正确"],
                None => ["", ""],
            };
            (
                format!("ok: the total{for_size} is {count}{english}"),
                format!("正确：{}解共 {count} 个{chinese}", of_size.trim_start()),
            )
        }
        _ if report.boards == 0 => {
            (format!("ok: no boards, as there is no solution{for_size}"), "正确：本题无解".into())
        }
        (Some(Expect::First(_)), ..) => (
            format!(
                "ok: the first {}{for_size}, in order",
                counted(report.boards as u128, "solution")
            ),
            format!("正确：依次是{of_size}前 {count} 个解"),
        ),
        _ => return None,
    })
}

fn listing_verdict(report: &Report, coverage: &Coverage, language: Language) -> String {
    let (size, total) = (coverage.size, grouped(coverage.solutions));
    let (noun, kind) = match report.expect {
        Some(Expect::Unique) => ("fundamental solution", "本质不同的解"),
        _ => ("solution", "解"),
    };
    if report.is_ok() {
        let english = match coverage.solutions {
            0 => format!("ok: no boards, as there is no solution for N = {size}"),
            1 => format!("ok: the one {noun} for N = {size}"),
            _ => format!("ok: all {total} {noun}s for N = {size}, once each"),
        };
        return choose(language, english, format!("正确：N = {size} 的 {total} 个{kind}不重不漏"));
    }
    let found = grouped(coverage.solutions - coverage.missing);
    let solutions = counted(coverage.solutions, noun);
    let mut parts = vec![(
        format!("wrong: N = {size} has {solutions}; {found} found"),
        format!("错误：N = {size} 共 {total} 个{kind}，列出了 {found} 个"),
    )];
    let counts = [
        (coverage.missing, "missing", "遗漏"),
        (report.wrong as u128, "invalid", "不对"),
        (report.repeats as u128, "repeated", "重复"),
    ];
    for (count, english, chinese) in counts.into_iter().filter(|&(count, ..)| count > 0) {
        parts.push((
            format!("{} {english}", grouped(count)),
            format!("{} 个{chinese}", grouped(count)),
        ));
    }
    if coverage.wrong_total.is_some() {
        parts.push(("a wrong total".into(), "总数不对".into()));
    }
    let parts = parts.into_iter().map(|(english, chinese)| choose(language, english, chinese));
    parts.collect::<Vec<String>>().join(choose(language, ", ", "，"))
}
