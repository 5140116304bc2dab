//! Mazes as text.

mod write;

pub use write::{Drawing, for_judge};

use crate::grid::Size;

/// The size of every maze in UVa 10384, and so of one whose header gives none.
const JUDGE_SIZE: Size = Size::new(4, 6);
