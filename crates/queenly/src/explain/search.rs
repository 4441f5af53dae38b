//! The steps of a search, in words.
