//! What the library makes of ledgers, in words and as JSON.

pub mod audit;
pub mod merged;
