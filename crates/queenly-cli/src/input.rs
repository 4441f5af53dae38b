//! The board that a command works on, from its arguments.
