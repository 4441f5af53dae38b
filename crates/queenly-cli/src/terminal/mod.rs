//! The screen of `watch`.
