//! Wall Pushers: leave a maze whose inner walls can be pushed.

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

pub use draft::{Draft, side};
pub use level::Level;
pub use rules::Position;
