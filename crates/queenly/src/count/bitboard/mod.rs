//! Backtracking on bit masks.
