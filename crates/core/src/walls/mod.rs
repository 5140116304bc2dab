//! Wall Pushers: leave a maze whose inner walls can be pushed.

mod draft;
mod level;
mod rules;
mod solver;
pub(crate) mod text;

pub use draft::{Draft, side};
pub use level::Level;
pub use rules::Position;
