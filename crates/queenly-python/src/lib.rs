//! `queenly._native`: the library, the pictures and the command, as Python can call them.
//!
//! It is private. The package in `python/` gives it a Python programmer's names and types, and
//! `_native.pyi` there must match it.

#![cfg(feature = "module")]

mod board;
mod check;
mod count;
mod listing;
mod picture;
mod puzzle;
mod search;
mod terms;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        board::{Board, read},
        check::{check, check_regions},
        count::{count, estimate, solve},
        listing::Listing,
        picture::Picture,
        puzzle::{Puzzle, make_puzzles, read_puzzles},
        search::{Search, methods},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn main(py: Python<'_>, program: PathBuf, arguments: Vec<OsString>) -> u8 {
        py.detach(|| queenly_cli::main(Ok(program), arguments))
    }
}
