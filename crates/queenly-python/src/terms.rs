//! Names, squares and errors, on their way between Python and the library.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::prelude::*;
use queenly::Square;
use queenly::explain::{Coords, Language, Wording};

pyo3::import_exception!(queenly._errors, Error);
pyo3::import_exception!(queenly._errors, GaveUp);
pyo3::import_exception!(queenly._errors, InputError);

/// `(row, column)`.
pub type Pair = (usize, usize);

/// A language and a way to name squares.
pub type Words = (String, String);

pub fn bad(error: impl Display) -> PyErr {
    InputError::new_err(error.to_string())
}

pub fn named<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(bad)
}

pub fn pair<S: Into<Square>>(square: S) -> Pair {
    let Square { row, column } = square.into();
    (row, column)
}

pub fn language(name: &str) -> PyResult<Language> {
    match name {
        "en" => Ok(Language::English),
        "zh" => Ok(Language::Chinese),
        _ => Err(bad(format_args!("lang cannot be {name:?}: choose from en, zh"))),
    }
}

pub fn wording((lang, coords): &Words) -> PyResult<Wording> {
    let unknown = || bad(format_args!("coords cannot be {coords:?}: choose from chess, 0, 1"));
    Ok(Wording {
        language: language(lang)?,
        coords: Coords::from_name(coords).ok_or_else(unknown)?,
    })
}

/// A square as a caller gives it.
#[derive(FromPyObject)]
pub enum Place {
    Name(String),
    Pair(Pair),
}

pub fn squares(places: &[Place], size: usize) -> PyResult<Vec<Square>> {
    let square = |place: &Place| match place {
        Place::Name(name) => Square::from_name(name, size).map_err(bad),
        Place::Pair(pair) => Ok(Square::from(*pair)),
    };
    places.iter().map(square).collect()
}
