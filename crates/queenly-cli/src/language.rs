//! The language that the user asked for.
