//! The languages, and the little grammar that all our sentences share.

/// A language that we write sentences in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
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

/// The one of two texts that is in `language`.
#[doc(hidden)]
pub fn choose<T>(language: Language, english: T, chinese: T) -> T {
    match language {
        Language::English => english,
        Language::Chinese => chinese,
    }
}

/// Formats the one of two texts that is in a namer's language.
macro_rules! say {
    ($namer:expr, $english:literal, $chinese:literal) => {
        match $namer.language {
            $crate::explain::Language::English => format!($english),
            $crate::explain::Language::Chinese => $crate::explain::spaced(&format!($chinese)),
        }
    };
}
pub(crate) use say;

/// Chinese with a space wherever a character meets a letter or a number, and nowhere else beside
/// one. A name may begin or end with either, so a sentence cannot place these spaces itself.
#[doc(hidden)]
pub fn spaced(text: &str) -> String {
    let is_wide = |mark: char| mark >= '\u{2e80}';
    let is_character = |mark: char| ('\u{4e00}'..='\u{9fff}').contains(&mark);
    let (mut spaced, mut last, mut gap) = (String::new(), None, false);
    for mark in text.chars() {
        if mark != ' ' {
            let is_parted = |last: char| match (is_wide(last), is_wide(mark)) {
                (false, false) => gap,
                (true, true) => false,
                _ => is_character(last) || is_character(mark),
            };
            if last.replace(mark).is_some_and(is_parted) {
                spaced.push(' ');
            }
            spaced.push(mark);
        }
        gap = mark == ' ';
    }
    spaced
}
