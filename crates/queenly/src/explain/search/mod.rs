//! The steps of a search, in words.

#[doc(hidden)]
mod family;
#[doc(hidden)]
mod local;
#[doc(hidden)]
mod pseudocode;
mod sentences;

use std::fmt::Display;

#[doc(hidden)]
pub use family::{Family, Relative, family};
#[doc(hidden)]
pub use local::table;
#[doc(hidden)]
pub use pseudocode::{lit_line, pseudocode, summary};
pub use sentences::{Narrator, sentence};

use super::Language;
#[doc(hidden)]
pub use super::choose;
use crate::search::Method;

/// A method's name as a heading.
pub fn title(method: Method, language: Language) -> &'static str {
    let (english, chinese) = match method {
        Method::Brute => ("Brute force", "暴力枚举"),
        Method::Permute => ("Permutations", "全排列"),
        Method::Backtrack => ("Backtracking", "回溯"),
        Method::Grid => ("Backtracking on a grid", "二维数组回溯"),
        Method::Forward => ("Forward checking", "前向检查"),
        Method::Mrv => ("Fewest choices first", "最少剩余值"),
        Method::MinConflicts => ("Min-conflicts", "最小冲突"),
        Method::HillClimb => ("Hill climbing", "爬山法"),
        Method::Anneal => ("Simulated annealing", "模拟退火"),
        Method::Genetic => ("Genetic algorithm", "遗传算法"),
    };
    choose(language, english, chinese)
}

/// The names of the counters.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Labels {
    pub step: &'static str,
    pub tries: &'static str,
    pub placements: &'static str,
    pub removals: &'static str,
    pub solutions: &'static str,
    pub conflicts: &'static str,
    pub temperature: &'static str,
    pub done: &'static str,
}

#[doc(hidden)]
pub fn labels(language: Language) -> Labels {
    let label = |english: &'static str, chinese: &'static str| choose(language, english, chinese);
    Labels {
        step: label("Step", "步数"),
        tries: label("Tries", "尝试"),
        placements: label("Placements", "放置"),
        removals: label("Taken back", "撤回"),
        solutions: label("Solutions", "解"),
        conflicts: label("Attacking pairs", "冲突对数"),
        temperature: label("Temperature", "温度"),
        done: label("Tree done", "搜索树进度"),
    }
}

/// A whole number with commas between its thousands.
#[doc(hidden)]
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
