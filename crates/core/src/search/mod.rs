//! The textbook searches, one a file, over the [`space::Space`] of either puzzle.
//! `docs/search.md` states their order, tie-breaks and counts.

mod astar;
mod bfs;
mod comparison;
mod dfs;
mod expansion;
mod graph;
mod greedy;
mod idastar;
mod iddfs;
mod record;
mod run;
mod settings;
mod space;
mod tree;
mod ucs;
mod visited;

pub use comparison::Comparison;
pub use graph::{StateGraph, TooMany};
pub use record::Record;
pub use run::Run;
pub use settings::{Algorithm, RunSettings, parse_order};
pub use tree::Stats;
