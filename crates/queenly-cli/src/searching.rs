//! The arguments that choose a search.
