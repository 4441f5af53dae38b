//! Runs the Rust in the README and the docs as tests. They lie outside the published crates, whose
//! own tests must not reach for them.

#![cfg(doctest)]
#![doc = include_str!("../../README.md")]
#![doc = include_str!("../../docs/guide.md")]
#![doc = include_str!("../../docs/puzzles.md")]
#![doc = include_str!("../../docs/solving.md")]
#![doc = include_str!("../../docs/watching.md")]
