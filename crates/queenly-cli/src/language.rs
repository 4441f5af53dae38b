//! The language and the coordinates that the user asked for.

use std::sync::OnceLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queenly::explain::{Coords, Language, Wording};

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

static CHOSEN: OnceLock<Option<Code>> = OnceLock::new();

/// Keeps the command's `--lang`, if it has one, for [`current`].
pub fn choose(matches: &clap::ArgMatches) {
    let code = matches.subcommand().and_then(|(_, matches)| matches.try_get_one("lang").ok()?);
    CHOSEN.get_or_init(|| code.copied());
}

/// The language of messages about the input, in any command.
pub fn current() -> Language {
    LanguageArgs { lang: CHOSEN.get().copied().flatten() }.language()
}

impl LanguageArgs {
    pub fn language(&self) -> Language {
        match self.lang {
            Some(Code::En) => Language::English,
            Some(Code::Zh) => Language::Chinese,
            None => Language::of_locale(&locale()),
        }
    }
}

/// As in gettext, `LANGUAGE` is a list that comes before the locale, unless `LC_ALL` is `C`.
fn locale() -> String {
    let variable = |name| std::env::var(name).unwrap_or_default();
    if matches!(variable("LC_ALL").as_str(), "C" | "POSIX") {
        return String::new();
    }
    let is_ours = |name: &&str| name.starts_with("en") || name.starts_with("zh");
    let listed = variable("LANGUAGE").split(':').find(is_ours).map(str::to_owned);
    listed.or_else(sys_locale::get_locale).unwrap_or_default()
}

/// `--coords`.
#[derive(clap::Args)]
pub struct CoordsArgs {
    /// How to name squares [default: chess]
    #[arg(long, value_name = "chess|0|1", value_parser = coords_parser(), ignore_case = true)]
    pub coords: Option<Coords>,
}

/// The help of `--coords` in a command that judges the user's own text.
pub const AS_WRITTEN: &str = "How to name squares [default: as the text does]";

fn coords_parser() -> impl TypedValueParser<Value = Coords> {
    let value = |&coords: &Coords| {
        PossibleValue::new(coords.name()).help(match coords {
            Coords::Chess => "b4, with a1 at the bottom left",
            Coords::Zero => "row and column from 0, from the top left",
            Coords::One => "row and column from 1, from the top left",
        })
    };
    PossibleValuesParser::new(Coords::ALL.iter().map(value))
        .map(|name| Coords::from_name(&name).unwrap_or_default())
}

/// `--lang` and `--coords`.
#[derive(clap::Args)]
pub struct WordingArgs {
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    coords: CoordsArgs,
}

impl WordingArgs {
    pub fn wording(&self) -> Wording {
        let coords = self.coords.coords.unwrap_or_default();
        Wording { language: self.language.language(), coords }
    }
}
