//! Hints, and why a board has no solution, in words.
//!
//! Squares have their chess names, and rows and columns the names that a board's edge shows.

use super::Language::{self, Chinese, English};
use crate::solve::{Hint, Reason, SolveError};
use crate::{Line, Queen, Square};

/// The most queens that a sentence names.
const NAMED: usize = 24;

/// What to do next on a board of this size, and why.
pub fn hint(hint: &Hint, size: usize, language: Language) -> String {
    match hint {
        Hint::Solved => match language {
            English => "The board is solved: no queen attacks another.".to_owned(),
            Chinese => "已经解出：所有皇后互不攻击。".to_owned(),
        },
        Hint::Forced { square, line } => {
            let name = square.name(size);
            let line = match line {
                Line::Row => row_name(square.row, size, language),
                _ => column_name(square.column, language),
            };
            match language {
                English => format!("Put a queen on {name}: it is the only square left on {line}."),
                Chinese => format!("把皇后放在 {name}：{line}只剩这一格可放。"),
            }
        }
        Hint::Safe { square } => {
            let name = square.name(size);
            match language {
                English => format!("Try {name}: it is safe, and the board can still be completed."),
                Chinese => format!("试试 {name}：这一格不受攻击，放下后仍然有解。"),
            }
        }
        Hint::TakeBack { queen, reason: why, enough } => {
            let (name, why) = (queen.square().name(size), reason(why, size, language));
            match (language, enough) {
                (English, true) => {
                    format!("{why} Take back {name}, and the rest can be completed.")
                }
                (English, false) => format!("{why} Take back {name} first; more may have to go."),
                (Chinese, true) => format!("{why}撤回 {name} 的皇后，就又有解了。"),
                (Chinese, false) => format!("{why}先撤回 {name} 的皇后，可能还要再撤回别的。"),
            }
        }
        Hint::Impossible(why) => reason(why, size, language),
    }
}

/// Why the solver gave no solution for a board of this size. A stop is taken for a time limit.
pub fn failure(error: &SolveError, size: usize, language: Language) -> String {
    match (error, language) {
        (SolveError::NoSolution(why), English) => {
            format!("Unsolvable. {}", reason(why, size, language))
        }
        (SolveError::NoSolution(why), Chinese) => format!("无解。{}", reason(why, size, language)),
        (SolveError::Stopped, English) => {
            "Gave up at the time limit. There may still be a solution.".to_owned()
        }
        (SolveError::Stopped, Chinese) => "时间已到，放弃求解。仍然可能有解。".to_owned(),
        (SolveError::Stuck, English) => {
            "Gave up: the board is too large to search in full. There may still be a solution."
                .to_owned()
        }
        (SolveError::Stuck, Chinese) => {
            "棋盘太大，无法穷尽搜索，放弃求解。仍然可能有解。".to_owned()
        }
    }
}

/// Why a board of this size has no solution.
pub fn reason(reason: &Reason, size: usize, language: Language) -> String {
    match (reason, language) {
        (Reason::Size, English) => format!("A {size}×{size} board is too small for {size} queens."),
        (Reason::Size, Chinese) => format!("{size}×{size} 的棋盘放不下 {size} 个互不攻击的皇后。"),
        (Reason::Attack(attack), _) => {
            let [first, second] = [attack.first, attack.second].map(|q| q.square().name(size));
            let (english, chinese) = match attack.line {
                Line::Row => ("rank", "行"),
                Line::Column => ("file", "列"),
                Line::Diagonal | Line::AntiDiagonal => ("diagonal", "条对角线"),
            };
            match language {
                English => {
                    format!(
                        "The queens on {first} and {second} attack each other along a {english}."
                    )
                }
                Chinese => format!("{first} 和 {second} 的皇后在同一{chinese}上，互相攻击。"),
            }
        }
        (Reason::EmptyRow { row }, _) => no_square(&row_name(*row, size, language), language),
        (Reason::EmptyColumn { column }, _) => no_square(&column_name(*column, language), language),
        (Reason::Queens(queens), _) => {
            let names = names(queens, size, language);
            match (language, queens.len()) {
                (English, 1) => format!("No solution has a queen on {names}."),
                (English, 2) => format!("No solution has queens on both {names}."),
                (English, _) => format!("No solution has queens on all of {names}."),
                (Chinese, 1) => format!("没有哪个解在 {names} 放皇后。"),
                (Chinese, _) => format!("没有哪个解同时在 {names} 放皇后。"),
            }
        }
        (Reason::Blocked, English) => {
            "The blocked squares allow no solution, wherever the queens stand.".to_owned()
        }
        (Reason::Blocked, Chinese) => "封住这些格子后，皇后无论怎么放都无解。".to_owned(),
    }
}

fn no_square(line: &str, language: Language) -> String {
    match language {
        English => format!("No square is left on {line}: each is attacked or blocked."),
        Chinese => format!("{line}已无处可放：每一格都受到攻击或被封住。"),
    }
}

fn row_name(row: usize, size: usize, language: Language) -> String {
    let rank = size - row;
    match language {
        English => format!("rank {rank}"),
        Chinese => format!("第 {rank} 行"),
    }
}

fn column_name(column: usize, language: Language) -> String {
    let file = Square::file_name(column);
    match language {
        English => format!("file {file}"),
        Chinese => format!("{file} 列"),
    }
}

fn names(queens: &[Queen], size: usize, language: Language) -> String {
    let names: Vec<String> = queens.iter().take(NAMED).map(|q| q.square().name(size)).collect();
    match (language, queens.len() - names.len(), names.split_last()) {
        (English, 0, Some((last, rest @ [_, ..]))) => format!("{} and {last}", rest.join(", ")),
        (_, 0, _) => names.join("、"),
        (English, more, _) => format!("{} and {more} more", names.join(", ")),
        (Chinese, more, _) => format!("{} 和另外 {more} 格", names.join("、")),
    }
}
