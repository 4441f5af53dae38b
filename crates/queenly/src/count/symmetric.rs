//! Solutions that a turn leaves unchanged.
