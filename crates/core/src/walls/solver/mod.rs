use std::sync::Arc;

use super::{Level, Position};
use crate::memory::Allowance;
use crate::puzzle::Solver;

pub fn begin(_level: &Arc<Level>, _from: &Position, _memory: Allowance) -> Box<dyn Solver> {
    todo!()
}
