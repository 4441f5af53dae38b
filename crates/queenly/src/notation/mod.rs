//! Reading and writing boards.
