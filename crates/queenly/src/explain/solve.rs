//! Hints, and why a board has no solution, in words.
