//! What it takes to test a solution to UVa 10384: mazes to try, and plainer ones where it fails.

mod mazes;
mod simplify;

pub use mazes::{edge_cases, random};
pub use simplify::{clutter, simplify};
