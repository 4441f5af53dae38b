//! Puzzles, against a plain search that shares no code with the library.

#[path = "puzzle/hints.rs"]
mod hints;
#[path = "puzzle/plain.rs"]
mod plain;
#[path = "puzzle/reading.rs"]
mod reading;
#[path = "puzzle/seeds.rs"]
mod seeds;
