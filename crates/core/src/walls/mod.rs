//! Wall Pushers: leave a maze whose inner walls can be pushed.

mod analysis;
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

pub use draft::{Draft, side};
pub use level::Level;
pub use rules::Position;
