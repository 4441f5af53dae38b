//! Whether boards are solutions, and what is wrong with those that are not.
