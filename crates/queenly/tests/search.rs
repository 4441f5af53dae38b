//! The searches, their timeline and their sentences.

mod common;
#[path = "search/local.rs"]
mod local;
#[path = "search/marks.rs"]
mod marks;
#[path = "search/methods.rs"]
mod methods;
#[path = "search/timeline.rs"]
mod timeline;
#[path = "search/words.rs"]
mod words;
