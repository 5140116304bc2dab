//! The fastest exact searches for Bloxorz. `docs/algorithms/bloxorz.md` explains them.

mod wired;

use std::sync::Arc;

use super::{Level, Position};
use crate::memory::Allowance;
use crate::puzzle::Solver;

pub fn begin(level: &Arc<Level>, from: &Position, memory: Allowance) -> Box<dyn Solver> {
    Box::new(wired::Search::new(level, from, memory))
}
