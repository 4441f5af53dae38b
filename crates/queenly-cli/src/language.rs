//! The language that the user asked for.

use std::env;

use queenly::explain::Language;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Code {
    /// English
    En,
    /// Simplified Chinese (简体中文)
    Zh,
}

#[derive(clap::Args)]
pub struct LanguageArgs {
    /// The language of the sentences [default: the locale's]
    #[arg(long, value_name = "LANG", ignore_case = true)]
    lang: Option<Code>,
}

impl LanguageArgs {
    pub fn language(&self) -> Language {
        match self.lang {
            Some(Code::En) => Language::English,
            Some(Code::Zh) => Language::Chinese,
            None => Language::of_locale(&locale().unwrap_or_default()),
        }
    }
}

/// The locale for messages: by POSIX's variables where one is set, else as the system has it.
fn locale() -> Option<String> {
    let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}
