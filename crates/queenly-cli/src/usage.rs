//! A mistake in the arguments, as one line. Clap's own report takes up to seven.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

/// What was wrong and what would do. `command` is the one whose arguments were being read.
pub fn explain(error: &Error, command: &Command) -> String {
    let given = |kind: ContextKind| texts(error, kind).join(", ");
    let (argument, value) = (given(ContextKind::InvalidArg), given(ContextKind::InvalidValue));
    let option = argument.split(' ').next().unwrap_or_default();
    let help = format!("see `{} --help`", command.get_bin_name().unwrap_or(command.get_name()));
    let choices = match given(ContextKind::ValidValue) {
        values if values.is_empty() => help.clone(),
        values => format!("choose from {values}"),
    };
    // Clap puts the likeliest last.
    let or_guess = |kind: ContextKind, otherwise: String| match texts(error, kind).pop() {
        Some(guess) => format!("did you mean {guess}? If not, {otherwise}"),
        None => otherwise,
    };
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("{option} needs a value: {choices}"),
        ErrorKind::InvalidValue => {
            let advice = or_guess(ContextKind::SuggestedValue, choices);
            format!("{option} cannot be {value:?}: {advice}")
        }
        ErrorKind::ValueValidation => {
            format!("{option} cannot be {value:?}: {}", why_invalid(error).unwrap_or(help))
        }
        ErrorKind::InvalidSubcommand => {
            let names: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
            let choices = format!("choose from {}", names.join(", "));
            let advice = or_guess(ContextKind::SuggestedSubcommand, choices);
            format!("{:?} is not a command: {advice}", given(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            let advice = or_guess(ContextKind::SuggestedArg, help);
            let dashes = match takes_a_board(command) && !argument.starts_with("--") {
                true => ". A board that starts with - goes last, after --",
                false => "",
            };
            format!("{} has no option {argument}: {advice}{dashes}", command.get_name())
        }
        ErrorKind::UnknownArgument if takes_a_board(command) => format!(
            "unexpected {argument:?}: put a board in quotes, as in '2 4 1 3', and commas in a list, \
             as in --queens b4,d5"
        ),
        ErrorKind::UnknownArgument => format!("unexpected {argument:?}: {help}"),
        ErrorKind::MissingRequiredArgument => format!("this needs {argument}: {help}"),
        ErrorKind::ArgumentConflict => match given(ContextKind::PriorArg) {
            other if other == argument => format!("{option} is given twice"),
            other => format!("{argument} cannot be used with {other}"),
        },
        _ => {
            let report = error.to_string();
            let first = report.lines().next().unwrap_or_default();
            format!("{}: {help}", first.trim_start_matches("error: "))
        }
    }
}

fn texts(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::Strings(texts)) => texts.clone(),
        other => Vec::from_iter(other.map(ContextValue::to_string)),
    }
}

fn takes_a_board(command: &Command) -> bool {
    command.get_positionals().any(|argument| argument.get_id() == "board")
}

/// The parser's reason, with those of Rust's and clap's integer parsers put in a user's words.
fn why_invalid(error: &Error) -> Option<String> {
    let source = error.source()?;
    let reason = source.to_string();
    let range = reason.split_once(" is not in ").and_then(|(_, range)| range.split_once("..="));
    Some(match (source.downcast_ref().map(ParseIntError::kind), range) {
        (Some(IntErrorKind::PosOverflow), _) => "that is too large".to_owned(),
        (Some(IntErrorKind::Zero), _) => "give a whole number above 0".to_owned(),
        (Some(_), _) => "give a whole number, in digits only".to_owned(),
        (None, Some((least, most))) => format!("give a whole number from {least} to {most}"),
        (None, None) => reason,
    })
}
