//! Bloxorz: roll a 1×1×2 block until it stands on the goal.

mod draft;
mod level;
mod rules;
mod solver;
pub(crate) mod text;
mod wiring;

pub use draft::{Draft, Effect, Tile, Verb, Wire};
pub use level::Level;
pub use rules::{Block, Position};
pub use wiring::Bridges;
