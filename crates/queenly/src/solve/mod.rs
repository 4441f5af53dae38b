//! One solution, fast.
