//! The arguments that choose a search.

use std::ffi::OsString;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queenly::Board;
use queenly::explain::Language;
use queenly::explain::search::summary;
use queenly::search::{By, Method, Options, Search, SearchError};
use queenly::timeline::Timeline;

use crate::input::BoardArgs;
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

    /// The search of the board that `input` gave, to walk back and forth.
    pub fn timeline(
        &self,
        board: &Board,
        input: &BoardArgs,
        show_tries: bool,
    ) -> anyhow::Result<Timeline> {
        let mut timeline = match self.start(board, input)? {
            Some(start) => Timeline::from_start(board, &start, self.method(), self.options())?,
            None => Timeline::new(board, self.method(), self.options())?,
        };
        timeline.set_show_tries(show_tries);
        Ok(timeline)
    }

    /// The search of the board that `input` gave, after a note on any option that its method ignores.
    pub fn search(&self, board: &Board, input: &BoardArgs) -> anyhow::Result<Search> {
        let (method, options) = (self.method(), self.options());
        if method.is_exhaustive() && options != Options::default().by(options.by) {
            output::note(format_args!(
                "{method} makes no random choices, and ignores --seed, --sideways and --restarts"
            ));
        } else if method != Method::HillClimb && options.sideways > 0 {
            output::note(format_args!("--sideways is for hill-climb: {method} ignores it"));
        }
        Ok(search(board, self.start(board, input)?.as_ref(), method, options)?)
    }

    fn start(&self, board: &Board, input: &BoardArgs) -> anyhow::Result<Option<Board>> {
        ensure!(
            self.options.start.is_none() || !self.method().is_exhaustive(),
            "--start is for a local search: add --method hill-climb, min-conflicts, anneal or genetic"
        );
        self.options.start(board, input)
    }
}

pub fn search(
    board: &Board,
    start: Option<&Board>,
    method: Method,
    options: Options,
) -> Result<Search, SearchError> {
    match start {
        Some(start) => Search::from_start(board, start, method, options),
        None => Search::with_options(board, method, options),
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

    /// The first board of a local search, whose queens may move: "5 6 7 4 5 6 7 6", or a file
    #[arg(long, value_name = "BOARD")]
    pub start: Option<OsString>,
}

impl OptionArgs {
    /// The start that was asked for, for the board that `input` gave.
    pub fn start(&self, board: &Board, input: &BoardArgs) -> anyhow::Result<Option<Board>> {
        let Some(text) = self.start.clone() else { return Ok(None) };
        let start = input.another(text, board.size()).board().context("in --start")?;
        ensure!(
            start.blocked().all(|square| board.is_blocked(square)),
            "--start gives only queens: give its blocked squares in BOARD or with --blocked"
        );
        Ok(Some(start))
    }

    pub fn options(&self) -> Options {
        let options = Options::default().by(self.by).seed(self.seed);
        options.sideways(self.sideways).restarts(self.restarts)
    }
}
