//! The arguments that choose a search.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queenly::Board;
use queenly::explain::Language;
use queenly::explain::search::summary;
use queenly::search::{By, Method, Options, Search};
use queenly::timeline::Timeline;

use crate::output;

/// Reads a method's name, and lists the methods in help and completions.
pub fn method_parser() -> impl TypedValueParser<Value = Method> {
    let value = |method: Method| {
        PossibleValue::new(method.name()).help(summary(method, By::Row, Language::English))
    };
    PossibleValuesParser::new(Method::ALL.iter().copied().map(value))
        .try_map(|name| name.parse::<Method>())
}

/// For a command that searches whether or not a method is named.
pub fn with_default_method(argument: clap::Arg) -> clap::Arg {
    argument.default_value(Method::default().name())
}

/// Reads `row` or `file`.
pub fn by_parser() -> impl TypedValueParser<Value = By> {
    PossibleValuesParser::new(By::ALL.iter().copied().map(By::name))
        .try_map(|name| name.parse::<By>())
}

/// `--method` and its options.
#[derive(clap::Args)]
pub struct SearchArgs {
    /// How to search
    #[arg(long, short, value_parser = method_parser(), ignore_case = true)]
    pub method: Option<Method>,

    #[command(flatten)]
    pub options: OptionArgs,
}

impl SearchArgs {
    /// The method that was asked for, or else backtracking.
    pub fn method(&self) -> Method {
        self.method.unwrap_or_default()
    }

    pub fn options(&self) -> Options {
        self.options.options()
    }

    /// The search, to walk back and forth.
    pub fn timeline(&self, board: &Board, show_tries: bool) -> anyhow::Result<Timeline> {
        let mut timeline = Timeline::new(board, self.method(), self.options())?;
        timeline.set_show_tries(show_tries);
        Ok(timeline)
    }

    /// The search, after a note on any option that its method ignores.
    pub fn search(&self, board: &Board) -> anyhow::Result<Search> {
        let (method, options) = (self.method(), self.options());
        if method.is_exhaustive() && options != Options::default().by(options.by) {
            output::note(format_args!(
                "{method} makes no random choices, and ignores --seed, --sideways and --restarts"
            ));
        } else if method == Method::MinConflicts && options.sideways > 0 {
            output::note("--sideways is for hill-climb: min-conflicts always moves sideways");
        }
        Ok(Search::with_options(board, method, options)?)
    }
}

/// The options of a search, without its method.
#[derive(clap::Args)]
pub struct OptionArgs {
    /// Walk the rows from the top, or the files from a1 upward as a chess player would
    #[arg(long, value_name = "ORDER", value_parser = by_parser(), ignore_case = true, default_value = "row")]
    by: By,

    /// The seed of a local search's random choices
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Let hill-climb make up to K moves in a row that are no better and no worse
    #[arg(long, value_name = "K", default_value_t = 0)]
    sideways: u32,

    /// Let a local search that is stuck start afresh up to K times
    #[arg(long, value_name = "K", default_value_t = 0)]
    restarts: u32,
}

impl OptionArgs {
    pub fn options(&self) -> Options {
        let options = Options::default().by(self.by).seed(self.seed);
        options.sideways(self.sideways).restarts(self.restarts)
    }
}
