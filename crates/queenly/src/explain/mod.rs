//! Events, verdicts and hints as sentences. For our own front ends: no part of the API.

pub mod check;
pub mod search;
pub mod solve;

/// A language that we write sentences in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language for a locale such as `zh_CN.UTF-8` or `en-GB`; English for any that we lack.
    pub fn of_locale(locale: &str) -> Language {
        match locale.split(['_', '-', '.', '@']).next() {
            Some(code) if code.eq_ignore_ascii_case("zh") => Language::Chinese,
            _ => Language::English,
        }
    }
}
