//! The exact solver. `docs/algorithms.md` has the method and its proof.

mod curl;
mod distances;
mod graph;
mod labels;
mod loops;
mod methods;
mod relaxation;
mod search;
mod small;
#[cfg(test)]
mod tests;
mod trail;

use std::borrow::Cow;
use std::sync::Arc;

pub use self::methods::METHODS;
use self::relaxation::Relaxation;
use super::{Level, Position};
use crate::kit::grid::Grid;
use crate::kit::memory::{Allowance, OutOfMemory};
use crate::kit::puzzle::{Conclusion, Progress, Puzzle, Solver};
use crate::kit::scheduler::Scheduler;

/// The work that the first method does alone, beyond a unit for each state. Most mazes need far less.
const HEAD_START: u64 = 1 << 15;

pub fn quick_answer(level: &Level, from: &Position) -> Option<Conclusion> {
    small::fits(level.size()).then(|| small::solve(&walls_now(level, from), from.walker))?
}

pub fn begin(level: &Arc<Level>, from: &Position, memory: Allowance) -> Box<dyn Solver> {
    if let Some(conclusion) = quick_answer(level, from) {
        let (level, from) = (Arc::clone(level), from.clone());
        return Box::new(Answered { conclusion, level, from });
    }
    let head_start = HEAD_START + 8 * level.size().area() as u64;
    Box::new(Scheduler::new(level, from, head_start, memory))
}

struct Answered {
    conclusion: Conclusion,
    level: Arc<Level>,
    from: Position,
}

impl Solver for Answered {
    fn advance(&mut self, _: u64) -> Result<Option<Conclusion>, OutOfMemory> {
        Ok(Some(self.conclusion.clone()))
    }

    fn progress(&self) -> Progress {
        let Conclusion::Shortest(moves) = &self.conclusion else { return Progress::default() };
        Progress { states: self.level.size().area() as u64, depth: moves.len() as u32 }
    }

    fn reach(&self) -> Vec<bool> {
        reach(&self.level, &self.from)
    }
}

fn reach(level: &Level, from: &Position) -> Vec<bool> {
    Relaxation::new(&walls_now(level, from), from.walker, Vec::new()).reach()
}

fn walls_now<'a>(level: &'a Level, position: &Position) -> Cow<'a, Grid<u8>> {
    if position.is_undisturbed() {
        Cow::Borrowed(&level.draft().walls)
    } else {
        Cow::Owned(level.rearranged(position).walls)
    }
}
