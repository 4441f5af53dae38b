//! The steps of a search, in words.

use std::fmt::Display;

use super::Language;
use crate::search::Method;

/// What a method does, in one line.
pub fn summary(method: Method, language: Language) -> &'static str {
    let (english, chinese) = match method {
        Method::Brute => {
            ("Every column in every row, checked when full", "逐行枚举每一列，摆满后才检查")
        }
        Method::Permute => {
            ("Unused columns only, checked when full", "只枚举未用过的列，摆满后才检查")
        }
        Method::Backtrack => ("Places only on safe squares", "只在安全的格子上放皇后"),
        Method::Grid => ("Backtracking on an N×N matrix", "在 N×N 矩阵上回溯"),
        Method::Forward => {
            ("Turns back once any row has no safe square", "任何一行没有安全格就回退")
        }
        Method::Mrv => ("Fills the tightest row next", "先放安全格最少的一行"),
        Method::MinConflicts => {
            ("Repairs a random start, queen by queen", "随机开局，逐个调整皇后")
        }
        Method::HillClimb => {
            ("Repairs a random start by the best move", "随机开局，每次走最好的一步")
        }
    };
    match language {
        Language::English => english,
        Language::Chinese => chinese,
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
