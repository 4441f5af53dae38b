//! The faults of a board, in words.
