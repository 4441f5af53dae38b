//! Boards and searches as SVG, PNG and GIF.
