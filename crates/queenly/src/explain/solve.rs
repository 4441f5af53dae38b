//! Hints, and why a board has no solution, in words.

use super::{Namer, Wording, choose, say};
use crate::Square;
use crate::solve::{Hint, Reason, SolveError};

/// The most queens that a sentence names.
const NAMED: usize = 24;

/// What to do next on a board of this size, and why.
pub fn hint(hint: &Hint, size: usize, wording: impl Into<Wording>) -> String {
    let namer = wording.into().on(size);
    match *hint {
        Hint::Solved => say!(
            namer,
            "The board is solved: no queen attacks another.",
            "已经解出：所有皇后互不攻击。"
        ),
        Hint::Forced { square, line } => {
            let (name, line) = (namer.in_full(square), namer.line(line, square));
            say!(
                namer,
                "Put a queen on {name}: it is the only square left on {line}.",
                "把皇后放在 {name}：{line}只剩这一格可放。"
            )
        }
        Hint::Safe { square } => {
            let name = namer.in_full(square);
            say!(
                namer,
                "Try {name}: it is safe, and the board can still be completed.",
                "试试 {name}：这一格不受攻击，放下后仍然有解。"
            )
        }
        Hint::TakeBack { queen, ref reason, enough } => {
            let (name, why) = (namer.square(queen), why_not(reason, namer));
            match enough {
                true => say!(
                    namer,
                    "{why} Take back {name}, and the rest can be completed.",
                    "{why}撤回 {name} 的皇后，就又有解了。"
                ),
                false => say!(
                    namer,
                    "{why} Take back {name} first; more may have to go.",
                    "{why}先撤回 {name} 的皇后，可能还要再撤回别的。"
                ),
            }
        }
        Hint::Impossible(ref reason) => why_not(reason, namer),
    }
}

/// Why the solver gave no solution for a board of this size. A stop is taken for a time limit.
pub fn failure(error: &SolveError, size: usize, wording: impl Into<Wording>) -> String {
    let namer = wording.into().on(size);
    match error {
        SolveError::NoSolution(reason) => {
            let why = why_not(reason, namer);
            say!(namer, "Unsolvable. {why}", "无解。{why}")
        }
        SolveError::Stopped => say!(
            namer,
            "Gave up at the time limit. There may still be a solution.",
            "时间已到，放弃求解。仍然可能有解。"
        ),
        SolveError::Memory { .. } => {
            choose(namer.language, error.to_string(), "内存不足，无法求解。".to_owned())
        }
        SolveError::Stuck => say!(
            namer,
            "Gave up: the board is too large to search in full. There may still be a solution.",
            "棋盘太大，无法穷尽搜索，放弃求解。仍然可能有解。"
        ),
    }
}

/// Why a board of this size has no solution.
pub fn reason(reason: &Reason, size: usize, wording: impl Into<Wording>) -> String {
    why_not(reason, wording.into().on(size))
}

fn why_not(reason: &Reason, namer: Namer) -> String {
    let size = namer.size;
    let no_square = |line: String| {
        say!(
            namer,
            "No square is left on {line}: each is attacked or blocked.",
            "{line}已无处可放：每一格都受到攻击或被禁用。"
        )
    };
    match *reason {
        Reason::Size => say!(
            namer,
            "A {size}×{size} board is too small for {size} queens.",
            "{size}×{size} 的棋盘放不下 {size} 个互不攻击的皇后。"
        ),
        Reason::Attack(attack) => {
            let both = namer.list(&[attack.first.square(), attack.second.square()]);
            let line = namer.wording().noun(attack.line);
            say!(
                namer,
                "The queens on {both} attack each other along a {line}.",
                "{both} 的皇后在同一{line}上，互相攻击。"
            )
        }
        Reason::EmptyRow { row } => no_square(namer.row(row)),
        Reason::EmptyColumn { column } => no_square(namer.column(column)),
        Reason::Queens(ref queens) => {
            let named: Vec<Square> = queens.iter().take(NAMED).map(|&queen| queen.into()).collect();
            let names = names(&named, queens.len() - named.len(), namer);
            let all = if queens.len() == 2 { "both" } else { "all of" };
            match queens.len() {
                1 => say!(
                    namer,
                    "No solution has a queen on {names}.",
                    "没有哪个解在 {names} 放皇后。"
                ),
                _ => say!(
                    namer,
                    "No solution has queens on {all} {names}.",
                    "没有哪个解同时在 {names} 放皇后。"
                ),
            }
        }
        Reason::Blocked => say!(
            namer,
            "The blocked squares allow no solution, wherever the queens stand.",
            "禁用这些格子后，皇后无论怎么放都无解。"
        ),
    }
}

fn names(squares: &[Square], more: usize, namer: Namer) -> String {
    if more == 0 {
        return namer.list(squares);
    }
    let names: Vec<String> = squares.iter().map(|&square| namer.square(square)).collect();
    let names = names.join(choose(namer.language, ", ", "、"));
    say!(namer, "{names} and {more} more", "{names} 和另外 {more} 格")
}
