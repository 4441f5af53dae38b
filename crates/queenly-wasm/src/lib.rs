//! The bridge from the library to the web app, which runs it in workers.
//!
//! It holds no logic of its own: it reads JSON, calls the library and writes JSON.
//! The page's types for that JSON are generated from those here.

#[cfg(feature = "solver")]
mod answers;
pub mod clock;
#[cfg(feature = "search")]
mod local;
#[cfg(feature = "puzzle")]
mod puzzle;
#[cfg(feature = "search")]
mod race;
#[cfg(feature = "typescript")]
pub mod typescript;
#[cfg(feature = "search")]
mod view;
#[cfg(feature = "search")]
mod watch;
pub mod wire;
