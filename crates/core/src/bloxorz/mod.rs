//! Bloxorz: roll a 1×1×2 block until it stands on the goal.

pub(crate) mod cases;
mod draft;
pub(crate) mod edit;
pub(crate) mod generator;
pub(crate) mod insight;
mod level;
pub(crate) mod link;
mod rules;
mod solver;
pub(crate) mod space;
pub(crate) mod text;
mod wiring;

pub use draft::{Draft, Effect, Tile, Verb, Wire};
pub use level::Level;
pub use rules::{Block, Position};
pub use wiring::Bridges;
