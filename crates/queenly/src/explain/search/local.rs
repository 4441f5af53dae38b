//! Sentences for the events of the local searches.

use super::grouped;
use crate::explain::{Namer, choose, say};
use crate::search::{Birth, By, Conflicts, Method, Temperature};
use crate::{Line, Square};

/// "3 attacking pairs", or in Chinese "3 are left".
pub(super) fn pairs(namer: Namer, conflicts: u64) -> String {
    let count = grouped(conflicts);
    match conflicts {
        0 => say!(namer, "no attacking pair", "不再有冲突"),
        1 => say!(namer, "1 attacking pair", "还有 1 对冲突"),
        _ => say!(namer, "{count} attacking pairs", "还有 {count} 对冲突"),
    }
}

pub(super) fn start(namer: Namer, conflicts: u64) -> String {
    let count = grouped(conflicts);
    let pairs = choose(namer.language, pairs(namer, conflicts), format!("有 {count} 对冲突"));
    say!(namer, "Start from your own queens, with {pairs}.", "从你摆的皇后开始：{pairs}。")
}

/// What a board's table of moves shows.
pub fn table(conflicts: &Conflicts, namer: Namer) -> String {
    let now = grouped(conflicts.now());
    let now = choose(namer.language, pairs(namer, conflicts.now()), format!("{now} 对冲突"));
    match conflicts.best().map(grouped) {
        Some(best) => say!(
            namer,
            "The board has {now}. The best moves leave {best}.",
            "棋盘上有 {now}。最好的走法会留下 {best} 对。"
        ),
        None => say!(namer, "The board has {now}.", "棋盘上有 {now}。"),
    }
}

pub(super) fn trial(
    namer: Namer,
    [from, to]: [Square; 2],
    change: i64,
    temperature: Temperature,
    accepted: bool,
    conflicts: u64,
) -> String {
    let (from, to, left) = (namer.square(from), namer.square(to), pairs(namer, conflicts));
    let chance = match (temperature.chance(change) * 100.0 + 0.5) as u32 {
        0 => say!(namer, "under 1%", "不到 1%"),
        percent => format!("{percent}%"),
    };
    let fewer = -change;
    match change {
        ..0 => say!(
            namer,
            "{from} to {to} is better by {fewer}, so move: {left} left.",
            "{from} 移到 {to} 会少 {fewer} 对冲突，于是移动：{left}。"
        ),
        0 => say!(
            namer,
            "{from} to {to} is no worse, so move: {left} left.",
            "{from} 移到 {to} 不会变差，于是移动：{left}。"
        ),
        _ if accepted => say!(
            namer,
            "{from} to {to} is worse by {change}. Its chance at T = {temperature} is {chance}, and it wins: {left} left.",
            "{from} 移到 {to} 会多 {change} 对冲突。T = {temperature} 时接受的概率为 {chance}，这次接受：{left}。"
        ),
        _ => say!(
            namer,
            "{from} to {to} is worse by {change}. Its chance at T = {temperature} is {chance}, and it loses: she stays.",
            "{from} 移到 {to} 会多 {change} 对冲突。T = {temperature} 时接受的概率为 {chance}，这次不接受：留在原处。"
        ),
    }
}

pub(super) fn populate(namer: Namer, boards: usize, conflicts: u64) -> String {
    let left = pairs(namer, conflicts);
    say!(
        namer,
        "Add random boards, to make {boards}. This is the fittest, with {left}.",
        "再随机生成一些棋盘，凑足 {boards} 个。这是其中最好的：{left}。"
    )
}

pub(super) fn breed(namer: Namer, by: By, birth: &Birth) -> String {
    let Birth { generation, parents, cut, child, .. } = birth;
    let (first, second) = (parents[0].conflicts, parents[1].conflicts);
    let last = namer.line(by.line(), child.queens[cut - 1]);
    let mutated = birth.mutation.map_or(String::new(), |squares| {
        let [from, to] = squares.map(|square| namer.square(square));
        say!(namer, ", and mutate {from} to {to}", "，再把 {from} 变异到 {to}")
    });
    let left = pairs(namer, child.conflicts);
    say!(
        namer,
        "Generation {generation}: cross parents of {first} and {second} pairs after {last}{mutated}: {left} left.",
        "第 {generation} 代：父代各有 {first} 对和 {second} 对冲突，在 {last} 之后切开拼接{mutated}：{left}。"
    )
}

/// `line` is the kind of line that holds one queen each.
pub(super) fn stuck(namer: Namer, method: Method, line: Line, conflicts: u64) -> String {
    let left = pairs(namer, conflicts);
    match method {
        _ if conflicts == 0 => {
            let row = namer.wording().noun(line);
            say!(namer, "Stuck: a whole {row} is blocked.", "卡住了：有一整{row}被禁用。")
        }
        Method::HillClimb => {
            say!(
                namer,
                "Stuck at {left}: no move does better.",
                "卡住了：{left}，但没有更好的走法。"
            )
        }
        _ => say!(namer, "Stuck at {left}: it makes no headway.", "卡住了：{left}，迟迟没有进展。"),
    }
}
