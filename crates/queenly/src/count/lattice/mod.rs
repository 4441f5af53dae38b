//! The lattice join: white and black squares are counted apart, and multiplied.
//!
//! docs/counting.md gives the method. The idea of splitting by colour is Sergey Chere's, in ColorSplit.
//!
//! | What is summed | How a term is computed | How it is run |
//! |---|---|---|
//! | `grid`, `symmetry`, `columns`, `division` | `quarter`, `list`, `generate`, `stream`, `cluster`, `lanes`, `join`, `table`, `probe`, `flush`, `matrix`; and `plain`, the check | `plan`, `cost`, `shards`, `crew`, `worker`, `memory`, `library`, `memo`, `estimate` |

mod bits;
mod cluster;
mod columns;
mod cost;
mod crew;
mod division;
mod estimate;
mod flush;
mod generate;
mod grid;
mod join;
mod lanes;
mod library;
mod limits;
mod list;
mod matrix;
mod memo;
mod memory;
mod plain;
mod plan;
mod probe;
mod quarter;
mod shards;
mod stream;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod worker;

pub(super) use crew::Crew;
pub use estimate::{Clock, Estimate};
pub use limits::Loop;
pub use plan::Plan;
