//! The formats that have a definition. Each is parsed strictly, and tried before free text.

pub mod csplib;
pub mod csv;
pub mod fen;
pub mod json;
