//! What it takes to test a solution to POJ 3322: boards to try, and help with a wrong count.

mod boards;
mod distances;
mod simplify;
mod suspects;

pub use boards::{edge_cases, large, random};
pub use distances::Distances;
pub use simplify::{clutter, simplify};
pub use suspects::suspect;
