//! The textbook searches, one a file, over the [`space::Space`] of either puzzle.
//! `docs/search.md` states their order, tie-breaks and counts.

mod astar;
mod bfs;
mod dfs;
mod greedy;
mod idastar;
mod iddfs;
mod run;
mod settings;
pub(crate) mod space;
mod table;
mod toggle;
mod tree;
mod visited;

pub use run::Run;
pub use settings::{Algorithm, Settings, parse_order};
pub use toggle::toggled;
pub use tree::{Fate, Node, Stats};
