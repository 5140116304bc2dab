//! Bloxorz: roll a 1×1×2 block until it stands on the goal.

mod analysis;
mod block;
mod cases;
mod draft;
mod edit;
mod generator;
mod level;
mod link;
mod position;
mod rules;
mod solver;
mod space;
mod text;
mod tile;
mod wiring;

pub use block::Block;
pub use draft::{Draft, Effect, Wire};
pub use level::Level;
pub use rules::Position;
pub use tile::Tile;
pub use wiring::Bridges;
