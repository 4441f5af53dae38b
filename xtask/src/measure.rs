//! Timing whole processes, side by side.
