//! Boards, printed for a terminal or a pipe.
